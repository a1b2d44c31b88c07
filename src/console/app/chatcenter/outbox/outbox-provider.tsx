import type { ApolloClient } from '@apollo/client';
import { useApolloClient } from '@apollo/client/react';
import { useCallbackRef } from '@mantine/hooks';
import {
  createContext,
  use,
  useEffect,
  useMemo,
  useSyncExternalStore,
  type ReactNode,
} from 'react';
import { useBeforeUnload } from 'react-router';
import { problemOf, type Problem } from '../../api/problems.js';
import { LatestKeysDocument, SendTeamMessageDocument } from '../../generated/graphql.js';
import { useViewer } from '../../session/viewer.js';
import { useToasts } from '../../ui/toasts.js';
import { isPassing, Outbox, TOO_OLD } from './outbox.js';
import { StoredReplies, type Reply } from './stored-replies.js';
import { useTexts } from './texts.js';

/** On a link that has died without a word, a request would hang for minutes. */
const ANSWER_WITHIN_MS = 15_000;

const OutboxContext = createContext<Outbox | null>(null);

function withTimeout(): { fetchOptions: RequestInit } {
  return { fetchOptions: { signal: AbortSignal.timeout(ANSWER_WITHIN_MS) } };
}

async function post(apollo: ApolloClient, reply: Reply): Promise<Problem | null> {
  const { conversationId, text, file, key, lastSeen } = reply;
  try {
    const { data } = await apollo.mutate({
      mutation: SendTeamMessageDocument,
      variables: {
        conversationId,
        input: { text, uploadId: file?.id, idempotencyKey: key },
        lastSeen,
      },
      context: withTimeout(),
    });
    return data ? (data.teamMessageSend.userErrors[0] ?? null) : problemOf(null);
  } catch (error) {
    return problemOf(error);
  }
}

/** A tab that closed right after Enter never heard that its reply was stored. */
async function lookFor(apollo: ApolloClient, reply: Reply): Promise<Problem | null> {
  try {
    const { data } = await apollo.query({
      query: LatestKeysDocument,
      variables: { id: reply.conversationId },
      fetchPolicy: 'no-cache',
      context: withTimeout(),
    });
    const messages = data?.conversation?.messages.nodes ?? [];
    return messages.some(({ idempotencyKey }) => idempotencyKey === reply.key) ? null : TOO_OLD;
  } catch (error) {
    const problem = problemOf(error);
    // "Try again" would send it without the question.
    return isPassing(problem) ? problem : TOO_OLD;
  }
}

/** Around every page, so that replies go on leaving wherever the member has gone. */
export function OutboxProvider({ children }: { children: ReactNode }): ReactNode {
  const t = useTexts();
  const apollo = useApolloClient();
  const toasts = useToasts();
  const { id } = useViewer();
  const onHeld = useCallbackRef(({ conversationId, contactName }: Reply) => {
    if (!location.pathname.endsWith(conversationId)) toasts.failure(t.notSentTo(contactName));
  });
  const outbox = useMemo(
    () =>
      new Outbox({
        stored: new StoredReplies(id),
        post: (reply) => post(apollo, reply),
        lookFor: (reply) => lookFor(apollo, reply),
        onHeld,
      }),
    [apollo, id, onHeld],
  );
  useEffect(() => outbox.start(), [outbox]);
  // Nothing leaves a closed tab, and the contact would go on waiting.
  useBeforeUnload(
    (event) => outbox.list().some(({ problem }) => !problem) && event.preventDefault(),
  );
  return <OutboxContext value={outbox}>{children}</OutboxContext>;
}

export function useOutbox(): Outbox {
  const outbox = use(OutboxContext);
  if (!outbox) throw new Error('Outside OutboxProvider.');
  return outbox;
}

export function useUnsentReplies(): Reply[] {
  const { subscribe, list } = useOutbox();
  return useSyncExternalStore(subscribe, list);
}
