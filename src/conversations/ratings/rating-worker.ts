import type { AgentSettings } from '../../agents/agent-version.js';
import type { AgentService } from '../../agents/agent.service.js';
import type { Job, JobHandler, SqlFragment, SweepTimes } from '../../platform/jobs/job.js';
import { ago, fromNow, HOUR_MS } from '../../platform/time/durations.js';
import type { ConversationEditor } from '../conversation-editor.js';
import type { ConversationStore } from '../conversation-store.js';
import { plainTextOf } from '../messages/content-text.js';
import { neverLeft, type Message } from '../messages/message.js';
import { findLastMessage, isOwedSomething, mayBeAsked } from './rules.js';
import { Rating } from './rating.js';
import { questionOf } from './scale.js';
import { ASKED_WITHIN_MS, askingTime } from './timing.js';

function ask(editor: ConversationEditor, question: string, last: Message): void {
  const { id: conversationId, workspaceId } = editor.conversation;
  const content = questionOf(question);
  const own = { author: 'TEAM', isOutreach: true, isRating: true } as const;
  const { id: questionId } = editor.sendMessage({ ...own, text: plainTextOf(content), content });
  editor.tx.create(Rating, {
    workspaceId,
    conversationId,
    questionId,
    lastPosition: last.position,
  });
}

/** Gives when to look again, or null if only a new message or a resolution calls for that. */
async function askIfDue(
  editor: ConversationEditor,
  { ratingQuestion, timeZone }: AgentSettings,
): Promise<Date | null> {
  if (ratingQuestion === null) return null;
  const last = await findLastMessage(editor);
  if (!last || last.createdAt < ago(ASKED_WITHIN_MS) || !(await mayBeAsked(editor))) return null;

  const { conversation } = editor;
  const now = new Date();
  const at = askingTime(conversation, { lastMessageAt: last.createdAt, now, timeZone });
  if (at === null || at > now) return at;
  // Unresolved, the silence must be the contact's, and have had time to set in.
  const isSilent = last.author !== 'CONTACT' && !neverLeft(last) && last.createdAt < ago(HOUR_MS);
  const isOver = conversation.status === 'RESOLVED' || isSilent;
  if (!isOver || (await isOwedSomething(editor))) return fromNow(HOUR_MS);
  ask(editor, ratingQuestion, last);
  return null;
}

/** Asks once a visit is over. The question and its row are stored together, under the lock. */
export class RatingWorker implements JobHandler {
  readonly name = 'rating';
  readonly concurrency = 4;

  constructor(private readonly deps: { agents: AgentService; conversations: ConversationStore }) {}

  leftBehind({ now }: SweepTimes): SqlFragment {
    return ['select id, workspace_id from conversation where rating_due_at <= ?', now];
  }

  async run({ key: id }: Job): Promise<void> {
    const { agents, conversations } = this.deps;
    const seen = await conversations.load(id);
    const agent = seen && (await agents.load(seen.agentId));
    if (!agent) return;
    await conversations.edit(id, async (editor) => {
      const { conversation } = editor;
      if (conversation.ratingDueAt === null || conversation.ratingDueAt > new Date()) return;
      conversation.ratingDueAt = await askIfDue(editor, agent);
    });
  }
}
