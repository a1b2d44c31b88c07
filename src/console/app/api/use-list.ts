import type { OperationVariables, TypedDocumentNode } from '@apollo/client';
import { useQuery } from '@apollo/client/react';
import { canonicalStringify, print } from '@apollo/client/utilities';
import { useEffect, useEffectEvent, useState } from 'react';
import { NavigationType, useNavigationType } from 'react-router';
import { useToasts } from '../ui/toasts.js';
import { problemOf, useExplain } from './problems.js';

interface Connection {
  nodes: unknown[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

export interface List<Node> {
  /** The items so far. While new variables load, those of the old ones. */
  data: Node[] | undefined;
  error?: unknown;
  refetch: () => Promise<unknown>;
  hasMore: boolean;
  isLoadingMore: boolean;
  loadMore: () => Promise<void>;
}

/** How many items each list had when it was last shown, for whoever comes Back to it. */
const lengths = new Map<string, number>();

/**
 * For a query that takes `$after`, gives its connection the alias `list`, and selects `...NextPage`.
 * A refetch brings only the first page, so the others that were shown are then read again.
 */
export function useList<Listed extends Connection, Variables extends OperationVariables>(
  document: TypedDocumentNode<{ list: Listed }, Variables>,
  variables: NoInfer<Variables>,
): List<Listed['nodes'][number]> & { connection: Listed | undefined } {
  const query = useQuery(document as TypedDocumentNode<{ list: Listed }>, { variables });
  const explain = useExplain();
  const toasts = useToasts();
  const [isLoadingMore, setLoadingMore] = useState(false);
  const read = (query.data ?? (query.error ? undefined : query.previousData))?.list;

  const name = print(document) + canonicalStringify(variables);
  const isReturn = useNavigationType() === NavigationType.Pop;
  const start = { name, length: isReturn ? (lengths.get(name) ?? 0) : 0, list: read };
  const [kept, keep] = useState(start);
  const shown = kept.name === name ? kept : start;
  const isShort = !!query.data && !!read?.pageInfo.hasNextPage && read.nodes.length < shown.length;
  // The longer list stays on the screen meanwhile, so that the page does not jump.
  const list = isShort ? (shown.list ?? read) : read;
  if (kept.name !== name || kept.list !== list) keep({ ...shown, list });

  function setLength(length: number): void {
    keep((current) => (current.name === name ? { ...current, length } : current));
  }

  async function loadMore(): Promise<void> {
    const after = read?.pageInfo.endCursor;
    const before = read?.nodes.length ?? 0;
    setLoadingMore(true);
    try {
      const { data } = await query.fetchMore({
        variables: { after },
        updateQuery: (earlier, { fetchMoreResult: { list: next } }) =>
          // After a refetch meanwhile, this page no longer follows the list's end.
          earlier.list.pageInfo.endCursor === after
            ? { list: { ...next, nodes: [...earlier.list.nodes, ...next.nodes] } }
            : earlier,
      });
      if (!isShort) setLength(before + (data?.list.nodes.length ?? 0));
    } catch (error) {
      setLength(before);
      toasts.failure(explain(problemOf(error)));
    }
    setLoadingMore(false);
  }

  const catchUp = useEffectEvent(() => void loadMore());
  const mustCatchUp = isShort && !query.loading && !isLoadingMore;
  useEffect(() => {
    if (mustCatchUp) catchUp();
  }, [mustCatchUp]);
  useEffect(() => void lengths.set(name, shown.length), [name, shown.length]);

  return {
    data: list?.nodes,
    connection: list,
    error: query.error,
    refetch: () => query.refetch(),
    hasMore: list?.pageInfo.hasNextPage ?? false,
    isLoadingMore: isLoadingMore || isShort,
    loadMore,
  };
}
