/** The numbers that a result or a message calls an order, a protocol, an invoice and the like. */
import { foldText } from './fold.js';
import { parentKeyOf, readJsonFields, type JsonField } from './json-fields.js';
import { findLabels, type LabelKind } from './scanning/label-words.js';
import { labelsAround } from './scanning/labels.js';
import { scanNumbers } from './scanning/numbers.js';
import { anyWord, digitsOf, textBefore } from './scanning/patterns.js';
import type { Span } from './scanning/spans.js';

/** These say only that something is numbered. A customer's id may well be their CPF. */
const VAGUE = new RegExp(
  anyWord(
    'ids?|identificador|numeros?|number|num|nro?|no?|codigo|code?|d[aeo]|ultim[oa]|last|final',
  ),
  'g',
);
const ONE_CODE = /^(?:[\w#./-]+|[\d ./-]+)$/;
const PHONE_OR_CPF_PUNCTUATION = /[(+]|\.\d{3}[-/]\d/;

/** A key as folded words, or that of its record when it is as vague as `pedido.numero`. */
function nameOf(field: JsonField): string {
  const plain = (key: string): string => key.replace(VAGUE, '').replace(/[ -]+/g, ' ').trim();
  return plain(field.key) || plain(parentKeyOf(field));
}

function isOnlyReference(kinds: readonly LabelKind[]): boolean {
  return kinds.length > 0 && kinds.every((kind) => kind === 'REFERENCE');
}

function isReferenceKey(name: string): boolean {
  const labels = findLabels(name);
  const covered = labels.map(({ start, end }) => name.slice(start, end)).join(' ');
  return covered === name && isOnlyReference(labels.map(({ kind }) => kind));
}

function referencesInProse(text: string): string[] {
  const folded = foldText(text).text;
  const precise = folded.replace(VAGUE, (word) => ' '.repeat(word.length));
  return scanNumbers(folded, (number) => {
    if (number.digits.length < 6 || number.isCutShort) return undefined;
    const labels = [folded, precise].map((each) => labelsAround(each, number).bound);
    return labels.every(isOnlyReference) ? number.written : undefined;
  });
}

function referencesIn(text: string): string[] {
  const fields = readJsonFields(text);
  if (fields.length === 0) return referencesInProse(text);
  return fields.flatMap((field) =>
    ONE_CODE.test(field.written) && isReferenceKey(nameOf(field))
      ? field.written
      : referencesInProse(String(field.value)),
  );
}

/**
 * Without the hits that `seen` calls a reference. One stays when `draft` gives it a label among its
 * `kindsOf`, or when those are null.
 */
export function withoutReferences<Found extends Span>(
  hits: Found[],
  draft: string,
  seen: readonly string[],
  kindsOf: (hit: Found) => LabelKind[] | null,
): Found[] {
  if (hits.length === 0) return hits;
  const references = new Map(seen.flatMap(referencesIn).map((each) => [digitsOf(each), each]));
  return hits.filter((hit) => {
    const written = draft.slice(hit.start, hit.end);
    const reference = references.get(digitsOf(written));
    const kinds = kindsOf(hit);
    if (!reference || !kinds || (written !== reference && PHONE_OR_CPF_PUNCTUATION.test(written)))
      return true;

    const before = foldText(textBefore(draft, hit.start, 100)).text;
    const text = before + foldText(draft.slice(hit.start, hit.end + 45)).text;
    const { bound } = labelsAround(text, {
      start: before.length,
      end: before.length + written.length,
    });
    const nearest = findLabels(before.split(/[.!?]\s|\n/).at(-1) ?? '').at(-1);
    return kinds.some((kind) => bound.includes(kind) || nearest?.kind === kind);
  });
}
