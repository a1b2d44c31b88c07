import { runSql } from '../../support/rig/own-servers.js';
import { createClinicAgent, OUTPUT_CHECKS } from '../clinic.js';
import { alternate, newContacts, timeTurns } from '../load.js';
import { setStage } from '../stage.js';

const [LONG, SHORT] = [5_000, 500];
const MESSAGES_PER_TURN = 2;
const ROUNDS = 50;

/** The model answers at once, so that its delay hides nothing. Real turns make both histories. */
export async function run(rig) {
  const { report } = rig;
  report.section('A turn in a long conversation, nine checks enforced, no delay');
  const { node, databaseUrl, strike } = await setStage(rig, 0);
  const agentId = await createClinicAgent(node.api, OUTPUT_CHECKS);
  const [long, short] = await newContacts(node, agentId, 2);
  await Promise.all([
    timeTurns([long], LONG / MESSAGES_PER_TURN, 0),
    timeTurns([short], SHORT / MESSAGES_PER_TURN, 0),
  ]);
  await runSql(databaseUrl, 'analyze');

  const oneTurnOf = (contact) => () => timeTurns([contact], 1, 0);
  const [inLong, inShort] = await alternate(ROUNDS, oneTurnOf(long), oneTurnOf(short));
  report.compare([`${LONG} messages`, inLong], [`${SHORT} messages`, inShort], { 50: 1.2 });
  await strike([long, short]);
}
