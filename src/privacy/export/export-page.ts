import type { EntityManager } from '@mikro-orm/postgresql';
import { NIL } from 'uuid';
import type { Contact } from '../../conversations/contacts/contact.js';
import type { JsonObject } from '../../platform/text/json.js';
import { cursorAt, placeOf, type Place } from './export-cursor.js';
import { FIRST_KEYS, SECTIONS, type Section } from './sections.js';

const RECORDS_PER_PAGE = 1_000;
/** The record that passes it is the page's last. */
const BYTES_PER_PAGE = 1_000_000;

export interface ExportPage {
  /** Every section, in every page. */
  data: Record<string, JsonObject[]>;
  nextCursor: string | null;
}

interface Room {
  records: number;
  bytes: number;
}

interface Row {
  ownerId: string;
  key: string;
  record: JsonObject;
  bytes: number;
}

/** The database cuts the list at the room that is left, so no more than a page reaches this process. */
function readRows(
  em: EntityManager,
  contactId: string,
  { table, owner, key, fields }: Section,
  after: Omit<Place, 'section'>,
  room: Room,
): Promise<Row[]> {
  const owners =
    owner === 'conversation_id'
      ? 'select id from conversation where contact_id = ?'
      : 'select ?::uuid as id';
  const record = Object.entries(fields).map(([name, value]) => `'${name}', ${value}`);

  return em.execute<Row[]>(
    `with owners as (select id from (${owners}) as every where id >= ? order by id),
     next as (
       select owners.id as owner_id, r.${key.column} as key,
         json_build_object(${record.join(', ')}) as record
       from owners cross join lateral (
         select * from ${table}
         where ${owner} = owners.id
           and ${key.column} > (case when owners.id = ? then ? else ? end)::${key.type}
         order by ${key.column} limit ?) as r
       order by 1, 2 limit ?),
     measured as (select *, octet_length(record::text) as bytes from next),
     summed as (
       select *, sum(bytes) over (order by owner_id, key) - bytes as bytes_before from measured)
     select owner_id as "ownerId", key::text, record, bytes from summed
     where bytes_before < ? order by owner_id, summed.key`,
    [
      contactId,
      after.ownerId,
      after.ownerId,
      after.key,
      FIRST_KEYS[key.type],
      room.records,
      room.records,
      room.bytes,
    ],
  );
}

export async function readExportPage(
  em: EntityManager,
  contact: Contact,
  cursor: string | null,
): Promise<ExportPage> {
  const place = cursor === null ? null : placeOf(contact, cursor);
  const start = place ? SECTIONS.findIndex(({ name }) => name === place.section) : 0;
  const data: ExportPage['data'] = Object.fromEntries(SECTIONS.map(({ name }) => [name, []]));
  const room: Room = { records: RECORDS_PER_PAGE, bytes: BYTES_PER_PAGE };

  for (const section of SECTIONS.slice(start)) {
    const beginning = { ownerId: NIL, key: FIRST_KEYS[section.key.type] };
    const after = place?.section === section.name ? place : beginning;
    const rows = await readRows(em, contact.id, section, after, room);
    data[section.name] = rows.map(({ record }) => record);
    room.records -= rows.length;
    room.bytes -= rows.reduce((sum, { bytes }) => sum + bytes, 0);

    const last = rows.at(-1);
    if (last && (room.records <= 0 || room.bytes <= 0)) {
      return { data, nextCursor: cursorAt(contact, { ...last, section: section.name }) };
    }
  }
  return { data, nextCursor: null };
}
