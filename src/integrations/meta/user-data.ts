import { withNinthDigit } from '../../brazil/phones.js';
import { sha256 } from '../../platform/secrets/secrets.js';

/** A person as Meta matches them: each value normalised, then hashed. */

export interface Person {
  id: string | null;
  name: string | null;
  email: string | null;
  phone: string | null;
}

export type UserData = Partial<
  Record<'em' | 'ph' | 'fn' | 'ln' | 'country' | 'external_id', string[]>
>;

/** After an optional trunk zero and carrier's code, the area code and the number. */
const NATIONAL = String.raw`(?:0(?:\d\d)?)?(?<area>[1-9]{2})(?<local>9\d{8}|[2-9]\d{7})`;
const BRAZILIAN_WITH_COUNTRY = new RegExp(`^55${NATIONAL}$`);
const BRAZILIAN = new RegExp(`^(?:55)?${NATIONAL}$`);

/** The digits to match a phone by, with the country code. None when that cannot be told. */
export function phoneForms(phone: string): string[] {
  const dialled = phone.replace(/[^\d+]/g, '');
  const hasCountry = /^(\+|00)/.test(dialled);
  const digits = dialled.replace(/^00|\+/g, '');

  const pattern = hasCountry ? BRAZILIAN_WITH_COUNTRY : BRAZILIAN;
  const { area, local } = pattern.exec(digits)?.groups ?? {};
  if (area && local) {
    // WhatsApp gives some mobiles without their ninth digit, and Meta may know either form.
    const forms = new Set([withNinthDigit(area + local), area + local]);
    return [...forms].map((national) => `55${national}`);
  }
  // Without a plus, a shorter number is more likely a Brazilian one with a digit missing.
  const isComplete = digits.length >= (hasCountry ? 8 : 12) && digits.length <= 15;
  return isComplete && !/^(0|55)/.test(digits) ? [digits] : [];
}

function wordsOf(name: string): string[] {
  const letters = name.normalize('NFC').replace(/[^\p{L}\s]/gu, '');
  return letters.split(/\s+/).filter(Boolean);
}

function hash(value: string): string {
  return sha256(value.trim().toLowerCase());
}

export function hashedUserData({ id, name, email, phone }: Person): UserData {
  const phones = phoneForms(phone ?? '');
  const words = wordsOf(name ?? '');
  const clear = {
    em: email ? [email] : [],
    ph: phones,
    fn: words.slice(0, 1),
    ln: words.slice(1).slice(-1),
    country: phones[0]?.startsWith('55') ? ['br'] : [],
    external_id: id ? [id] : [],
  } satisfies UserData;
  const given = Object.entries(clear).filter(([, values]) => values.length > 0);
  return Object.fromEntries(given.map(([key, values]) => [key, values.map(hash)]));
}
