import { compareWithSdk } from '../against-sdk.js';

export function run(rig) {
  const targets = { ratios: { 50: 1.05, 99: 1.2 } };
  return compareWithSdk(rig, { delayMs: 300, conversations: 20, turnsPerRound: 12, targets });
}
