import { LRUCache } from 'lru-cache';
import type { Load } from '../platform/database/batching.js';

const MAX_ENTRIES = 2_000;
/** Characters of JSON. The largest agent that the limits allow has about half as many. */
const MAX_SIZE = 64_000_000;

export interface Sized<Value> {
  value: Value;
  /** In characters of JSON. */
  size: number;
}

/**
 * Caches what is built from a version, by the version's id. Versions never change, so nothing
 * expires or needs invalidating. Callers share a value and must not change it.
 */
export function cacheByVersion<Value>(build: Load<Sized<Value> | null>): Load<Value | null> {
  const cache = new LRUCache<string, Sized<Value>>({
    max: MAX_ENTRIES,
    maxSize: MAX_SIZE,
    sizeCalculation: ({ size }) => size,
    fetchMethod: async (versionId) => (await build(versionId)) ?? undefined,
    // Otherwise an entry that is evicted while it is being built fails those who wait for it.
    ignoreFetchAbort: true,
  });
  return async (versionId) => (await cache.fetch(versionId))?.value ?? null;
}
