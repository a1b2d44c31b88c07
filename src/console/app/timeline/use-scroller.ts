import { useCallbackRef } from '@mantine/hooks';
import { useEffect, useLayoutEffect, useRef, useState, type RefObject } from 'react';

/** Within this many pixels of the end, the view follows new messages. */
const NEAR_END = 24;

export interface Scroller {
  /** For the element that scrolls. It is reversed, so its `scrollTop` is 0 at the end. */
  ref: RefObject<HTMLDivElement | null>;
  onScroll: () => void;
  isAtEnd: boolean;
  /** The last message whose end is not below the view. */
  lastInView: string | undefined;
  toEnd: () => void;
  toMessage: (id: string) => void;
}

function messagesIn(box: HTMLElement): HTMLElement[] {
  return [...box.querySelectorAll<HTMLElement>('[data-message-id]')];
}

/** How far the thread's end is below a message, which scrolling does not change. */
function depthOf(message: HTMLElement): number {
  const end = message.parentElement?.getBoundingClientRect().bottom ?? 0;
  return end - message.getBoundingClientRect().top;
}

/**
 * Keeps what is being read in its place while the thread grows, and tells what is in view. The
 * browser's own anchoring would hold on to "Show earlier", and jump with it.
 */
export function useScroller(): Scroller {
  const ref = useRef<HTMLDivElement>(null);
  const anchor = useRef<{ message: HTMLElement; depth: number }>(undefined);
  const [isAtEnd, setAtEnd] = useState(true);
  const [lastInView, setLastInView] = useState<string>();

  const settle = useCallbackRef((): void => {
    const box = ref.current;
    if (!box) return;
    const isFollowing = box.scrollTop >= -NEAR_END;
    if (!isFollowing && anchor.current?.message.isConnected) {
      const growth = depthOf(anchor.current.message) - anchor.current.depth;
      if (Math.abs(growth) >= 1) box.scrollTop -= growth;
    }

    const { top, bottom } = box.getBoundingClientRect();
    const messages = messagesIn(box);
    const message =
      messages.findLast((each) => each.getBoundingClientRect().top <= top) ?? messages[0];
    anchor.current = message && { message, depth: depthOf(message) };
    const last = messages.findLast(
      (each) => each.getBoundingClientRect().bottom <= bottom + NEAR_END,
    );
    setAtEnd(isFollowing);
    setLastInView(last?.dataset.messageId);
  });

  useLayoutEffect(settle);
  useEffect(() => {
    // A picture that loads, or a card that opens, changes the height without a render here.
    const sizes = new ResizeObserver(settle);
    for (const box of [ref.current, ref.current?.firstElementChild]) if (box) sizes.observe(box);
    return () => sizes.disconnect();
  }, [settle]);

  const toEnd = useCallbackRef((): void => {
    ref.current?.scrollTo({ top: 0 });
    settle();
  });
  const toMessage = useCallbackRef((id: string): void => {
    const messages = ref.current ? messagesIn(ref.current) : [];
    settle();
    messages.find(({ dataset }) => dataset.messageId === id)?.scrollIntoView({ block: 'center' });
    settle();
  });
  return { ref, onScroll: settle, isAtEnd, lastInView, toEnd, toMessage };
}
