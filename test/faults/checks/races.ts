import { groupBy } from '../../../src/platform/database/batching.js';
import { replayTakeovers } from './takeovers.js';
import { signedReplies } from './versions.js';

export const PAUSED_DRAFTS = "drafts asked for again after the model's pause";
export const REMINDERS_IN_FAULTS = 'reminders due during a fault';

/** How many were tried twice, with one try taken and the other refused. */
function countContests(tries, keyOf) {
  const triesOf = groupBy(tries, keyOf);
  const hasLoser = (winner) => triesOf(keyOf(winner)).some(({ isTaken }) => !isTaken);
  return tries.filter((each) => each.isTaken && hasLoser(each)).length;
}

/** The work that met what goes on throughout a run, beside its faults. */
export function countRaces(evidence) {
  const { teamReplies, approvalAnswers, appointments, faults, pauses } = evidence;
  const outlived = signedReplies(evidence).filter(
    ({ next, createdAt }) => next?.createdAt < createdAt,
  );
  const ofServers = faults.filter(({ from }) => from);
  const metFault = ({ bookedAt, remindedAt }) =>
    ofServers.some(({ from, to }) => bookedAt < to && remindedAt > from);
  return {
    'turns interrupted by a takeover': replayTakeovers(evidence).interrupted.length,
    'views on which one of two replies was refused': countContests(teamReplies, ({ view }) => view),
    'approvals to which one of two answers was refused': countContests(
      approvalAnswers,
      ({ id }) => id,
    ),
    'replies whose version was replaced in mid-turn': outlived.length,
    'appointments reminded and confirmed': appointments.filter(({ edits }) => edits > 0).length,
    [REMINDERS_IN_FAULTS]: appointments.filter(metFault).length,
    [PAUSED_DRAFTS]: pauses.length,
  };
}
