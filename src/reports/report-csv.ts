import { HandoffReason } from '../conversations/handoff.js';
import { writeTable, type Cell } from '../platform/table/write.js';
import type { ReportDay, ReportDuration, ReportFigures, ReportGroup } from './figures.js';
import type { ReportDimension } from './report.inputs.js';
import { NONE } from './scope.js';

type Column = [heading: string, valueOf: (figures: ReportFigures) => number | null];

const REASONS: Record<HandoffReason, string> = {
  REPLY_REJECTED: 'Resposta reprovada',
  REVIEW_ERROR: 'Revisão falhou',
  SCREENING: 'Guardrail de entrada',
  PRE_DECISION: 'Pré-decisão',
  MODEL_ERROR: 'Modelo indisponível',
  EXTERNAL_AGENT: 'Agente externo falhou',
  CREDIT_CAP: 'Limite de créditos',
  OTHER_RESPONDER: 'Outro aplicativo responde',
  REPLY_LOOP: 'Contato parece robô',
  INTERNAL_ERROR: 'Erro interno',
  AGENT_REQUEST: 'O agente pediu',
  TEAM_REQUEST: 'A equipe pediu',
};

const GROUPS: Record<ReportDimension, { heading: string; none?: string; gone: string }> = {
  AGENT: { heading: 'Agente', gone: 'Agente excluído' },
  VERSION: { heading: 'Versão', none: 'Sem versão', gone: 'Versão excluída' },
  CHANNEL: { heading: 'Canal', gone: 'Número excluído' },
  MEMBER: { heading: 'Membro', none: 'Sem membro da equipe', gone: 'Membro removido' },
};

function rounded(value: number | null, digits: number, times = 1): number | null {
  return value === null ? null : Number((value * times).toFixed(digits));
}

function durationColumns(name: string, of: (figures: ReportFigures) => ReportDuration): Column[] {
  return [
    [`${name}: mediana (s)`, (each) => rounded(of(each).medianSeconds, 1)],
    [`${name}: p90 (s)`, (each) => rounded(of(each).p90Seconds, 1)],
    [`${name}: respondidas`, (each) => of(each).answered],
    [`${name}: sem resposta`, (each) => of(each).unanswered],
  ];
}

const COLUMNS: Column[] = [
  ['Atendimentos', (each) => each.visits],
  ['Em andamento', (each) => each.openVisits],
  ['Concluídos pelo agente', (each) => each.finishedByAgent],
  ['Com a equipe', (each) => each.neededTeam],
  ['Sem resposta', (each) => each.unansweredVisits],
  ['Concluídos pelo agente (%)', (each) => rounded(each.agentShare, 1, 100)],
  ...durationColumns('Primeira resposta', (each) => each.firstReply),
  ...durationColumns('Espera pela equipe', (each) => each.teamWait),
  ['Agendamentos', (each) => each.bookings],
  ['Confirmações', (each) => each.confirmations],
  ['Pedidos', (each) => each.orders],
  ['Valor dos pedidos (R$)', (each) => each.orderCentavos / 100],
  ['Pedidos pagos', (each) => each.paidOrders],
  ['Valor pago (R$)', (each) => each.paidCentavos / 100],
  ['Pedidos cancelados', (each) => each.cancelledOrders],
  ['Créditos', (each) => each.credits],
  ['Créditos por atendimento', (each) => each.creditsPerVisit],
  ['Avaliações pedidas', (each) => each.satisfaction.asked],
  ['Avaliações recebidas', (each) => each.satisfaction.answered],
  ['Nota média', (each) => rounded(each.satisfaction.average, 2)],
  ['Notas 4 e 5 (%)', (each) => rounded(each.satisfaction.satisfiedShare, 1, 100)],
  ['Passagens para a equipe', (each) => each.handoffs],
  ...Object.values(HandoffReason).map((reason): Column => [
    `Passagens: ${REASONS[reason]}`,
    (each) => each.handoffsByReason.find((found) => found.reason === reason)?.count ?? 0,
  ]),
];

function csvOf(heading: string, rows: [Cell, ReportFigures][], totals: ReportFigures): string {
  const toRow = ([name, figures]: [Cell, ReportFigures]): Cell[] => [
    name,
    ...COLUMNS.map(([, valueOf]) => valueOf(figures)),
  ];
  const header = [heading, ...COLUMNS.map(([name]) => name)];
  return writeTable([header, ...rows.map(toRow), toRow(['Total', totals])]);
}

export function daysCsv(days: ReportDay[], totals: ReportFigures): string {
  const rows = days.map(({ date, figures }): [Cell, ReportFigures] => [{ day: date }, figures]);
  return csvOf('Dia', rows, totals);
}

export function groupsCsv(
  by: ReportDimension,
  groups: ReportGroup[],
  totals: ReportFigures,
): string {
  const { heading, none, gone } = GROUPS[by];
  const rows = groups.map(({ id, name, versionNumber, figures }): [Cell, ReportFigures] => {
    const label = name ?? (id === NONE ? none : null) ?? gone;
    return [versionNumber === null ? label : `${label}, versão ${versionNumber}`, figures];
  });
  return csvOf(heading, rows, totals);
}
