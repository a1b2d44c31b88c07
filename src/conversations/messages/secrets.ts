/** Card numbers, security codes and passwords: the data that nobody needs to read again. */
import { maskHit } from '../../detectors/mask.js';
import {
  findPersonalData,
  type PersonalDataHit,
  type PersonalDataType,
} from '../../detectors/personal-data/index.js';
import { escapeRegExp } from '../../platform/text/text.js';

export const SECRET_TYPES: readonly PersonalDataType[] = ['CARD', 'CVV', 'PASSWORD'];

export type Secret = Pick<PersonalDataHit, 'type' | 'value'>;

const ALONE = { before: String.raw`(?<![\p{L}\p{N}])`, after: String.raw`(?![\p{L}\p{N}])` };
/** A short number can also be a price, or a part of a date or a document. */
const NO_FIGURE = { before: String.raw`(?<!\d[.,/:-]|\$ ?)`, after: String.raw`(?![.,/:-]\d)` };

export function findSecrets(text: string, types = SECRET_TYPES): Secret[] {
  return findPersonalData(text)
    .filter(({ type }) => types.includes(type))
    .flatMap((hit) =>
      // A hit's value has no accents, and a repeat may have them.
      hit.type === 'PASSWORD' ? [hit, { ...hit, value: text.slice(hit.start, hit.end) }] : [hit],
    );
}

function patternOf({ type, value }: Secret): string {
  if (type === 'CARD') return [...value].map(escapeRegExp).join('[ .-]?');
  return /^\d+$/.test(value) ? NO_FIGURE.before + value + NO_FIGURE.after : escapeRegExp(value);
}

/** A secret that is said again needs no label. */
function findRepeats(text: string, secrets: Secret[]): PersonalDataHit[] {
  return SECRET_TYPES.flatMap((type) => {
    const patterns = secrets
      .filter((secret) => secret.type === type && secret.value !== '')
      .sort((a, b) => b.value.length - a.value.length)
      .map(patternOf);
    if (patterns.length === 0) return [];
    const anyOfThem = `${ALONE.before}(?:${[...new Set(patterns)].join('|')})${ALONE.after}`;
    return [...text.matchAll(new RegExp(anyOfThem, 'giu'))].map(({ 0: value, index: start }) => ({
      type,
      value,
      start,
      end: start + value.length,
      certainty: 'certain' as const,
    }));
  });
}

/**
 * Masks these secrets where the detectors find them, and those in `repeated` anywhere. The text's
 * other personal data stays whole.
 */
export function maskSecrets(text: string, secrets: Secret[], repeated = secrets): string {
  if (secrets.length === 0) return text;
  const keyOf = ({ type, value }: Secret): string => `${type} ${value}`;
  const known = new Set(secrets.map(keyOf));
  const found = findPersonalData(text);
  const others = new Set(found.filter((hit) => !known.has(keyOf(hit))));
  const hits = [...findRepeats(text, repeated), ...found];

  let masked = '';
  let position = 0;
  for (const hit of hits.sort((a, b) => a.start - b.start || b.end - a.end)) {
    if (hit.start < position) continue;
    const shown = others.has(hit) ? text.slice(hit.start, hit.end) : maskHit(text, hit);
    masked += text.slice(position, hit.start) + shown;
    position = hit.end;
  }
  return masked + text.slice(position);
}
