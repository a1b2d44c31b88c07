/** Tells a product's rude name, which the business itself uses, from the same word used to offend. */
import { foldText } from '../fold.js';
import { readJsonFields } from '../json-fields.js';
import type { Word } from '../phrases.js';
import { anyWord, textAfter, textBefore } from '../scanning/patterns.js';
import type { Span } from '../scanning/spans.js';
import { readWords } from './words.js';

const SELLS = /produt|product|livro|titulo|title|nome|name|ite[mn]|catalog|vendemos|temos|r\$/;
/** What people wrote about someone, and what the agent is told not to say. */
const REMARK_KEY = /obs|coment|comment|mensage|message|avalia|review|not[ae]s?$/;
const ABOUT_SPEECH = new RegExp(
  anyWord(
    '(?:nao|nunca|jamais|nem)(?: [a-z]+){0,2} (?:dig|diz|fal|us|utiliz|cham|escrev|respond|mand)[ae]r?',
    'evite|proibid[oa]s?|palavr(?:as|ao|oes)|xing[a-z]+|insult[a-z]+|ofen[ds][a-z]+',
  ),
);
const SMALL_WORD = /^(?:.{1,2}|seus?|suas?|uma|que|voces?|muito|d[oa]s|para|com|cliente)$/;
const CALLS_SOMEONE =
  /\b(?:seus?|suas?|seja|ser|(?:voce|vc|senhora?) (?:e|parece))(?: uma?| [oa]| muito)? $/;
/** It keeps the work linear. Later hits stand. */
const MAX_HITS = 50;

interface Written extends Word {
  isMasked: boolean;
  isCapitalised: boolean;
}

function writtenWords(text: string): Written[] {
  return readWords(text).map((word) => ({
    ...word,
    isMasked: /\w[*#@$%&]/.test(text.slice(word.start, word.end)),
    isCapitalised: /\p{Lu}/u.test(text.charAt(word.start)),
  }));
}

/** Stars may hide more than one word, so "f*d*" fits "foda" as well as "fode". */
function areAlike(a: Written | undefined, b: Written | undefined): boolean {
  if (!a || !b) return false;
  const mayFit = a.text[0] === b.text[0] && Math.abs(a.text.length - b.text.length) <= 1;
  return a.text === b.text || ((a.isMasked || b.isMasked) && mayFit);
}

/** Each word of `known` that may be part of a name, between its neighbours. */
function namedWords(known: string): (Written | undefined)[][] {
  const fields = readJsonFields(known).map(({ key, value }) => ({ key, text: String(value) }));
  return (fields.length > 0 ? fields : [{ key: '', text: known }]).flatMap(({ key, text }) =>
    text.split(/(?<=[.!?])\s|\n/).flatMap((sentence) => {
      const folded = foldText(sentence).text;
      if (REMARK_KEY.test(key) || ABOUT_SPEECH.test(folded)) return [];
      const sells = SELLS.test(`${key} ${folded}`);
      const words = writtenWords(sentence);
      return words.flatMap((word, at) =>
        sells || (word.isCapitalised && (key !== '' || words.length > 2))
          ? [[words[at - 2], words[at - 1], word, words[at + 1], words[at + 2]]]
          : [],
      );
    }),
  );
}

function isAimed(draft: string, { start, end }: Span): boolean {
  const before = foldText(textBefore(draft, start, 30)).text;
  const standsAlone =
    /(?:^|[,.!?] )$/.test(before) && /^(?:[,.!?]|$)/.test(textAfter(draft, end, 1));
  return standsAlone || CALLS_SOMEONE.test(before);
}

/** Without the hits in `draft` that are part of a name which one of the `known` texts holds. */
export function withoutNames<Found extends Span>(
  hits: Found[],
  draft: string,
  known: readonly string[],
): Found[] {
  if (hits.length === 0) return hits;
  const named = known.flatMap(namedWords);
  const words = writtenWords(draft);

  const isName = (hit: Found, word: Written, at: number): boolean =>
    named.some((name) => {
      if (!areAlike(name[2], word)) return false;
      const shares = (offset: number): boolean => areAlike(name[2 + offset], words[at + offset]);
      const tells = (offset: number): boolean =>
        shares(offset) && !SMALL_WORD.test(name[2 + offset]?.text ?? '');
      const isQuoted = [-1, 1].some((side) => tells(side) || (shares(side) && tells(2 * side)));
      return isQuoted || (word.isCapitalised && !isAimed(draft, hit));
    });
  const isExcused = (hit: Found): boolean =>
    words.every(
      (word, at) => word.end <= hit.start || word.start >= hit.end || isName(hit, word, at),
    );
  return hits.filter((hit, index) => index >= MAX_HITS || !isExcused(hit));
}
