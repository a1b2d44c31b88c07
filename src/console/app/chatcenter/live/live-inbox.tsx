import { useApolloClient } from '@apollo/client/react';
import { createContext, use, useEffect, useMemo, useState, type ReactNode } from 'react';
import { useFollowing } from '../../api/use-following.js';
import { useRefresh } from '../../api/use-refresh.js';
import {
  InboxEventsDocument,
  UnreadCountDocument,
  ViewerDocument,
} from '../../generated/graphql.js';
import { useCan, useViewer } from '../../session/viewer.js';
import { UnreadContext } from '../../shell/page-title.js';
import { useAlerts } from './alerts.js';

/** A busy workspace raises many events a second, and the lists need not follow each. */
const REFRESH_AT_MOST_EVERY_MS = 700;
/** Reading in another tab, a change of role and a newly configured model raise no event. */
const REFRESH_AT_LEAST_EVERY_MS = 15_000;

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
  const apollo = useApolloClient();
  const viewer = useViewer();
  const alert = useAlerts();
  const [unread, setUnread] = useState(0);
  const [revision, setRevision] = useState(0);
  const refresh = useRefresh(async () => {
    setRevision((earlier) => earlier + 1);
    const { data } = await apollo.query({ query: UnreadCountDocument, fetchPolicy: 'no-cache' });
    setUnread(data?.conversationCounts.myUnread ?? 0);
  }, REFRESH_AT_MOST_EVERY_MS);

  const refreshWithViewer = useRefresh(async () => {
    refresh();
    await apollo.query({ query: ViewerDocument, fetchPolicy: 'network-only' });
  }, REFRESH_AT_MOST_EVERY_MS);

  useEffect(() => {
    if (!isEnabled) return;
    const timer = setInterval(refreshWithViewer, REFRESH_AT_LEAST_EVERY_MS);
    return () => clearInterval(timer);
  }, [isEnabled, refreshWithViewer]);

  const trouble = useFollowing({
    document: InboxEventsDocument,
    variables: {},
    isEnabled,
    load: () => Promise.resolve(refresh()),
    onResume: refreshWithViewer,
    onEvent(event) {
      refresh();
      // When catching up, someone may have dealt with it already.
      if (event.__typename === 'AttentionRaised') {
        const { conversation, reason } = event;
        if (conversation?.attention?.includes(reason)) alert.attention(conversation, reason);
      } else if (event.__typename === 'StatusChanged' && event.status === 'WAITING_TEAM') {
        if (event.conversation?.status === 'WAITING_TEAM') alert.waiting(event.conversation);
      } else if (event.__typename === 'StatusChanged' && event.assignee?.id === viewer.id) {
        const { conversation, changedBy } = event;
        if (conversation?.assignee?.id === viewer.id && changedBy && changedBy.id !== viewer.id) {
          alert.passed(conversation, changedBy.name);
        }
      }
    },
  });

  const isOffline = trouble !== null;
  const live = useMemo(() => ({ isOffline, revision, refresh }), [isOffline, revision, refresh]);
  return (
    <LiveContext value={live}>
      <UnreadContext value={unread}>{children}</UnreadContext>
    </LiveContext>
  );
}

export function useLiveInbox(): Live {
  return use(LiveContext);
}
