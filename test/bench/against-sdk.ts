import assert from 'node:assert/strict';
import { createClinicAgent, OUTPUT_CHECKS } from './clinic.js';
import { alternate, newContacts, sdkCallers, timeTurns } from './load.js';
import { peakMemoryMb } from './resources.js';
import { setStage } from './stage.js';

const ROUNDS = 3;
/** V8 goes on compiling a turn's code for about this long, which a node in use has behind it. */
const WARM_UP_TURNS = 1_000;

/** Turns with nine checks enforced, beside the SDK alone making the same two calls. */
export async function compareWithSdk(rig, options) {
  const { delayMs, conversations, turnsPerRound, targets, embedded = false } = options;
  const { report } = rig;
  report.section(
    `Nine checks enforced, ${delayMs} ms per call, ${conversations} conversations${embedded ? ', embedded' : ''}`,
  );
  const { node, model, strike } = await setStage(rig, delayMs, { embedded });
  const agentId = await createClinicAgent(node.api, OUTPUT_CHECKS);
  const contacts = await newContacts(node, agentId, conversations);
  const roundOf = (callers) => () => timeTurns(callers, turnsPerRound, 2 * delayMs);

  const warmUpRounds = Math.ceil(WARM_UP_TURNS / (turnsPerRound * conversations));
  for (let round = 1; round < warmUpRounds; round++) {
    const others = await newContacts(node, agentId, conversations);
    await roundOf(others)();
    await Promise.all(others.map((contact) => contact.leave()));
  }
  await roundOf(contacts)();
  const { reply, review } = (await model.seen()).latest;
  const sdk = sdkCallers(model, [reply, review], conversations);
  await roundOf(sdk)();
  await model.seen();

  const [crivo, alone] = await alternate(ROUNDS, roundOf(contacts), roundOf(sdk));
  const { calls } = await model.seen();
  assert.equal(calls, 2 * (crivo.length + alone.length), 'Every turn must make both calls.');
  report.compare(['Crivo', crivo], ['The SDK alone', alone], targets.ratios);
  report.figure('Peak memory', peakMemoryMb(node.child.pid), targets.memoryMb, ' MB');
  await strike(contacts);
}
