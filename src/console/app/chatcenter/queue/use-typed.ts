import { useDebouncedCallback } from '@mantine/hooks';
import { useState } from 'react';

/** A field shows what is being typed until, after a pause, the address has it too. */
export function useTyped(
  settled: string,
  settle: (text: string) => void,
): [string, (text: string) => void] {
  const [pending, setPending] = useState<string | null>(null);
  const settleSoon = useDebouncedCallback(settle, 250);
  if (pending === settled) setPending(null);

  function type(text: string): void {
    setPending(text);
    settleSoon(text);
  }
  return [pending ?? settled, type];
}
