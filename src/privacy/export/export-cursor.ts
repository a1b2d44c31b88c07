import type { Contact } from '../../conversations/contacts/contact.js';
import {
  COUNT_SHAPE,
  decodeCursor,
  encodeCursor,
  UUID_SHAPE,
} from '../../platform/graphql/cursors.js';
import { conflict, invalid } from '../../platform/errors.js';
import { SECTIONS } from './sections.js';

const LIST = 'ContactData';
const SHAPE = /^(\S+) (\d+) (\w+) (\S+) ([^\0]*)$/;
const KEY_SHAPES = { uuid: UUID_SHAPE, bigint: COUNT_SHAPE, text: /^/ };

/** The last record that was handed out. */
export interface Place {
  section: string;
  ownerId: string;
  key: string;
}

export function cursorAt({ id, formerIds }: Contact, { section, ownerId, key }: Place): string {
  return encodeCursor(LIST, [id, formerIds.length, section, ownerId, key].join(' '));
}

export function placeOf({ id, formerIds }: Contact, cursor: string): Place {
  const parts = SHAPE.exec(decodeCursor(LIST, SHAPE, cursor, 'after')) ?? [];
  const [, contactId = '', merges, section = '', ownerId = '', key = ''] = parts;

  const type = SECTIONS.find(({ name }) => name === section)?.key.type;
  const isWellFormed = type && KEY_SHAPES[type].test(key) && UUID_SHAPE.test(ownerId);
  if (!isWellFormed || ![id, ...formerIds].includes(contactId)) {
    throw invalid(['after'], 'EXPORT_CURSOR_INVALID');
  }
  // A merge brings in records that belong on pages which have already gone out.
  if (contactId !== id || Number(merges) !== formerIds.length) {
    throw conflict(['after'], 'CONTACT_MERGED_MEANWHILE');
  }
  return { section, ownerId, key };
}
