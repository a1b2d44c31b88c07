import type { ConfiguredAgent } from '../agents/agent-version.js';
import { type ConversationEditor } from '../conversations/conversation-editor.js';
import { Message } from '../conversations/messages/message.js';
import { UNFORESEEN_TAG } from '../conversations/tags.js';
import type { Conversation } from '../conversations/conversation.js';
import type { Handoff } from '../conversations/handoff.js';
import { statement } from '../platform/database/statement.js';
import { recordReview, recordScreening, type ReviewedDraft } from '../reviews/record.js';
import type { Review } from '../reviews/review.js';
import { discardDraftRuns } from '../triggers/runs/draft-runs.js';
import { closeOpenRuns } from '../triggers/runs/trigger-caller.js';
import { failedToTell, settleTelling } from './approvals/untold.js';
import { findUnanswered } from './claim.js';
import type { EngineDependencies } from './dependencies.js';
import { messagesOf } from './draft-messages.js';
import { handoffOf, requestedStatusOf, type Ending } from './loop/ending.js';
import { planFollowUp } from './follow-ups/planning.js';
import { keepWrites, letsFollowUpOut } from './follow-ups/settling.js';
import type { HeldTurn } from './held-turn.js';
import type { Settled } from './report-turn.js';
import type { Findings } from './loop/ports.js';
import type { Outcome } from './loop/run-turn.js';
import { planHandoff, type HandingAgent } from './out-of-hours/handoff-plan.js';
import { isOvertaken } from './overtaken.js';
import { TurnEnded } from './turn.js';

type Dependencies = Pick<EngineDependencies, 'jobs' | 'metrics'>;

const updateScreened = statement<[id: string, screened: Message['screened']]>(
  'update message set screened = $2 where id = $1',
);

export const CAP_REACHED: Handoff = {
  reason: 'CREDIT_CAP',
  detail: 'O workspace atingiu o limite mensal de créditos.',
};

export interface Speaker {
  agent: HandingAgent;
  /** Null for an external agent's request, which is no turn of Crivo's. */
  turnId: string | null;
  /** False after a takeover. */
  maySpeak: boolean;
  /** The position of the last message that it knew of. */
  sawUpTo: number;
}

async function isLatestReply(
  { tx, conversation }: ConversationEditor,
  text: string,
): Promise<boolean> {
  const replies = { conversationId: conversation.id, author: 'AGENT' } as const;
  const latest = await tx.em.findOne(Message, replies, { orderBy: { position: 'desc' } });
  return latest?.text === text;
}

/** Gives what the contact is told of it. */
async function handOff(
  editor: ConversationEditor,
  { agent, turnId }: Speaker,
  handoff: Handoff,
  hasReply: boolean,
): Promise<string | null> {
  const message = { author: 'AGENT', turnId } as const;
  if (editor.conversation.mode === 'COPILOT') {
    // The one who asked is the team, so they get the cause itself.
    return editor.addMessage({ ...message, text: `Não consegui responder. ${handoff.detail}` })
      .text;
  }
  const isQueued = editor.conversation.teamBackAt !== null;
  const situation = { agent, handoff, now: new Date(), hasReply, isQueued };
  const { text, agentHelpsUntil } = planHandoff(situation);
  const isNews = text !== null && !(isQueued && (await isLatestReply(editor, text)));
  if (isNews) editor.sendMessage({ ...message, text });
  if (agentHelpsUntil) editor.queueUntil(agentHelpsUntil, handoff);
  else editor.queueForTeam(handoff);
  return text;
}

/** Resolving would drop a place in the queue, or a message that came in the meantime. */
async function resolveIfDone(editor: ConversationEditor): Promise<void> {
  const { tx, conversation } = editor;
  if (conversation.teamBackAt !== null) return;
  if ((await findUnanswered(tx, conversation.id)).length === 0) await editor.resolve();
}

function deliver(editor: ConversationEditor, { turnId }: Speaker, { reply, review }: Ending): void {
  for (const message of reply ? messagesOf(reply.text, reply.parts) : []) {
    const draftId = message.isDraftText ? reply?.draftId : null;
    const { text, content } = message;
    editor.sendMessage({ text, content, draftId, author: 'AGENT', turnId });
  }
  if (review?.outcome === 'SENT_TAGGED') editor.addTag(UNFORESEEN_TAG);
}

export function storeScreenings(
  editor: ConversationEditor,
  { jobs }: Dependencies,
  { screenings = [], screenedHistory = [] }: Findings,
): void {
  for (const { id, screened } of [
    ...screenedHistory,
    ...screenings.map(({ message }) => message),
  ]) {
    editor.tx.write(updateScreened(id, screened));
  }
  for (const { message, result, agentVersionId } of screenings) {
    recordScreening(editor, jobs, message.id, result, agentVersionId);
  }
}

export function storeReview(
  editor: ConversationEditor,
  { jobs, metrics }: Dependencies,
  review: ReviewedDraft,
): Review {
  editor.tx.afterCommit(() => metrics.reviews.inc({ outcome: review.outcome }));
  return recordReview(editor, jobs, review);
}

