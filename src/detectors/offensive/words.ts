import { foldText } from '../fold.js';
import { entries, punctuationWord, type Word } from '../phrases.js';
import { plainSpelling } from './spelling.js';

const LINK = String.raw`(?:https?://|www\.)\S+`;
const EMAIL = String.raw`[\w.*+-]{1,64}@[\w*-]{1,63}\.(?:com|net|org|gov|edu|br)\b`;
const CODE = String.raw`[a-z]{1,5}-\d+`;
const MASKED_WORD = String.raw`[a-z0-9][a-z0-9*@#$%&]*(?:[!_]{1,3}[a-z0-9][a-z0-9*@#$%&]*){0,2}`;
const PUNCTUATION = String.raw`[.,;:!?()\n]+|\p{Extended_Pictographic}+| - `;
const TOKEN = new RegExp(`(${LINK}|${EMAIL}|${CODE})|(${MASKED_WORD})|${PUNCTUATION}`, 'gu');

const SPLIT_WORD =
  /(?<![\w*@./-])(?:(?:[a-z0-9](?:[./*-] ?| )){1,20}[a-z0-9]|[\w*@]{1,14}(?:[.-][\w*@]{1,14}){1,4})(?![\w*@])/g;
const ONE_LETTER_WORDS = /^(?:[aeoq] )*$/;

/** WhatsApp's `*bold*`, whose closing star would otherwise read as a mask. */
const BOLD = /(?<![a-z0-9*])(\*{1,2})([a-z0-9][^\n]{0,200}?)\1(?![a-z0-9*])/g;

/** Words whose accents alone tell them from an offensive one, and `é`, which is not `e`. */
const SPELLING_BY_ACCENTED: ReadonlyMap<string, string> = new Map([
  ['é', 'eh'],
  ['boçal', 'bossal'],
  ['boçais', 'bossais'],
  ['caraí', 'cidade'],
  ['cágada', 'tartaruga'],
  ['cágadas', 'tartarugas'],
]);

/** After these, a capital and a row of stars is swearing; elsewhere it is a hidden name. */
const LEADS_TO_SWEARING: ReadonlySet<string> = new Set(
  entries('que, q, essa, dessa, nessa, esta, uma, pra'),
);

/** What follows one of these labels is starred out to keep it private. */
const PRIVATE_LABELS: ReadonlySet<string> = new Set(
  entries('senha, login, usuario, final, codigo, chave, placa, nome, token'),
);

/** The text's words in plain spelling, with each disguise undone. */
export function readWords(original: string): Word[] {
  const folded = foldText(original);
  const text = folded.text.replace(BOLD, (_, stars: string, inner: string) => {
    const blank = ' '.repeat(stars.length);
    return blank + inner + blank;
  });

  const words: Word[] = [];
  for (const token of tokenize(text.replace(SPLIT_WORD, joinSplitWord))) {
    const span = folded.originalSpan(token.start, token.end);
    const written = original.slice(span.start, span.end);
    const accented = SPELLING_BY_ACCENTED.get(written.normalize('NFC').toLowerCase());
    if (accented) words.push({ text: accented, ...span });
    else if (hidesSomethingElse(written, words)) words.push({ text: token.text, ...span });
    else {
      words.push(
        ...spell(token).map((word) => ({ ...word, ...folded.originalSpan(word.start, word.end) })),
      );
    }
  }
  return words;
}

function tokenize(text: string): Word[] {
  return [...text.matchAll(TOKEN)].map(({ 0: token, 1: address, 2: word, index }) => ({
    text: address ? 'address' : (word ?? punctuationWord(token)),
    start: index,
    end: index + token.length,
  }));
}

/** "Maria P****" masks a name, and "cara*" corrects a typo. */
function hidesSomethingElse(written: string, earlier: Word[]): boolean {
  if (/^(?:c|cara)\*$/i.test(written)) return true;
  if (!/^[a-z]\*+$/i.test(written)) return false;
  if (earlier.slice(-2).some(({ text }) => PRIVATE_LABELS.has(text))) return true;
  return /^[A-Z]/.test(written) && !LEADS_TO_SWEARING.has(earlier.at(-1)?.text ?? '');
}

/** A `!` or `_` inside a token masks a letter ("id!ota") or just lacks a space ("merda!cadê"). */
function spell(token: Word): Word[] {
  const plain = plainSpelling(token.text);
  if (plain) return [{ ...token, text: plain }];
  if (!/[!_]/.test(token.text)) return [token];

  return [...token.text.matchAll(/[^!_]+/g)].map(({ 0: part, index }) => ({
    text: plainSpelling(part) ?? part,
    start: token.start + index,
    end: token.start + index + part.length,
  }));
}

/**
 * Joins "m e r d a", "p.q.p" and "mer-da", but only when the whole makes a known word. Its last
 * letter is stretched to fill the same space, which keeps every position.
 */
function joinSplitWord(run: string): string {
  // A one-letter word next to the spelled one ("é a p o r r a") is not part of it.
  for (const lead of [0, 2, 4].filter((length) => ONE_LETTER_WORDS.test(run.slice(0, length)))) {
    for (const end of / [aeoq]$/.test(run) ? [run.length, run.length - 2] : [run.length]) {
      const piece = run.slice(lead, end);
      const word = plainSpelling(
        piece.replace(/^(?:.\*){2,}.$/.test(piece) ? /\*/g : /[ ./-]/g, ''),
      );
      if (word) return run.slice(0, lead) + word.padEnd(piece.length, word.at(-1)) + run.slice(end);
    }
  }
  return run;
}
