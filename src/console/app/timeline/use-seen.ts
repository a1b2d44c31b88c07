import { useDocumentVisibility } from '@mantine/hooks';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { indexOf, type TimelineEvent } from './entries.js';

/** What appeared a moment before a click was on the screen, but nobody had read it. */
const READING_MS = 1_000;

/**
 * The cursor of the last event that the member has seen: it stayed in view, in a visible tab, for
 * long enough to be noticed. It never moves back.
 */
export function useSeen(events: TimelineEvent[], inView: string | undefined): string | undefined {
  const isVisible = useDocumentVisibility() === 'visible' && !document.hidden;
  const shown = isVisible ? inView : undefined;
  const [seen, setSeen] = useState<string>();
  const timers = useRef(new Set<number>());
  // The member opened the conversation to look at it.
  if (seen === undefined && shown !== undefined) setSeen(shown);

  const confirm = useEffectEvent((cursor: string): void => {
    const index = indexOf(events, cursor);
    if (index > indexOf(events, seen) && index <= indexOf(events, shown)) setSeen(cursor);
  });
  useEffect(() => {
    if (shown === undefined) return;
    // Each has a timer of its own, so that a steady flow of events does not keep all of them unseen.
    const timer = window.setTimeout(() => {
      timers.current.delete(timer);
      confirm(shown);
    }, READING_MS);
    timers.current.add(timer);
  }, [shown]);
  useEffect(() => {
    const running = timers.current;
    return () => running.forEach(clearTimeout);
  }, []);
  return seen;
}
