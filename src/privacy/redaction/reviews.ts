/** What reviews and screenings hold of a message. Their outcomes and marks stay, for the statistics. */
import type { EntityManager } from '@mikro-orm/postgresql';
import type { Message } from '../../conversations/messages/message.js';
import type { Source, TurnEvidence } from '../../guardrails/evidence.js';
import { isWithheld } from '../../guardrails/review/outcome.js';
import { BacktestResult } from '../../reviews/backtests/backtest.js';
import { Finding } from '../../reviews/finding.js';
import { Review } from '../../reviews/review.js';
import { Screening } from '../../reviews/screening.js';
import { reviewsThatMayQuote, type QuotingReview } from '../retention/evidence.js';
import { clearCall } from './calls.js';
import { REDACTED, type RedactedWords } from './redacted-words.js';

function clearSource(source: Source, words: RedactedWords): Source {
  // An external agent's source names no call.
  if (source.trigger === undefined && words.areQuotedIn(source.result)) {
    return { ...source, result: REDACTED };
  }
  return { ...source, ...clearCall(words, source) };
}

function clearEvidence(evidence: TurnEvidence, words: RedactedWords): TurnEvidence {
  return {
    ...evidence,
    conversation: evidence.conversation.map((said) =>
      words.areQuotedIn(said.text) ? { ...said, text: REDACTED } : said,
    ),
    sources: evidence.sources.map((source) => clearSource(source, words)),
  };
}

function clearFinding(finding: Finding, clear: (text: string) => string): void {
  finding.reason = clear(finding.reason);
  finding.guidance = finding.guidance && clear(finding.guidance);
}

/** The review that let the message out is the last before it, and a rerun's follows a withheld one. */
async function findOwnReviews(em: EntityManager, message: Message, since: Date): Promise<Review[]> {
  const { conversationId, author, createdAt, draftId, turnId } = message;
  if (author !== 'AGENT' || (draftId ?? turnId) === null) return [];
  // A rich message has no draft's id.
  const own = draftId === null ? { createdAt: { $gte: since, $lte: createdAt } } : { draftId };
  const latest = { orderBy: { id: 'desc' } } as const;
  const last = await em.findOne(Review, { conversationId, ...own }, latest);
  if (last?.attempt !== 2) return last ? [last] : [];
  const withheld = { conversationId, id: { $lt: last.id }, outcome: 'RERUN' } as const;
  const first = await em.findOne(Review, withheld, latest);
  return first ? [first, last] : [last];
}

/** A draft that left is a message of its own, which the team can read and redact. */
function clearDraft({ draft, outcome }: QuotingReview, words: RedactedWords): string {
  return isWithheld(outcome) || outcome === 'DISCARDED' ? words.clear(draft) : draft;
}

/** Gives the ids of the reviews that had read the message. `since` is when its turn began. */
export async function clearReviews(
  em: EntityManager,
  message: Message,
  since: Date,
  words: RedactedWords,
): Promise<string[]> {
  const own = await findOwnReviews(em, message, since);
  const ownIds = own.map(({ id }) => id);
  const from = new Date(Math.min(since.getTime(), ...own.map(({ createdAt }) => +createdAt)));

  const ids: string[] = [];
  for await (const review of reviewsThatMayQuote(em, message.conversationId, from)) {
    const isOwn = ownIds.includes(review.id);
    const evidence = clearEvidence(review.evidence, words);
    if (!isOwn && JSON.stringify(evidence) === JSON.stringify(review.evidence)) continue;
    const draft = isOwn ? REDACTED : clearDraft(review, words);
    // A ruling that is still to come could quote the words again.
    await em.nativeUpdate(Review, review.id, { evidence, draft, postponed: null });
    ids.push(review.id);
  }

  const clearFor = (reviewId: string | null) => (text: string) =>
    ownIds.some((id) => id === reviewId) ? REDACTED : words.clear(text);
  for (const finding of await em.find(Finding, { reviewId: ids })) {
    clearFinding(finding, clearFor(finding.reviewId));
  }
  await em.nativeDelete(BacktestResult, { reviewId: ids, isDone: false });
  for (const result of await em.find(BacktestResult, { reviewId: ids })) {
    const clear = clearFor(result.reviewId);
    result.findings = result.findings.map((each) => ({ ...each, reason: clear(each.reason) }));
  }
  return ids;
}

/** Gives the reasons that its findings had, which a handoff may repeat. */
export async function clearScreenings(em: EntityManager, messageId: string): Promise<string[]> {
  const screenings = await em.find(Screening, { messageId });
  for (const screening of screenings) screening.postponed = null;
  const findings = await em.find(Finding, { screeningId: screenings.map(({ id }) => id) });
  const reasons = findings.map(({ reason }) => reason);
  for (const finding of findings) clearFinding(finding, () => REDACTED);
  return reasons;
}
