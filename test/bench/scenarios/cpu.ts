/** The CPU time of a turn, in the node and in PostgreSQL together, against an earlier build. */
import { setTimeout as sleep } from 'node:timers/promises';
import { runSql, startPostgres, startRedis } from '../../support/rig/own-servers.js';
import { RELEASED_COMMIT, releasedProgram } from '../../support/rig/released-build.js';
import { createClinicAgent, OUTPUT_CHECKS } from '../clinic.js';
import { alternate, newContacts, timeTurns, warmUp } from '../load.js';
import { newPhones } from '../phones.js';
import { familyMs, sumOf } from '../resources.js';
import { setStage } from '../stage.js';

const DELAY_MS = 300;
const CONVERSATIONS = 20;
const TURNS_PER_ROUND = 8;
const ROUNDS = 3;

const WAYS = [
  { name: 'by the API', newCallers: newContacts, target: 0.5 },
  { name: 'by WhatsApp', newCallers: newPhones, target: 0.3 },
  {
    name: 'by WhatsApp, with an echo and two receipts',
    newCallers: (...args) => newPhones(...args, { withReceipts: true }),
  },
];

const PENDING = `select from channel_inbox_item where due_at is not null
  union all select from message where delivery = 'QUEUED'`;

/** Each build has a PostgreSQL of its own, so that what one does while idle is not the other's. */
async function startSide(program) {
  const servers = { postgres: await startPostgres(), redis: await startRedis() };
  const { node, databaseUrl, strike } = await setStage(servers, DELAY_MS, { program });
  const read = () => [familyMs(node.child.pid), familyMs(servers.postgres.pid())];

  /** Counts until what follows the last reply is done too. */
  async function measure(callers) {
    const before = read();
    const { length: turns } = await timeTurns(callers, TURNS_PER_ROUND, 2 * DELAY_MS);
    while ((await runSql(databaseUrl, PENDING)).length > 0) await sleep(DELAY_MS);
    const [nodeMs, postgresMs] = read().map((ms, index) => (ms - before[index]) / turns);
    return [{ nodeMs, postgresMs }];
  }

  async function stop() {
    await strike();
    await servers.postgres.stop('SIGINT');
    await servers.redis.stop();
  }
  return { node, measure, stop };
}

function reportSide(report, name, rounds) {
  const meanOf = (part) => sumOf(rounds.map((round) => round[part])) / rounds.length;
  const [nodeMs, postgresMs] = [meanOf('nodeMs'), meanOf('postgresMs')];
  // The first rounds still pay for V8's compiler threads, which each round's total shows.
  const totals = rounds.map((round) => (round.nodeMs + round.postgresMs).toFixed(1)).join(', ');
  report.note(
    `${name}: node ${nodeMs.toFixed(1)} ms, PostgreSQL ${postgresMs.toFixed(1)} ms (rounds: ${totals})`,
  );
  return nodeMs + postgresMs;
}

/** On new nodes, so that no way gains from the warm-up of the one before it. */
async function compare(report, baselinePath, { name, newCallers, target }) {
  report.section(`CPU for a turn ${name}, nine checks enforced, ${CONVERSATIONS} conversations`);
  const sides = [await startSide(), await startSide(baselinePath)];
  const everyone = [];
  const rounds = [];
  for (const { node, measure } of sides) {
    const agentId = await createClinicAgent(node.api, OUTPUT_CHECKS);
    const callers = await newCallers(node, agentId, CONVERSATIONS);
    await warmUp(callers, 2 * DELAY_MS);
    everyone.push(...callers);
    rounds.push(() => measure(callers));
  }
  const [current, baseline] = await alternate(ROUNDS, ...rounds);
  await Promise.all(everyone.map((caller) => caller.leave()));
  for (const side of sides) await side.stop();

  const currentMs = reportSide(report, 'This build', current);
  const baselineMs = reportSide(report, `Commit ${RELEASED_COMMIT}`, baseline);
  report.figure('Ratio', currentMs / baselineMs, target, '×');
}

export async function run({ report }) {
  const baselinePath = releasedProgram();
  for (const way of WAYS) await compare(report, baselinePath, way);
}
