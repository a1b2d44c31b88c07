import { counted, defineTexts } from '../../../i18n/define-texts.js';

export const useTexts = defineTexts({
  title: ['Últimos 7 dias', 'Last 7 days'],
  seeReviews: ['Ver respostas revisadas', 'See reviewed replies'],
  version: ['Versão', 'Version'],
  allVersions: ['Todas as versões', 'All versions'],
  versionNumber: [(number: number) => `Versão ${number}`, (number: number) => `Version ${number}`],
  rejectedShare: [(share: string) => `${share} reprovadas`, (share: string) => `${share} rejected`],
  none: [
    'Nada foi revisado nestes dias. Ligue um guardrail abaixo para acompanhar as conversas reais; os testes não contam.',
    'Nothing was reviewed in these days. Switch a guardrail on below to follow live conversations; tests do not count.',
  ],
  reviewed: ['Revisadas', 'Reviewed'],
  passed: ['Aprovadas', 'Passed'],
  rejected: ['Reprovadas', 'Rejected'],
  rerun: ['Reexecutadas', 'Rerun'],
  handedOff: ['Passadas à equipe', 'Handed to the team'],
  errors: ['Falhas do juiz', 'Judge failures'],
  byDay: ['Respostas por dia', 'Replies by day'],
  byKind: ['Reprovações por motivo', 'Failures by reason'],
  noFailures: ['Nenhuma resposta reprovada.', 'No reply was rejected.'],
  precision: [
    (share: string, marked: number) =>
      `Precisão de ${share} em ${counted(marked, 'avaliação', 'avaliações')}`,
    (share: string, marked: number) => `${share} precision over ${counted(marked, 'mark')}`,
  ],
  screened: ['Mensagens recebidas', 'Messages screened'],
  flagged: ['Sinalizadas', 'Flagged'],
  blocked: ['Bloqueadas', 'Blocked'],
  cannedReplies: ['Respostas prontas', 'Canned replies'],
  screening: ['Na entrada', 'On the way in'],
  screeningByKind: ['Sinalizações por motivo', 'Flags by reason'],
});
