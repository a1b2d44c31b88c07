import { runSql } from '../../support/rig/own-servers.js';
import { createClinicAgent, OUTPUT_CHECKS } from '../clinic.js';
import { newContacts, timeTurns } from '../load.js';
import { familyMs, machineTicks, mainThreadMs } from '../resources.js';
import { setStage } from '../stage.js';

const DELAY_MS = 100;
/** Enough to ask for several times what a node can do. */
const CONVERSATIONS = 200;

async function reportStorage(report, databaseUrl) {
  await runSql(databaseUrl, 'vacuum full');
  const [{ bytes }] = await runSql(
    databaseUrl,
    `select sum(pg_total_relation_size(relid)) / (select count(*) from turn) as bytes
     from pg_stat_user_tables where schemaname = 'public'`,
  );
  report.figure('Stored for a turn, with indexes', bytes / 1_000, undefined, ' kB');
}

async function saturate(rig, { embedded, turnsEach }) {
  const { report } = rig;
  report.section(
    `The most turns per second of one node, ${embedded ? 'embedded' : 'on PostgreSQL'}`,
  );
  const { node, databaseUrl, strike } = await setStage(rig, DELAY_MS, { embedded });
  const agentId = await createClinicAgent(node.api, OUTPUT_CHECKS);
  const contacts = await newContacts(node, agentId, CONVERSATIONS);
  await timeTurns(contacts, turnsEach / 2, 2 * DELAY_MS);

  const read = () => ({
    at: performance.now(),
    ms: mainThreadMs(node.child.pid),
    postgresMs: familyMs(rig.postgres.pid()),
    ...machineTicks(),
  });
  const before = read();
  const times = await timeTurns(contacts, turnsEach, 2 * DELAY_MS);
  const after = read();
  const spent = (name) => after[name] - before[name];

  report.times('A turn', times);
  report.figure('Turns per second', (1_000 * times.length) / spent('at'));
  report.figure("A turn's time on the node's thread", spent('ms') / times.length, undefined, ' ms');
  if (!embedded) {
    report.figure('And in PostgreSQL', spent('postgresMs') / times.length, undefined, ' ms');
  }
  report.figure("The node's thread is busy", (100 * spent('ms')) / spent('at'), undefined, '%');
  report.figure('The machine is busy', 100 - (100 * spent('idle')) / spent('all'), undefined, '%');
  await strike(contacts);
  if (!embedded) await reportStorage(report, databaseUrl);
}

export async function run(rig) {
  await saturate(rig, { embedded: false, turnsEach: 12 });
  await saturate(rig, { embedded: true, turnsEach: 4 });
}
