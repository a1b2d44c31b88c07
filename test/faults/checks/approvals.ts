import { groupBy } from '../../../src/platform/database/batching.js';
import { outcomesIn, TRIGGERS } from '../scenes.js';
import { isReply } from './outcomes.js';

const needsApproval = ({ trigger }) => TRIGGERS[trigger].needsApproval;
const byRef = (rows) => groupBy(rows, ({ ref }) => ref);

/** The first answer stands, only a yes lets the write run, and the contact hears the outcome once. */
export function checkApprovals({ approvals, approvalAnswers, writes, runs, messages }) {
  const approvalsOf = byRef(approvals);
  const writesOf = byRef(writes.filter(needsApproval));
  const runsOf = byRef(runs.filter(needsApproval));
  const taken = approvalAnswers.filter(({ isTaken }) => isTaken);
  const answersTo = groupBy(taken, ({ id }) => id);
  const told = messages.filter(isReply).flatMap(({ text }) => outcomesIn(text));
  const tellingsOf = groupBy(told, (ref) => ref);

  const unapproved = writes
    .filter(needsApproval)
    .filter(({ ref }) => !approvalsOf(ref).some(({ status }) => status === 'APPROVED'))
    .map(({ ref }) => `The write for ${ref} ran without a yes.`);

  const ofRequests = approvals.flatMap(({ id, ref, status, isOwed }) => {
    const ranAs = (wanted) => runsOf(ref).some((run) => run.status === wanted);
    const answers = answersTo(id).map((answer) => answer.status);
    if (approvalsOf(ref).length > 1) return `The team was asked twice about ${ref}.`;
    if (answers.length !== 1 || answers[0] !== status) {
      return `${ref} is ${status}, and the answers taken were: ${answers.join(', ') || 'none'}.`;
    }
    const wasTried = writesOf(ref).length > 0 || ranAs('UNCONFIRMED') || ranAs('FAILED');
    if (status === 'APPROVED' && !wasTried) return `${ref} was approved, and never ran.`;

    // An unknown outcome is told again once the team has said what happened.
    const { length: times } = tellingsOf(ref);
    const isRight = times === 0 ? isOwed : times <= (ranAs('UNCONFIRMED') ? 2 : 1);
    return isRight ? [] : `The outcome of ${ref} was told ${times} times.`;
  });
  return [...unapproved, ...ofRequests];
}
