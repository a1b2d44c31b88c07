import { setTimeout as sleep } from 'node:timers/promises';
import { QueuePageDocument } from '../../src/console/app/generated/graphql.js';
import { createClinicAgent, OUTPUT_CHECKS, QUESTION } from './clinic.js';
import { INSPECT, measureHeap } from './heap.js';
import { newContacts } from './load.js';
import { setStage } from './stage.js';

const CONVERSATIONS = 10;
const TURNS_EACH = 10;
const INBOX_READS = 20;
const MOST_GROWTH_MB = 10;

/** Contacts come and go, each with words of their own, while the team reads its inbox. */
async function work(node, agentId, turns) {
  for (let done = 0; done < turns; done += CONVERSATIONS * TURNS_EACH) {
    const contacts = await newContacts(node, agentId, CONVERSATIONS);
    await Promise.all(
      contacts.map(async (contact) => {
        for (let turn = 0; turn < TURNS_EACH; turn++) {
          await contact.ask(`${QUESTION} Sou ${Math.random().toString(36).slice(2, 8)}.`);
        }
        await contact.leave();
      }),
    );
    for (let read = 0; read < INBOX_READS; read++) await node.api.get(QueuePageDocument, {});
  }
}

export async function expectFlatHeap(rig, { embedded, fromTurn, toTurn, idleMinutes }) {
  const { report } = rig;
  report.section(`The heap of all threads, ${embedded ? 'embedded' : 'on PostgreSQL'}`);
  const { node, strike } = await setStage(rig, 0, { embedded, nodeFlags: [INSPECT] });
  const agentId = await createClinicAgent(node.api, OUTPUT_CHECKS);
  async function measure(moment) {
    const { threads, total, ...parts } = await measureHeap(node);
    const shown = Object.entries(parts).map(([part, size]) => `${part} ${size.toFixed(1)}`);
    report.note(`${moment}: ${total.toFixed(1)} MB (${shown.join(', ')}; threads: ${threads})`);
    return total;
  }

  await work(node, agentId, fromTurn);
  const first = await measure(`At turn ${fromTurn}`);
  await work(node, agentId, toTurn - fromTurn);
  const last = await measure(`At turn ${toTurn}`);
  report.figure('Growth over the turns', last - first, MOST_GROWTH_MB, ' MB');

  if (idleMinutes > 0) {
    // What is kept for a minute would hide as much of a leak, as it went.
    await sleep(70_000);
    const rested = await measure('At rest');
    await sleep(idleMinutes * 60_000);
    const idle = await measure(`After ${idleMinutes} idle minutes`);
    report.figure('Growth while idle', idle - rested, MOST_GROWTH_MB, ' MB');
  }
  await strike();
}
