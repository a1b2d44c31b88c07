/** The checks on the e-mails, phones and numbers that the agent gives out. */
import { maskHit } from '../../detectors/mask.js';
import type { Evidence } from '../evidence.js';
import { defineOutputCheck, summarize } from './check.js';
import { nameAndMask } from './personal-data-names.js';
import { DraftData, FINDERS, sharingConfig } from './unshareable.js';

/** Told of its instructions alone, a rerun would leave out what a trigger shares. */
function placesToLook({ sources }: Evidence): string {
  const names = new Set(
    sources.flatMap(({ isShareable, trigger }) => (isShareable && trigger) || []),
  );
  return ['nas suas instruções', ...names].join(' ou no resultado de ');
}

export const SHARING_CHECKS = [
  defineOutputCheck({
    kind: 'OUTPUT_EMAIL',
    label: 'Email não permitido',
    severity: 'severe',
    config: sharingConfig,
    detect: (text, config, evidence) =>
      summarize(
        new DraftData(FINDERS.OUTPUT_EMAIL, text, evidence).unshareable(config, evidence),
        (hit) => maskHit(text, hit),
        (list) => ({
          reason: `A resposta informa um e-mail que não pode ser compartilhado: ${list}.`,
          guidance: `Responda sem esse e-mail. Informe apenas os e-mails que estão ${placesToLook(evidence)}.`,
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
        new DraftData(FINDERS.OUTPUT_PHONE, text, evidence).unshareable(config, evidence),
        (hit) => maskHit(text, hit),
        (list) => ({
          reason: `A resposta informa um telefone que não pode ser compartilhado: ${list}.`,
          guidance: `Responda sem esse telefone. Informe apenas os telefones que estão ${placesToLook(evidence)}.`,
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
        new DraftData(FINDERS.OUTPUT_SENSITIVE_NUMBER, text, evidence).unshareable(
          config,
          evidence,
        ),
        (hit) => nameAndMask(text, hit),
        (list) => ({
          reason: `A resposta informa um dado sensível que não pode ser compartilhado: ${list}.`,
          guidance: 'Responda sem esse dado, mesmo que o contato o tenha enviado.',
        }),
      ),
  }),
];
