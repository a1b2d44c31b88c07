import { LRUCache } from 'lru-cache';

const MAX_CHARACTERS = 2_000_000;
const MAX_ENTRIES = 2_000;
/** Short, since a text may be a contact's, who may be erased. */
const KEEP_MS = 60_000;

/**
 * A pure function that keeps its latest results, for what every turn of an agent would work out
 * again. Callers share a result and must not change it.
 */
export function memoize<Texts extends string[], Result extends object | string>(
  compute: (...texts: Texts) => Result,
): (...texts: Texts) => Result {
  const results = new LRUCache<string, Result>({
    max: MAX_ENTRIES,
    maxSize: MAX_CHARACTERS,
    sizeCalculation: (_result, key) => key.length,
    ttl: KEEP_MS,
    ttlAutopurge: true,
  });
  return (...texts) => {
    const key = JSON.stringify(texts);
    const known = results.get(key);
    if (known !== undefined) return known;
    const result = compute(...texts);
    results.set(key, result);
    return result;
  };
}
