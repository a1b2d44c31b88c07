/**
 * Each fault waits for work that it can hurt, strikes, and puts things back. It gives `hits`, the
 * amount of work that it caught, and where turns were cut off, how long they took to end.
 */
import { setTimeout as sleep } from 'node:timers/promises';
import { flood } from './flood.js';
import { TRIGGERS } from './scenes.js';
import { until } from './until.js';

const PAST_THE_LEASE_MS = 12_000;
/** In PostgreSQL's protocol: one row was read, and a transaction is open. That is how a lock ends. */
const ROW_IN_TRANSACTION = 'SELECT 1\0Z\0\0\0\x05T';
/** In Redis's protocol: the two numbers with which a request is counted. */
const RATE_COUNTED = '*2\r\n:';
const DROPS = 4;

/** Returns when the node is waiting for the answers to two writes that have already happened. */
async function catchWriting({ gate, model }, node) {
  const writeOf = (name) => (call) =>
    call.trigger === name && model.writerOf.get(call.ref) === node;
  const inBackground = (call) => TRIGGERS[call.trigger]?.inBackground;
  const toPhone = (call) => 'to' in call;
  // These are held if they come, since nothing tells which node they are from.
  gate.hold([inBackground, inBackground, toPhone, toPhone]);
  await until(`node ${node.name} wrote`, gate.hold([writeOf('agendar'), writeOf('pagar')]));
}

/** With those that have been resumed since `struckAt`, by a node that was quicker than this look. */
async function openTurns({ cluster }, struckAt = Date.now()) {
  const rows = await cluster.sql(
    `select id from turn where leased_until is not null or (claims > 1 and exists (
       select from message where turn_id = turn.id and conversation_id = turn.conversation_id
         and created_at > $1))`,
    [new Date(struckAt)],
  );
  return rows.map(({ id }) => id);
}

/** Counts the turns that another claim had to finish. */
async function recoveryOf({ cluster }, turnIds, struckAt) {
  const read = () => cluster.sql('select * from turn where id = any($1)', [turnIds]);
  await until('the turns that were cut off had ended', async () =>
    (await read()).every((turn) => turn.leased_until === null),
  );
  const recoveryMs = Date.now() - struckAt;
  return { hits: (await read()).filter(({ claims }) => claims > 1).length, recoveryMs };
}

async function killNode(run, node, chance) {
  await catchWriting(run, node);
  const struckAt = Date.now();
  await node.kill();
  run.gate.open();
  const restart = sleep(chance.between(500, 3_000)).then(() => node.start());
  // An embedded database died with its node.
  if (!run.cluster.postgres) await restart;
  const [recovery] = await Promise.all([
    recoveryOf(run, await openTurns(run, struckAt), struckAt),
    restart,
  ]);
  return recovery;
}

/** It stops inside a transaction, and goes on only once the other node has done its work. */
async function freezeNode(run, node) {
  await catchWriting(run, node);
  await node.toDatabase.at(ROW_IN_TRANSACTION, () => node.signal('SIGSTOP'));
  const struckAt = Date.now();
  run.gate.open();
  try {
    const recovery = recoveryOf(run, await openTurns(run), struckAt);
    return (await Promise.all([recovery, sleep(PAST_THE_LEASE_MS)]))[0];
  } finally {
    node.signal('SIGCONT');
  }
}

/** It is cut off inside a transaction, whose locks PostgreSQL has to free by itself. */
async function partFromPostgres(run, node) {
  const wire = node.toDatabase;
  await catchWriting(run, node);
  await wire.at(ROW_IN_TRANSACTION, wire.part);
  const struckAt = Date.now();
  run.gate.open();
  const recovery = recoveryOf(run, await openTurns(run), struckAt);
  return (await Promise.all([recovery, sleep(PAST_THE_LEASE_MS).then(wire.heal)]))[0];
}

const restartPostgres = (signal) => async (run, node, chance) => {
  const { postgres } = run.cluster;
  const { retries } = run.traffic.caller;
  await catchWriting(run, node);
  const refusedBefore = retries.unavailable;
  await postgres.stop(signal);
  run.gate.open();
  try {
    await sleep(chance.between(1_000, 3_000));
    await until('a request was refused as retryable', () => retries.unavailable > refusedBefore);
  } finally {
    await postgres.start();
  }
  return recoveryOf(run, await openTurns(run), Date.now());
};

/** Counts the events that reached the team meanwhile. It ends when the nodes count in Redis again. */
async function withoutRedis({ cluster, traffic }, chance, takeAway, bringBack) {
  const seenByAll = () => Math.min(...traffic.teamSubscribers.map(({ events }) => events.length));
  await takeAway();
  const before = seenByAll();
  await sleep(chance.between(2_000, 4_000));
  await until('events arrived without Redis', () => seenByAll() > before);
  const hits = seenByAll() - before;
  await bringBack();
  await Promise.all(cluster.nodes.map(({ toRedis }) => toRedis.at(RATE_COUNTED, () => {})));
  return { hits };
}

function restartRedis(run, _node, chance) {
  const { redis } = run.cluster;
  return withoutRedis(run, chance, () => redis.stop('SIGKILL'), redis.start);
}

/** Resets every connection on a wire, each time just as an answer with this text is on its way. */
async function dropAt(wire, text, chance) {
  let hits = 0;
  for (let count = 0; count < DROPS; count += 1) {
    await wire.at(text, () => {
      wire.dropAll();
      hits += 1;
    });
    await sleep(chance.between(100, 600));
  }
  return { hits };
}

/** Those that need neither PostgreSQL nor Redis. A flood's last message waits a minute, so it is first. */
export const EMBEDDED_FAULTS = {
  'contact floods': flood,
  'node killed': killNode,
  'client sockets dropped': (_run, node, chance) =>
    dropAt(node.fromClients, '"messageSend":{"message":{', chance),
};

export const FAULTS = {
  ...EMBEDDED_FAULTS,
  'node frozen': freezeNode,
  'PostgreSQL restarted': restartPostgres('SIGINT'),
  'PostgreSQL crashed': restartPostgres('SIGQUIT'),
  'PostgreSQL silent': partFromPostgres,
  'Redis killed': restartRedis,
  'Redis silent': (run, { toRedis }, chance) =>
    withoutRedis(run, chance, toRedis.part, toRedis.heal),
  'database sockets dropped': (_run, node, chance) => dropAt(node.toDatabase, 'COMMIT\0', chance),
};
