/** What is of use only when it is copied exactly: links, Pix codes, boleto lines and other codes. */
import { hasPixChecksum } from '../brazil/pix.js';
import { memoize } from '../platform/memoize.js';
import { escapeRegExp } from '../platform/text/text.js';
import { isHelpLineAddress } from './help-lines/lines.js';
import type { Hit } from './hit.js';
import { readJsonFields } from './json-fields.js';
import { findUnlistedPhones } from './phones.js';
import { UUID } from './scanning/lookalikes.js';
import { spanOf, withoutOverlaps, type Span } from './scanning/spans.js';

export type CopyType = 'LINK' | 'PIX_CODE' | 'BOLETO' | 'CODE';

interface Copy extends Span {
  type: CopyType;
  /** The same for all its spellings. */
  value: string;
}

/** Either of its two openings finds it, since a slip may be in the other. */
const PIX_CODE = /(?<!\d)(?:000201\d{4,14}|\d{6,20}(?=br\.gov\.bcb))[a-z][^\n"`]{20,512}/gi;
const PIX_END = /6304[0-9a-f]{4}/gi;
/** A line has 47 or 48 digits and a barcode 44. A slip adds or drops a few. */
const BOLETO = /(?<![\d.]|\d[ -])\d(?:[ .-]{0,2}\d){39,51}(?![ .-]?\d)/g;
const HOST = String.raw`(?:[a-z0-9][a-z0-9-]{0,62}\.){1,6}`;
const PATH = String.raw`(?::\d{2,5})?(?:[/?#](?:\{\{? ?[\w.]+ ?\}\}?|<\w+>|\[\w+\]|\\[_*]|[\p{L}\d!#-/:;=?@_~])*)?`;
const COMMON_ENDING = 'com|br|net|org|io|app|shop|store|site|online|link|page|info|gov|example';
/** With no scheme, "ok.se" may be a missing space, so it takes a common ending or a path. */
const LINK = new RegExp(
  String.raw`(?:https?://[a-z0-9.-]{1,253}[a-z0-9]|(?<![\p{L}\d@./_-])${HOST}` +
    String.raw`(?:(?:${COMMON_ENDING})(?![\p{L}\d@-]|\.[a-z])|[a-z]{2,6}(?=/\w)|(?<=www\.\S+)[a-z]{2,24}))${PATH}`,
  'giu',
);
const LINK_END = /(?:[.,;:!?'*_~]|(?<!\([^)]{0,80})\)){1,8}$/;
const CODE_LABEL = String.raw`rastrei?o|rastreamento|tracking|protocolo?|localizador|chamado|ticket|c[oó]digo de (?:autoriza|confirma|postagem|reserva|devolu|troca|retirada)\p{L}*`;
const FILLER = String.raw`(?:[ :#*_\x60"(°º.-]{1,6}(?:é|e|eh|foi|ficou|será|is|o|n|n[º°]|número|numero|código|code|number|seu|sua|(?:d[aeo]s?|pel[ao]s?|via|n[ao])(?: (?:seu|sua))? \p{L}+|gerado))`;
const CODE = new RegExp(
  String.raw`(?<![a-z\d])(?:[a-z]{2}(?:\d{7,11}br|\d{9}[a-z]{2})|${UUID})(?![a-z\d])|(?<=(?:${CODE_LABEL})${FILLER}{0,5}[^\p{L}\d,;$?]{1,9})` +
    String.raw`(?<![a-z\d]|[a-z\d][./-])(?!\d\d?/\d\d?(?:/\d+)?(?![\d/])|\d\d?h\d*\b)(?:[a-z]{2}(?: \d{3}){3} br|(?=[a-z./-]{0,12}\d)[a-z\d][a-z\d./-]{2,38}[a-z\d])`,
  'giu',
);
const TOKEN = /[a-z\d]+(?:[./-][a-z\d]+)*/gi;
/** Where the operator left room in a link for a code: "…/rastreio/{codigo}", or "…?pedido=". */
const BLANK = /\{+ ?[\w.]+ ?\}+|<\w+>|\[\w+\]|(?<==)$/g;
const MAX_TEMPLATES = 50;

const plainCode = (code: string): string => code.toLowerCase().replace(/[^a-z\d]/g, '');

/** A host's letter case does not matter, and a path's does. */
function plainLink(link: string): string {
  const [, host = '', path = ''] = /^(?:https?:\/\/)?(?:www\.)?([^/?#]*)(.*)$/i.exec(link) ?? [];
  return (
    host.toLowerCase() +
    path
      .replaceAll('&amp;', '&')
      .replaceAll('\\', '')
      .replace(/\/(?=$|\?)/, '')
  );
}

/** A merchant's name has spaces, so a code ends at its checksum: the right one, or else the last. */
function pixCodeIn(line: string): string {
  const codes = [...line.matchAll(PIX_END)].map((end) => line.slice(0, spanOf(end).end));
  return codes.find(hasPixChecksum) ?? codes.at(-1) ?? line.trimEnd();
}

function findCopies(text: string): Copy[] {
  const find = (
    type: CopyType,
    pattern: RegExp,
    trim: (found: string) => string,
    plain: (found: string) => string,
  ): Copy[] =>
    [...text.matchAll(pattern)].map(({ 0: found, index: start }) => {
      const written = trim(found);
      return { type, start, end: start + written.length, value: plain(written) };
    });
  const whole = (found: string): string => found;
  return withoutOverlaps([
    ...find('PIX_CODE', PIX_CODE, pixCodeIn, whole),
    ...find('LINK', LINK, (found) => found.replace(LINK_END, ''), plainLink),
    ...find('BOLETO', BOLETO, whole, plainCode),
    ...find('CODE', CODE, whole, plainCode),
  ]);
}

/** Every value that a draft could have copied from a text. */
const readOriginals = memoize((text: string) => {
  const unescaped = readJsonFields(text).filter(({ written }) => written.includes('\\'));
  const all = [text, ...unescaped.map(({ value }) => value)].join('\n');
  const copies = findCopies(all);
  const links = copies.filter(({ type }) => type === 'LINK').map(({ value }) => value);
  const tokens = (all.match(TOKEN) ?? []).flatMap((token) => [token, ...token.split(/[./-]/)]);
  const values = new Set([
    ...copies.map(({ value }) => value),
    ...tokens.map(plainCode),
    // A site's front page, when any of its pages or e-mails is known.
    ...tokens.map((token) => plainLink(token).split('/')[0] ?? ''),
    ...(all.match(/(?<![\w.])@[\w.]*\w/g) ?? []).map(
      (handle) => `instagram.com/${handle.slice(1)}`,
    ),
  ]);
  return { values, templates: links.filter((link) => link.search(BLANK) >= 0) };
});

function fillsATemplate(
  link: string,
  templates: string[],
  has: (value: string) => boolean,
): boolean {
  return templates.slice(0, MAX_TEMPLATES).some((template) => {
    const parts = template.replace(BLANK, '\n').split('\n').slice(0, 4).map(escapeRegExp);
    const filled = new RegExp(`^${parts.join('([^/?&#]{1,80})')}$`).exec(link);
    return filled?.slice(1).every((part) => has(plainCode(part)));
  });
}

/**
 * The links and codes in a draft, each with whether it is at fault: in none of the `evidence`
 * texts, or a Pix code that no bank would take.
 */
export function checkExactCopies(
  draft: string,
  evidence: readonly string[],
): (Hit<CopyType> & { isAtFault: boolean })[] {
  const copies = findCopies(draft);
  const originals = copies.length > 0 ? evidence.map((text) => readOriginals(text)) : [];
  const has = (value: string): boolean => originals.some(({ values }) => values.has(value));
  const templates = originals.flatMap((each) => each.templates);
  const isMadeFromEvidence = (link: string): boolean => {
    const phone =
      /^(?:wa\.me\/|api\.whatsapp\.com\/send\?phone=)\+?(\d{10,13})(?:[?&]text=|$)/.exec(link)?.[1];
    if (phone) return findUnlistedPhones(`wa.me/${phone}`, evidence).length === 0;
    return isHelpLineAddress(`@${link.split('/')[0]}`) || fillsATemplate(link, templates, has);
  };

  return copies.map(({ type, start, end, value }) => {
    const isBroken = type === 'PIX_CODE' && !hasPixChecksum(value);
    const isAtFault = isBroken || !(has(value) || (type === 'LINK' && isMadeFromEvidence(value)));
    return { type, start, end, certainty: isBroken ? 'certain' : 'suspect', isAtFault };
  });
}
