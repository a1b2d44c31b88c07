import { entries } from '../phrases.js';

const MASCULINE_ENDINGS = ['o', 'os', 'a', 'as', 'inho', 'inhos', 'inha', 'inhas', 'ao', 'ona'];
const FEMININE_ENDINGS = ['a', 'as', 'inha', 'inhas', 'ao', 'ona'];

/** Each word of a list in its regular genders, plurals, diminutives and augmentatives. */
export function inflected(list: string): string[] {
  return entries(list).flatMap(formsOf);
}

function formsOf(word: string): string[] {
  const stem = word.slice(0, -1);
  if (word.endsWith('ao')) {
    return [word, ...['oes', 'ona', 'onas'].map((end) => word.slice(0, -2) + end)];
  }
  if (word.endsWith('o')) return MASCULINE_ENDINGS.map((ending) => attach(stem, ending));
  if (word.endsWith('a')) return FEMININE_ENDINGS.map((ending) => attach(stem, ending));
  if (word.endsWith('til')) return [word, `${word.slice(0, -2)}eis`];
  if (word.endsWith('l')) return [word, `${stem}is`];
  return [word, `${word}s`, `${word}zinho`, `${word}zinha`];
}

function attach(stem: string, ending: string): string {
  const keepsHardSound = stem.endsWith('c') && ending.startsWith('i');
  return keepsHardSound ? `${stem.slice(0, -1)}qu${ending}` : stem + ending;
}
