import type { ReportDimension, ReportGroupNameFragment } from '../generated/graphql.js';
import { counted, defineTexts } from '../i18n/define-texts.js';

export const useTexts = defineTexts({
  title: ['Relatórios', 'Reports'],
  about: [
    'O que o agente e a equipe fizeram. Cada número abre as suas conversas.',
    'What the agent and the team did. Each number opens its conversations.',
  ],
  thisMonth: ['Este mês', 'This month'],
  lastMonth: ['Mês passado', 'Last month'],
  ownDates: ['Escolher datas', 'Pick dates'],
  from: ['De', 'From'],
  to: ['Até', 'To'],
  reversed: ['O fim vem antes do início.', 'The end is before the start.'],
  tooLong: [(max: number) => `No máximo ${max} dias.`, (max: number) => `${max} days at most.`],
  filters: ['Filtros', 'Filters'],
  all: ['Todos', 'All'],
  clear: ['Limpar filtros', 'Clear the filters'],
  notInPeriod: ['Sem dados no período', 'No data in this period'],
  download: ['Baixar CSV', 'Download CSV'],
  byDay: ['Por dia', 'By day'],
  by: [(what: string) => `Por ${what.toLowerCase()}`, (what: string) => `By ${what.toLowerCase()}`],
  file: ['relatorio', 'report'],
  compared: [
    (dates: string) => `Comparado com ${dates}`,
    (dates: string) => `Compared with ${dates}`,
  ],
  nothingBefore: [
    'O período anterior não tem dados para comparar.',
    'The period before has no data to compare with.',
  ],
  counting: [
    'O histórico ainda está sendo contado. Os números vão se completar sozinhos.',
    'The history is still being counted. The figures will fill in by themselves.',
  ],
  none: ['Nenhum atendimento neste período', 'No visits in this period'],
  noneHint: [
    'Os números aparecem assim que um contato escreve. Conversas de teste não contam.',
    'The figures appear as soon as a contact writes. Test conversations do not count.',
  ],
  noneFiltered: [
    'Tente outro período, ou outros filtros.',
    'Try another period, or other filters.',
  ],
  headline: ['Números do período', "The period's figures"],
  points: [(size: number) => `${size} p.p.`, (size: number) => `${size} pts`],
  before: [(value: string) => `antes: ${value}`, (value: string) => `before: ${value}`],
  unchanged: ['igual ao período anterior', 'same as the period before'],
  open: [(count: string) => `${count} em andamento`, (count: string) => `${count} still open`],
  ofEnded: [
    (part: string, all: string) => `${part} de ${all} encerrados`,
    (part: string, all: string) => `${part} of ${all} ended`,
  ],
  median: ['mediana', 'median'],
  p90: [(time: string) => `90% em até ${time}`, (time: string) => `90% within ${time}`],
  unanswered: [
    (count: string) => `${count} sem resposta`,
    (count: string) => `${count} unanswered`,
  ],
  cancelled: [
    (count: number) => counted(count, 'cancelado'),
    (count: number) => `${count} cancelled`,
  ],
  paid: [(value: string) => `${value} pagos`, (value: string) => `${value} paid`],
  inAll: [(value: string) => `${value} no total`, (value: string) => `${value} in all`],
  ratings: [
    (count: number) => counted(count, 'avaliação', 'avaliações'),
    (count: number) => counted(count, 'rating'),
  ],
  visitsByDay: ['Atendimentos por dia', 'Visits by day'],
  byReason: ['Passagens por motivo', 'Handoffs by reason'],
  noHandoffs: ['Nenhuma conversa passou para a equipe.', 'No conversation went to the team.'],
  handoffs: [
    (count: number) => `${counted(count, 'passagem', 'passagens')} para a equipe`,
    (count: number) => counted(count, 'handoff'),
  ],
  satisfaction: ['Satisfação', 'Satisfaction'],
  stars: [(score: number) => counted(score, 'estrela'), (score: number) => counted(score, 'star')],
  asked: [
    (count: number) => counted(count, 'avaliação pedida', 'avaliações pedidas'),
    (count: number) => `${counted(count, 'rating')} asked for`,
  ],
  answered: [
    (count: number) => counted(count, 'respondida'),
    (count: number) => `${count} answered`,
  ],
  satisfied: [
    (share: string) => `${share} deram 4 ou 5`,
    (share: string) => `${share} gave 4 or 5`,
  ],
  notAnswered: [
    (count: number) =>
      `A pergunta foi feita ${counted(count, 'vez', 'vezes')}, ainda sem resposta.`,
    (count: number) => `The question was asked ${counted(count, 'time')}, with no answer so far.`,
  ],
  notAsked: [
    'Nenhuma avaliação foi pedida neste período. A pergunta é ligada no Painel do agente, em Satisfação.',
    "No rating was asked for in this period. The question is turned on in the agent's Panel, under Satisfaction.",
  ],
  hours: ['Horários de maior movimento', 'Busiest hours'],
  hoursHint: [
    (zone: string) => `Os atendimentos pela hora em que começaram, no fuso ${zone}.`,
    (zone: string) => `Visits by the hour in which they began, in the zone ${zone}.`,
  ],
  hour: [(hour: number) => `${hour}h`, (hour: number) => `${hour}:00`],
  visits: [(n: number) => counted(n, 'atendimento'), (n: number) => counted(n, 'visit')],
  compare: ['Comparar', 'Compare'],
  groupBy: ['Comparar por', 'Compare by'],
  version: [(n: number) => `versão ${n}`, (n: number) => `version ${n}`],
  noMember: ['Ninguém da equipe', 'Nobody on the team'],
  noVersion: ['Sem versão', 'No version'],
  deleted: ['Excluído', 'Deleted'],
  noVisits: ['Nenhuma conversa', 'No conversations'],
  erased: ['Conversa apagada', 'Deleted conversation'],
  noMessage: ['Sem mensagem do contato', 'No message from the contact'],
  score: [(score: number) => `Nota ${score}`, (score: number) => `Score ${score}`],
});

type Pairs = Record<ReportDimension, [string, string]>;

export const useDimensionNames = defineTexts<Pairs>({
  AGENT: ['Agente', 'Agent'],
  VERSION: ['Versão', 'Version'],
  CHANNEL: ['Canal', 'Channel'],
  MEMBER: ['Membro', 'Member'],
});

export const useDimensionHints = defineTexts<Pairs>({
  AGENT: [
    'Cada atendimento conta para o agente da conversa.',
    "Each visit counts for its conversation's agent.",
  ],
  VERSION: [
    'Cada atendimento conta para a versão que estava publicada quando ele começou.',
    'Each visit counts for the version that was published when it began.',
  ],
  CHANNEL: [
    'Cada número de WhatsApp, o webchat e a API.',
    'Each WhatsApp number, the webchat and the API.',
  ],
  MEMBER: [
    'Cada atendimento conta para quem escreveu nele por último, e cada espera para quem a respondeu.',
    'Each visit counts for whoever last wrote in it, and each wait for whoever answered it.',
  ],
});

export function useGroupName(): (by: ReportDimension, group: ReportGroupNameFragment) => string {
  const t = useTexts();
  return (by, { id, name, versionNumber }) => {
    if (id === 'NONE') return by === 'MEMBER' ? t.noMember : t.noVersion;
    if (name === null) return `${t.deleted} (${id.slice(-4)})`;
    return versionNumber === null ? name : `${name}, ${t.version(versionNumber)}`;
  };
}
