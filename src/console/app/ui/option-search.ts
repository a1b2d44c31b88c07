import type { ComboboxItem, ComboboxParsedItem, OptionsFilter } from '@mantine/core';

/** So that "São Paulo" and "Sao_Paulo" are the same words. */
function plain(text: string): string {
  return text
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ');
}

/** Keeps the options whose text has every word of the search, in any order. */
export function searchIn(textOf: (option: ComboboxItem) => string): OptionsFilter {
  return ({ options, search, limit }) => {
    const words = plain(search).split(' ');
    const fits = (option: ComboboxItem): boolean => {
      const text = plain(textOf(option));
      return words.every((word) => text.includes(word));
    };
    const found = options.flatMap((each): ComboboxParsedItem[] => {
      if (!('group' in each)) return fits(each) ? [each] : [];
      const items = each.items.filter(fits);
      return items.length > 0 ? [{ ...each, items }] : [];
    });
    return found.slice(0, limit);
  };
}

/** The theme gives this to every field with options. */
export const searchLabels = searchIn(({ label }) => label);
