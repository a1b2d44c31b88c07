import { compareWithSdk } from '../against-sdk.js';

export function run(rig) {
  const load = { delayMs: 300, conversations: 20, turnsPerRound: 10 };
  return compareWithSdk(rig, { ...load, embedded: true, targets: { ratios: { 50: 1.15 } } });
}
