import { findEmails } from '../emails.js';
import { findUnlistedPhones } from '../phones.js';
import { withoutReferences } from '../references.js';
import type { LabelKind } from '../scanning/label-words.js';
import { scanNumbers } from '../scanning/numbers.js';
import { authorisationsIn, isGivenForAccess } from './authorisations.js';
import { accountValue } from './bank-accounts.js';
import { findPersonalData, findWithKnownCodes } from './find.js';
import type { PersonalDataHit } from './types.js';

/**
 * The personal data in `text` that none of the `allowed` texts holds, however either spells it.
 * Every hit is certain, because this check has no judge to settle a doubt.
 */
export function findUnlistedSensitiveNumbers(
  text: string,
  allowed: readonly string[],
  earlier: readonly string[] = [],
): PersonalDataHit[] {
  const hits = findWithKnownCodes(text, /cvv/i.test(text) ? securityCodesIn(earlier) : []);
  if (hits.length === 0) return [];

  const isListed = matcherOfListed(hits, allowed);
  const authorisations = authorisationsIn(earlier);
  const unlisted = hits.filter(
    (hit) => !isListed(hit) && (!authorisations.includes(hit.value) || isGivenForAccess(text, hit)),
  );
  const faults = withoutReferences(unlisted, text, earlier, labelsOf);
  return faults.map((hit) => ({ ...hit, certainty: 'certain' }));
}

/** Secrets and accounts are found only by their label, so a draft always presents them as such. */
function labelsOf({ type }: PersonalDataHit): LabelKind[] | null {
  if (type === 'PASSWORD' || type === 'BANK_ACCOUNT' || type === 'PIX_KEY') return null;
  return [type, 'DOCUMENT'];
}

function securityCodesIn(texts: readonly string[]): string[] {
  return texts
    .flatMap(findPersonalData)
    .flatMap(({ type, value }) => (type === 'CVV' ? value : []));
}

function matcherOfListed(
  hits: readonly PersonalDataHit[],
  allowed: readonly string[],
): (hit: PersonalDataHit) => boolean {
  const detected = allowed.flatMap(findPersonalData);
  const secrets = new Set([
    ...detected.map((hit) => hit.value),
    ...allowed.map((entry) => entry.trim()),
  ]);
  const words = new Set(allowed.flatMap(wordsOf));
  const values = new Set([...secrets, ...words, ...allowed.flatMap(numbersOf)].map(comparable));
  const emails = new Set(allowed.flatMap(findEmails).map((hit) => hit.value));
  const phoneKeys = listedPhoneKeys(hits, allowed);

  return ({ type, value }) => {
    // Three digits turn up in any text, as a street number or a price.
    if (type === 'CVV') return secrets.has(value);
    if (type === 'PASSWORD') return secrets.has(value) || words.has(value);
    if (value.includes('@')) return emails.has(value);
    return values.has(comparable(value)) || phoneKeys.has(value);
  };
}

function comparable(value: string): string {
  return accountValue(value.toLowerCase());
}

/** A value may be listed with no label, so every word counts, with and without its punctuation. */
function wordsOf(source: string): string[] {
  const words = source.split(/[\s:=,;()"'`“”]+/);
  return words.flatMap((word) => [word, word.replace(/^[*_]{1,3}|[*_.!?]{1,4}$/g, '')]);
}

/** Every way to read the digit groups, and each group alone for a branch such as "2204-1". */
function numbersOf(source: string): string[] {
  const numbers: string[] = source.match(/\d+/g) ?? [];
  scanNumbers(source, ({ digits }) => void numbers.push(digits));
  return numbers;
}

/** A phone that is a Pix key is compared as phones are, with or without its codes. */
function listedPhoneKeys(
  hits: readonly PersonalDataHit[],
  allowed: readonly string[],
): Set<string> {
  const keys = hits
    .filter(({ type, value }) => type === 'PIX_KEY' && /^(?:\+55\d{10,11}|9\d{8})$/.test(value))
    .map(({ value }) => value);
  const unlisted = new Set(findUnlistedPhones(keys.join('\n'), allowed).map((hit) => hit.value));
  return new Set(keys.filter((key) => !unlisted.has(key)));
}
