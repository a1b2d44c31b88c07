import { compareWithSdk } from '../against-sdk.js';

export function run(rig) {
  const targets = { ratios: { 95: 1.15 }, memoryMb: 400 };
  return compareWithSdk(rig, { delayMs: 1_000, conversations: 200, turnsPerRound: 5, targets });
}
