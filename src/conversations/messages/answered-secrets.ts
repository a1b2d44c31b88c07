/** A password or a security code that is sent alone, because it was asked for. */
import {
  isInterjection,
  readAsSecret,
  secretsAnnouncedIn,
  secretsAskedIn,
} from '../../detectors/personal-data/requests.js';
import type { Said } from './masking.js';
import type { Secret } from './repeats.js';

const LABELS = ['senha', 'cvv'];
/** An external agent joins a burst's messages into lines. */
const MAX_LINES = 20;

export interface AnsweredSecret extends Secret {
  /** With a label before it, as the detectors would have found it. */
  labelled: string;
}

function linesOf(text: string): string[] {
  return text.split('\n', MAX_LINES);
}

/** A mask cannot be undone, and a plain word is as likely to be "atendente" or "cancelar". */
function secretsIn(line: string, labels: string[]): AnsweredSecret[] {
  return labels.flatMap((label) =>
    readAsSecret(label, line)
      .filter(({ certainty }) => certainty === 'certain')
      .map(({ type, start, end }) => {
        const value = line.slice(start, end);
        return { type, value, labelled: `${label}: ${value}` };
      }),
  );
}

/** False for nearly every message, which then costs no look at its conversation. */
export function mayBeSecretAlone(text: string): boolean {
  return linesOf(text).some((line) => secretsIn(line, LABELS).length > 0);
}

/** The secrets in those of the dialogue's messages that are among `texts`. */
export function findAnsweredSecrets(dialogue: Said[], texts: string[]): AnsweredSecret[] {
  const wanted = new Set(texts);
  const secrets: AnsweredSecret[] = [];
  let asked: string[] = [];
  let open: string[] = [];
  for (const { author, text } of dialogue) {
    if (author !== 'CONTACT') {
      open = asked = secretsAskedIn(text);
      continue;
    }
    const lines = linesOf(text);
    // A joined burst begins right after the request, though its messages were stored one by one.
    if (lines.length > 1 && wanted.has(text)) open = [...open, ...asked];
    for (const line of lines) {
      if (wanted.has(text)) secrets.push(...secretsIn(line, open));
      const announced = secretsAnnouncedIn(line);
      if (announced.length > 0 || !isInterjection(line)) open = announced;
    }
  }
  return secrets;
}
