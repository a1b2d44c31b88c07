import { DateTime } from 'luxon';
import { readTypedPhone } from '../../detectors/phones/typed-phone.js';
import { writeTable } from '../../platform/table/write.js';
import type { Contact } from './contact.js';

/** Contacts may each have attributes of their own, and a column for every one would be mostly empty. */
const MAX_ATTRIBUTE_COLUMNS = 100;
const HEADER = ['Nome', 'Telefone', 'E-mail', 'Empresa', 'Id externo', 'Criado em', 'Id'];

/** Country codes are a prefix code: 1 and 7, these of two digits, and the rest of three. */
const COUNTRY_CODE = /^([17]|2[07]|3[0-469]|4[013-9]|5[1-8]|6[0-6]|8[1246]|9[0-58]|\d{3})/;
const NAMES_A_PHONE = /fone|phone|celular|whats/i;

/**
 * As `55 11 98765-4321`, whose digits are the international number. A spreadsheet would take a plus
 * for a formula, and bare digits for a power of ten. One with no area code keeps the digits it has.
 */
function phoneCell(phone: string): string {
  const whole = readTypedPhone(phone);
  const digits = (whole ?? phone).replace(/\D/g, '');
  const parted = whole ? digits.replace(COUNTRY_CODE, '$1 ').replace(/^55 \d\d/, '$& ') : digits;
  return parted.replace(/\d{4}$/, '-$&');
}

/** A name or an attribute may be a phone too. */
function textCell(heading: string, text: string | null): string | null {
  const mayBePhone = text !== null && (text.startsWith('+') || NAMES_A_PHONE.test(heading));
  return mayBePhone && readTypedPhone(text) ? phoneCell(text) : text;
}

function attributeNamesByUse(contacts: Contact[]): string[] {
  const uses = new Map<string, number>();
  for (const { name } of contacts.flatMap(({ attributes }) => attributes)) {
    uses.set(name, (uses.get(name) ?? 0) + 1);
  }
  return [...uses].sort(([, a], [, b]) => b - a).map(([name]) => name);
}

export function contactsCsv(contacts: Contact[], timeZone: string): string {
  const names = attributeNamesByUse(contacts);
  const columns = names.slice(0, MAX_ATTRIBUTE_COLUMNS);
  const hasOthers = names.length > columns.length;

  const rows = contacts.map((contact) => {
    const { name, phone, email, company, externalId, id } = contact;
    const createdAt = DateTime.fromJSDate(contact.createdAt, { zone: timeZone });
    const values = new Map(contact.attributes.map(({ name, value }) => [name, value]));
    const row = [textCell('', name), phone && phoneCell(phone), email, company, externalId];
    row.push(createdAt.toFormat('yyyy-MM-dd HH:mm'), id);
    for (const column of columns) {
      row.push(textCell(column, values.get(column) ?? null));
      values.delete(column);
    }
    if (hasOthers) row.push([...values].map((entry) => entry.join(': ')).join('\n'));
    return row;
  });

  const header = [...HEADER, ...columns, ...(hasOthers ? ['Outros atributos'] : [])];
  return writeTable([header, ...rows]);
}
