import type { Certainty } from '../hit.js';
import { parseBrazilianPhone } from '../phones/phone-number.js';
import {
  isOneRepeatedDigit,
  isValidCard,
  isValidCnpj,
  isValidCns,
  isValidCpf,
} from '../scanning/check-digits.js';
import { isGivenAsExample } from '../scanning/labels.js';
import { scanNumbers, type WrittenNumber } from '../scanning/numbers.js';
import { anyWord, textAfter } from '../scanning/patterns.js';
import { personalDataHit, type PersonalDataHit } from './types.js';

interface DocumentRule {
  type: 'CPF' | 'CNPJ' | 'CARD' | 'CNS' | 'CNH' | 'RG';
  /** The digit counts accepted after its label, with room for one dropped or doubled. */
  labelledDigits: { min: number; max: number };
  /** The digit counts accepted when its label was merely mentioned. */
  usualDigits: readonly number[];
  /** The groupings in which a number with no label may be this document. */
  shapes?: RegExp;
  /** Punctuation that only this document has. */
  ownFormat?: RegExp;
  isValid?: (digits: string) => boolean;
}

const RULES: readonly DocumentRule[] = [
  {
    type: 'CPF',
    labelledDigits: { min: 10, max: 12 },
    usualDigits: [11],
    shapes: /^(?:11|9-2|3-3-3-2|3-3-5|6-3-2|3-6-2|(?:1-){10}1)$/,
    ownFormat: /^\d{3}\.\d{3}\.\d{3}-\d\d$/,
    isValid: isValidCpf,
  },
  {
    type: 'CNPJ',
    labelledDigits: { min: 13, max: 15 },
    usualDigits: [14],
    shapes: /^(?:14|12-2|8-6|8-4-2|2-3-3-6|2-3-3-4-2)$/,
    ownFormat: /^\d\d\.?\d{3}\.?\d{3}\/\d{4}-\d\d$/,
    isValid: isValidCnpj,
  },
  {
    type: 'CNS',
    labelledDigits: { min: 14, max: 16 },
    usualDigits: [15],
    shapes: /^(?:15|3-4-4-4)$/,
    isValid: isValidCns,
  },
  {
    type: 'CARD',
    labelledDigits: { min: 14, max: 19 },
    usualDigits: [16],
    shapes: /^(?:1[4-9]|8-8|4-4-4-[234]|4-4-4-4-3|4-6-[45])$/,
    isValid: isValidCard,
  },
  { type: 'CNH', labelledDigits: { min: 9, max: 12 }, usualDigits: [11] },
  {
    type: 'RG',
    labelledDigits: { min: 6, max: 14 },
    usualDigits: [7, 8, 9],
    ownFormat: /^\d{1,2}\.\d{3}\.\d{3}-[\dx]$/,
  },
];

const MIN_DIGITS = 6;
const PLACEHOLDER = /^(?:12345678|11122233|11222333)/;
const ISSUER = new RegExp(`^[ ,(/-]{0,3}${anyWord('ssp|sesp|sds|detran|ifp|igp|orgao emissor')}`);
const CARD_DETAILS = new RegExp(
  String.raw`^[\s,;|-]{1,4}(?:${anyWord('validade|val|venc|vencimento|cvv|cvc')}|[01]\d/\d\d)`,
);

/** Documents and cards written in digits. `blanked` is `folded` without its lookalikes. */
export function findDocuments(folded: string, blanked: string): PersonalDataHit[] {
  return scanNumbers(blanked, (digitsOnly) => {
    const { digits } = digitsOnly;
    if (digits.length < MIN_DIGITS || isOneRepeatedDigit(digits)) return undefined;
    if (PLACEHOLDER.test(digits) && isGivenAsExample(folded, digitsOnly)) return undefined;

    const number = withCheckLetter(folded, digitsOnly);
    return byCheckDigit(number) ?? (number.isCutShort ? undefined : byContext(folded, number));
  });
}

/** An RG's check digit may be an X. */
function withCheckLetter(folded: string, number: WrittenNumber): WrittenNumber {
  const letter = /^-?x(?![a-z0-9])/.exec(textAfter(folded, number.end, 3))?.[0];
  if (!letter || number.digits.length > 9) return number;
  const { end, digits, written } = number;
  return { ...number, end: end + letter.length, digits: `${digits}X`, written: written + letter };
}

function byCheckDigit(number: WrittenNumber): PersonalDataHit | undefined {
  const rule = RULES.find(
    ({ shapes, isValid }) => shapes?.test(number.shape) && isValid?.(number.digits),
  );
  if (!rule) return undefined;
  if (rule.ownFormat?.test(number.written)) return hitOf(rule, number);

  const { bound, mentioned } = number.labels();
  if (mentioned.includes(rule.type)) return hitOf(rule, number);
  if (bound.includes('REFERENCE') || bound.includes('CNH')) return undefined;
  // With an order or a protocol loosely mentioned, bare digits may pass a check by chance.
  const mayBeReference = mentioned.includes('REFERENCE') && number.written === number.digits;

  // One mobile in a hundred passes the CPF check.
  const mayBePhone = !number.written.includes('.') && isWholeMobile(number.digits);
  if (bound.includes('DOCUMENT')) return hitOf(rule, number);
  if (mayBePhone && mentioned.includes('PHONE')) return undefined;
  return hitOf(rule, number, mayBePhone || mayBeReference ? 'suspect' : 'certain');
}

/** A number that fails its check, or has none, is a document when the text says that it is. */
function byContext(folded: string, number: WrittenNumber): PersonalDataHit | undefined {
  const { bound, mentioned } = number.labels();
  const { length } = number.digits;

  const named = RULES.find(
    ({ type, labelledDigits: { min, max } }) =>
      bound.includes(type) && length >= min && length <= max,
  );
  if (named && !(named.type === 'CARD' && bound[0] === 'REFERENCE')) return hitOf(named, number);
  if (bound.some((kind) => kind === 'REFERENCE' || kind === 'PHONE')) return undefined;

  const following = textAfter(folded, number.end, 20);
  if (length <= 11 && ISSUER.test(following)) return personalDataHit('RG', number, number.digits);
  if (length === 16 && CARD_DETAILS.test(following)) {
    return personalDataHit('CARD', number, number.digits);
  }

  const formatted = RULES.find(({ ownFormat }) => ownFormat?.test(number.written));
  if (formatted) return hitOf(formatted, number);

  if (isWholeMobile(number.digits) || /^(?:5-3|[45]-4|2-4-4)$/.test(number.shape)) return undefined;
  const implied = RULES.find(
    ({ type, usualDigits }) =>
      usualDigits.includes(length) && (mentioned.includes(type) || bound.includes('DOCUMENT')),
  );
  return implied && hitOf(implied, number, 'suspect');
}

function isWholeMobile(digits: string): boolean {
  return digits.length >= 11 && parseBrazilianPhone(digits)?.kind === 'mobile';
}

function hitOf(rule: DocumentRule, number: WrittenNumber, certainty?: Certainty): PersonalDataHit {
  return personalDataHit(rule.type, number, number.digits, certainty);
}
