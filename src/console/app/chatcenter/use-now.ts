import { useInterval } from '@mantine/hooks';
import { useState } from 'react';

/** The time, to the few seconds that a wait shown in minutes needs. */
export function useNow(): number {
  const [now, setNow] = useState(Date.now);
  useInterval(() => setNow(Date.now()), 15_000, { autoInvoke: true });
  return now;
}
