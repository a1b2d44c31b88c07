import type { Ending } from './ending.js';
import type { LoopSetup, Step, TurnState } from './ports.js';
import { endingOfReview } from './review.js';

function end(ending: Ending): Step {
  return { kind: 'end', ending };
}

/** The whole order of a turn. The state says where it stands, so starting and resuming are the same. */
export function nextStep({ onOutput, alwaysReviews }: LoopSetup, state: TurnState): Step {
  const { record, past, answers, written, review, interruption, ending } = state;
  if (ending) return end(ending);
  if (interruption === 'TAKEN_OVER') return end({});
  if (interruption === 'NEWER_MESSAGE') return { kind: 'start over' };
  // The transcript causes a turn of its own when it is ready.
  if (past.burst.some((message) => message.awaitsTranscript)) return end({ isPostponed: true });
  if (!state.isScreened) return { kind: 'screen' };

  const group = record.steps[answers.length];
  if (group) return { kind: 'call', group };
  if (!written) return { kind: 'ask' };

  const reply = { text: written.draft.text, draftId: written.draft.id, parts: written.parts };
  if (onOutput.length === 0 && !alwaysReviews) return end({ reply });
  if (!review) return { kind: 'review', written };
  if (review.outcome === 'RERUN') return { kind: 'withhold', review };
  return end(endingOfReview(review, reply));
}
