import { raw, type FilterQuery } from '@mikro-orm/core';
import { z } from 'zod';
import { parseInput } from '../platform/validation.js';
import { matching, type Condition } from './contacts/contact-query.js';
import type { Conversation } from './conversation.js';

const searchText = z.string().max(200, 'Must have at most 200 characters.');

/**
 * `searchable(text)` is what message_text_index holds. Wildcards are escaped after it, since it
 * turns a full-width ％ into a plain one.
 */
const HAS_WORD = `searchable(text) like
  '%' || regexp_replace(searchable(?), '[%_!]', '!\\&', 'g') || '%' escape '!'`;

/** A pattern with no trigram in it would have the index return every message. */
function hasTrigram(word: string): boolean {
  return /^(?=.{3}).*[\p{L}\p{N}]{2}/u.test(word.normalize());
}

function byContact(workspaceId: string, search: string): Condition {
  const { sql, parameters } = matching(search);
  return {
    sql: `select id from conversation where contact_id in (
      select id from contact where workspace_id = ? and (${sql}))`,
    parameters: [workspaceId, ...parameters],
  };
}

/** The join lets a small workspace read its own messages, when a word is common in the others. */
function byMessage(workspaceId: string, words: string[]): Condition {
  return {
    sql: `select conversation_id from message join conversation on conversation.id = conversation_id
      where workspace_id = ? and ${words.map(() => HAS_WORD).join(' and ')}`,
    parameters: [workspaceId, ...words],
  };
}

/** The conversations whose contact matches, or in which one message has every word. */
export function foundBy(workspaceId: string, given: string): FilterQuery<Conversation> {
  const search = parseInput(searchText, given, ['filter', 'search']);
  const words = search.trim().split(/\s+/);
  const ways = [byContact(workspaceId, search)];
  if (words.some(hasTrigram)) ways.push(byMessage(workspaceId, words));

  const ids = ways.map(({ sql }) => sql).join(' union ');
  const values = ways.flatMap(({ parameters }) => parameters);
  return { [raw((alias) => `${alias}.id in (${ids})`, values)]: [] };
}
