import { useApolloClient } from '@apollo/client/react';
import { useDocumentVisibility } from '@mantine/hooks';
import { useEffect, useEffectEvent } from 'react';
import { MarkOwnReadDocument } from '../../generated/graphql.js';
import { useCan } from '../../session/viewer.js';
import { useLiveInbox } from '../live/live-inbox.js';

/** Marks as read what is on the screen, and only while someone can be looking at it. */
export function useMarkRead(
  id: string,
  unreadCount: number,
  upToMessageId: string | undefined,
): void {
  const apollo = useApolloClient();
  const refresh = useEffectEvent(useLiveInbox().refresh);
  const mayMark = useCan('CONVERSATIONS_WRITE');
  const isVisible = useDocumentVisibility() === 'visible' && !document.hidden;

  useEffect(() => {
    if (!mayMark || !isVisible || unreadCount === 0 || !upToMessageId) return;
    apollo.mutate({ mutation: MarkOwnReadDocument, variables: { id, upToMessageId } }).then(
      () => refresh(),
      // It stays unread, which loses nothing.
      () => {},
    );
  }, [apollo, id, upToMessageId, unreadCount, isVisible, mayMark]);
}
