import { compareWithSdk } from '../against-sdk.js';
import { newPhones } from '../phones.js';

export function run(rig) {
  const load = { delayMs: 300, conversations: 20, turnsPerRound: 12 };
  const way = { name: 'by WhatsApp', newCallers: newPhones };
  return compareWithSdk(rig, { ...load, way, targets: { ratios: { 50: 1.1 } } });
}
