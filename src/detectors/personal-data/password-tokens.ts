import { anyOf, textAfter, textBefore } from '../scanning/patterns.js';
import type { Readable } from '../scanning/readable.js';
import type { Span } from '../scanning/spans.js';

/** A word or sign near "senha", without the punctuation around it. */
export interface Token extends Span {
  cased: string;
  folded: string;
  isQuoted: boolean;
  /** Between brackets or commas. */
  isAside: boolean;
  isQuestion: boolean;
  endsClause: boolean;
  isBeforeIntroducer: boolean;
}

const REACH = 160;
const MAX_TOKENS = 12;

const QUOTED = String.raw`["'\`][^"'\`\s:,][^"'\`\n]{2,39}["'\`]`;
const LINK = String.raw`https?://\S+`;
const SPACED_DIGITS = String.raw`\d{1,2}(?: \d{1,2}){2,7}(?![\w/:])`;
const TOKEN = new RegExp(anyOf(QUOTED, LINK, SPACED_DIGITS, '[:=]', String.raw`[^\s:=]+`), 'g');
/** Quotes, brackets, a bullet and WhatsApp's bold and italic marks. */
const OPENING = /^["'`([*_]{1,4}|^•(?=[^•]+$)/;
const CLOSING = /["'`)\]}*_.,;?]{1,6}$/;

/** The rest of the sentence, and the next one too when it follows a question. */
export function tokensAfter(readable: Readable, start: number): Token[] {
  const tokens: Token[] = [];
  for (const match of textAfter(readable.folded, start, REACH).matchAll(TOKEN)) {
    const token = toToken(readable, start + match.index, match[0]);
    if (/[\w:=>/-]/.test(token.folded)) tokens.push(token);
    const endsSentence = /[a-z]{2}[.!]$/.test(match[0]);
    if (endsSentence || tokens.length === MAX_TOKENS) break;
  }
  return tokens;
}

export function tokenBefore(readable: Readable, end: number): Token | undefined {
  const written = textBefore(readable.folded, end, 40).split(/\s/).at(-1);
  return written ? toToken(readable, end - written.length, written) : undefined;
}

function toToken({ cased, folded }: Readable, at: number, written: string): Token {
  const opening = OPENING.exec(written)?.[0] ?? '';
  const inner = written.slice(opening.length);
  // An exclamation mark is part of "Sol2024!", and not of "bloqueada!".
  const closing = (CLOSING.exec(inner) ?? /(?<=^[a-z]+)!+$/.exec(inner))?.[0] ?? '';
  const start = at + opening.length;
  const end = at + written.length - closing.length;
  const following = textAfter(folded, end, closing.length + 5);
  return {
    start,
    end,
    cased: cased.slice(start, end),
    folded: folded.slice(start, end),
    isQuoted: /["'`]/.test(opening) && /["'`]/.test(closing),
    isAside: /(?:\(|, )$/.test(textBefore(folded, start, 2)) && /^[),]/.test(closing),
    isQuestion: closing.includes('?'),
    endsClause: /^\S{0,4}[.,;!\n]|^ \n/.test(following),
    isBeforeIntroducer: /^(?: ?[:=]| eh? )/.test(following),
  };
}

/** `strong` has letters, digits and symbols; `code` has digits, symbols or capitals within. */
export type Form = 'strong' | 'code' | 'word' | 'other';

const NOT_A_PASSWORD = new RegExp(
  anyOf(
    String.raw`^[^@]+@[a-z0-9-]+\.[a-z]{2,}(?![a-z\d])`, // e-mail
    String.raw`^(?:https?:|www\.)|\.com(?![a-z])`, // link
    String.raw`^\d{1,2}[/-]\d{1,2}(?:[/-]\d{2,4})?$`, // date
    String.raw`^\d{1,3}(?:x|h|hs|hrs|h\d\d|min|dias?|vezes|digitos)$`, // quantity
    String.raw`^\d(?:[.,]\d)?ghz$`, // Wi-Fi band
    String.raw`^r\$|^\d+,\d\d$`, // price
    String.raw`\*{3}|•|^x+$`, // already masked
    String.raw`^[{<]`, // a template's placeholder
    '^(?:whatsapp|iphone|ipad|icloud|youtube|tiktok|paypal)$',
  ),
);

export function formOf({ cased, folded, isQuoted }: Token): Form {
  if (folded.length < 4 || NOT_A_PASSWORD.test(folded)) return 'other';
  if (/^[\d ]+$/.test(folded)) return 'code';
  if (folded.includes(' ') && !isQuoted) return 'other';

  const hasLetter = /[a-z]/.test(folded);
  const hasDigit = /\d/.test(folded);
  const hasSymbol = /[@#$%&*!_+]/.test(folded);
  if (hasLetter && hasDigit && /[@#$%&*!]/.test(folded)) return 'strong';
  if (hasDigit || (hasLetter && hasSymbol) || /[a-z][A-Z]/.test(cased)) return 'code';
  return /^[a-z]+$/.test(folded) || (isQuoted && !/^(?:nao|senha|esqueci) /.test(folded))
    ? 'word'
    : 'other';
}
