import { isValidCnpj } from '../scanning/check-digits.js';
import { labelsAround } from '../scanning/labels.js';
import { spanOf } from '../scanning/spans.js';
import { personalDataHit, type PersonalDataHit } from './types.js';

const group = (length: number): string => `[a-z0-9]{${length}}`;
const groups = (dot: string, slash: string, dash: string): string =>
  [group(2), dot, group(3), dot, group(3), slash, group(4), dash, String.raw`\d\d`].join('');

const OWN_FORMAT = new RegExp(`^${groups('\\.', '/', '-')}$`);
const CANDIDATE = new RegExp(
  `(?<![a-z0-9])(?:${groups('\\.?', '[/.]?', '[.-]?')}|${groups(' ', '[ /]', '[ -]')})(?![a-z0-9])`,
  'g',
);

/** The CNPJ issued from July 2026, whose first twelve places may be letters. */
export function findAlphanumericCnpjs(folded: string): PersonalDataHit[] {
  return [...folded.matchAll(CANDIDATE)].flatMap((match) => {
    const [written] = match;
    const value = written.replace(/[^a-z0-9]/g, '').toUpperCase();
    if (!/[A-Z]/.test(value) || value.startsWith('XX')) return [];

    const span = spanOf(match);
    const { bound } = labelsAround(folded, span);
    const isValid = isValidCnpj(value);
    // With spaces, ordinary words can take this form: "cnpj da sua mae 0001 20".
    const isCnpj = written.includes(' ')
      ? isValid && bound.includes('CNPJ')
      : bound.includes('CNPJ') ||
        (isValid && OWN_FORMAT.test(written)) ||
        ((isValid || OWN_FORMAT.test(written)) && !bound.includes('REFERENCE'));
    return isCnpj ? [personalDataHit('CNPJ', span, value)] : [];
  });
}
