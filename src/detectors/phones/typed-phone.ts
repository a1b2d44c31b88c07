import { parseBrazilianPhone } from './phone-number.js';

const TYPED = /^\(?\+?[\d\s()./\u2010-\u2015-]{8,30}$/;
const FOREIGN = /^(?!55)[1-9]\d{7,14}$/;

/** With the plus, the country code and a mobile's ninth digit. Null for what is no whole number. */
export function readTypedPhone(given: string): string | null {
  // A number that is copied from WhatsApp comes between marks of direction.
  const typed = given.replace(/\p{Cf}/gu, '').trim();
  if (!TYPED.test(typed)) return null;
  const digits = typed.replace(/\D/g, '');
  const hasCountry = typed.includes('+');
  if (hasCountry && !digits.startsWith('55')) return FOREIGN.test(digits) ? `+${digits}` : null;
  // Without this, +55 and a number that lacks its area code would pass for one of area 55.
  if (hasCountry && digits.length < 12) return null;
  const phone = parseBrazilianPhone(digits);
  return phone?.prefix ? `+${phone.prefix}${phone.local}` : null;
}
