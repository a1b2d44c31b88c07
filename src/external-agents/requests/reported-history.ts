/**
 * An agent's own memory holds whatever it wrote and was told. A withheld reply must not ground
 * itself through it, nor through its guidance, which quotes the very figures that had no source.
 */
import type { EntityManager } from '@mikro-orm/postgresql';
import { correctionText } from '../../engine/turn.js';
import type { Utterance } from '../../guardrails/evidence.js';
import { isWithheld } from '../../guardrails/review/outcome.js';
import { Finding } from '../../reviews/finding.js';
import { Review } from '../../reviews/review.js';
import { MAX_HISTORY } from './fields.js';

/** Leaves out `reply`, the conversation's drafts that never left, and what Crivo said of them. */
export async function withoutUnsent(
  em: EntityManager,
  conversationId: string,
  said: Utterance[],
  reply: string,
): Promise<Utterance[]> {
  const reviews = await em.find(
    Review,
    { conversationId },
    { fields: ['draft', 'outcome'], orderBy: { id: 'desc' }, limit: MAX_HISTORY },
  );
  const stopped = reviews.filter(({ outcome }) => isWithheld(outcome) || outcome === 'DISCARDED');
  const unsent = new Set(stopped.map(({ draft }) => draft.trim()));
  // The same words may have passed another time, with a source.
  for (const review of reviews) if (!stopped.includes(review)) unsent.delete(review.draft.trim());
  unsent.add(reply.trim());

  const findings = await em.find(Finding, { reviewId: stopped.map(({ id }) => id) });
  const told = [...findings.map(correctionText), ...findings.map(({ reason }) => reason)];
  const withoutTold = (text: string): string =>
    told.reduce((rest, each) => rest.replaceAll(each, ''), text);

  return said
    .filter(({ role, text }) => role !== 'agent' || !unsent.has(text.trim()))
    .map(({ role, text }) => ({ role, text: withoutTold(text) }))
    .filter(({ text }) => text.trim() !== '');
}
