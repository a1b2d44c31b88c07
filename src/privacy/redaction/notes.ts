/** What was written about a message for the team, or kept for an external agent. */
import type { EntityManager } from '@mikro-orm/postgresql';
import type { ConversationEditor } from '../../conversations/conversation-editor.js';
import { StatusChanged, SummaryWritten } from '../../conversations/events/event-types.js';
import { StoredEvent } from '../../conversations/events/stored-event.js';
import type { Handoff } from '../../conversations/handoff.js';
import type { Message } from '../../conversations/messages/message.js';
import { REDACTED, type RedactedWords } from './redacted-words.js';

/** Every summary since the message goes, since a summary rewords and can be written again. */
export async function clearTimeline(
  { tx, conversation }: ConversationEditor,
  { createdAt }: Message,
  words: RedactedWords,
  findingReasons: string[],
): Promise<void> {
  const clear = (handoff: Handoff | null): Handoff | null => {
    if (!handoff) return null;
    if (findingReasons.includes(handoff.detail)) return { ...handoff, detail: REDACTED };
    const isByModel = handoff.reason === 'AGENT_REQUEST';
    return isByModel ? { ...handoff, detail: words.clear(handoff.detail) } : handoff;
  };
  const type = [StatusChanged.name, SummaryWritten.name];
  const since = { conversationId: conversation.id, type, at: { $gte: createdAt } };
  for (const event of await tx.em.find(StoredEvent, since)) {
    if (event.type === SummaryWritten.name) {
      event.data = { summary: REDACTED };
      conversation.summary = null;
    } else {
      event.data = { ...event.data, handoff: clear((event.data as StatusChanged).handoff) };
      conversation.handoff = clear(conversation.handoff);
    }
  }
}

/** The parts of an external agent's answer that hold words. */
interface Answer {
  reviewId?: string | null;
  verdict: string;
  text: string | null;
  guidance?: string | null;
  findings: object[];
}

/** A repeat of a request is answered from these. One that would hand the words out gets `SKIP`. */
export async function clearExternalAnswers(
  em: EntityManager,
  { conversationId, idempotencyKey, text, screened }: Message,
  reviewIds: string[],
): Promise<void> {
  const stored = await em.execute<{ key: string; answer: Answer }[]>(
    'select key, answer from external_answer where conversation_id = ?',
    [conversationId],
  );
  for (const { key, answer } of stored) {
    if (key !== idempotencyKey && !reviewIds.some((id) => id === answer.reviewId)) continue;
    const cleared: Answer = {
      ...answer,
      ...(answer.text === (screened?.text ?? text) && { verdict: 'SKIP', text: null }),
      guidance: answer.guidance && REDACTED,
      findings: answer.findings.map((each) => ({ ...each, reason: REDACTED, guidance: null })),
    };
    await em.execute(
      'update external_answer set answer = ? where conversation_id = ? and key = ?',
      [JSON.stringify(cleared), conversationId, key],
    );
  }
}
