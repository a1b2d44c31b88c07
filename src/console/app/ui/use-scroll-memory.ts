import { useLayoutEffect, type RefObject } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router';

/** How far each entry of the history was scrolled. */
const places = new Map<string, number>();
const OWN_MOVES = ['wheel', 'touchstart', 'pointerdown', 'keydown'];

/** Back and Forward return to the same place. The browser does that only for the window itself. */
export function useScrollMemory(scroller: RefObject<HTMLElement | null>): void {
  const { key } = useLocation();
  const isReturn = useNavigationType() === NavigationType.Pop;

  useLayoutEffect(() => {
    const box = scroller.current;
    if (!box) return;
    let wanted = isReturn ? places.get(key) : undefined;

    // The page may be too short until its data comes, so this is tried at each change.
    const changes = new MutationObserver(restore);
    function settle(): void {
      wanted = undefined;
      changes.disconnect();
    }
    function restore(): void {
      if (box && wanted !== undefined) box.scrollTop = wanted;
      if (box && box.scrollTop >= (wanted ?? 0) - 1) settle();
    }
    function remember(): void {
      if (box?.isConnected && wanted === undefined) places.set(key, box.scrollTop);
    }

    const listening = new AbortController();
    const options = { signal: listening.signal, passive: true };
    box.addEventListener('scroll', remember, options);
    for (const move of OWN_MOVES) box.addEventListener(move, settle, options);
    changes.observe(box, { childList: true, subtree: true });
    restore();
    remember();
    return () => {
      listening.abort();
      changes.disconnect();
    };
  }, [scroller, key, isReturn]);
}
