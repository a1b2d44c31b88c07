/** From a message on a channel to a message in a conversation. */
import { addContactMessage } from '../../conversations/messages/contact-message.js';
import { locationText } from '../../conversations/messages/content-text.js';
import type { AttachmentContent } from '../../conversations/messages/content.js';
import type { NewMessage } from '../../conversations/conversation-editor.js';
import { MAX_MESSAGE_CHARACTERS, type Message } from '../../conversations/messages/message.js';
import { HOUR_MS } from '../../platform/time/durations.js';
import { cutToCharacters } from '../../platform/text/text.js';
import { Attachment, bareMimeType, FILE_LABELS } from '../../files/attachment.js';
import type { ContactMessage, OwnMessage, ReceivedBody, ReceivedFile } from '../channel-event.js';
import type { Intake } from '../chats/intake.js';
import { openChat } from '../chats/open-chat.js';
import { silenceOthers } from '../chats/silence-others.js';
import { confirmWish, grantWish } from '../chats/take-opt-out.js';
import { providerOf } from '../providers/providers.js';
import { cartText } from './cart-text.js';
import { resolveQuote } from './earlier-messages.js';

const PHONE_SENDER = 'Celular da empresa';
/** WhatsApp turns every photo into a JPEG, and uses this format for stickers, which have no caption. */
const STICKER_TYPE = 'image/webp';

type Written = Pick<NewMessage, 'text' | 'content' | 'awaitsTranscript' | 'writtenAt'>;

function fileAsMessage({ mediaType, mimeType, fileName, caption }: ReceivedFile): Written {
  const isSticker = mediaType === 'IMAGE' && !caption && bareMimeType(mimeType) === STICKER_TYPE;
  const content: AttachmentContent = {
    kind: 'ATTACHMENT',
    mediaType,
    fileName,
    caption,
    path: null,
    isTranscribed: false,
    error: null,
  };
  return {
    text: caption ?? FILE_LABELS[mediaType],
    content,
    awaitsTranscript: mediaType !== 'VIDEO' && !isSticker,
  };
}

async function bodyAsMessage(intake: Intake, body: ReceivedBody): Promise<Written> {
  switch (body.kind) {
    case 'TEXT':
      return { text: body.text };
    case 'CHOICE':
      return { text: body.title, content: body };
    case 'FILE':
      return fileAsMessage(body);
    case 'CART':
      return { text: await cartText(intake, body) };
    case 'LOCATION':
      return { text: locationText(body), content: body };
    case 'UNSUPPORTED':
      return { text: '[Mensagem não suportada]', content: body };
  }
}

async function asMessage(
  intake: Intake,
  { body, writtenAt }: ContactMessage | OwnMessage,
): Promise<Written & { writtenAt: Date }> {
  const { text, ...fields } = await bodyAsMessage(intake, body);
  return {
    ...fields,
    text: cutToCharacters(text, MAX_MESSAGE_CHARACTERS),
    writtenAt: new Date(Math.min(writtenAt ?? Infinity, Date.now())),
  };
}

function fetchLater({ tx, jobs, channel }: Intake, message: Message, body: ReceivedBody): void {
  if (body.kind !== 'FILE') return;
  const { source, mimeType } = body;
  tx.em.create(Attachment, { messageId: message.id, source, mimeType, dueAt: new Date() });
  tx.afterCommit(() =>
    jobs.wake('attachment', { key: message.id, workspaceId: channel.workspaceId }),
  );
}

export async function takeContactMessage(intake: Intake, event: ContactMessage): Promise<void> {
  const fields = await asMessage(intake, event);
  const { editor, chat } = await openChat(intake, { ...event, writtenAt: fields.writtenAt });
  const { conversation } = editor;
  chat.lastMessageId = event.id;
  conversation.adReferral = event.referral ?? conversation.adReferral;

  const { windowHours } = providerOf(intake.channel.type);
  if (windowHours !== null) {
    // From when it was written, since its webhook may come days late.
    const endsAt = fields.writtenAt.getTime() + windowHours * HOUR_MS;
    conversation.windowEndsAt = new Date(Math.max(endsAt, Number(conversation.windowEndsAt)));
  }
  const quote = await resolveQuote(intake, conversation.id, event);
  const ofQuote = quote?.text ? event.quote?.findings : undefined;
  const said = {
    ...fields,
    quote,
    providerId: event.editOf ?? event.id,
    intakeFindings: ofQuote ? { ...ofQuote, ...event.findings } : event.findings,
  };
  const isTyped = event.body.kind === 'TEXT' || event.body.kind === 'CHOICE';
  const wish = isTyped ? await grantWish(editor, said) : null;
  const message =
    wish && !wish.hasMore
      ? editor.addMessage({ ...said, author: 'CONTACT' })
      : await addContactMessage(editor, said);
  if (message.isRating) return;
  // With a handoff, another program answers it, or it may have been confirmed before a restore.
  if (!event.handoff) confirmWish(editor, wish);
  fetchLater(intake, message, event.body);
  if (event.handoff && conversation.status !== 'TEAM') editor.queueForTeam(event.handoff);
  await silenceOthers(intake, conversation);
}

/** What someone typed on the business's phone. It has left already, so it is not delivered again. */
export async function takeTypedMessage(intake: Intake, event: OwnMessage): Promise<void> {
  const fields = await asMessage(intake, event);
  const { editor } = await openChat(intake, { ...fields, party: event.party, name: null });
  const sender = { id: intake.channel.id, name: PHONE_SENDER };
  await editor.takeOver(editor.conversation.assignee ?? sender);
  const quote = await resolveQuote(intake, editor.conversation.id, event);
  const message = editor.addMessage({
    ...fields,
    quote,
    providerId: event.id,
    author: 'TEAM',
    sender,
  });
  fetchLater(intake, message, event.body);
  await silenceOthers(intake, editor.conversation);
}
