import { useCallbackRef } from '@mantine/hooks';
import { useCallback, useEffect, useRef } from 'react';

/**
 * Gives the function that asks for `read` to run again. Readings never overlap, so a slow server
 * is asked less often, and the last request is always followed by a reading.
 */
export function useRefresh(read: () => Promise<unknown>, pauseMs: number): () => void {
  const readNow = useCallbackRef(read);
  const isWanted = useRef(false);
  const isReading = useRef(false);
  useEffect(() => () => void (isWanted.current = false), []);

  return useCallback(() => {
    async function readWhileWanted(): Promise<void> {
      isReading.current = true;
      while (isWanted.current) {
        isWanted.current = false;
        // A failure is one of the connection, which the layout shows.
        await readNow().catch(() => {});
        await new Promise((resolve) => setTimeout(resolve, pauseMs));
      }
      isReading.current = false;
    }
    isWanted.current = true;
    if (!isReading.current) void readWhileWanted();
  }, [readNow, pauseMs]);
}
