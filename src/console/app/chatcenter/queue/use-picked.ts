import { useState } from 'react';
import type { ConversationFilter, QueuedFragment } from '../../generated/graphql.js';

/** As many as the API takes at once. */
export const MAX_PICKED = 200;

/** A row as it was when it was ticked, with the cursor that proves so to the server. */
export type PickedRow = QueuedFragment & { lastSeen: string };

export interface Picked {
  all: PickedRow[];
  has: (id: string) => boolean;
  add: (rows: QueuedFragment[]) => void;
  remove: (id: string) => void;
  clear: () => void;
}

/** The ticked rows. Another queue or filter starts with none. */
export function usePicked(filter: ConversationFilter, cursor: string | undefined): Picked {
  const list = JSON.stringify(filter);
  const [{ all, pickedIn }, setPicked] = useState({ all: [] as PickedRow[], pickedIn: list });
  const set = (rows: PickedRow[]): void => setPicked({ all: rows, pickedIn: list });
  if (pickedIn !== list) set([]);

  const has = (id: string): boolean => all.some((row) => row.id === id);
  return {
    all,
    has,
    add(rows) {
      if (cursor === undefined) return;
      const added = rows.filter(({ id }) => !has(id)).map((row) => ({ ...row, lastSeen: cursor }));
      set([...all, ...added].slice(0, MAX_PICKED));
    },
    remove: (id) => set(all.filter((row) => row.id !== id)),
    clear: () => set([]),
  };
}
