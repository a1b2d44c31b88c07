import type { Storage } from '@graphiql/toolkit';

const HISTORY_ITEMS: readonly string[] = ['graphiql:queries', 'graphiql:favorites'];

/**
 * GraphiQL saves the headers of each operation in its history, even when told not to persist
 * headers. So tabs and settings survive a reload, and the history lasts only as long as the page.
 */
export const storageWithoutHistory: Storage = {
  getItem: (name) => localStorage.getItem(name),
  setItem(name, value) {
    if (!HISTORY_ITEMS.includes(name)) localStorage.setItem(name, value);
  },
  removeItem: (name) => localStorage.removeItem(name),
  clear() {
    for (const name of explorerItems()) localStorage.removeItem(name);
  },
  get length() {
    return explorerItems().length;
  },
};

function explorerItems(): string[] {
  return Object.keys(localStorage).filter((name) => name.startsWith('graphiql:'));
}
