import { maskHit } from '../../detectors/mask.js';
import type { PersonalDataHit, PersonalDataType } from '../../detectors/personal-data/index.js';

export const PERSONAL_DATA_NAMES: Record<PersonalDataType, string> = {
  CPF: 'CPF',
  CNPJ: 'CNPJ',
  CARD: 'cartão',
  CVV: 'código de segurança',
  PASSWORD: 'senha',
  RG: 'RG',
  CNH: 'CNH',
  CNS: 'cartão do SUS',
  BANK_ACCOUNT: 'conta bancária',
  PIX_KEY: 'chave Pix',
};

/** Such as "CPF ***.***.***-12". */
export function nameAndMask(text: string, hit: PersonalDataHit): string {
  return `${PERSONAL_DATA_NAMES[hit.type]} ${maskHit(text, hit)}`;
}
