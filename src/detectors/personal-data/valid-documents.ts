import { isValidCard, isValidCnpj, isValidCpf } from '../scanning/check-digits.js';
import { digitsOf } from '../scanning/patterns.js';
import { scanReadable } from '../scanning/readable.js';
import { spanOf } from '../scanning/spans.js';
import { personalDataHit, type PersonalDataHit } from './types.js';

function grouped(...lengths: number[]): RegExp {
  const groups = lengths.map((length) => String.raw`\d{${length}}`).join('[ ./-]?');
  return new RegExp(String.raw`(?<!\d)${groups}(?!\d)`, 'g');
}

const FORMS = [
  { type: 'CPF', pattern: grouped(3, 3, 3, 2), isValid: isValidCpf },
  { type: 'CNPJ', pattern: grouped(2, 3, 3, 4, 2), isValid: isValidCnpj },
  { type: 'CARD', pattern: grouped(4, 4, 4, 4), isValid: isValidCard },
  { type: 'CARD', pattern: grouped(4, 6, 5), isValid: isValidCard },
] as const;

/**
 * Every number that passes a document's check, even in a link or called an order. For masking
 * only, where hiding an order number costs little and showing a CPF costs much.
 */
export function findValidDocuments(text: string): PersonalDataHit[] {
  return scanReadable(text, ({ folded }) =>
    FORMS.flatMap(({ type, pattern, isValid }) =>
      [...folded.matchAll(pattern)]
        .map((match) => personalDataHit(type, spanOf(match), digitsOf(match[0])))
        .filter((hit) => isValid(hit.value)),
    ),
  );
}
