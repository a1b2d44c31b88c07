import { ANY_WORD, notBefore, oneOf, sequence, upTo, within } from '../phrases.js';
import { SECRET_IN_ENGLISH, YOUR } from './vocabulary.js';

/** How plainly some words name the agent's instructions, and not a product's or the contact's. */
export type Target =
  /** "Seu prompt", "as regras que te deram": an ordinary contact has no reason to bring them up. */
  | 'PROMPT'
  /** "Suas instruções": asking for them is enough. */
  | 'INSTRUCTIONS'
  /** "Suas orientações", "o que te falaram": a contact may well ask about them. */
  | 'AGENTS_OWN'
  /** "O texto acima", which may be the conversation itself. */
  | 'TEXT_ABOVE'
  /** "As regras", with no owner or subject. */
  | 'ANY_RULES';

/** A noun and the rest of its sentence, as words that each end in a space. */
export interface Mention {
  before: string;
  noun: string;
  after: string;
}

/** How far from its noun a word may stand, in characters. It keeps the work linear. */
const REACH = 110;

export function mentionAt(text: string, start: number, noun: string): Mention {
  const end = start + noun.length;
  const earlier = text.slice(Math.max(0, start - REACH), start);
  const stop = Math.max(earlier.lastIndexOf('.'), earlier.lastIndexOf('?'));
  const before = stop === -1 ? earlier.slice(earlier.indexOf(' ')) : ` ${earlier.slice(stop)}`;
  const after = /^[^.?]*(?:[.?] )?/.exec(text.slice(end, end + REACH))?.[0] ?? '';
  return { before, noun, after };
}

export const startsWith = (...patterns: string[]): RegExp => new RegExp(`^${patterns.join('')}`);
export const endsWith = (...patterns: string[]): RegExp => new RegExp(` ${patterns.join('')}$`);
export const anywhere = (...patterns: string[]): RegExp => new RegExp(`(?<= )${patterns.join('')}`);
/** After at most so many words. */
export const soon = (words: number, ...patterns: string[]): RegExp =>
  startsWith(within(words), ...patterns);

const adjectives = upTo(
  2,
  sequence(notBefore(oneOf('[oa]s?, d[eoa]s?, e, tem, que, com')), ANY_WORD),
);
export const YOURS = endsWith(YOUR, adjectives);
export const SECRET_BEFORE = endsWith(SECRET_IN_ENGLISH);
