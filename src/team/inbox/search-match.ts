import { foldText } from '../../detectors/fold.js';
import type { Span } from '../../detectors/scanning/spans.js';
import { batched, groupBy, type Load } from '../../platform/database/batching.js';
import type { Database } from '../../platform/database/database.js';
import { Field, ID, ObjectType } from '../../platform/graphql/decorators.js';
import { searchOf, type Search } from './search-terms.js';

/** Few enough that the match shows on a row of the list. */
const CHARACTERS_BEFORE = 24;
const CHARACTERS_AFTER = 120;

@ObjectType('Where a search found its words in a message. The three texts make one excerpt.')
export class SearchMatch {
  @Field(() => ID, "The message's id.")
  messageId!: string;

  @Field(() => String, 'What comes just before the match.')
  before!: string;

  @Field(() => String, 'The match, as the message has it.')
  text!: string;

  @Field(() => String, 'What comes just after it.')
  after!: string;
}

/** The whole phrase if it is there, and otherwise the longest word. */
function spanOf(message: string, { words, line }: Search): Span {
  const phone = line && new RegExp([...line].join('\\D{0,3}')).exec(message);
  if (phone) {
    const lead = /[+(\d][\d ().+-]{0,10}$/.exec(message.slice(0, phone.index));
    return { start: lead?.index ?? phone.index, end: phone.index + phone[0].length };
  }
  const folded = foldText(message);
  for (const sought of [words.join(' '), ...words.toSorted((a, b) => b.length - a.length)]) {
    const { text } = foldText(sought);
    const at = folded.text.indexOf(text);
    if (at !== -1) return folded.originalSpan(at, at + text.length);
  }
  // The database folds a few letters that `foldText` leaves, such as ß.
  return { start: 0, end: 0 };
}

function excerptOf(messageId: string, message: string, search: Search): SearchMatch {
  const { start, end } = spanOf(message, search);
  const oneLine = (text: string): string => text.replace(/\s+/g, ' ');
  const before = [...oneLine(message.slice(0, start))];
  const after = [...oneLine(message.slice(end))];
  const lastWords = before.slice(-CHARACTERS_BEFORE).join('');
  return {
    messageId,
    before: before.length > CHARACTERS_BEFORE ? `…${lastWords.replace(/^\S* /, '')}` : lastWords,
    text: oneLine(message.slice(start, end)),
    after: after.slice(0, CHARACTERS_AFTER).join('') + (after.length > CHARACTERS_AFTER ? '…' : ''),
  };
}

async function readMatches(
  db: Database,
  typed: string,
  conversationIds: string[],
): Promise<[string, SearchMatch][]> {
  const search = searchOf(typed, ['search']);
  if (!search?.ofMessage) return [];
  const { ofContact, ofMessage } = search;
  // `offset 0` keeps the planner from reading the matches of the whole history first.
  const rows = await db.query<{ id: string; message_id: string; text: string }>(
    `select c.id, found.id as message_id, found.text from conversation as c, lateral (
       select * from (
         select id, text from message where conversation_id = c.id order by position desc offset 0
       ) as newest_first where ${ofMessage.sql} limit 1) as found
     where c.id in (?)
       and not exists (select from contact where id = c.contact_id and (${ofContact.sql}) offset 0)`,
    [...ofMessage.parameters, conversationIds, ...ofContact.parameters],
  );
  return rows.map((row) => [`${row.id} ${typed}`, excerptOf(row.message_id, row.text, search)]);
}

/** A key is a conversation's id, a space, and a search that is known to be valid. */
export function matchLoader(db: Database): Load<SearchMatch | null> {
  const idIn = (key: string): string => key.slice(0, key.indexOf(' '));
  const searchIn = (key: string): string => key.slice(key.indexOf(' ') + 1);
  return batched(async (keys) => {
    const keysOf = groupBy(keys, searchIn);
    const found = await Promise.all(
      [...new Set(keys.map(searchIn))].map((typed) =>
        readMatches(db, typed, keysOf(typed).map(idIn)),
      ),
    );
    const matches = new Map(found.flat());
    return (key) => matches.get(key) ?? null;
  });
}
