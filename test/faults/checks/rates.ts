import { CONTACT_RATE, readMessage } from '../scenes.js';

/** A node counts by itself whenever Redis is slow. Two that always did would allow twice the rate. */
const MOST_ALLOWED = 1.5 * CONTACT_RATE;
/** A timer may fire a little early. */
const SLACK_MS = 20;

/** Nodes count a contact's rate together, store nothing that they refuse, and wait when the model asks. */
export function checkRates({ faults, limited, messages, pauses }) {
  const stored = new Set(messages.map(({ text }) => readMessage(text).ref));
  return [
    ...faults
      .filter(({ allowed }) => allowed > MOST_ALLOWED || allowed < CONTACT_RATE)
      .map(({ allowed }) => `A rate of ${CONTACT_RATE} allowed ${allowed} requests.`),
    ...limited.filter((ref) => stored.has(ref)).map((ref) => `${ref} was refused, and is stored.`),
    ...pauses
      .filter(({ askedMs, waitedMs }) => waitedMs < askedMs - SLACK_MS)
      .map(({ askedMs, waitedMs }) => `The model asked for ${askedMs} ms, and got ${waitedMs}.`),
  ];
}
