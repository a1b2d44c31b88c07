import type { ApolloClient } from '@apollo/client';
import { useApolloClient } from '@apollo/client/react';
import { useEffect, useState } from 'react';
import type { List } from '../../api/use-list.js';
import {
  QueueCountsDocument,
  QueuePageDocument,
  type ConversationFilter,
  type QueueCountsQuery,
  type QueuedFragment,
} from '../../generated/graphql.js';
import { useLiveInbox } from '../live/live-inbox.js';

export type Counts = QueueCountsQuery['conversationCounts'];

interface Reading {
  conversations: QueuedFragment[];
  hasMore: boolean;
  counts?: Counts;
  /** The newest event before the reading began, so the rows show all up to it. */
  cursor?: string;
}

/** An event can move a conversation anywhere in the list, so all the pages shown are read again. */
async function read(
  apollo: ApolloClient,
  filter: ConversationFilter,
  pages: number,
): Promise<Reading> {
  const fetchPolicy = 'no-cache';
  const counted = await apollo.query({
    query: QueueCountsDocument,
    variables: { filter },
    fetchPolicy,
  });
  const found = new Map<string, QueuedFragment>();
  let after: string | null | undefined;
  for (let page = 0; page < pages && after !== null; page += 1) {
    const { data } = await apollo.query({
      query: QueuePageDocument,
      variables: { filter, search: filter.search, after },
      fetchPolicy,
    });
    for (const conversation of data?.conversations.nodes ?? [])
      found.set(conversation.id, conversation);
    after = data?.conversations.pageInfo.hasNextPage ? data.conversations.pageInfo.endCursor : null;
  }
  return {
    conversations: [...found.values()],
    hasMore: after !== null,
    counts: counted.data?.conversationCounts,
    cursor: counted.data?.eventCursor,
  };
}

export function useQueue(
  filter: ConversationFilter,
): List<QueuedFragment> & Pick<Reading, 'counts' | 'cursor'> {
  const apollo = useApolloClient();
  const { revision, isOffline, refresh } = useLiveInbox();
  const filterText = JSON.stringify(filter);
  const [wanted, setWanted] = useState({ filterText, pages: 1 });
  const pages = wanted.filterText === filterText ? wanted.pages : 1;
  const [shown, setShown] = useState<Reading & { filterText: string; pages: number }>();
  const [error, setError] = useState<unknown>();
  // News waits for the reading under way, or a slow search would pile up requests before a reply.
  const [round, setRound] = useState({ revision, isOver: false });
  if (round.isOver && round.revision !== revision) setRound({ revision, isOver: false });

  useEffect(() => {
    let isWanted = true;
    function end(failure: unknown, reading?: Reading): void {
      if (!isWanted) return;
      if (reading) setShown({ ...reading, filterText, pages });
      setError(failure);
      setRound({ revision: round.revision, isOver: true });
    }
    read(apollo, JSON.parse(filterText) as ConversationFilter, pages).then(
      (reading) => end(undefined, reading),
      end,
    );
    return () => void (isWanted = false);
  }, [apollo, filterText, pages, round.revision]);

  const current = shown?.filterText === filterText ? shown : undefined;
  return {
    data: current?.conversations,
    counts: shown?.counts,
    cursor: current?.cursor,
    error: isOffline ? undefined : error,
    refetch: () => Promise.resolve(refresh()),
    hasMore: current?.hasMore ?? false,
    isLoadingMore: error === undefined && current?.pages !== pages,
    loadMore: () => Promise.resolve(setWanted({ filterText, pages: pages + 1 })),
  };
}
