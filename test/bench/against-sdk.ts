import assert from 'node:assert/strict';
import { createClinicAgent, OUTPUT_CHECKS } from './clinic.js';
import { alternate, newContacts, sdkCallers, timeTurns, warmUp } from './load.js';
import { peakMemoryMb } from './resources.js';
import { setStage } from './stage.js';

const ROUNDS = 3;
const BY_THE_API = { name: 'by the API', newCallers: newContacts };

/** Turns with nine checks enforced, beside the SDK alone making the same two calls. */
export async function compareWithSdk(rig, options) {
  const { delayMs, conversations, turnsPerRound, targets } = options;
  const { embedded = false, way = BY_THE_API } = options;
  const { report } = rig;
  report.section(
    `Nine checks enforced ${way.name}, ${delayMs} ms per call, ${conversations} conversations${embedded ? ', embedded' : ''}`,
  );
  const { node, model, strike } = await setStage(rig, delayMs, { embedded });
  const agentId = await createClinicAgent(node.api, OUTPUT_CHECKS);
  const contacts = await way.newCallers(node, agentId, conversations);
  const roundOf = (callers) => () => timeTurns(callers, turnsPerRound, 2 * delayMs);

  await warmUp(contacts, 2 * delayMs);
  const { reply, review } = (await model.seen()).latest;
  const sdk = sdkCallers(model, [reply, review], conversations);
  await warmUp(sdk, 2 * delayMs);
  await model.seen();

  const [crivo, alone] = await alternate(ROUNDS, roundOf(contacts), roundOf(sdk));
  const { calls } = await model.seen();
  assert.equal(calls, 2 * (crivo.length + alone.length), 'Every turn must make both calls.');
  report.compare(['Crivo', crivo], ['The SDK alone', alone], targets.ratios);
  report.figure('Peak memory', peakMemoryMb(node.child.pid), targets.memoryMb, ' MB');
  await strike(contacts);
}
