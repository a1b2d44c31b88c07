/** What a provider reports, by webhook, about how far a message got. */
import { validate as isUuid } from 'uuid';
import type { ConversationEditor } from '../../conversations/conversation-editor.js';
import { Message, neverLeft } from '../../conversations/messages/message.js';
import { ChannelError, describeForTeam } from '../channel-error.js';
import type { Receipt } from '../channel-event.js';
import type { Intake } from '../chats/open-chat.js';
import { noteFailure } from './failures.js';
import { Part, progressOf, type PartStatus } from './part.js';
import { changeDelivery, changePart } from './progress.js';

function hasArrived(status: PartStatus): boolean {
  return progressOf(status) > progressOf('SENT');
}

/** As after an error in the send's own answer, unless that would reorder messages or undo a takeover. */
async function failLate(
  part: Part,
  editor: ConversationEditor,
  error: ChannelError,
): Promise<void> {
  const { tx, conversation } = editor;
  const message = await tx.em.findOneOrFail(Message, part.messageId);
  const later = { conversationId: conversation.id, startedAt: { $gt: part.startedAt } };
  const isStopped =
    neverLeft(message) || (message.author === 'AGENT' && conversation.status === 'TEAM');
  if (isStopped || (await tx.em.count(Part, later)) > 0) {
    Object.assign(part, { status: 'FAILED', error: describeForTeam(error.problem, error.code) });
    return;
  }
  noteFailure(part, error);
  if (part.status !== 'QUEUED') return;
  await changeDelivery(editor, message, 'QUEUED', part.error);
  editor.wakeDelivery();
}

/** Receipts come in any order, so a part only moves forward. Reaching the phone outweighs a failure. */
async function applyReceipt(
  part: Part,
  editor: ConversationEditor,
  receipt: Receipt,
): Promise<void> {
  const { id, status, failure } = receipt;
  const isKnownToHaveFailed =
    part.status === 'FAILED' || (part.status === 'QUEUED' && part.providerId === id);
  part.providerId = id;
  if (status === 'FAILED') {
    if (isKnownToHaveFailed || hasArrived(part.status)) return;
    return failLate(part, editor, new ChannelError(failure?.problem ?? 'REFUSED', failure?.code));
  }
  const isNews = isKnownToHaveFailed
    ? hasArrived(status)
    : progressOf(status) > progressOf(part.status);
  if (isNews) Object.assign(part, { status, error: null });
}

export async function takeReceipt(intake: Intake, receipt: Receipt): Promise<void> {
  const { id, reference } = receipt;
  const channelId = intake.channel.id;
  const { em } = intake.tx;
  let part = await em.findOne(Part, { channelId, providerId: id });
  if (!part && reference && isUuid(reference)) {
    // A send that got no answer, or an error although it left, has no id yet.
    const unsettled = { providerId: null, startedAt: { $ne: null } };
    part = await em.findOne(Part, { channelId, id: reference, ...unsettled });
  }
  if (part) {
    await changePart(intake, part, (current, editor) => applyReceipt(current, editor, receipt));
  }
}
