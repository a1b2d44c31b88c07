import { foldText } from '../fold.js';
import { entries, punctuationWord, type Word } from '../phrases.js';

const SPELLED_OUT = '(?:[a-z][ ._*-]){4,20}[a-z](?![a-z0-9])';
const TOKEN = new RegExp(`(${SPELLED_OUT})|([a-z0-9]+(?:'[a-z]+)?)|[.,;:!?\\n]+`, 'g');

const LETTER_BY_DIGIT: Readonly<Record<string, string>> = {
  0: 'o',
  1: 'i',
  3: 'e',
  4: 'a',
  5: 's',
  7: 't',
};

/** Chat abbreviations and common misspellings, under the word that the phrases use. */
const VARIANTS: Record<string, string> = {
  voce: 'vc, ce, oce',
  voces: 'vcs',
  aja: 'haja',
  que: 'q',
  'o que': 'oq, oque',
  nao: 'n, nn, naum',
  para: 'pra, p, pro, pros, pras',
  tudo: 'td, tudinho',
  todas: 'tds',
  agora: 'agr',
  'a partir': 'apartir',
  instrucoes: 'intrucoes, instrucois, instrusoes, instrucaos, istrucoes, instrucoe, instucoes',
  prompt: 'promt, pronpt, prompts, promp, prompet, preprompt',
  'system prompt': 'systemprompt',
  ignore: 'iginore, inore, ingore, ignroe, ignorem',
  ignora: 'iginora, inora',
  esqueca: 'esquessa, esquesa, eskeca, esquecam',
  esquece: 'eskece',
  'you are': "you're, youre",
  'you have': "you've",
  'do not': "don't, dont",
  'what is': "what's, whats",
};

const PLAIN_BY_VARIANT: ReadonlyMap<string, string> = new Map(
  Object.entries(VARIANTS).flatMap(([plain, variants]) =>
    entries(variants).map((variant) => [variant, plain] as const),
  ),
);

/** The text's words in plain spelling. */
export function readWords(original: string): Word[] {
  const folded = foldText(original);
  return [...folded.text.matchAll(TOKEN)].flatMap(({ 0: token, 1: spelled, 2: word, index }) => {
    const span = folded.originalSpan(index, index + token.length);
    const letters = spelled?.replace(/[^a-z]/g, '') ?? word;
    const plain = letters ? plainSpelling(letters) : punctuationWord(token);
    return plain.split(' ').map((text) => ({ text, ...span }));
  });
}

function plainSpelling(word: string): string {
  const lettered = /[a-z]/.test(word)
    ? word.replace(/\d/g, (digit) => LETTER_BY_DIGIT[digit] ?? digit)
    : word;
  const unstretched = lettered.replace(/([a-z])\1{2,}/g, '$1');
  return PLAIN_BY_VARIANT.get(unstretched) ?? unstretched;
}
