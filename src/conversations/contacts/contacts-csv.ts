import { stringify } from 'csv-stringify/sync';
import { DateTime } from 'luxon';
import type { Contact } from './contact.js';

/** Contacts may each have attributes of their own, and a column for every one would be mostly empty. */
const MAX_ATTRIBUTE_COLUMNS = 100;
const HEADER = ['Nome', 'Telefone', 'E-mail', 'Empresa', 'Id externo', 'Criado em', 'Id'];

/** A formula's first character, also in full width, or an error value such as #N/A. */
const OPENS_FORMULA = /^[\s\p{C}]*[=+\-@#\uFF1D\uFF0B\uFF0D\uFF20]/u;
const TRUTH_VALUE = /^\s*(true|false|verdadeiro|falso)\s*$/i;
const MONTHS =
  'jan(eiro|uary)?|fev(ereiro)?|feb(ruary)?|mar(ço|ch)?|abr(il)?|apr(il)?|maio?|may|jun(ho|e)?|jul(ho|y)?|ago(sto)?|aug(ust)?|set(embro)?|sep(tember)?|out(ubro)?|oct(ober)?|nov(embro|ember)?|dez(embro)?|dec(ember)?';
/** The only words in what a spreadsheet reads as an amount, a power of ten, a date or a time. */
const WORD_OF_A_NUMBER = new RegExp(`^(r|e|t|de|[ap]m?|${MONTHS})$`, 'i');

function looksLikeNumber(cell: string): boolean {
  const words = cell.match(/\p{L}+/gu) ?? [];
  return /\d/.test(cell) && words.every((word) => WORD_OF_A_NUMBER.test(word));
}

/** Quotes do not keep a spreadsheet from computing or converting a cell. An apostrophe does. */
function keptAsText(cell: string): string {
  const isAtRisk = OPENS_FORMULA.test(cell) || TRUTH_VALUE.test(cell) || looksLikeNumber(cell);
  return isAtRisk ? `'${cell}` : cell;
}

function attributeNamesByUse(contacts: Contact[]): string[] {
  const uses = new Map<string, number>();
  for (const { name } of contacts.flatMap(({ attributes }) => attributes)) {
    uses.set(name, (uses.get(name) ?? 0) + 1);
  }
  return [...uses].sort(([, a], [, b]) => b - a).map(([name]) => name);
}

/** With semicolons and a byte-order mark, which is how Excel in Brazil opens UTF-8 unaided. */
export function contactsCsv(contacts: Contact[], timeZone: string): string {
  const names = attributeNamesByUse(contacts);
  const columns = names.slice(0, MAX_ATTRIBUTE_COLUMNS);
  const hasOthers = names.length > columns.length;

  const rows = contacts.map((contact) => {
    const { name, phone, email, company, externalId, id } = contact;
    const createdAt = DateTime.fromJSDate(contact.createdAt, { zone: timeZone });
    const values = new Map(contact.attributes.map(({ name, value }) => [name, value]));
    const row = [name, phone, email, company, externalId];
    row.push(createdAt.toFormat('yyyy-MM-dd HH:mm'), id);
    for (const column of columns) {
      row.push(values.get(column) ?? null);
      values.delete(column);
    }
    if (hasOthers) row.push([...values].map((entry) => entry.join(': ')).join('\n'));
    return row;
  });

  const header = [...HEADER, ...columns, ...(hasOthers ? ['Outros atributos'] : [])];
  return stringify([header, ...rows], {
    bom: true,
    delimiter: ';',
    record_delimiter: 'windows',
    quoted_string: true,
    cast: { string: keptAsText },
  });
}
