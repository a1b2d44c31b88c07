import { setTimeout as sleep } from 'node:timers/promises';
import { chanceOf } from './chance.js';
import { FAULTS } from './faults.js';
import { BAD_ANSWERS } from './model.js';
import { until } from './until.js';

export const FAULT_KINDS = [...Object.keys(FAULTS), ...Object.keys(BAD_ANSWERS)];
const WARM_UP_MESSAGES = 40;

/** A node whose workers went deaf would otherwise hide behind the other one. */
async function untilBothWork({ nodes }) {
  const before = nodes.map((node) => node.jobsSeen);
  for (const [index, node] of nodes.entries()) {
    await until(`node ${node.name} took a job again`, () => node.jobsSeen > before[index]);
  }
}

async function breakServers(run, { seed, messages, short, faultKinds }, note) {
  const chance = chanceOf(seed, 'faults');
  const kinds = Object.keys(FAULTS).filter((kind) => faultKinds.includes(kind));
  await until('the traffic had begun', () => run.traffic.acknowledged.length >= WARM_UP_MESSAGES);
  do {
    for (const kind of [...kinds.slice(0, 1), ...chance.shuffled(kinds.slice(1))]) {
      await sleep(chance.between(500, 2_000));
      note({ kind, ...(await FAULTS[kind](run, chance.pick(run.cluster.nodes), chance)) });
      // A background write that a fault cuts off is given up only 75 s later.
      if (short) run.traffic.asksForBackgroundWrites = false;
      await untilBothWork(run.cluster);
    }
  } while (!short && kinds.length > 0 && run.traffic.acknowledged.length < messages);
  await until('enough was written', () => run.traffic.acknowledged.length >= messages);
}

async function breakModel({ model }, { seed, faultKinds }, note, areServersDone) {
  const chance = chanceOf(seed, 'model faults');
  const kinds = chance.shuffled(faultKinds.filter((kind) => kind in BAD_ANSWERS));
  if (kinds.length === 0) return;
  for (let spell = 0; spell < kinds.length || !areServersDone(); spell += 1) {
    const kind = kinds[spell % kinds.length];
    await sleep(chance.between(3_000, 9_000));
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
