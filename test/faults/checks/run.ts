import { TRIGGERS } from '../scenes.js';
import { countRaces, PAUSED_DRAFTS, REMINDERS_IN_FAULTS } from './races.js';

const PROMISED_RECOVERY_MS = 30_000;

/** The nodes got over every fault by themselves, and refused requests only as retryable. */
export function checkRecovery({ isShort, faults, stalls, pending, crashes, surprises }) {
  // The short run shares CI's machine, whose speed it cannot count on.
  const kills = isShort ? [] : faults.filter(({ kind }) => kind === 'node killed');
  const late = kills.filter(({ recoveryMs }) => recoveryMs > PROMISED_RECOVERY_MS);
  return [
    ...stalls,
    ...late.map(({ recoveryMs }) => `A dead node's turns took ${recoveryMs} ms to finish.`),
    ...pending.map((what) => `Still pending at the end: ${what}.`),
    ...crashes.map((crash) => `A node ended by itself (${crash}).`),
    ...[...new Set(surprises)].map((answer) => `An unexpected answer: ${answer}`),
  ];
}

/** A run in which nothing was at stake would pass every other check. */
export function checkCoverage(evidence) {
  const { faultKinds, faults, writes, runs, reviews, findings, sentToPhones, subscribers } =
    evidence;
  const occurred = {
    'write answered from the record': runs.some(({ status }) => status === 'REPEATED'),
    "judge's finding": findings.some(({ kind }) => kind === 'OUTPUT_UNANSWERED'),
    'message to a phone': sentToPhones.length > 0,
  };
  if (faultKinds.includes('node killed')) {
    occurred['unconfirmed write'] = runs.some(({ status }) => status === 'UNCONFIRMED');
    occurred['resumed subscription'] = subscribers.some(({ resumptions }) => resumptions > 0);
  }
  for (const name of Object.keys(TRIGGERS)) {
    occurred[`call of ${name}`] = writes.some(({ trigger }) => trigger === name);
  }
  for (const name of ['PASSED', 'LOGGED', 'RERUN', 'HANDED_OFF']) {
    occurred[`${name} review`] = reviews.some(({ outcome }) => outcome === name);
  }
  for (const [what, count] of Object.entries(countRaces(evidence))) occurred[what] = count > 0;
  if (!faultKinds.includes('model asks for a pause')) delete occurred[PAUSED_DRAFTS];
  if (!faultKinds.includes('node killed')) delete occurred[REMINDERS_IN_FAULTS];
  for (const name of faultKinds) {
    occurred[`work hit by "${name}"`] = faults.some(({ kind, hits }) => kind === name && hits > 0);
  }
  return Object.keys(occurred)
    .filter((what) => !occurred[what])
    .map((what) => `The run had no ${what}.`);
}
