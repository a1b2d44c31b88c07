import { LRUCache } from 'lru-cache';

const MAX_CHARACTERS = 2_000_000;
const MAX_ENTRIES = 2_000;
/** Short, since a text may be a contact's, who may be erased. */
const KEEP_MS = 60_000;

/**
 * A pure function that keeps its latest results, for what every turn of an agent would work out
 * again. Callers share a result and must not change it.
 */
export function memoize<Rest extends string[], Result extends object | string>(
  compute: (text: string, ...rest: Rest) => Result,
): (text: string, ...rest: Rest) => Result {
  // By the first text alone: it may be long, and a string that is used again keeps its hash.
  const byText = new LRUCache<string, Map<string, Result>>({
    max: MAX_ENTRIES,
    maxSize: MAX_CHARACTERS,
    sizeCalculation: (_results, text) => text.length + 1,
    ttl: KEEP_MS,
    ttlAutopurge: true,
  });
  return (text, ...rest) => {
    let results = byText.get(text);
    if (!results) byText.set(text, (results = new Map<string, Result>()));
    const key = JSON.stringify(rest);
    const result = results.get(key) ?? compute(text, ...rest);
    results.set(key, result);
    return result;
  };
}
