/** The same week's report in 200 days of history, against the last tenth of those days. */
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import pg from 'pg';
import * as api from '../../support/generated/graphql.js';
import { startNode } from '../../support/rig/node.js';
import { createClinicAgent } from '../clinic.js';
import { compare } from '../history/compare.js';

const SEED = readFileSync(new URL('../history/visits.sql', import.meta.url), 'utf8');
const VISITS = [30_000, 3_000];
const WARM_UP = 30;
const WEEKDAYS = ['MON', 'TUE', 'WED', 'THU', 'FRI'];
const hours = { weekly: [{ days: WEEKDAYS, from: '08:00', to: '18:00' }] };

/** Stores only what the engine would. The node counts it, as after an upgrade. */
async function nodeWith(visits, endsAt, { postgres, report }) {
  const DATABASE_URL = await postgres.newDatabase();
  const node = await startNode({ DATABASE_URL });
  for (let count = 0; count < 2; count++) {
    const id = await createClinicAgent(node.api);
    await node.api.get(api.UpdateAgentDocument, { id, input: { hours } });
  }
  const client = new pg.Client(DATABASE_URL);
  await client.connect();
  await client.query(
    `create temp table seeded as
     select workspace_id, array_agg(id order by id) as agent_ids, $1::int as visits, $2::timestamptz as ends_at
     from agent group by workspace_id`,
    [visits, endsAt],
  );
  await client.query(`${SEED}; analyze`);

  const start = performance.now();
  while (!(await node.api.get(api.ReportTotalsDocument)).isComplete) await sleep(1_000);
  report.figure(`Counting ${visits} visits`, (performance.now() - start) / 1000, undefined, ' s');
  await client.query('vacuum analyze');
  await client.end();
  return node;
}

function readingsOf(endsAt) {
  const to = new Date(endsAt.getTime() - 3 * 86_400_000).toISOString().slice(0, 10);
  const filter = { days: 7, to };
  const groups = ['AGENT', 'VERSION', 'CHANNEL', 'MEMBER'].map((by) => [
    `by ${by.toLowerCase()}`,
    [api.ReportGroupsDocument, { filter, by }],
  ]);
  const lists = ['VISITS', 'UNANSWERED_VISITS', 'TEAM_WAIT', 'ORDERS'].map((figure) => [
    `the list of ${figure}`,
    [api.VisitsBehindDocument, { filter, figure }],
  ]);
  return {
    'totals, days, hours and the week before': [api.WholeReportDocument, { filter }],
    'totals up to today': [api.ReportTotalsDocument, { filter: { days: 7 } }],
    'one channel': [api.WholeReportDocument, { filter: { ...filter, channel: 'API' } }],
    CSV: [api.ReportAsCsvDocument, { filter }],
    ...Object.fromEntries([...groups, ...lists]),
  };
}

export async function run(rig) {
  const { report } = rig;
  const endsAt = new Date();
  report.section('Storing and counting');
  const nodes = [];
  for (const visits of VISITS) nodes.push(await nodeWith(visits, endsAt, rig));

  const readings = Object.entries(readingsOf(endsAt));
  const requestsOf = (reading) => nodes.map((node) => () => node.api.get(...reading));
  const [[, whole]] = readings;
  for (let round = 0; round < WARM_UP; round++) {
    const [large, small] = await Promise.all(requestsOf(whole).map((request) => request()));
    if (large.totals.visits === 0 || !isDeepStrictEqual(large, small)) {
      throw new Error('The two histories give different figures for the same week.');
    }
  }

  report.section(`p50 / p95 in ms with ${VISITS.join(' visits and ')}, and the p50 ratio`);
  for (const [name, reading] of readings) await compare(report, name, requestsOf(reading));
  await Promise.all(nodes.map((node) => node.stop()));
}
