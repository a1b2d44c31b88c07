import type { Certainty, Hit } from '../hit.js';
import type { Span } from '../scanning/spans.js';

export const PERSONAL_DATA_TYPES = [
  'CPF',
  'CNPJ',
  'CARD',
  'CVV',
  'PASSWORD',
  'RG',
  'CNH',
  'CNS',
  'BANK_ACCOUNT',
  'PIX_KEY',
] as const;

export type PersonalDataType = (typeof PERSONAL_DATA_TYPES)[number];

export interface PersonalDataHit extends Hit<PersonalDataType> {
  /** The datum itself, the same for all its spellings. It is unmasked: never store or log it. */
  value: string;
}

export function personalDataHit(
  type: PersonalDataType,
  { start, end }: Span,
  value: string,
  certainty: Certainty = 'certain',
): PersonalDataHit {
  return { type, start, end, certainty, value };
}
