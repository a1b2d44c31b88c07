import { useApolloClient } from '@apollo/client/react';
import { useState } from 'react';
import { problemOf, useExplain } from '../api/problems.js';
import { useFollowing } from '../api/use-following.js';
import { TimelineDocument, TimelineEventsDocument } from '../generated/graphql.js';
import { useToasts } from '../ui/toasts.js';
import type { TimelineEvent } from './entries.js';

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
  loadEarlier: () => Promise<void>;
}

function withEvent(stretch: Stretch, event: TimelineEvent): Stretch {
  const isKnown = stretch.events.some(({ cursor }) => cursor === event.cursor);
  return isKnown ? stretch : { ...stretch, events: [...stretch.events, event] };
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

  /** Findings, calls and handoffs that are on the screen may quote a message that was redacted. */
  async function readAgain(): Promise<void> {
    const latest = await read().catch(() => null);
    if (!latest) return;
    setStretch((shown) => {
      if (!shown) return shown;
      const last = shown.events.findIndex(({ cursor }) => cursor === latest.events.at(-1)?.cursor);
      return (last < 0 ? [] : shown.events.slice(last + 1)).reduce(withEvent, latest);
    });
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
      if (event.__typename === 'MessageRedacted') void readAgain();
      onChange?.();
    },
  });

  async function loadEarlier(): Promise<void> {
    const end = stretch?.before;
    try {
      const earlier = await read(end);
      setStretch((shown) =>
        earlier && shown && shown.before === end
          ? { ...earlier, events: [...earlier.events, ...shown.events] }
          : shown,
      );
    } catch (error) {
      toasts.failure(explain(problemOf(error)));
    }
  }

  return {
    events: stretch?.events,
    isGone: stretch === null,
    trouble,
    hasEarlier: Boolean(stretch?.before),
    loadEarlier,
  };
}
