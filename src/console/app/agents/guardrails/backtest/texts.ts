import { counted, defineTexts } from '../../../i18n/define-texts.js';

export const useTexts = defineTexts({
  title: ['Simular no histórico', 'Backtest'],
  about: [
    'Revisa de novo as respostas que o agente já deu, com as instruções e o Pode compartilhar da época. Nada é enviado, e nenhuma configuração muda.',
    'Reviews again the replies that the agent has given, with the instructions and shareable data of their time. Nothing is sent, and no setting changes.',
  ],
  what: ['O que simular', 'What to try'],
  off: ['Desligado', 'Off'],
  editedDecision: ['com a decisão editada', 'with the edited decision'],
  needsModel: ['Precisa de um modelo', 'Needs a model'],
  limit: ['No máximo', 'At most'],
  replies: [(count: string) => `${count} respostas`, (count: string) => `${count} replies`],
  cost: [
    'O juiz é consultado uma vez por resposta, e isso gasta créditos.',
    'The judge is asked once for each reply, which spends credits.',
  ],
  start: ['Simular', 'Run'],
  earlier: ['Simulações anteriores', 'Earlier backtests'],
  back: ['Nova simulação', 'New backtest'],
  stop: ['Cancelar simulação', 'Cancel the backtest'],
  RUNNING: ['Em andamento', 'Running'],
  DONE: ['Concluída', 'Done'],
  CANCELLED: ['Cancelada', 'Cancelled'],
  CAPPED: ['Parou no limite de créditos', 'Stopped at the credit cap'],
  progressBar: ['Andamento', 'Progress'],
  progress: [
    (done: number, total: number) => `${done} de ${counted(total, 'resposta')}`,
    (done: number, total: number) => `${done} of ${counted(total, 'reply', 'replies')}`,
  ],
  noDrafts: ['Nenhuma resposta para simular', 'No replies to try this on'],
  noDraftsHint: [
    'As respostas de conversas reais ficam guardadas enquanto houver algum guardrail de saída ligado. Ligue um em “Só registrar” e volte depois.',
    'Replies in live conversations are stored while any output guardrail is on. Switch one to “Only log” and come back later.',
  ],
  newlyWithheld: ['Passariam a ser retidas', 'Would now be withheld'],
  newlySent: ['Passariam a ser enviadas', 'Would now be sent'],
  agreement: ['Concorda com a equipe', 'Agrees with the team'],
  errors: [
    (count: number) => `O juiz falhou em ${counted(count, 'resposta')}, fora destes números.`,
    (count: number) =>
      `The judge failed on ${counted(count, 'reply', 'replies')}, left out of these figures.`,
  ],
  byKind: ['Por guardrail', 'By guardrail'],
  failures: [
    (before: number, after: number) => `Reprovações: de ${before} para ${after}`,
    (before: number, after: number) => `Failures: from ${before} to ${after}`,
  ],
  rightKept: [
    (kept: number, all: number) => `Mantém ${kept} de ${counted(all, 'acerto')}`,
    (kept: number, all: number) => `Keeps ${kept} of ${all} marked right`,
  ],
  wrongCleared: [
    (cleared: number, all: number) => `Corrige ${cleared} de ${counted(all, 'erro')}`,
    (cleared: number, all: number) => `Clears ${cleared} of ${all} marked wrong`,
  ],
  unmarked: ['Sem avaliações da equipe', 'No marks from the team'],
  changed: [
    (count: number) => `Respostas que mudariam (${count})`,
    (count: number) => `Replies that would change (${count})`,
  ],
  noChanges: ['Nenhuma resposta teria outro resultado.', 'No reply would fare otherwise.'],
  noChangesIn: [
    (checked: number, total: number) =>
      `Só foi possível conferir ${checked} de ${total} respostas, e nelas nada mudaria. Das outras, nada se sabe.`,
    (checked: number, total: number) =>
      `Only ${checked} of ${total} replies could be checked, and nothing would change in them. Of the rest, nothing is known.`,
  ],
  nothingChecked: ['Nenhuma resposta foi conferida', 'No reply was checked'],
  judgeFailed: ['O juiz falhou em todas as consultas.', 'The judge failed every time.'],
  nothingCheckedHint: [
    'Esta simulação não diz nada sobre a mudança.',
    'This backtest says nothing about the change.',
  ],
  becomes: ['passaria a', 'would become'],
  cleared: ['deixaria de reprovar.', 'would no longer fail it.'],
  RIGHT: ['A equipe marcou como acerto.', 'The team marked it right.'],
  WRONG: ['A equipe marcou como erro.', 'The team marked it wrong.'],
});
