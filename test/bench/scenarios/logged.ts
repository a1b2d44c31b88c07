import { setTimeout as sleep } from 'node:timers/promises';
import { runSql } from '../../support/rig/own-servers.js';
import { createClinicAgent, OUTPUT_CHECKS } from '../clinic.js';
import { alternate, newContacts, timeTurns, warmUp } from '../load.js';
import { setStage } from '../stage.js';

const DELAY_MS = 300;
const TURNS_PER_ROUND = 15;
const ROUNDS = 3;

async function compare(rig, conversations, target?) {
  const { report } = rig;
  report.section(`Nine checks on LOG, ${DELAY_MS} ms per call, ${conversations} conversations`);
  const { node, databaseUrl, strike } = await setStage(rig, DELAY_MS);
  const contactsOf = async (checks) =>
    newContacts(node, await createClinicAgent(node.api, checks, 'LOG'), conversations);
  const logged = await contactsOf(OUTPUT_CHECKS);
  const unguarded = await contactsOf([]);

  /** The judge runs after the reply, and what is left of its work must not slow the other side. */
  async function judgingEnded() {
    const pending = 'select from review where postponed is not null limit 1';
    while ((await runSql(databaseUrl, pending)).length > 0) await sleep(DELAY_MS);
  }
  const roundOf = (contacts) => async () => {
    const times = await timeTurns(contacts, TURNS_PER_ROUND, DELAY_MS);
    await judgingEnded();
    return times;
  };
  await warmUp([...logged, ...unguarded], DELAY_MS);
  await judgingEnded();
  const [withLog, without] = await alternate(ROUNDS, roundOf(logged), roundOf(unguarded));
  report.compare(['Nine checks on LOG', withLog], ['No guardrails', without], { 50: target });
  await strike([...logged, ...unguarded]);
}

export async function run(rig) {
  const missedBefore = rig.report.missed.length;
  await compare(rig, 20, 1.03);
  if (rig.report.missed.length === missedBefore) return;
  // Tells the checks' own delay from the CPU that the judge's later calls take from other turns.
  await compare(rig, 4);
}
