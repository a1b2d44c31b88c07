/** What a search looks for in a contact, in a tag and in a message. */
import {
  joined,
  matching,
  nationalOf,
  phoneDigitsIn,
  type Condition,
} from '../../conversations/contacts/contact-query.js';
import {
  hasWordSql,
  IS_NAMELESS,
  VISITOR_CODE,
} from '../../conversations/contacts/search-words.js';
import { HAS_LONG_NUMBER } from '../../conversations/messages/message.js';
import { parseInput, searchText } from '../../platform/validation.js';

/** Every spelling of a phone ends in the same eight digits. */
const LINE_DIGITS = 8;
/** As the console names a contact who gave no name, or the code alone. */
const VISITOR_NAME = /^(?:(?:visitante|visitor)(?:\s+([\da-f]{1,4}))?|([\da-f]{4}))$/;

export interface Search {
  words: string[];
  /** The last eight digits, when the search is a phone. */
  line: string | null;
  ofContact: Condition;
  /** Null when the words are too short to look for. */
  ofTag: Condition | null;
  /** As `ofTag`. */
  ofMessage: Condition | null;
}

/** A pattern with no trigram in it would have the index return every row. */
function hasTrigram(word: string): boolean {
  return /^(?=.{3}).*[\p{L}\p{N}]{2}/u.test(word.normalize());
}

function hasWords(column: string, words: string[]): Condition {
  return { sql: words.map(() => hasWordSql(column)).join(' and '), parameters: words };
}

function isVisitor(text: string): Condition[] {
  const found = VISITOR_NAME.exec(text.toLowerCase());
  if (!found) return [];
  const code = found[1] ?? found[2] ?? '';
  return [{ sql: `${IS_NAMELESS} and ${VISITOR_CODE} like ?`, parameters: [`${code}%`] }];
}

/** With or without the ninth digit. Where both have an area code, it must be the same. */
function hasPhone(digits: string): Condition {
  const line = digits.slice(-LINE_DIGITS);
  const national = nationalOf(digits);
  const area = /^\d{10,11}$/.test(national) && national.slice(0, 2);
  return {
    sql: `${HAS_LONG_NUMBER} and digits_in(text) like ? and digits_in(text) ~ ?`,
    parameters: [`%${line}%`, area ? `(^| |${area})[0-9]{0,1}${line}` : line],
  };
}

export function searchOf(typed: string | null | undefined, field: string[]): Search | null {
  if (!typed?.trim()) return null;
  const text = parseInput(searchText, typed, field).trim();
  const words = text.split(/\s+/);
  const digits = phoneDigitsIn(text);
  const isPhone = digits.length >= LINE_DIGITS;
  const isLongEnough = words.some(hasTrigram);
  const inMessage = [
    ...(isLongEnough ? [hasWords('text', words)] : []),
    ...(isPhone ? [hasPhone(digits)] : []),
  ];
  return {
    words,
    line: isPhone ? digits.slice(-LINE_DIGITS) : null,
    ofContact: joined('or', [matching(text), ...isVisitor(text)]),
    ofTag: isLongEnough ? hasWords('tag', words) : null,
    ofMessage: inMessage.length > 0 ? joined('or', inMessage) : null,
  };
}
