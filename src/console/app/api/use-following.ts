import { useEffect, useEffectEvent, useState } from 'react';
import { useSession } from '../session/session.js';
import { follow, type Following } from './follow.js';

/** Follows events for as long as the component lives. Gives the cause while the stream is broken. */
export function useFollowing<Event extends { cursor: string }, Variables>(
  following: Omit<Following<Event, Variables>, 'onTrouble'> & { isEnabled?: boolean },
): unknown {
  const { connection } = useSession();
  const { document, isEnabled = true } = following;
  const [trouble, setTrouble] = useState<unknown>(null);
  const load = useEffectEvent(following.load);
  const onEvent = useEffectEvent(following.onEvent);
  const onResume = useEffectEvent(() => following.onResume?.());
  const variablesText = JSON.stringify(following.variables);

  useEffect(() => {
    if (!isEnabled) return;
    const stop = new AbortController();
    const variables = JSON.parse(variablesText) as Omit<Variables, 'after'>;
    void follow(
      connection,
      { document, variables, load, onEvent, onResume, onTrouble: setTrouble },
      stop.signal,
    );
    return () => stop.abort();
  }, [connection, document, variablesText, isEnabled]);
  return trouble;
}
