import { wordSet } from '../scanning/patterns.js';

/** A phone in the parts that may and may not be left out when it is written. */
export interface PhoneNumber {
  kind: 'mobile' | 'landline' | 'service' | 'other';
  /** The country and area codes, or nothing when the text gave none. */
  prefix: string;
  /** A mobile always has its ninth digit here. */
  local: string;
}

const AREA_CODES = wordSet(`
  11 12 13 14 15 16 17 18 19 21 22 24 27 28 31 32 33 34 35 37 38 41 42 43 44 45 46 47 48 49 51 53
  54 55 61 62 63 64 65 66 67 68 69 71 73 74 75 77 79 81 82 83 84 85 86 87 88 89 91 92 93 94 95 96
  97 98 99
`);

const SERVICE = /^(?:550?|0)(?<number>(?:[3589]00|303)\d{6,7})$/;
const LOCAL = String.raw`(?<local>9\d{8}|[2-9]\d{7})`;
const LOCAL_ONLY = new RegExp(`^${LOCAL}$`);
const COUNTRY = '(?:(?:00)?55)?';
const TRUNK_AND_CARRIER = String.raw`(?:0(?:[1-9]\d)??)?`;
const WITH_AREA = new RegExp(String.raw`^${COUNTRY}${TRUNK_AND_CARRIER}(?<area>[1-9]{2})${LOCAL}$`);

export function parseBrazilianPhone(digits: string): PhoneNumber | undefined {
  const service = SERVICE.exec(digits)?.groups?.number;
  if (service) return { kind: 'service', prefix: '', local: `0${service}` };

  const { area, local } = (LOCAL_ONLY.exec(digits) ?? WITH_AREA.exec(digits))?.groups ?? {};
  if (!local || (area && !AREA_CODES.has(area))) return undefined;

  const prefix = area ? `55${area}` : '';
  if (/^[2-5]/.test(local)) return { kind: 'landline', prefix, local };
  return { kind: 'mobile', prefix, local: local.padStart(9, '9') };
}

/** A foreign or mistyped number. With no numbering plan to go by, its end is the local part. */
export function otherPhone(digits: string): PhoneNumber {
  const dialled = digits.replace(/^00/, '');
  return { kind: 'other', prefix: dialled.slice(0, -7), local: dialled.slice(-7) };
}

export function phoneValue({ kind, prefix, local }: PhoneNumber): string {
  return kind === 'other' || !prefix ? prefix + local : `+${prefix}${local}`;
}

/** Two phones are the same when they differ only by a country or area code that one leaves out. */
export function matcherOfPhones(listed: readonly PhoneNumber[]): (phone: PhoneNumber) => boolean {
  const inFull = new Set(listed.map(({ prefix, local }) => `${prefix} ${local}`));
  const shortened = new Set([...listed.flatMap(shorterForms), ...listed.flatMap(foreignEnds)]);
  return (phone) =>
    shortened.has(`${phone.prefix} ${phone.local}`) ||
    shorterForms(phone).some((form) => inFull.has(form));
}

/** Without its country code, a foreign number can read as a Brazilian one with no area code. */
function foreignEnds({ kind, prefix, local }: PhoneNumber): string[] {
  return kind === 'other' ? [8, 9].map((length) => ` ${(prefix + local).slice(-length)}`) : [];
}

function shorterForms({ prefix, local }: PhoneNumber): string[] {
  return Array.from({ length: prefix.length + 1 }, (_, cut) => `${prefix.slice(cut)} ${local}`);
}
