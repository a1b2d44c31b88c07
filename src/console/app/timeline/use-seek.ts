import { useEffect, useEffectEvent, useState } from 'react';
import { cursorOfMessage } from './entries.js';
import type { Timeline } from './use-timeline.js';

/** Loads earlier pages until the message is there, and shows it. Gives true while it is on its way. */
export function useSeek(
  { events = [], hasEarlier, loadEarlier }: Timeline,
  messageId: string | undefined,
  show: (messageId: string) => void,
): boolean {
  const [reached, setReached] = useState<string>();
  const isSeeking = messageId !== undefined && reached !== messageId;
  if (messageId === undefined && reached !== undefined) setReached(undefined);

  const step = useEffectEvent(async (id: string): Promise<void> => {
    if (cursorOfMessage(events, id)) show(id);
    else if (hasEarlier && (await loadEarlier())) return;
    setReached(id);
  });
  const first = events[0]?.cursor;
  useEffect(() => {
    if (isSeeking) void step(messageId);
  }, [isSeeking, messageId, first]);
  return isSeeking;
}
