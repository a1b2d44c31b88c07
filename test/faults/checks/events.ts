import { groupBy } from '../../../src/platform/database/batching.js';

const FOR_CONTACTS = ['MessageAdded', 'StatusChanged', 'TurnEnded'];

export function eventsFor({ conversationId }, events) {
  if (!conversationId) return events;
  return events.filter(
    (event) => event.conversationId === conversationId && FOR_CONTACTS.includes(event.type),
  );
}

/** Each subscriber received exactly the stored events that are meant for it, in their order. */
export function checkSubscribers({ subscribers, events }) {
  return subscribers.flatMap((subscriber) => {
    const due = eventsFor(subscriber, events).map(({ cursor, type }) => `${type} ${cursor}`);
    const seen = subscriber.events.map(({ cursor, __typename }) => `${__typename} ${cursor}`);
    const longer = seen.length > due.length ? seen : due;
    const at = longer.findIndex((_event, index) => seen[index] !== due[index]);
    if (at === -1) return [];
    const [got, wanted] = [seen[at] ?? 'nothing', due[at] ?? 'nothing'];
    return `${subscriber.name} got ${got} in place of ${wanted}, and ${seen.length} events of ${due.length}.`;
  });
}

/** The stored events are themselves whole: one for each message, and one for each turn's end. */
export function checkEventLog({ events, messages, turns }) {
  const ofType = (wanted) => events.filter(({ type }) => type === wanted);
  const announcementsOf = groupBy(ofType('MessageAdded'), ({ messageId }) => messageId);
  const ends = ofType('TurnEnded').length;
  return [
    ...messages
      .filter(({ id }) => announcementsOf(id).length !== 1)
      .map(({ id, text }) => `"${text}" has ${announcementsOf(id).length} events.`),
    ...(ends === turns.length ? [] : [`${turns.length} turns ended ${ends} times.`]),
  ];
}
