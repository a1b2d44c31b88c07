import { cpf } from 'cpf-cnpj-validator';
import type { PersonalDataHit } from './types.js';

export { PERSONAL_DATA_TYPES, type PersonalDataHit, type PersonalDataType } from './types.js';

export function findPersonalData(text: string): PersonalDataHit[] {
  return [...text.matchAll(/\b\d{3}\.?\d{3}\.?\d{3}-?\d{2}\b/g)]
    .filter((match) => cpf.isValid(match[0]))
    .map((match) => ({
      type: 'CPF',
      start: match.index,
      end: match.index + match[0].length,
      certainty: 'certain',
      value: cpf.strip(match[0]),
    }));
}

export function findUnlistedSensitiveNumbers(
  text: string,
  allowed: readonly string[],
): PersonalDataHit[] {
  const listed = new Set(allowed.flatMap(findPersonalData).map((hit) => hit.value));
  return findPersonalData(text).filter((hit) => !listed.has(hit.value));
}
