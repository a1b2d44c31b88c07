import { compareWithSdk } from '../against-sdk.js';

export async function run(rig) {
  const load = { delayMs: 1_000, turnsPerRound: 5 };
  const targets = { ratios: { 95: 1.15 }, memoryMb: 400 };
  const missedBefore = rig.report.missed.length;
  await compareWithSdk(rig, { ...load, conversations: 200, targets });
  if (rig.report.missed.length === missedBefore) return;
  // Tells a slow turn from a machine that is too small for 100 turns a second.
  await compareWithSdk(rig, {
    ...load,
    conversations: 100,
    targets: { ratios: { 95: undefined } },
  });
}
