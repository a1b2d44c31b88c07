/** Tells an answer to the satisfaction question from a message for the agent. */
import { HOUR_MS, MINUTE_MS } from '../../platform/time/durations.js';
import type { ConversationEditor, NewMessage } from '../conversation-editor.js';
import { VisitRated } from '../events/event-types.js';
import { hasLeft, Message } from '../messages/message.js';
import { isShutOut } from '../messages/window.js';
import { Rating } from './rating.js';
import { scoreIn, titleOf } from './scale.js';

/** After this, a bare "2" is more likely the start of something else. */
const TYPED_WITHIN_MS = 12 * HOUR_MS;
/** A channel's clock and this one may differ by so much. */
const CLOCK_SKEW_MS = MINUTE_MS;
const THANKS = 'Agradecemos a sua avaliação!';

type Said = Omit<NewMessage, 'author'>;

/** A quote says which question it answers, and a tap can only be for one. Both count at any time. */
async function findAnswered(
  { tx, conversation }: ConversationEditor,
  { quote, content, writtenAt }: Said,
  isTap: boolean,
): Promise<Rating | null> {
  const { id: conversationId, offerId } = conversation;
  if (quote?.messageId) return tx.em.findOne(Rating, { questionId: quote.messageId });
  if (isTap) return tx.em.findOne(Rating, { conversationId }, { orderBy: { askedAt: 'desc' } });
  if (quote || content || offerId === null) return null;

  const rating = await tx.em.findOne(Rating, { questionId: offerId });
  if (!rating) return null;
  const question = await tx.em.findOneOrFail(Message, offerId);
  const afterMs = (writtenAt?.getTime() ?? Date.now()) - rating.askedAt.getTime();
  const isPrompt = afterMs > -CLOCK_SKEW_MS && afterMs < TYPED_WITHIN_MS;
  const isNext = question.position === conversation.messageCount;
  return isPrompt && isNext && hasLeft(question) ? rating : null;
}

/** Stores the message if it is a rating, which wakes nobody. Null for any other. */
export async function takeRating(editor: ConversationEditor, said: Said): Promise<Message | null> {
  const { conversation } = editor;
  const picked = said.content && said.content.kind !== 'CHOICE' ? null : scoreIn(said.text);
  const rating = picked && (await findAnswered(editor, said, picked.isTap));
  if (!rating) return null;

  const { score } = picked;
  // Thanks in the middle of a later talk would take the place of its question.
  const isThanked = conversation.offerId === rating.questionId && !isShutOut(conversation, null);
  const content = { kind: 'CHOICE', title: titleOf(score) } as const;
  const message = editor.addMessage({ ...said, content, author: 'CONTACT', isRating: true });
  if (rating.score !== score) {
    Object.assign(rating, { score, answeredAt: new Date() });
    editor.record(VisitRated, { score });
  }
  if (isThanked) {
    editor.sendMessage({ author: 'TEAM', isOutreach: true, isRating: true, text: THANKS });
  }
  return message;
}
