import { cnpj, cpf } from 'cpf-cnpj-validator';

/** "000.000.000-00" shows a format and is nobody's number, though it passes most checks. */
export function isOneRepeatedDigit(digits: string): boolean {
  return /^(\d)\1*$/.test(digits);
}

/** Not `cpf.isValid`, which refuses 123.456.789-09 although its check digits are right. */
export function isValidCpf(digits: string): boolean {
  if (digits.length !== 11 || isOneRepeatedDigit(digits)) return false;
  return [9, 10].every((at) => cpf.verifierDigit(digits.slice(0, at)) === Number(digits[at]));
}

export function isValidCnpj(characters: string): boolean {
  return characters.length === 14 && cnpj.isValid(characters);
}

const CARD_NUMBERS = [
  /^(?:[456]\d|2[2-7]|35)\d{14}$/, // Visa, Mastercard, Elo, Hipercard, Discover, JCB
  /^3[47]\d{13}$/, // American Express. No other 15 digits, since an IMEI passes Luhn too.
  /^3[068]\d{12}$/, // Diners
  /^(?:3841|606282)\d{13,15}$/, // Long Hipercard
];

export function isValidCard(digits: string): boolean {
  return CARD_NUMBERS.some((brand) => brand.test(digits)) && passesLuhn(digits);
}

function passesLuhn(digits: string): boolean {
  const sum = [...digits].reverse().reduce((total, digit, index) => {
    const weighted = Number(digit) * (index % 2 === 0 ? 1 : 2);
    return total + (weighted > 9 ? weighted - 9 : weighted);
  }, 0);
  return sum % 10 === 0;
}

const CNS_NUMBER = /^(?:[12]\d{10}00[01]\d|[789]\d{14})$/;

export function isValidCns(digits: string): boolean {
  if (!CNS_NUMBER.test(digits)) return false;
  const sum = [...digits].reduce((total, digit, index) => total + Number(digit) * (15 - index), 0);
  return sum % 11 === 0;
}
