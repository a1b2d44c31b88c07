import type { Handoff } from '../conversations/handoff.js';
import { checkOf } from '../guardrails/checks/checks.js';
import { assessDraft } from '../guardrails/review/assess-draft.js';
import { isEnforced, isSevere, outcomeOf } from '../guardrails/review/outcome.js';
import type { ReviewedDraft } from '../reviews/record.js';
import { textToReview } from './draft-messages.js';
import type { Written } from './drafter.js';
import type { HeldTurn } from './held-turn.js';
import type { TurnSetup } from './setup.js';
import { attemptOf } from './turn.js';

export async function reviewDraft(
  turn: HeldTurn,
  setup: TurnSetup,
  { draft, parts, evidence }: Written,
): Promise<ReviewedDraft> {
  const { agent } = turn;
  const attempt = attemptOf(turn.record);
  const text = textToReview(draft.text, parts);
  const judge = setup.judgeFor('REVIEW');
  turn.record = { ...turn.record, draft };

  const [assessment] = await Promise.all([
    assessDraft(text, { ...evidence, brief: agent }, setup.onOutput, judge, {
      mayPostpone: true,
    }),
    // So that a crash while the judge thinks does not cost a second draft.
    turn.saveRecord(),
  ]);
  return {
    ...assessment,
    outcome: outcomeOf({ ...assessment, attempt, onReviewError: agent.onReviewError }),
    attempt,
    draftId: draft.id,
    draft: text,
    revisionId: agent.revisionId,
    evidence,
  };
}

export function handoffFor({ failures, error }: ReviewedDraft): Handoff {
  const labels = failures
    .filter((failure) => isEnforced(failure) && isSevere(failure))
    .map(({ kind }) => checkOf(kind).label);
  return labels.length > 0
    ? { reason: 'REPLY_REJECTED', detail: `Resposta reprovada de novo: ${labels.join('; ')}.` }
    : { reason: 'REVIEW_ERROR', detail: `A resposta não pôde ser revisada. ${error}` };
}
