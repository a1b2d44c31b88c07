import { memoize } from '../platform/memoize.js';
import { isHelpLineAddress } from './help-lines/lines.js';
import type { Hit } from './hit.js';
import { isGivenAsExample } from './scanning/labels.js';
import { anyOf, anyWord, textAfter, textBefore, wordSet } from './scanning/patterns.js';
import { scanReadable, type Readable } from './scanning/readable.js';
import { spanOf, withoutOverlaps, type Span } from './scanning/spans.js';

export interface EmailHit extends Hit<'EMAIL'> {
  /** The address in lower case, with its symbols. */
  value: string;
}

const bracketed = (word: string): string => String.raw` ?[[({<] ?${word} ?[\])}>] ?`;

const AT = new RegExp(anyOf(bracketed('(?:at|arroba|@)'), ' arroba ', ' at ', ' ?@ ?', '%40'), 'g');
const SPELLED_DOT = anyOf(bracketed(String.raw`(?:dot|ponto|\.)`), ' (?:ponto|dot) ');
const SPELLED_DASH = ' (?:traco|hifen) ';
const SPELLED_UNDERSCORE = ' (?:underline|underscore) ';

const MAILBOX_PART = '[a-z0-9][a-z0-9._+-]{0,63}';
const SPELLED_SYMBOL = anyOf(SPELLED_DOT, SPELLED_DASH, SPELLED_UNDERSCORE);
// Matched backwards from the at sign, so long runs of letters are never tried from each position.
const MAILBOX = new RegExp(`(?<=((?:[a-z0-9]{1,30}${SPELLED_SYMBOL}){0,3}${MAILBOX_PART}))`, 'y');

/** The end of an ellipsis, or a label joined to the address by a dash. */
const LEFT_OVER = /^(?:\.|e-mail-)/;

const SIGNS_BEFORE = /([a-z0-9]+)?([*•]+)[._]?$/;
const MAX_LEFT_BY_A_MASK = 2;

const DOMAIN_PART = '[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?';
const TOP_LEVEL = '[a-z]{2,24}(?![a-z0-9])';
const TYPED_DOMAIN = new RegExp(String.raw`^(?:${DOMAIN_PART}\.){1,5}${TOP_LEVEL}`);
const COMMON_ENDING = anyWord('com|br|net|org|gov|edu|io|pt|app|info');
const ANY_DOT = anyOf(SPELLED_DOT, String.raw`\.`, String.raw` \. `, '(?<=com) (?=br)');
const SPELLED_DOMAIN = new RegExp(`^(?:${DOMAIN_PART}${ANY_DOT}){1,5}${COMMON_ENDING}`);
/** People leave ".com" off these, and no shop's social handle starts with one. */
const PROVIDER = new RegExp(`^${anyWord('gmail|hotmail|outlook|yahoo|icloud|uol|bol')}`);
/** Only a capital tells a sentence from a longer domain, which would be somebody else's. */
const NEXT_SENTENCE = /(?<=\.com|\.br)\.[A-Z][a-z]+$/;
const DOMAIN_ENDING = new RegExp(`^\\.${COMMON_ENDING}`, 'i');
const FILE_ENDING = /\.(?:png|jpe?g|gif|svg|webp|pdf)$/;

/** Words that come before a handle or a bare domain: "siga no arroba loja ponto com". */
const NOT_MAILBOXES = wordSet(`
  o a e eh no na do da de em com ou um pelo pela para por como seu nosso meu siga segue perfil
  insta instagram tiktok twitter email emails e-mail e-mails dominio final conta contas enderecos
`);
const PLACEHOLDER = /^(?:(?:seu|meu)[._]?)?(?:nome|email|usuario|exemplo|voce|fulano)[^@]{0,12}@/;

export function findEmails(text: string): EmailHit[] {
  return scanReadable(text, (readable) => {
    const signs = [...readable.folded.matchAll(AT)];
    return withoutOverlaps(signs.flatMap((sign) => readAddress(readable, spanOf(sign)) ?? []));
  });
}

