import { useState } from 'react';

export interface EditedRows<Item> {
  rows: { id: number; item: Item }[];
  add: (item: Item) => void;
  change: (id: number, item: Item) => void;
  remove: (id: number) => void;
}

/** Rows that keep their identity, and so their inputs, while they are blank, alike or moved up. */
export function useRows<Item>(
  initial: Item[],
  onChange: (items: Item[]) => void,
): EditedRows<Item> {
  const [rows, setRows] = useState(() => initial.map((item, id) => ({ id, item })));

  function replace(changed: typeof rows): void {
    setRows(changed);
    onChange(changed.map(({ item }) => item));
  }

  return {
    rows,
    add: (item) => replace([...rows, { id: (rows.at(-1)?.id ?? -1) + 1, item }]),
    change: (id, item) => replace(rows.map((row) => (row.id === id ? { id, item } : row))),
    remove: (id) => replace(rows.filter((row) => row.id !== id)),
  };
}
