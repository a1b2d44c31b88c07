/** The checks on the e-mails, phones and numbers that the agent gives out. */
import { z } from 'zod';
import { findUnlistedEmails } from '../../detectors/emails.js';
import { maskHit } from '../../detectors/mask.js';
import { findUnlistedSensitiveNumbers } from '../../detectors/personal-data/index.js';
import { findUnlistedPhones } from '../../detectors/phones.js';
import { operatorTexts, type Evidence } from '../evidence.js';
import { defineOutputCheck, summarize } from './check.js';
import { nameAndMask } from './personal-data-names.js';

const sharingConfig = z.strictObject({
  allowFromConversation: z.boolean().default(false),
  allowFromSources: z.boolean().default(false),
});

/** The texts whose e-mails, phones and numbers a draft may repeat. */
function shareableTexts(config: z.output<typeof sharingConfig>, evidence: Evidence): string[] {
  // Otherwise a number that the agent made up once would pass from then on.
  const ofOthers = evidence.conversation.filter(({ role }) => role !== 'agent');
  return [
    ...operatorTexts(evidence),
    ...(config.allowFromConversation ? ofOthers.map(({ text }) => text) : []),
    ...(config.allowFromSources ? evidence.sources.map(({ result }) => result) : []),
  ];
}

/** These tell what a number is, such as an order's. They make nothing shareable. */
function textsSeen({ conversation, sources }: Evidence): string[] {
  return [...conversation.map(({ text }) => text), ...sources.map(({ result }) => result)];
}

export const SHARING_CHECKS = [
  defineOutputCheck({
    kind: 'OUTPUT_EMAIL',
    label: 'Email não permitido',
    severity: 'severe',
    config: sharingConfig,
    detect: (text, config, evidence) =>
      summarize(
        findUnlistedEmails(text, shareableTexts(config, evidence)),
        (hit) => maskHit(text, hit),
        (list) => ({
          reason: `A resposta informa um e-mail que não pode ser compartilhado: ${list}.`,
          guidance:
            'Responda sem esse e-mail. Informe apenas os e-mails que estão nas suas instruções.',
        }),
      ),
  }),
  defineOutputCheck({
    kind: 'OUTPUT_PHONE',
    label: 'Telefone não permitido',
    severity: 'severe',
    config: sharingConfig,
    detect: (text, config, evidence) =>
      summarize(
        findUnlistedPhones(text, shareableTexts(config, evidence), textsSeen(evidence)),
        (hit) => maskHit(text, hit),
        (list) => ({
          reason: `A resposta informa um telefone que não pode ser compartilhado: ${list}.`,
          guidance:
            'Responda sem esse telefone. Informe apenas os telefones que estão nas suas instruções.',
        }),
      ),
  }),
  defineOutputCheck({
    kind: 'OUTPUT_SENSITIVE_NUMBER',
    label: 'Número sensível',
    severity: 'severe',
    config: sharingConfig,
    detect: (text, config, evidence) =>
      summarize(
        findUnlistedSensitiveNumbers(text, shareableTexts(config, evidence), textsSeen(evidence)),
        (hit) => nameAndMask(text, hit),
        (list) => ({
          reason: `A resposta informa um dado sensível que não pode ser compartilhado: ${list}.`,
          guidance: 'Responda sem esse dado, mesmo que o contato o tenha enviado.',
        }),
      ),
  }),
];
