/** Reads a conversation as its agent would, up to a moment. */
import type { EntityManager } from '@mikro-orm/postgresql';
import { FeegowAccess } from '../../actions/feegow/feegow-access.js';
import { Contact } from '../../conversations/contacts/contact.js';
import type { Conversation } from '../../conversations/conversation.js';
import { StatusChanged } from '../../conversations/events/event-types.js';
import { StoredEvent } from '../../conversations/events/stored-event.js';
import { Message } from '../../conversations/messages/message.js';
import { toAnsweredCall, type AnsweredCall, type Entry } from '../../engine/prompt/entries.js';
import { recall } from '../../engine/prompt/history.js';
import { MAX_EARLIER_MESSAGES } from '../../engine/prompt/load-past.js';
import { Timeline } from '../../engine/prompt/timeline.js';
import { groupBy } from '../../platform/database/batching.js';
import type { Moment } from '../../platform/time/local-time.js';
import { TriggerRun } from '../../triggers/runs/trigger-run.js';

/** The copy is cut to a scenario's limits later, and the agent cuts it to its own as it plays. */
const ANY_LENGTH = Number.MAX_SAFE_INTEGER;

export interface ConversationRecord {
  conversation: Conversation;
  contact: Contact | null;
  patientNames: string[];
  isWebchat: boolean;
  /** Oldest first. They include what is kept from the agent, but not what was redacted. */
  messages: Message[];
  /** What the agent may read of them, with its calls. */
  entries: Entry[];
  /** Those that only add to the draft, such as buttons or a handoff. They run in a scenario too. */
  draftTriggers: string[];
  changes: (Pick<StatusChanged, 'status' | 'handoff'> & { at: Date })[];
}

export async function readRecord(
  em: EntityManager,
  conversation: Conversation,
  upTo: Moment,
): Promise<ConversationRecord> {
  const { id: conversationId, contactId } = conversation;
  const latest = { orderBy: { position: 'desc' }, limit: MAX_EARLIER_MESSAGES - 1 } as const;
  const until = { $lte: new Date(upTo.at) };
  const readable = { conversationId, createdAt: until, redactedAt: null, awaitsTranscript: false };
  const messages = (await em.find(Message, { ...readable, isRating: false }, latest)).reverse();
  const turnIds = [...new Set(messages.flatMap(({ turnId }) => turnId ?? []))];
  const ran = { turnId: turnIds, createdAt: until, status: { $ne: 'DISCARDED' } } as const;
  const runs = await em.find(TriggerRun, ran, { orderBy: { id: 'asc' } });
  const runsOf = groupBy(runs, ({ turnId }) => turnId);
  const events = await em.find(StoredEvent, { conversationId, type: StatusChanged.name }, latest);
  const accesses = await em.find(FeegowAccess, { conversationId });
  const visits = await em.execute('select from webchat_visit where conversation_id = ?', [
    conversationId,
  ]);

  const stepsOf = (turnId: string): AnsweredCall[][] =>
    runsOf(turnId).map((run) => {
      const call = { id: run.id, name: run.triggerName, arguments: '' };
      return [toAnsweredCall(call, run, null)];
    });
  const isWebchat = visits.length > 0;
  const stepsOfTurn = new Map(turnIds.map((id) => [id, stepsOf(id)]));
  const past = {
    earlier: messages,
    stepsOfTurn,
    burst: [],
    subject: [],
    contactName: null,
    isWebchat,
  };
  return {
    conversation,
    contact: contactId === null ? null : await em.findOne(Contact, contactId),
    patientNames: accesses.flatMap(({ patients }) => patients.flatMap(({ name }) => name ?? [])),
    isWebchat,
    messages,
    entries: recall(past, ANY_LENGTH, new Timeline(upTo, null)).history,
    draftTriggers: runs.filter(({ effect }) => effect === 'DRAFT').map((run) => run.triggerName),
    changes: events.reverse().map(({ data, at }) => ({ ...(data as StatusChanged), at })),
  };
}

/** Undefined for calls. */
export function messageOf({ messages }: ConversationRecord, entry?: Entry): Message | undefined {
  return Array.isArray(entry)
    ? undefined
    : messages.find((each) => each.position === entry?.position);
}
