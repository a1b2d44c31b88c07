import { setTimeout as sleep } from 'node:timers/promises';
import { chanceOf } from './chance.js';
import { EMBEDDED_FAULTS, FAULTS } from './faults.js';
import { BAD_ANSWERS } from './model.js';
import { until, within } from './until.js';

const WARM_UP_MESSAGES = 40;
/** A round spends about two minutes waiting on its faults, so a long run is not mostly rounds. */
const MESSAGES_PER_ROUND = 7_000;

export function faultKindsOf(isEmbedded) {
  return Object.keys({ ...(isEmbedded ? EMBEDDED_FAULTS : FAULTS), ...BAD_ANSWERS });
}

/** A node whose workers went deaf would otherwise hide behind the other one. */
async function untilBothWork({ nodes }) {
  const before = nodes.map((node) => node.jobsSeen);
  for (const [index, node] of nodes.entries()) {
    await until(`node ${node.name} took a job again`, () => node.jobsSeen > before[index]);
  }
}

/** Contacts write without a pause until this many messages are acknowledged. */
async function rushTo({ traffic }, messages) {
  const { acknowledged } = traffic;
  traffic.isRushing = true;
  while (acknowledged.length < messages) {
    const before = acknowledged.length;
    await until('more was written', () => acknowledged.length > before);
  }
}

async function breakServers(run, { seed, messages, faultKinds }, note) {
  const chance = chanceOf(seed, 'faults');
  const kinds = Object.keys(FAULTS).filter((kind) => faultKinds.includes(kind));
  const round = () => [...kinds.slice(0, 1), ...chance.shuffled(kinds.slice(1))];
  const plan = Array.from({ length: Math.ceil(messages / MESSAGES_PER_ROUND) }, round).flat();
  for (const [index, kind] of plan.entries()) {
    const share = Math.max(WARM_UP_MESSAGES, (messages * (index + 1)) / (plan.length + 1));
    await rushTo(run, share);
    run.traffic.isRushing = false;
    await sleep(chance.between(200, 1_000));
    const from = Date.now();
    const result = await FAULTS[kind](run, chance.pick(run.cluster.nodes), chance);
    note({ kind, ...result, from, to: Date.now() });
    await untilBothWork(run.cluster);
  }
  await rushTo(run, messages);
}

async function breakModel({ model }, { seed, faultKinds }, note, areServersDone) {
  const chance = chanceOf(seed, 'model faults');
  const kinds = chance.shuffled(faultKinds.filter((kind) => kind in BAD_ANSWERS));
  if (kinds.length === 0) return;
  for (let spell = 0; ; spell += 1) {
    const kind = kinds[spell % kinds.length];
    const isOver = () => spell >= kinds.length && areServersDone();
    if (await within(chance.between(3_000, 9_000), isOver)) return;
    note({ kind, hits: await model.misbehave(kind, chance.between(300, 2_000)) });
  }
}

/** Rounds of every fault, while the model has bad spells of its own. Gives what never recovered. */
export async function playFaults(run, options, note) {
  let areServersDone = false;
  const tracks = await Promise.allSettled([
    breakServers(run, options, note).finally(() => (areServersDone = true)),
    breakModel(run, options, note, () => areServersDone),
  ]);
  run.gate.open();
  return tracks.flatMap(({ reason }) => reason?.message ?? []);
}
