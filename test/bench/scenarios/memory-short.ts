import { expectFlatHeap } from '../flat-heap.js';

export function run(rig) {
  return expectFlatHeap(rig, { embedded: true, fromTurn: 200, toTurn: 1_000, idleMinutes: 0 });
}
