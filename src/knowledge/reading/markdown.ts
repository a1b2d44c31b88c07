import { END, RAISED, SMALL } from './figures.js';

/** A stretch of text between an opening and a closing. */
interface Span {
  opening: RegExp;
  /** When it matches nothing but white space, the span was never closed. */
  closing: RegExp;
  isKept: boolean;
}

const SPANS: Span[] = [
  // Code shows its marks as they are.
  { opening: /^ {0,3}```/, closing: /^ {0,3}```/gm, isKept: true },
  { opening: /^ {0,3}~~~/, closing: /^ {0,3}~~~/gm, isKept: true },
  { opening: /`/, closing: /`|\n/g, isKept: true },
  { opening: /<!--/, closing: /-->/g, isKept: false },
  { opening: /(?<![\\~])~~(?=[^\s~])/, closing: /(?<=\S)~~|\n[ \t]*\n/g, isKept: false },
  { opening: /<(?:del|s|strike)(?:\s[^<>]*)?>/, closing: /<\/(?:del|s|strike)>/gi, isKept: false },
];
const OPENINGS = new RegExp(SPANS.map(({ opening }) => `(${opening.source})`).join('|'), 'gim');

const LINK_AS_COMMENT = /^\[(\/\/|comment)\]: (#|<>).*$/gm;
const EMPTY_ITEM = /^[ \t]*[-*+][ \t]+(\n|$)/gm;
const SETTING = /^([\p{L}\d_ -]{1,40}[:=]|[\s#[-]|$)/u;

/** A document may also open with a rule, so what follows must look like settings. */
function withoutFrontMatter(text: string): string {
  const [opening, fence] = /^(---|\+\+\+)[ \t]*\n/.exec(text) ?? [];
  if (!opening) return text;
  const lines = text.slice(opening.length).split('\n');
  const end = lines.findIndex((line) => [fence, '...'].includes(line.trimEnd()));
  const settings = lines.slice(0, Math.max(end, 0));
  const isFrontMatter =
    settings.some((line) => /^\w/.test(line)) && settings.every((line) => SETTING.test(line));
  return isFrontMatter ? lines.slice(end + 1).join('\n') : text;
}

/** Remembers each search, so that many openings without a closing read the text only once. */
function endFinder(text: string): (span: Span, from: number) => number | null {
  const found = new Map<Span, RegExpExecArray | null>();
  return (span, from) => {
    let match = found.get(span);
    if (match === undefined || (match && match.index < from)) {
      span.closing.lastIndex = from;
      match = span.closing.exec(text);
      found.set(span, match);
    }
    return match?.[0].trim() ? match.index + match[0].length : null;
  };
}

function withoutDroppedSpans(text: string): string {
  const endOf = endFinder(text);
  const kept: string[] = [];
  let keptFrom = 0;
  let readTo = 0;
  for (const match of text.matchAll(OPENINGS)) {
    const span = SPANS.find((_span, index) => match[index + 1] !== undefined);
    if (!span || match.index < readTo) continue;
    const end = endOf(span, match.index + match[0].length);
    if (end === null) continue;
    readTo = end;
    if (span.isKept) continue;
    const wasBold = text.endsWith('**', match.index) && text.startsWith('**', end);
    const margin = wasBold ? '**'.length : 0;
    kept.push(text.slice(keptFrom, match.index - margin));
    keptFrom = end + margin;
  }
  return kept.join('') + text.slice(keptFrom);
}

/** The text without what its author struck out or left for editors only. */
export function readMarkdown(markdown: string): string {
  const body = withoutFrontMatter(markdown.replace(/\r\n?/g, '\n').trimStart());
  return withoutDroppedSpans(body)
    .replace(LINK_AS_COMMENT, '')
    .replace(EMPTY_ITEM, '')
    .replace(/<sup(\s[^<>]*)?>/gi, RAISED)
    .replace(/<(sub|small)(\s[^<>]*)?>/gi, SMALL)
    .replace(/<\/(sup|sub|small)>/gi, END);
}
