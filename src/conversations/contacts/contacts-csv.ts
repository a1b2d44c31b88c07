import { DateTime } from 'luxon';
import { writeTable } from '../../platform/table/write.js';
import type { Contact } from './contact.js';

/** Contacts may each have attributes of their own, and a column for every one would be mostly empty. */
const MAX_ATTRIBUTE_COLUMNS = 100;
const HEADER = ['Nome', 'Telefone', 'E-mail', 'Empresa', 'Id externo', 'Criado em', 'Id'];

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
  return writeTable([header, ...rows]);
}
