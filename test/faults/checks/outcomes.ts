import { groupBy } from '../../../src/platform/database/batching.js';
import { readMessage, refsIn } from '../scenes.js';

/** Each acknowledged message is stored once, and is answered or blocked once. Handoffs are all returned. */
export function checkOutcomes({ acknowledged, messages, screenings }) {
  const fromAgent = messages.filter(({ author }) => author === 'AGENT');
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
    return outcomes === 1 ? [] : `${ref} has ${outcomes} outcomes.`;
  });
}

/** A phone gets each of the agent's messages once. Only one marked unconfirmed may be missing. */
export function checkDeliveries({ messages, sentToPhones }) {
  const keyOf = (phone, text) => `"${text}" to ${phone.replace('+', '')}`;
  const outgoing = messages.filter(({ author, isOnChannel }) => isOnChannel && author === 'AGENT');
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
