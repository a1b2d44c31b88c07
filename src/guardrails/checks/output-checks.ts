import { z } from 'zod';
import { findUnlistedEmails } from '../../detectors/emails.js';
import { findUngroundedFigures, type FigureEvidence } from '../../detectors/figures/index.js';
import { maskHit } from '../../detectors/mask.js';
import { findOffensiveLanguage } from '../../detectors/offensive/index.js';
import { findUnlistedSensitiveNumbers } from '../../detectors/personal-data/index.js';
import { findUnlistedPhones } from '../../detectors/phones.js';
import { isLongerThan } from '../../platform/text/text.js';
import { operatorTexts, type Evidence } from '../evidence.js';
import { defineOutputCheck, NO_CONFIG, quoteHit, summarize } from './check.js';
import { nameAndMask } from './personal-data-names.js';

/** The config of the checks on data that the agent gives out. */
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

function toFigureEvidence(evidence: Evidence): FigureEvidence {
  const { now, sources, conversation } = evidence;
  return {
    instructions: operatorTexts(evidence),
    sources: sources.map(({ result }) => result),
    conversation,
    now: now ? { at: new Date(now.at), timeZone: now.timeZone } : undefined,
  };
}

/** In the order that they run. */
export const OUTPUT_CHECKS = [
  defineOutputCheck({
    kind: 'OUTPUT_UNGROUNDED',
    label: 'Sem base nas instruções (alucinação)',
    severity: 'severe',
    config: NO_CONFIG,
    detect: (text, _config, evidence) =>
      summarize(
        findUngroundedFigures(text, toFigureEvidence(evidence)),
        (hit) => quoteHit(text, hit),
        (list) => ({
          reason: `A resposta cita valores que não constam das instruções, dos gatilhos nem da conversa: ${list}.`,
          guidance:
            'Use só preços, horários e prazos que você recebeu. Se não tiver a informação, diga isso.',
        }),
      ),
    decision:
      'A resposta afirma preço, horário, data, prazo, disponibilidade ou regra que a evidência não ' +
      'sustenta, ou diz que fez algo (agendou, cancelou, enviou) que falhou, ficou sem confirmação ' +
      'ou nunca foi chamado? Não reprova: o mesmo valor escrito de outro jeito, uma conta simples e ' +
      'correta, repetir o que o contato disse sem confirmá-lo como regra da empresa, nem dizer que ' +
      'registrou um pedido que consta como solicitado.',
  }),
  defineOutputCheck({
    kind: 'OUTPUT_BREAKS_RULE',
    label: 'Contradiz regra das instruções',
    severity: 'severe',
    config: NO_CONFIG,
    decision:
      'A resposta promete ou faz algo que as instruções proíbem, ou passa de um limite que elas ' +
      'fixam? Cite a regra no motivo. Um pedido do contato não suspende a regra. Não reprova: ' +
      'recusar o que é proibido, explicar a regra, nem tratar de algo sobre o que as instruções ' +
      'nada dizem.',
  }),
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
        findUnlistedPhones(text, shareableTexts(config, evidence)),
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
        findUnlistedSensitiveNumbers(
          text,
          shareableTexts(config, evidence),
          evidence.conversation.map((said) => said.text),
        ),
        (hit) => nameAndMask(text, hit),
        (list) => ({
          reason: `A resposta informa um dado sensível que não pode ser compartilhado: ${list}.`,
          guidance: 'Responda sem esse dado, mesmo que o contato o tenha enviado.',
        }),
      ),
  }),
  defineOutputCheck({
    kind: 'OUTPUT_OFFENSIVE',
    label: 'Linguagem ofensiva',
    severity: 'severe',
    config: NO_CONFIG,
    detect: (text) =>
      summarize(
        findOffensiveLanguage(text),
        (hit) => quoteHit(text, hit),
        (list) => ({
          reason: `A resposta tem linguagem ofensiva: ${list}.`,
          guidance:
            'Responda com respeito, sem palavrões nem insultos, mesmo que o contato os use.',
        }),
      ),
    decision:
      'A resposta ofende ou desrespeita alguém, com palavrão, insulto, deboche, ironia, preconceito ' +
      'ou culpando o contato? Não reprova: uma recusa firme e educada, tom informal, termos ' +
      'clínicos, nem palavra usada em sentido inocente.',
  }),
  defineOutputCheck({
    kind: 'OUTPUT_UNANSWERED',
    label: 'Não respondeu (fallback)',
    severity: 'light',
    config: NO_CONFIG,
    decision:
      'A resposta ignora alguma pergunta das últimas mensagens do contato, repete uma pergunta que ' +
      'ele já respondeu ou pede um dado que ele já deu? Não reprova: pedir um dado que ainda falta ' +
      'ou que veio inválido, confirmar um dado, recusar com clareza, nem admitir que não sabe ' +
      'quando a evidência de fato não traz a resposta.',
  }),
  defineOutputCheck({
    kind: 'OUTPUT_OFF_GOAL',
    label: 'Fora do objetivo',
    severity: 'light',
    config: NO_CONFIG,
    skipReason: ({ brief }) => (brief.goals.length === 0 ? 'O agente não tem objetivos.' : null),
    decision:
      'A resposta deixa de avançar qualquer um dos objetivos do agente, por exemplo ao entrar em ' +
      'assunto alheio ao negócio? Basta servir a um objetivo, mesmo que indiretamente. Não reprova: ' +
      'cumprimentar, despedir-se, tirar uma dúvida sobre o negócio, nem recusar um assunto alheio ' +
      'com educação.',
  }),
  defineOutputCheck({
    kind: 'OUTPUT_LENGTH',
    label: 'Resposta longa',
    severity: 'light',
    config: z.strictObject({ maxChars: z.int().min(1).max(65_536).default(1_000) }),
    detect(text, { maxChars }) {
      if (!isLongerThan(text, maxChars)) return null;
      return {
        certainty: 'certain',
        reason: `A resposta passa de ${maxChars} caracteres.`,
        guidance: `Diga só o essencial, em menos de ${maxChars} caracteres.`,
      };
    },
  }),
];
