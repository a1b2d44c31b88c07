/** Every figure, against counts that were made by hand from history.ts. */
import { parse } from 'csv-parse/sync';
import { expect, it } from 'vitest';
import * as api from '../support/generated/graphql.js';
import { liveHistory } from './history.js';

const MESSAGES = 'query ($id: ID!) { conversation(id: $id) { messages { nodes { id text } } } }';
const filter = { from: '2027-03-31', to: '2027-04-01' };

/** The clock goes on ticking within a step, so a wait is read to the nearest minute. */
const minutes = (seconds) => (seconds === null ? null : Math.round(seconds / 60));
const waitOf = ({ answered, unanswered, medianSeconds, p90Seconds }) => ({
  ...{ answered, unanswered },
  ...{ median: minutes(medianSeconds), p90: minutes(p90Seconds) },
});
const inMinutes = (figures) => ({
  ...figures,
  firstReply: waitOf(figures.firstReply),
  teamWait: waitOf(figures.teamWait),
});

/** By when each began, in UTC. */
const VISITS = {
  '03-31T13:30': 'alice2',
  '03-31T14:00': 'bento1',
  '03-31T20:30': 'davi',
  '04-01T02:50': 'eva',
  '04-01T09:00': 'fabio',
  '04-01T12:10': 'gil',
  '04-01T13:00': 'bento2',
  '04-01T17:00': 'hugo',
  '04-01T18:00': 'external2',
  '04-01T18:10': 'iris',
  '04-02T02:30': 'alice3',
};
const nameOf = ({ startedAt }) => VISITS[startedAt.slice(5, 16)];

const TOTALS = {
  visits: 11,
  openVisits: 1,
  finishedByAgent: 4,
  neededTeam: 5,
  unansweredVisits: 1,
  agentShare: 4 / 10,
  handoffs: 4,
  handoffsByReason: [
    { reason: 'AGENT_REQUEST', count: 2 },
    { reason: 'MODEL_ERROR', count: 1 },
    { reason: 'TEAM_REQUEST', count: 1 },
  ],
  // Nine at once and one of 30 minutes, so the p90 is a tenth of the way from the ninth to the tenth.
  firstReply: { answered: 10, unanswered: 1, median: 0, p90: 3 },
  // 20, 40 and 60 minutes.
  teamWait: { answered: 3, unanswered: 1, median: 40, p90: 56 },
  bookings: 1,
  confirmations: 1,
  orders: 2,
  orderCentavos: 5 * 2990,
  paidOrders: 1,
  paidCentavos: 2 * 2990,
  cancelledOrders: 1,
  // alice2 8, bento1 2, eva 4, fabio 2, bento2 1, hugo 8, iris 1, alice3 1.
  credits: 27,
  creditsPerVisit: 2.454545,
  satisfaction: {
    asked: 3,
    answered: 2,
    average: 3.5,
    satisfiedShare: 0.5,
    scores: [0, 1, 0, 0, 1],
  },
};

const BEHIND = {
  VISITS: Object.values(VISITS).join(' '),
  OPEN_VISITS: 'alice3',
  FINISHED_BY_AGENT: 'alice2 eva hugo iris',
  NEEDED_TEAM: 'bento1 davi fabio gil bento2',
  UNANSWERED_VISITS: 'external2',
  HANDOFFS: 'bento1 davi fabio bento2',
  FIRST_REPLY: 'alice2 bento1 davi eva fabio gil bento2 hugo iris alice3',
  FIRST_REPLY_UNANSWERED: 'external2',
  TEAM_WAIT: 'bento1 davi fabio',
  TEAM_WAIT_UNANSWERED: 'bento2',
  BOOKINGS: 'alice2',
  CONFIRMATIONS: 'alice2',
  ORDERS: 'eva hugo',
  PAID_ORDERS: 'eva',
  CANCELLED_ORDERS: 'hugo',
  ASKED_TO_RATE: 'eva hugo iris',
  RATED: 'eva hugo',
};

const SHOP = '=Loja; "a"';
/** Visits, finished by the agent, handoffs, the team's median wait, orders and credits. */
const GROUPS = {
  AGENT: {
    Clínica: [7, 1, 4, 40, 0, 14],
    [SHOP]: [3, 3, 0, null, 2, 13],
    Externo: [1, 0, 0, null, 0, 0],
  },
  // Each trigger that was added made a version.
  VERSION: {
    'Clínica 4': [4, 1, 3, 40, 0, 12],
    'Clínica 5': [3, 0, 1, null, 0, 2],
    [`${SHOP} 7`]: [3, 3, 0, null, 2, 13],
    'Externo 1': [1, 0, 0, null, 0, 0],
  },
  CHANNEL: {
    Recepção: [5, 1, 3, 30, 0, 14],
    Webchat: [3, 3, 0, null, 2, 13],
    API: [3, 0, 1, 60, 0, 0],
  },
  // bento1 is Bia's, who wrote last, and its handoff is Ana's, who answered it.
  MEMBER: {
    Ana: [1, 0, 2, 30, 0, 2],
    Bia: [3, 0, 1, 60, 0, 2],
    null: [7, 4, 1, null, 2, 23],
  },
};
const FILTERS = { AGENT: 'agentId', VERSION: 'versionId', CHANNEL: 'channel', MEMBER: 'memberId' };

