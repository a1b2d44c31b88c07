/** `npm run bench [-- scenario…]`. The method and the figures are in docs/performance.md. */
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { startPostgres, startRedis } from '../support/rig/own-servers.js';
import { Report } from './report.js';

/** Each is a file in scenarios/ that exports `run({ postgres, redis, report })`. */
const SCENARIOS = [
  'enforced',
  'whatsapp',
  'cpu',
  'crowd',
  'logged',
  'long-conversation',
  'judge',
  'fan-out',
  'history',
  'reports',
  'throughput',
  'embedded',
  'imports',
  'trigger-import',
  'memory-embedded',
  'memory-postgres',
  'memory-short',
];

const { positionals } = parseArgs({ allowPositionals: true });
const unknown = positionals.find((name) => !SCENARIOS.includes(name));
if (unknown) {
  console.error(`There is no scenario "${unknown}". Choose from: ${SCENARIOS.join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}`);
const rig = { postgres: await startPostgres(), redis: await startRedis(), report: new Report() };
for (const name of positionals.length > 0 ? positionals : SCENARIOS) {
  const scenario = await import(`./scenarios/${name}.js`);
  await scenario.run(rig);
}
await rig.postgres.stop('SIGINT');

const { missed } = rig.report;
console.log(missed.length === 0 ? '\nEvery target holds.' : `\nMissed:\n  ${missed.join('\n  ')}`);
process.exit(missed.length === 0 ? 0 : 1);
