import { groupBy } from '../../../src/platform/database/batching.js';
import { TRIGGERS } from '../scenes.js';

const nameOf = ({ trigger, ref }) => `${trigger} for ${ref}`;

/** A service that honours keys acts once for each key. Any other acts on every call. */
function timesDone(calls) {
  const honoursKeys = calls.some(({ trigger }) => TRIGGERS[trigger].idempotent);
  return honoursKeys ? new Set(calls.map(({ key }) => key)).size : calls.length;
}

/** No write happened twice, and the record that the team reads agrees with the service's. */
export function checkWrites({ writes, runs }) {
  const callsOf = groupBy(writes, nameOf);
  const runsOf = groupBy(runs, nameOf);

  return [...new Set([...writes, ...runs].map(nameOf))].flatMap((name) => {
    const times = timesDone(callsOf(name));
    const isRecordedAs = (wanted) => runsOf(name).some(({ status }) => status === wanted);
    if (times > 1) return `${name} happened ${times} times.`;
    if (times === 0) return isRecordedAs('SUCCEEDED') ? `${name} is recorded, but never came.` : [];
    const isKnown = isRecordedAs('SUCCEEDED') || isRecordedAs('UNCONFIRMED');
    return isKnown ? [] : `${name} happened, and no record says that it may have.`;
  });
}
