import { useQuery } from '@apollo/client/react';
import { useThrottledCallback } from '@mantine/hooks';
import { createContext, use, useMemo, useState, type ReactNode } from 'react';
import { useFollowing } from '../../api/use-following.js';
import { InboxEventsDocument, UnreadCountDocument } from '../../generated/graphql.js';
import { useCan } from '../../session/viewer.js';
import { UnreadContext } from '../../shell/page-title.js';
import { useHandoffAlert } from './handoff-alert.js';

/** A busy workspace raises many events a second, and the lists need not follow each. */
const REFRESH_AT_MOST_EVERY_MS = 700;

interface Live {
  isOffline: boolean;
  /** Rises whenever the lists of conversations may be out of date. */
  revision: number;
  refresh: () => void;
}

const LiveContext = createContext<Live>({ isOffline: false, revision: 0, refresh() {} });

/** Listens to the whole workspace on every page, so that a handoff is noticed from any of them. */
export function LiveInbox({ children }: { children: ReactNode }): ReactNode {
  const isEnabled = useCan('CONVERSATIONS_READ');
  const counts = useQuery(UnreadCountDocument, {
    skip: !isEnabled,
    fetchPolicy: 'no-cache',
    nextFetchPolicy: 'no-cache',
  });
  const alertOfHandoff = useHandoffAlert();
  const [revision, setRevision] = useState(0);
  const refresh = useThrottledCallback(() => {
    setRevision((earlier) => earlier + 1);
    // A failure here is one of the connection, which `trouble` shows.
    counts.refetch().catch(() => {});
  }, REFRESH_AT_MOST_EVERY_MS);

  const trouble = useFollowing({
    document: InboxEventsDocument,
    variables: {},
    isEnabled,
    load: () => Promise.resolve(refresh()),
    onEvent(event) {
      refresh();
      if (event.__typename !== 'StatusChanged' || event.status !== 'WAITING_TEAM') return;
      // When catching up, someone may have taken it already.
      if (event.conversation?.status === 'WAITING_TEAM') alertOfHandoff(event.conversation);
    },
  });

  const isOffline = trouble !== null;
  const live = useMemo(() => ({ isOffline, revision, refresh }), [isOffline, revision, refresh]);
  return (
    <LiveContext value={live}>
      <UnreadContext value={(counts.data ?? counts.previousData)?.conversationCounts.unread ?? 0}>
        {children}
      </UnreadContext>
    </LiveContext>
  );
}

export function useLiveInbox(): Live {
  return use(LiveContext);
}
