import { groupBy } from '../../../src/platform/database/batching.js';
import { HOLDING_MESSAGE, readMessage, refsIn } from '../scenes.js';

/** A takeover cancels what the agent has queued, and the next turn answers those messages again. */
export const isReply = ({ author, delivery }) => author === 'AGENT' && delivery !== 'CANCELLED';

/**
 * The messages that a reply of the team's stands for. One reply of the agent's may come between,
 * from the turn that was running when the message came.
 */
function answeredByTeam(messages) {
  const repliesBeforeTeam = new Map();
  const answered = new Set();
  for (const message of messages.toReversed()) {
    const { id, conversationId, author, text } = message;
    const replies = repliesBeforeTeam.get(conversationId) ?? Infinity;
    if (author === 'TEAM') repliesBeforeTeam.set(conversationId, 0);
    else if (author === 'CONTACT' && replies <= 1) answered.add(id);
    else if (isReply(message) && text !== HOLDING_MESSAGE) {
      repliesBeforeTeam.set(conversationId, replies + 1);
    }
  }
  return answered;
}

/** Each acknowledged message is stored once, and is answered or blocked once. Handoffs are all returned. */
export function checkOutcomes({ acknowledged, messages, screenings }) {
  const fromAgent = messages.filter(isReply);
  const leftToTeam = answeredByTeam(messages);
  const fromContacts = messages.filter(({ author }) => author === 'CONTACT');
  const copiesOf = groupBy(fromContacts, ({ text }) => readMessage(text).ref);
  const repliesTo = groupBy(
    fromAgent.flatMap(({ text }) => refsIn(text)),
    (ref) => ref,
  );
  const blocks = screenings.filter(({ action }) => action === 'BLOCK');
  const blocksOf = groupBy(blocks, ({ messageId }) => messageId);

  return acknowledged.flatMap(({ ref, id }) => {
    const copies = copiesOf(ref);
    if (copies.length !== 1) return `${ref} is stored ${copies.length} times.`;
    const [message] = copies;
    if (id && id !== message.id) return `${ref} was acknowledged with another message's id.`;

    const outcomes = repliesTo(ref).length + blocksOf(message.id).length;
    if (outcomes === 0 && leftToTeam.has(message.id)) return [];
    return outcomes === 1 ? [] : `${ref} has ${outcomes} outcomes.`;
  });
}

/** A phone gets each of the business's messages once, and none that was cancelled. Only one marked unconfirmed may be missing. */
export function checkDeliveries({ messages, sentToPhones }) {
  const keyOf = (phone, text) => `"${text}" to ${phone.replace('+', '')}`;
  const outgoing = messages.filter(
    ({ author, isOnChannel, delivery }) =>
      isOnChannel && author !== 'CONTACT' && delivery !== 'CANCELLED',
  );
  const storedKeys = outgoing.map(({ phone, text }) => keyOf(phone, text));
  const sentKeys = sentToPhones.map(({ to, text }) => keyOf(to, text));
  const storedAs = groupBy(outgoing, ({ phone, text }) => keyOf(phone, text));
  const sentAs = groupBy(sentKeys, (key) => key);

  return [...new Set([...storedKeys, ...sentKeys])].flatMap((key) => {
    const stored = storedAs(key);
    const sure = stored.filter(({ delivery }) => delivery !== 'UNCONFIRMED');
    const { length: sent } = sentAs(key);
    if (sent >= sure.length && sent <= stored.length) return [];
    return `${key} was sent ${sent} times, and is stored ${stored.length} times.`;
  });
}
