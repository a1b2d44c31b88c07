import { withNinthDigit } from '../../brazil/phones.js';

/**
 * A Brazilian number as area code and number, with a mobile's ninth digit. Null for any other:
 * without its plus sign, a Peruvian mobile would pass for one in Porto Alegre.
 */
export function nationalNumber(phone: string): string | null {
  const pattern = phone.trim().startsWith('+')
    ? /^55([1-9]{2})(9?\d{8})$/
    : /^(?:55|0)?([1-9]{2})(9?\d{8})$/;
  const [, area, number] = pattern.exec(phone.replace(/\D/g, '')) ?? [];
  if (area === undefined || number === undefined) return null;
  return withNinthDigit(area + number);
}

/** The ways in which a record may hold a national number. Old ones lack the ninth digit. */
export function spellingsOf(national: string): string[] {
  return [...new Set([national, national.replace(/^(\d\d)9([6-9]\d{7})$/, '$1$2')])];
}