async function checkPeriods(team) {
  const { totals, previous, days, busiestHours } = await team.get(api.WholeReportDocument, {
    filter,
  });
  expect(inMinutes(totals)).toEqual(TOTALS);
  expect(previous).toMatchObject({
    from: '2027-03-29',
    to: '2027-03-30',
    totals: { visits: 2, finishedByAgent: 2, agentShare: 1, handoffs: 0, credits: 1 },
  });
  // eva's visit and score are March's, and her order is April's.
  expect(days).toMatchObject([
    {
      date: '2027-03-31',
      figures: { visits: 4, handoffs: 2, bookings: 1, orders: 0, satisfaction: { average: 5 } },
    },
    {
      date: '2027-04-01',
      figures: { visits: 7, handoffs: 2, bookings: 0, orders: 2, satisfaction: { average: 2 } },
    },
  ]);
  expect(busiestHours).toHaveLength(168);
  expect(
    busiestHours
      .flatMap(({ weekday, hour, visits }) => Array(visits).fill(weekday + hour))
      .join(' '),
  ).toBe('WED10 WED11 WED17 WED23 THU6 THU9 THU10 THU14 THU15 THU15 THU23');

  const visitsIn = async (filter) =>
    (await team.get(api.ReportTotalsDocument, { filter })).totals.visits;
  expect(await visitsIn({ from: '2027-03-01', to: '2027-03-31' })).toBe(6);
  expect(await visitsIn({ from: '2027-04-01' })).toBe(8);
  expect(await visitsIn({ days: 1 })).toBe(1);
}

async function checkGroups(team) {
  for (const [by, expected] of Object.entries(GROUPS)) {
    const { groups } = await team.get(api.ReportGroupsDocument, { filter, by });
    const rows = groups.map(({ name, versionNumber, figures }) => {
      const { visits, finishedByAgent, handoffs, teamWait, orders, credits } = inMinutes(figures);
      const label = versionNumber === null ? name : `${name} ${versionNumber}`;
      return [label, [visits, finishedByAgent, handoffs, teamWait.median, orders, credits]];
    });
    expect(Object.fromEntries(rows), by).toEqual(expected);

    for (const { id, figures } of groups) {
      const only = { filter: { ...filter, [FILTERS[by]]: id } };
      expect((await team.get(api.ReportTotalsDocument, only)).totals).toEqual(figures);
      expect((await team.get(api.VisitsBehindDocument, only)).nodes).toHaveLength(figures.visits);
    }
  }
}

async function checkLists({ team, chats }) {
  const list = (variables) => team.get(api.VisitsBehindDocument, { filter, ...variables });
  const names = async (variables) => (await list(variables)).nodes.map(nameOf).reverse().join(' ');
  for (const [figure, expected] of Object.entries(BEHIND)) {
    expect(await names({ figure }), figure).toBe(expected);
  }
  expect(await names({ only: { handoffReason: 'AGENT_REQUEST' } })).toBe('bento1 fabio');
  expect(await names({ only: { weekday: 'THU', hour: 15 } })).toBe('external2 iris');
  expect(await names({ only: { score: 5 } })).toBe('eva');
  expect(await names({ figure: 'ORDERS', filter: { from: '2027-04-01' } })).toBe('eva hugo');

  const first = await list({ first: 6 });
  const second = await list({ first: 6, after: first.pageInfo.endCursor });
  expect([first, second].map(({ pageInfo }) => pageInfo.hasNextPage)).toEqual([true, false]);
  const rows = Object.fromEntries(
    [...first.nodes, ...second.nodes].map((row) => [nameOf(row), row]),
  );
  expect(Object.keys(rows).reverse()).toEqual(Object.values(VISITS));

  const { messages } = await team.get(MESSAGES, { id: chats.bento.id });
  expect(rows.bento2).toMatchObject({
    conversation: { id: chats.bento.id },
    firstMessageId: messages.nodes.find(({ text }) => text === 'Obrigado').id,
    endedAt: expect.stringContaining('2027-04-01T13:15'),
    handoffReasons: ['TEAM_REQUEST'],
  });
  expect(rows.alice2).toMatchObject({ endedAt: expect.stringContaining('2027-04-01T13:45') });
  expect(rows.alice3).toMatchObject({ outcome: 'OPEN', endedAt: null });
  expect(rows.eva).toMatchObject({ orders: 1, orderCentavos: 5980, credits: 4, score: 5 });
}

async function checkCsv(team) {
  const csvOf = async (by) => (await team.get(api.ReportAsCsvDocument, { filter, by })).csv;
  const rowsOf = (csv) => parse(csv, { bom: true, delimiter: ';', columns: true });
  const csv = await csvOf(null);
  expect(csv).toMatch(/^\uFEFF"Dia";"Atendimentos";.*\r\n31\/03\/2027;4;/);
  expect(rowsOf(csv)).toMatchObject([
    { Dia: '31/03/2027', Agendamentos: '1', 'Passagens: Modelo indisponível': '1' },
    { Dia: '01/04/2027', 'Valor dos pedidos (R$)': '149,5' },
    { Dia: 'Total', Atendimentos: '11', 'Concluídos pelo agente (%)': '40', 'Nota média': '3,5' },
  ]);
  const agents = rowsOf(await csvOf('AGENT')).map((row) => row.Agente);
  expect(agents).toEqual(['Clínica', `'${SHOP}`, 'Externo', 'Total']);
}

it.for([
  ['all at once, as after an upgrade', () => {}],
  ['after each step', (team) => team.get(api.ReportTotalsDocument)],
])(
  "counts a history across midnight and a month's end %s",
  { timeout: 600_000 },
  async ([, afterEachStep]) => {
    const history = await liveHistory(afterEachStep);

    await checkPeriods(history.team);
    await checkGroups(history.team);
    await checkLists(history);
    await checkCsv(history.team);
  },
);
