import { createClinicAgent, OUTPUT_CHECKS } from '../clinic.js';
import { alternate, newContacts, sdkCallers, timeTurns } from '../load.js';
import { setStage } from '../stage.js';

const DELAY_MS = 300;
const CONVERSATIONS = 20;
const TURNS_PER_ROUND = 10;
const ROUNDS = 3;

export async function run(rig) {
  const { report } = rig;
  report.section(`Nine checks enforced, ${DELAY_MS} ms per call, ${CONVERSATIONS} conversations`);
  const { node, model, strike } = await setStage(rig, DELAY_MS);
  const agentId = await createClinicAgent(node.api, OUTPUT_CHECKS);
  const contacts = await newContacts(node, agentId, CONVERSATIONS);
  const roundOf = (callers) => () => timeTurns(callers, TURNS_PER_ROUND, 2 * DELAY_MS);

  await roundOf(contacts)();
  const { reply, review } = (await model.seen()).latest;
  const sdk = sdkCallers(model, [reply, review], CONVERSATIONS);
  await roundOf(sdk)();

  const [crivo, alone] = await alternate(ROUNDS, roundOf(contacts), roundOf(sdk));
  report.compare(['Crivo', crivo], ['The SDK alone', alone], { 50: 1.05, 99: 1.2 });
  await Promise.all(contacts.map((contact) => contact.leave()));
  await strike();
}
