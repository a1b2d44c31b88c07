/** The judge's rulings that could not change what was delivered, and so were left until after. */
import type { ConversationStore } from '../conversations/conversation-store.js';
import { Message, wordsOf } from '../conversations/message.js';
import { assessDraft } from '../guardrails/review/assess-draft.js';
import { strongestAction } from '../guardrails/screening/precedence.js';
import { screenMessage } from '../guardrails/screening/screen-message.js';
import { activeOnInput, activeOnOutput } from '../guardrails/settings/guardrail.js';
import type { Database } from '../platform/database/database.js';
import type { JobHandler } from '../platform/jobs.js';
import type { Hearings } from './hearings.js';
import { addFindings } from './record.js';
import { ReplyReviewed, Review } from './review.js';
import { MessageScreened, Screening } from './screening.js';

const CONCURRENCY = 50;
const PENDING = { postponed: { $ne: null } };

interface Dependencies {
  db: Database;
  conversations: ConversationStore;
  hearings: Hearings;
}

/** The wait is longer than a judge's default timeout, so that running jobs are left alone. */
function findPending(db: Database, table: 'review' | 'screening'): Promise<string[]> {
  return db.queryIds(
    `select id from ${table} where postponed is not null and created_at < ?
     order by created_at limit 200`,
    [new Date(Date.now() - 10_000)],
  );
}

export function lateReviews({ db, conversations, hearings }: Dependencies): JobHandler {
  async function run(id: string): Promise<void> {
    const stored = await db.fork().findOne(Review, { id, ...PENDING }, { populate: ['evidence'] });
    if (!stored?.postponed) return;
    const judge = await hearings.seatJudge(stored, { purpose: 'REVIEW' });
    const evidence = await hearings.evidenceOf(stored);
    const late = await assessDraft(stored.draft, evidence, activeOnOutput(stored.postponed), judge);

    await conversations.edit(stored.conversationId, async (editor) => {
      const review = await editor.tx.em.findOne(Review, { id, ...PENDING });
      if (!review) return;
      const added = late.failures.filter(({ kind }) => !review.failedKinds.includes(kind));
      addFindings(editor, review, added);
      review.failedKinds = [...review.failedKinds, ...added.map(({ kind }) => kind)];
      review.skipped = [...review.skipped, ...late.skipped];
      review.error = late.error;
      review.postponed = null;
      if (review.outcome === 'PASSED' && added.length > 0) review.outcome = 'LOGGED';
      if (added.length > 0 || late.error !== null) {
        editor.record(ReplyReviewed, { reviewId: id, notice: null });
      }
    });
  }
  const findLeftBehind = (): Promise<string[]> => findPending(db, 'review');
  return {
    name: 'late-review',
    concurrency: CONCURRENCY,
    startsInPlace: true,
    run,
    findLeftBehind,
  };
}

export function lateScreenings({ db, conversations, hearings }: Dependencies): JobHandler {
  async function run(id: string): Promise<void> {
    const stored = await db.fork().findOne(Screening, { id, ...PENDING });
    if (!stored?.postponed) return;
    const judge = await hearings.seatJudge(stored, { purpose: 'SCREENING' });
    const message = await db.fork().findOneOrFail(Message, stored.messageId);
    const late = await screenMessage(
      message.screened?.text ?? wordsOf(message),
      activeOnInput(stored.postponed),
      [],
      judge,
    );

    await conversations.edit(stored.conversationId, async (editor) => {
      const screening = await editor.tx.em.findOne(Screening, { id, ...PENDING });
      if (!screening) return;
      addFindings(editor, screening, late.failures);
      screening.action ??= strongestAction(late.failures);
      screening.error = late.error;
      screening.postponed = null;
      if (late.failures.length > 0 || late.error !== null) {
        editor.record(MessageScreened, { screeningId: id });
      }
    });
  }
  const findLeftBehind = (): Promise<string[]> => findPending(db, 'screening');
  return {
    name: 'late-screening',
    concurrency: CONCURRENCY,
    startsInPlace: true,
    run,
    findLeftBehind,
  };
}
