import type { ShownMessageFragment, TimelineEventFragment } from '../generated/graphql.js';

export type TimelineEvent = TimelineEventFragment;

/** The thing that an event is about, if later events can tell more of it. */
function subjectOf(event: TimelineEvent): string {
  if ('message' in event) return event.message.id;
  if ('note' in event) return event.note.id;
  if ('run' in event) return event.run.id;
  if (event.__typename === 'ApprovalRequested') return event.approval.id;
  if ('review' in event) return event.review.id;
  if ('screening' in event) return event.screening.id;
  return event.cursor;
}

/** Each message, run and review once: where it first appeared, and as it last stood. */
export function entriesOf(events: TimelineEvent[]): TimelineEvent[] {
  const entries = new Map<string, TimelineEvent>();
  for (const event of events) {
    if (event.__typename === 'ApprovalClosed') {
      const { approval } = event;
      const request = entries.get(approval.id);
      if (request?.__typename === 'ApprovalRequested')
        entries.set(approval.id, { ...request, approval });
    }
    const subject = subjectOf(event);
    const first = entries.get(subject);
    const isUpdate =
      'message' in event ? event.__typename !== 'MessageAdded' : event.__typename === 'NoteDeleted';
    // An update to a message or a note that is further back than what has been loaded shows nothing.
    if (isUpdate && !first) continue;
    entries.set(subject, first ? { ...event, cursor: first.cursor, at: first.at } : event);
  }
  return [...entries.values()];
}

export function messagesOf(entries: TimelineEvent[]): ShownMessageFragment[] {
  return entries.flatMap((entry) => ('message' in entry ? [entry.message] : []));
}

/** -1 for a cursor that is not among the events. */
export function indexOf(events: TimelineEvent[], cursor: string | undefined): number {
  return events.findLastIndex((event) => event.cursor === cursor);
}

export function cursorOfMessage(
  events: TimelineEvent[],
  id: string | undefined,
): string | undefined {
  return events.find((event) => event.__typename === 'MessageAdded' && event.message.id === id)
    ?.cursor;
}

/** The messages that came after an event, as they now stand. */
export function messagesAfter(
  events: TimelineEvent[],
  cursor: string | undefined,
): ShownMessageFragment[] {
  return messagesOf(entriesOf(events.slice(indexOf(events, cursor) + 1)));
}

/** Whether the contact has written since the last turn ended. */
export function awaitsTurn(events: TimelineEvent[]): boolean {
  const last = events.findLast(({ __typename }) =>
    ['MessageAdded', 'TurnEnded', 'StatusChanged'].includes(__typename),
  );
  return last?.__typename === 'MessageAdded' && last.message.author === 'CONTACT';
}