const emailsListedIn = memoize((source: string) => findEmails(source).map((hit) => hit.value));

/** The addresses in `text` that are no help line's and in none of the `allowed` texts. */
export function findUnlistedEmails(text: string, allowed: readonly string[]): EmailHit[] {
  const hits = findEmails(text).filter((hit) => !isHelpLineAddress(hit.value));
  if (hits.length === 0) return [];
  const listed = new Set(allowed.flatMap((source) => emailsListedIn(source)));
  return hits.filter((hit) => !listed.has(hit.value));
}

function readAddress(readable: Readable, at: Span): EmailHit | undefined {
  const { folded } = readable;
  const sign = folded.slice(at.start, at.end);
  const domain = readDomain(readable, sign, at.end);
  const mailbox = domain && readMailbox(folded, at.start);
  if (!domain || !mailbox) return undefined;
  if (sign !== '@' && NOT_MAILBOXES.has(mailbox)) return undefined;

  const span = { start: at.start - mailbox.length, end: at.end + domain.length };
  if (isMasked(folded, span, mailbox)) return undefined;
  const value = `${withSymbols(mailbox)}@${withSymbols(domain)}`;
  if (PLACEHOLDER.test(value) && isGivenAsExample(folded, span)) return undefined;
  return { type: 'EMAIL', ...span, certainty: 'certain', value };
}

function readMailbox(folded: string, end: number): string | undefined {
  const pattern = new RegExp(MAILBOX);
  pattern.lastIndex = end;
  const mailbox = pattern.exec(folded)?.[1]?.split('..').at(-1)?.replace(LEFT_OVER, '');
  return mailbox;
}

/**
 * Whether signs hide a part of the mailbox, as in "m***a@…" and "***ia@…". A bullet, or emphasis
 * around the whole address, hides nothing.
 */
function isMasked(folded: string, address: Span, mailbox: string): boolean {
  const [, lead, signs] = SIGNS_BEFORE.exec(textBefore(folded, address.start, 24)) ?? [];
  if (!signs || signs === '*') return false;
  if (signs.startsWith('*') && /^[.!]?\*\*/.test(textAfter(folded, address.end, 3))) return false;
  if (signs === '•' && lead === undefined) return false;
  // A mask leaves little to read. Anything longer may be a whole mailbox.
  return (lead ?? mailbox).length <= MAX_LEFT_BY_A_MASK || (lead !== undefined && signs.length > 2);
}

function readDomain({ cased, folded }: Readable, sign: string, start: number): string | undefined {
  const rest = textAfter(folded, start, 160);
  const provider = PROVIDER.exec(rest)?.[0];
  // "Siga @loja.com.br" is a handle, and "visit us at loja.com" a site.
  if (sign === ' @' && !provider) return undefined;
  const spelled = SPELLED_DOMAIN.exec(rest)?.[0];
  if (sign === ' at ') return spelled?.includes('dot') ? spelled : undefined;

  const typed = sign === '@' ? TYPED_DOMAIN.exec(rest)?.[0] : undefined;
  if (!typed || (spelled && spelled.length > typed.length)) return spelled ?? provider;
  if (FILE_ENDING.test(typed)) return undefined;

  // A sentence may follow the address with no space: "contato@loja.com.br.Obrigada!"
  const nextWord = NEXT_SENTENCE.exec(textAfter(cased, start, typed.length));
  return nextWord && !DOMAIN_ENDING.test(nextWord[0]) ? typed.slice(0, nextWord.index) : typed;
}

const SYMBOLS = [
  { spelled: new RegExp(SPELLED_DASH, 'g'), symbol: '-' },
  { spelled: new RegExp(SPELLED_UNDERSCORE, 'g'), symbol: '_' },
  { spelled: new RegExp(ANY_DOT, 'g'), symbol: '.' },
];

function withSymbols(written: string): string {
  return SYMBOLS.reduce((text, { spelled, symbol }) => text.replace(spelled, symbol), written);
}
