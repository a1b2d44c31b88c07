import { findUngroundedFigures, type FigureEvidence } from '../../detectors/figures/index.js';
import { operatorTexts, type Evidence } from '../evidence.js';
import { defineOutputCheck, NO_CONFIG, quoteHit, summarize } from './check.js';

function toFigureEvidence(evidence: Evidence): FigureEvidence {
  const { now, sources, conversation } = evidence;
  return {
    instructions: operatorTexts(evidence),
    sources,
    conversation,
    now: now ? { at: new Date(now.at), timeZone: now.timeZone } : undefined,
  };
}

export const GROUNDING_CHECK = defineOutputCheck({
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
});
