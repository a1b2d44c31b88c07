/** A request is a part of a turn, in which the external agent is the writer. */
import type { ConfiguredAgent } from '../../agents/agent-version.js';
import type { ConversationEditor } from '../../conversations/conversation-editor.js';
import type { Conversation } from '../../conversations/conversation.js';
import { Message } from '../../conversations/messages/message.js';
import type { Ending } from '../../engine/loop/ending.js';
import { CAP_REACHED, conclude, type Concluded } from '../../engine/settle.js';
import { loadSetup, type TurnSetup } from '../../engine/setup.js';
import { TurnEnded } from '../../engine/turn.js';
import type { Failure } from '../../guardrails/kinds.js';
import { conflict } from '../../platform/errors.js';
import type { RequestDependencies } from './dependencies.js';

export interface RequestTurn {
  agent: ConfiguredAgent;
  /** As it was when the request began. */
  conversation: Conversation;
}

/** Runs the turn unless the team has the conversation, or the month's credits are spent. */
export async function runRequest(
  deps: RequestDependencies,
  { agent, conversation }: RequestTurn,
  run: (setup: TurnSetup) => Promise<Ending>,
): Promise<Ending> {
  if (conversation.status !== 'AGENT') return {};
  const setup = await loadSetup(deps, { agentVersionId: agent.versionId, conversation });
  return (await deps.meter.hasReachedCap(setup.workspace)) ? { handoff: CAP_REACHED } : run(setup);
}

/** A redaction counts as a takeover, so only then is there a need to look for one. */
async function mayQuoteRedacted(
  { tx, conversation }: ConversationEditor,
  before: Conversation,
): Promise<boolean> {
  if (conversation.takeovers === before.takeovers) return false;
  const redacted = { conversationId: conversation.id, redactedAt: { $ne: null } };
  return (await tx.em.count(Message, redacted)) > 0;
}

/** Stores the ending. After a takeover, the agent may be told none of it. */
export async function settleRequest(
  deps: RequestDependencies,
  editor: ConversationEditor,
  { agent, conversation: before }: RequestTurn,
  ending: Ending,
): Promise<Concluded & { maySpeak: boolean; failures: Failure[] }> {
  const { status, takeovers } = editor.conversation;
  if (await mayQuoteRedacted(editor, before)) {
    if (status === 'AGENT') throw conflict([], 'MESSAGE_REDACTED_MEANWHILE');
    return { maySpeak: false, handoffText: null, failures: [] };
  }
  const maySpeak = status === 'AGENT' && takeovers === before.takeovers;
  const speaker = { agent, turnId: null, maySpeak, sawUpTo: before.messageCount };
  const concluded = await conclude(editor, deps, speaker, ending);
  if (maySpeak && (ending.reply || ending.handoff)) editor.record(TurnEnded, {});
  const { failures = [] } = ending.review ?? ending.screenings?.[0]?.result ?? {};
  return { ...concluded, maySpeak, failures };
}
