/** Card numbers, security codes and passwords: the data that nobody needs to read again. */
import { maskHit } from '../../detectors/mask.js';
import { findPersonalData, type PersonalDataType } from '../../detectors/personal-data/index.js';
import { repeatFinder, type Secret } from './repeats.js';

export const SECRET_TYPES: readonly PersonalDataType[] = ['CARD', 'CVV', 'PASSWORD'];

export function findSecrets(text: string, types = SECRET_TYPES): Secret[] {
  return findPersonalData(text)
    .filter(({ type }) => types.includes(type))
    .flatMap((hit) =>
      // A hit's value has no accents, and a repeat may have them.
      hit.type === 'PASSWORD' ? [hit, { ...hit, value: text.slice(hit.start, hit.end) }] : [hit],
    );
}

function keyOf({ type, value }: Secret): string {
  return `${type} ${value}`;
}

/**
 * Gives a function that masks these secrets where the detectors find them, and those in `repeated`
 * anywhere. A text's other personal data stays whole.
 */
export function secretMasker(secrets: Secret[], repeated = secrets): (text: string) => string {
  const known = new Set(secrets.map(keyOf));
  const findRepeats = repeatFinder(repeated);

  return (text) => {
    const hits = [...findRepeats(text), ...findPersonalData(text)];
    let masked = '';
    let position = 0;
    for (const hit of hits.sort((a, b) => a.start - b.start || b.end - a.end)) {
      if (hit.start < position) continue;
      const shown = known.has(keyOf(hit)) ? maskHit(text, hit) : text.slice(hit.start, hit.end);
      masked += text.slice(position, hit.start) + shown;
      position = hit.end;
    }
    return masked + text.slice(position);
  };
}