export interface Concluded {
  review?: Review;
  /** What the contact is told of a handoff. */
  handoffText: string | null;
}

/** Stores what was checked, and lets out what may leave. */
export async function conclude(
  editor: ConversationEditor,
  deps: Dependencies,
  speaker: Speaker,
  ending: Ending,
): Promise<Concluded> {
  const { maySpeak } = speaker;
  const { review } = ending;
  storeScreenings(editor, deps, ending);
  const stored =
    review && storeReview(editor, deps, maySpeak ? review : { ...review, outcome: 'DISCARDED' });
  if (!maySpeak) return { review: stored, handoffText: null };

  deliver(editor, speaker, ending);
  const handoff = handoffOf(ending);
  if (!handoff) {
    // In the queue out of hours, the message that was handed off still waits for the team.
    if (ending.reply && editor.conversation.teamBackAt === null) {
      editor.conversation.answeredUpTo = speaker.sawUpTo;
    }
    if (requestedStatusOf(ending)) await resolveIfDone(editor);
    return { review: stored, handoffText: null };
  }
  const handoffText = await handOff(editor, speaker, handoff, ending.reply !== undefined);
  // A copilot's handoff puts nothing in the queue.
  if (editor.conversation.handoff) {
    editor.tx.afterCommit(() => deps.metrics.handoffs.inc({ reason: handoff.reason }));
  }
  return { review: stored, handoffText };
}

function outcomeOf(ending: Ending): Settled {
  const reason = handoffOf(ending)?.reason;
  if (reason) return { outcome: 'HANDED_OFF', reason };
  return { outcome: ending.reply ? 'REPLIED' : 'SILENT' };
}

function leavesUnanswered(
  { mode, teamBackAt }: Conversation,
  { ending, record }: Outcome,
  maySpeak: boolean,
): boolean {
  // An external agent may have acted on what it was sent, and Crivo cannot stop a second time.
  if (mode === 'COPILOT' || record.forwarded) return false;
  if (!maySpeak || ending.isPostponed) return true;
  // An agent that goes on out of hours would take the same question up again, without end.
  return ending.handoff !== undefined && ending.reply === undefined && teamBackAt === null;
}

const selectOthersMessage = statement<[conversationId: string, after: number, turnId: string]>(
  `select from message
   where conversation_id = $1 and position > $2 and turn_id is distinct from $3 limit 1`,
);

/** Since the turn began. What its own calls sent, such as a Pix code, does not count. */
async function hasOthersWritten({ tx }: ConversationEditor, turn: HeldTurn): Promise<boolean> {
  const { id, messageCount } = turn.conversation;
  return (await tx.run(selectOthersMessage(id, messageCount, turn.id))).length > 0;
}

/** The one transaction in which anything of a turn reaches the contact. */
export function settle(
  deps: Dependencies,
  turn: HeldTurn,
  agent: ConfiguredAgent,
  outcome: Outcome,
): Promise<Settled> {
  const { ending, record } = outcome;
  turn.clock.enter('end');
  return turn.end(record, async (editor, isStillAgents) => {
    const { conversation } = editor;
    const { followUp } = turn;
    const hasNewerMessages = conversation.messageCount > turn.conversation.messageCount;
    const isResumed = turn.claims > 1;
    const hasFailedToTell = isStillAgents && failedToTell(outcome);
    const isDropped =
      hasFailedToTell ||
      (isStillAgents &&
        (followUp
          ? !letsFollowUpOut(ending)
          : (hasNewerMessages || isResumed) && (await isOvertaken(editor, turn.id, outcome))));
    const maySpeak = isStillAgents && !isDropped;

    if (isResumed) await closeOpenRuns(editor, turn.id);
    const sawUpTo = turn.conversation.messageCount;
    await conclude(editor, deps, { agent, turnId: turn.id, maySpeak, sawUpTo }, ending);
    if (!maySpeak || !ending.reply) discardDraftRuns(editor, turn.id);
    const hasReplied = maySpeak && ending.reply?.draftId;
    if (hasReplied && !(hasNewerMessages && (await hasOthersWritten(editor, turn)))) {
      planFollowUp(conversation, agent, followUp ? followUp.index + 1 : 0);
    }
    if (turn.approvals.length > 0 && (hasFailedToTell || hasReplied)) {
      await settleTelling(editor, turn.id, hasFailedToTell ? 'FAILED' : 'TOLD');
    }
    if (followUp && !maySpeak) await keepWrites(editor, followUp, record);
    const isUnanswered = leavesUnanswered(conversation, outcome, maySpeak);
    if (isUnanswered) editor.markUnanswered([turn.id]);
    editor.record(TurnEnded, {});

    // The jobs of messages that came in the meantime may have found this turn running, and left.
    const mayHaveWork = hasNewerMessages || isResumed || isUnanswered;
    if (conversation.status === 'AGENT' && mayHaveWork) editor.wakeAgent();
    if (maySpeak) return outcomeOf(ending);
    return { outcome: isDropped || followUp ? 'SILENT' : 'TAKEN_OVER' };
  });
}
