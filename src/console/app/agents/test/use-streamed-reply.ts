import { print } from 'graphql';
import { useEffect, useState } from 'react';
import { TestChunksDocument, type TestChunksSubscription } from '../../generated/graphql.js';
import { useSession } from '../../session/session.js';
import { messagesOf, type TimelineEvent } from '../../timeline/entries.js';

interface Streamed {
  draftId: string;
  chunks: string[];
}

function withChunk(so: Streamed | null, chunk: TestChunksSubscription['chunk']): Streamed | null {
  const { draftId, index, text } = chunk;
  const chunks = so?.draftId === draftId ? so.chunks : [];
  // After a missed chunk, the text would be one that the agent never wrote.
  return index === chunks.length ? { draftId, chunks: [...chunks, text] } : so;
}

/** The reply as it is being written, until its message comes. Only an agent with no guardrail has one. */
export function useStreamedReply(id: string | undefined, events: TimelineEvent[]): string {
  const { socket } = useSession().connection;
  const [streamed, setStreamed] = useState<Streamed | null>(null);
  const [resumptions, setResumptions] = useState(0);

  useEffect(() => {
    if (!id) return;
    let isBroken = false;
    const stop = socket.subscribe<TestChunksSubscription>(
      { query: print(TestChunksDocument), variables: { id } },
      {
        next: ({ data }) => data && setStreamed((so) => withChunk(so, data.chunk)),
        error: () => (isBroken = true),
        complete() {},
      },
    );
    // The timeline opens the socket again after a break.
    const stopWaiting = socket.on('connected', () => isBroken && setResumptions(resumptions + 1));
    return () => {
      stop();
      stopWaiting();
    };
  }, [socket, id, resumptions]);

  const lastEnd = events.findLast(({ __typename }) => __typename === 'TurnEnded')?.cursor;
  const [clearedAt, setClearedAt] = useState(lastEnd);
  if (lastEnd !== clearedAt) {
    setClearedAt(lastEnd);
    setStreamed(null);
  }

  const hasArrived = messagesOf(events).some(({ draftId }) => draftId === streamed?.draftId);
  return streamed && !hasArrived ? streamed.chunks.join('') : '';
}
