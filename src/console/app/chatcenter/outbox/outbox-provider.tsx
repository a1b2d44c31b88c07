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
import { problemOf, type Problem } from '../../api/problems.js';
import { SendTeamMessageDocument } from '../../generated/graphql.js';
import { useViewer } from '../../session/viewer.js';
import { useToasts } from '../../ui/toasts.js';
import { Outbox } from './outbox.js';
import { StoredReplies, type Reply } from './stored-replies.js';
import { useTexts } from './texts.js';

/** On a link that has died without a word, a request would hang for minutes. */
const ANSWER_WITHIN_MS = 15_000;

const OutboxContext = createContext<Outbox | null>(null);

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
      context: { fetchOptions: { signal: AbortSignal.timeout(ANSWER_WITHIN_MS) } },
    });
    return data ? (data.teamMessageSend.userErrors[0] ?? null) : problemOf(null);
  } catch (error) {
    return problemOf(error);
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
      new Outbox({ stored: new StoredReplies(id), post: (reply) => post(apollo, reply), onHeld }),
    [apollo, id, onHeld],
  );
  useEffect(() => outbox.start(), [outbox]);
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
