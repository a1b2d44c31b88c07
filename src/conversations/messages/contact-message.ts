import { pickOption } from './choices.js';
import type { ChoiceContent } from './content.js';
import type { ConversationEditor, NewMessage } from '../conversation-editor.js';
import { takeRating } from '../ratings/take-rating.js';
import { hasLeft, Message } from './message.js';

export async function choiceIn(
  { tx, conversation }: ConversationEditor,
  { text, quote }: Pick<NewMessage, 'text' | 'quote'>,
): Promise<ChoiceContent | null> {
  // A "2" that quotes an earlier list picks from that one.
  const offerId = quote ? quote.messageId : conversation.offerId;
  if (offerId === null) return null;
  const offer = await tx.em.findOneOrFail(Message, offerId);
  if (offer.content?.kind !== 'OPTIONS' || offer.isRating || !hasLeft(offer)) return null;
  const option = pickOption(offer.content.options, text);
  return option ? { kind: 'CHOICE', title: option.title } : null;
}

/** Stores what a contact wrote, through the API or a channel, and has the agent see to it. */
export async function addContactMessage(
  editor: ConversationEditor,
  fields: Omit<NewMessage, 'author'>,
  { wakesAgent = true, hasFile = false } = {},
): Promise<Message> {
  const rating = hasFile ? null : await takeRating(editor, fields);
  if (rating) return rating;
  const content = fields.content ?? (await choiceIn(editor, fields));
  if (editor.conversation.status === 'RESOLVED') editor.returnToAgent();
  else if (editor.conversation.status === 'AGENT' && wakesAgent) editor.wakeAgent();
  return editor.addMessage({ ...fields, content, author: 'CONTACT', isUnanswered: true });
}
