/** npm run test:faults -- [--short] [--embedded] [--seed N] [--messages N] [--only FAULT]… [--program FILE] */
import { randomInt } from 'node:crypto';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { serveGoogle } from '../support/google/server.js';
import { openBusiness } from './business.js';
import { chanceOf } from './chance.js';
import { startCluster, startEmbedded } from './cluster.js';
import { gatherEvidence } from './evidence.js';
import { Model } from './model.js';
import { Gate, startProvider, startWriteService } from './outside.js';
import { Patients } from './patients.js';
import { printFault, report, seconds } from './report.js';
import { faultKindsOf, playFaults } from './schedule.js';
import { Team } from './team.js';
import { Traffic } from './traffic.js';

function refuse(problem) {
  console.error(problem);
  process.exit(2);
}

function wholeNumber(flag, text) {
  if (!/^\d+$/.test(text)) refuse(`--${flag} must be a whole number, not "${text}".`);
  return Number(text);
}

function readOptions() {
  const text = { type: 'string' };
  const { values } = parseArgs({
    options: {
      short: { type: 'boolean' },
      embedded: { type: 'boolean' },
      seed: text,
      messages: text,
      program: text,
      only: { ...text, multiple: true },
    },
  });
  const kinds = faultKindsOf(values.embedded);
  const unknown = values.only?.find((kind) => !kinds.includes(kind));
  if (unknown) refuse(`--only takes one of: ${kinds.join(', ')}. It got "${unknown}".`);
  return {
    faultKinds: values.only ?? kinds,
    embedded: values.embedded,
    short: values.short,
    seed: wholeNumber('seed', values.seed ?? randomInt(1_000_000)),
    messages: wholeNumber('messages', values.messages ?? (values.short ? 200 : 2_000)),
    program: values.program && resolve(values.program),
  };
}

async function startRun(options) {
  const { seed, embedded, short } = options;
  const gate = new Gate();
  const model = new Model(chanceOf(seed, 'model'));
  const service = await startWriteService(gate, chanceOf(seed, 'service'));
  const provider = await startProvider(gate);
  const google = await serveGoogle();
  const cluster = await (embedded ? startEmbedded : startCluster)(model, options);
  const outside = { service, provider, google };
  const business = await openBusiness(cluster.nodes[0].api, outside, short ? 16 : 36);

  const run = { seed, gate, model, ...outside, cluster, business };
  run.traffic = new Traffic(run);
  run.team = new Team(run);
  run.patients = new Patients(run);
  for (const people of [run.traffic, run.team, run.patients]) people.start();
  return run;
}

function keepForStudy(evidence, nodes) {
  const folder = mkdtempSync(join(tmpdir(), 'crivo-faults-'));
  writeFileSync(join(folder, 'evidence.json'), JSON.stringify(evidence));
  for (const { name, log } of nodes) writeFileSync(join(folder, `node-${name}.log`), log);
  console.log(`The evidence and the nodes' logs are in ${folder}`);
}

const options = readOptions();
console.log(`Seed ${options.seed}, at least ${options.messages} messages.`);
const run = await startRun(options);

const faults = [];
const stalls = await playFaults(run, options, (fault) => {
  faults.push(fault);
  printFault(fault, run.traffic.acknowledged.length);
});
const evidence = {
  ...(await gatherEvidence(run)),
  isShort: options.short,
  faultKinds: options.faultKinds,
  faults,
  stalls,
};
await run.cluster.stop();

const hasPassed = report(evidence);
console.log(
  `\nSeed ${options.seed} ${hasPassed ? 'passed' : 'failed'} in ${seconds(performance.now())}.`,
);
if (!hasPassed) keepForStudy(evidence, run.cluster.nodes);
process.exit(hasPassed ? 0 : 1);
