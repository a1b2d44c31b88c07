import type { Hit } from '../hit.js';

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
