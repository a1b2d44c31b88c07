import { useLayoutEffect, useState, useSyncExternalStore } from 'react';

/** The open dialogs, the latest last. */
let open: object[] = [];
const listeners = new Set<() => void>();

function setOpen(dialogs: object[]): void {
  open = dialogs;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** False for a dialog while a later one is open. */
export function useIsOnTop(): boolean {
  const [dialog] = useState({});
  useLayoutEffect(() => {
    setOpen([...open, dialog]);
    return () => setOpen(open.filter((each) => each !== dialog));
  }, [dialog]);
  return useSyncExternalStore(subscribe, () => !open.includes(dialog) || open.at(-1) === dialog);
}
