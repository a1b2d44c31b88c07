/** The judge's rulings that could not change what was delivered, and so were left until after. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { EntityClass } from '@mikro-orm/core';
import type { ConversationEditor } from '../conversations/conversation-editor.js';
import type { ConversationStore } from '../conversations/conversation-store.js';
import { Message, wordsOf } from '../conversations/messages/message.js';
import { assessDraft } from '../guardrails/review/assess-draft.js';
import { strongestAction } from '../guardrails/screening/precedence.js';
import { screenMessage } from '../guardrails/screening/screen-message.js';
import { activeOnInput, activeOnOutput } from '../guardrails/settings/guardrail.js';
import type { Database } from '../platform/database/database.js';
import { findBySql } from '../platform/database/rows.js';
import type { Job, JobHandler, SqlFragment, SweepTimes } from '../platform/jobs/job.js';
import type { ModelGateway } from '../platform/model/gateway.js';
import type { Rejudging } from './rejudging.js';
import { addFindings } from './record.js';
import { ReplyReviewed, Review } from './review.js';
import { MessageScreened, Screening } from './screening.js';

const CONCURRENCY = 50;
/** A review is woken as its reply is stored, and the reply's event is to go out first. */
const HEAD_START_MS = 20;
const IS_PENDING = 'where id = ? and postponed is not null';

interface Dependencies {
  db: Database;
  conversations: ConversationStore;
  rejudging: Rejudging;
  model: ModelGateway;
}

/** The wait is longer than the judge's timeout, so that a call under way is seldom made twice. */
function pendingIn(table: string, { model }: Dependencies, { overdue }: SweepTimes): SqlFragment {
  return [
    `select id, workspace_id from (
       select id, workspace_id, row_number() over (partition by workspace_id order by created_at)
       from ${table} where postponed is not null and created_at < ?) as pending
     where row_number <= 200`,
    new Date(overdue.getTime() - model.config.judgeTimeoutMs),
  ];
}

/** Changes a review or screening under its conversation's lock, unless another worker was first. */
function complete<Judged extends Review | Screening>(
  { db, conversations }: Dependencies,
  entity: EntityClass<Judged>,
  { id, conversationId }: Judged,
  change: (editor: ConversationEditor, pending: Judged) => void,
): Promise<void> {
  return db.transaction(async (tx) => {
    const [editor, [pending]] = await Promise.all([
      conversations.lock(tx, conversationId),
      findBySql(tx.em, entity, IS_PENDING, id),
    ]);
    if (editor && pending) change(editor, pending);
  });
}

export function lateReviews(deps: Dependencies): JobHandler {
  const { db, rejudging } = deps;

  async function run({ key: id }: Job): Promise<void> {
    await sleep(HEAD_START_MS);
    const [[stored], [seen]] = await Promise.all([
      db.lookUp(Review, IS_PENDING, id),
      db.query<Pick<Review, 'evidence'>>('select evidence from review where id = ?', [id]),
    ]);
    if (!stored?.postponed || !seen) return;
    const [judge, evidence] = await Promise.all([
      rejudging.judgeFor(stored, { purpose: 'REVIEW' }),
      rejudging.evidenceOf({ ...stored, ...seen }),
    ]);
    const late = await assessDraft(stored.draft, evidence, activeOnOutput(stored.postponed), judge);

    await complete(deps, Review, stored, (editor, review) => {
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
  const leftBehind = (times: SweepTimes): SqlFragment => pendingIn('review', deps, times);
  return {
    name: 'late-review',
    concurrency: CONCURRENCY,
    run,
    leftBehind,
  };
}

export function lateScreenings(deps: Dependencies): JobHandler {
  const { db, rejudging } = deps;

  async function run({ key: id }: Job): Promise<void> {
    const [stored] = await db.lookUp(Screening, IS_PENDING, id);
    if (!stored?.postponed) return;
    const judge = await rejudging.judgeFor(stored, { purpose: 'SCREENING' });
    const message = await db.fork().findOneOrFail(Message, stored.messageId);
    const late = await screenMessage(
      message.screened?.text ?? wordsOf(message),
      activeOnInput(stored.postponed),
      [],
      judge,
    );

    await complete(deps, Screening, stored, (editor, screening) => {
      addFindings(editor, screening, late.failures);
      screening.action ??= strongestAction(late.failures);
      screening.error = late.error;
      screening.postponed = null;
      if (late.failures.length > 0 || late.error !== null) {
        editor.record(MessageScreened, { screeningId: id });
      }
    });
  }
  const leftBehind = (times: SweepTimes): SqlFragment => pendingIn('screening', deps, times);
  return {
    name: 'late-screening',
    concurrency: CONCURRENCY,
    run,
    leftBehind,
  };
}
