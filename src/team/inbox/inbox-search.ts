/**
 * A conversation matches when its contact does, one of its tags, or one of its messages. A common
 * word is found soonest by reading conversations in order until there are enough, and a rare one
 * through the indexes. The planner cannot tell which a word is, so a sample decides.
 */
import { raw, type FilterQuery } from '@mikro-orm/core';
import type { Database } from '../../platform/database/database.js';
import type { Condition } from '../../conversations/contacts/contact-query.js';
import type { Conversation } from '../../conversations/conversation.js';
import type { Search } from './search-terms.js';

const SAMPLE_SIZE = 100;
/**
 * Fewer matches may all come from one recent contact, so they do not show that a word is common.
 */
const MIN_MATCHES_IN_SAMPLE = 3;
/** With 200,000 conversations, the indexes are quicker than reading more than this. */
const MAX_EXPECTED_READS = 10_000;
/** How many times the expected number are read before giving up on them. */
const PATIENCE = 3;

/** The tables with rows of a conversation's own to look in. */
function partsOf({ ofTag, ofMessage }: Search): (Condition & { table: string })[] {
  return [
    ...(ofTag ? [{ table: 'conversation_tag', ...ofTag }] : []),
    ...(ofMessage ? [{ table: 'message', ...ofMessage }] : []),
  ];
}

function parametersOf(search: Search): unknown[] {
  return [search.ofContact, ...partsOf(search)].flatMap(({ parameters }) => parameters);
}

/** `offset 0` keeps the planner from reading every match in the database into a hash first. */
function matchesSql(search: Search, alias: string): string {
  const ways = [
    `contact where id = ${alias}.contact_id and (${search.ofContact.sql})`,
    ...partsOf(search).map(
      ({ table, sql }) => `${table} where conversation_id = ${alias}.id and (${sql})`,
    ),
  ];
  return `(${ways.map((way) => `exists (select from ${way} offset 0)`).join(' or ')})`;
}

/** Reads each conversation that the other conditions leave, so it suits the team's short queues. */
export function foundByReading(search: Search): FilterQuery<Conversation> {
  return { [raw((alias) => matchesSql(search, alias), parametersOf(search))]: [] };
}

/** The join lets a small workspace read its own messages, when a word is common in the others. */
export function foundByIndexes(search: Search, workspaceId: string): FilterQuery<Conversation> {
  const { ofContact } = search;
  const ways = [
    `select id from conversation where contact_id = any(array(
       select id from contact where workspace_id = ? and (${ofContact.sql})))`,
  ];
  const values = [workspaceId, ...ofContact.parameters];
  for (const { table, sql, parameters } of partsOf(search)) {
    ways.push(`select conversation_id from ${table} join conversation on conversation.id = conversation_id
      where workspace_id = ? and (${sql})`);
    values.push(workspaceId, ...parameters);
  }
  // With `in`, the planner may walk the whole inbox in order, hoping to fill the page early.
  return { [raw((alias) => `${alias}.id = any(array(${ways.join(' union ')}))`, values)]: [] };
}

/** The first `wanted` rows of a view that match. Null when they are too far apart to be read in order. */
export async function readCommonMatches<Row extends object>(
  db: Database,
  search: Search,
  view: Condition,
  wanted: number,
): Promise<Row[] | null> {
  function matchesAmongFirst(count: number): Promise<Row[]> {
    return db.query<Row>(
      `select * from (${view.sql} limit ?) as c where ${matchesSql(search, 'c')} limit ?`,
      [...view.parameters, count, ...parametersOf(search), wanted],
    );
  }

  let rows = await matchesAmongFirst(SAMPLE_SIZE);
  const expectedReads = Math.ceil((wanted * SAMPLE_SIZE) / rows.length);
  const isCommon = rows.length >= MIN_MATCHES_IN_SAMPLE && expectedReads <= MAX_EXPECTED_READS;
  if (isCommon && rows.length < wanted) rows = await matchesAmongFirst(PATIENCE * expectedReads);
  return rows.length === wanted ? rows : null;
}
