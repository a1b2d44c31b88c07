import { useApolloClient } from '@apollo/client/react';
import { useState } from 'react';
import { problemOf, useExplain } from '../api/problems.js';
import { useFollowing } from '../api/use-following.js';
import { TimelineDocument, TimelineEventsDocument } from '../generated/graphql.js';
import { useToasts } from '../ui/toasts.js';
import { indexOf, type TimelineEvent } from './entries.js';

interface Stretch {
  events: TimelineEvent[];
  /** Where the events before these end, if there are any. */
  before: string | null;
}

export interface Timeline {
  /** Undefined until the first page is in. */
  events: TimelineEvent[] | undefined;
  isGone: boolean;
  trouble: unknown;
  hasEarlier: boolean;
  /** Gives false if that failed. */
  loadEarlier: () => Promise<boolean>;
  /** Reads the latest events without waiting for the socket, and gives them. */
  catchUp: () => Promise<TimelineEvent[]>;
}

function withEvent(stretch: Stretch, event: TimelineEvent): Stretch {
  const isKnown = stretch.events.some(({ cursor }) => cursor === event.cursor);
  return isKnown ? stretch : { ...stretch, events: [...stretch.events, event] };
}

/** What was read replaces its own part of what is shown. The pages before it and the events since stay. */
function merged(shown: Stretch, read: Stretch): Stretch {
  const first = indexOf(shown.events, read.events[0]?.cursor);
  const last = indexOf(shown.events, read.events.at(-1)?.cursor);
  const since = last < 0 ? [] : shown.events.slice(last + 1);
  if (first <= 0) return { ...read, events: [...read.events, ...since] };
  return { ...shown, events: [...shown.events.slice(0, first), ...read.events, ...since] };
}

/** One conversation's events, live, once it has an id. Another conversation needs another `key`. */
export function useTimeline(id = '', onChange?: () => void): Timeline {
  const apollo = useApolloClient();
  const explain = useExplain();
  const toasts = useToasts();
  const [stretch, setStretch] = useState<Stretch | null>();

  async function read(before?: string | null): Promise<Stretch | null> {
    const variables = { id, before };
    const { data } = await apollo.query({
      query: TimelineDocument,
      variables,
      fetchPolicy: 'no-cache',
    });
    const page = data?.conversation?.timeline;
    if (!page) return null;
    return {
      events: page.nodes,
      before: page.pageInfo.hasPreviousPage ? page.pageInfo.startCursor : null,
    };
  }

  /** The latest events, back to this one. */
  async function readBackTo(cursor: string | undefined): Promise<Stretch | null> {
    let all = await read();
    while (all?.before && cursor && indexOf(all.events, cursor) < 0) {
      const earlier = await read(all.before);
      all = earlier && { ...earlier, events: [...earlier.events, ...all.events] };
    }
    return all;
  }

  /** Gives no events if the server cannot be reached, which the layout shows. */
  async function readAgain(from: TimelineEvent | undefined): Promise<TimelineEvent[]> {
    const latest = await readBackTo(from?.cursor).catch(() => null);
    if (latest) setStretch((shown) => shown && merged(shown, latest));
    return latest?.events ?? [];
  }

  const trouble = useFollowing({
    document: TimelineEventsDocument,
    variables: { id },
    isEnabled: id !== '' && stretch !== null,
    async load() {
      setStretch(await read());
      onChange?.();
    },
    onResume: onChange,
    onEvent(event) {
      const isDeleted = event.__typename === 'ConversationDeleted';
      setStretch((shown) => (isDeleted ? null : shown && withEvent(shown, event)));
      // Findings, calls and handoffs that are on the screen may quote the message.
      if (event.__typename === 'MessageRedacted') void readAgain(stretch?.events[0]);
      onChange?.();
    },
  });

  async function loadEarlier(): Promise<boolean> {
    const end = stretch?.before;
    try {
      const earlier = await read(end);
      setStretch((shown) =>
        earlier && shown && shown.before === end
          ? { ...earlier, events: [...earlier.events, ...shown.events] }
          : shown,
      );
      return earlier !== null;
    } catch (error) {
      toasts.failure(explain(problemOf(error)));
      return false;
    }
  }

  return {
    events: stretch?.events,
    isGone: stretch === null,
    trouble,
    hasEarlier: Boolean(stretch?.before),
    loadEarlier,
    catchUp: () => readAgain(stretch?.events.at(-1)),
  };
}
