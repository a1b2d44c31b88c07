import { expectFlatHeap } from '../flat-heap.js';

export function run(rig) {
  return expectFlatHeap(rig, { embedded: true, fromTurn: 1_000, toTurn: 2_000, idleMinutes: 0 });
}
