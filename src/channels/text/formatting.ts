/** Models write Markdown, and WhatsApp shows most of it as stray symbols. */
import { findVerbatim } from './verbatim.js';

/** No stored text holds a NUL, so it can mark what is set aside. */
const MARK = '\0';
const SET_ASIDE = new RegExp(`${MARK}(\\d+)${MARK}`, 'g');

const FENCE = /^\s*```[\w+-]*\s*$/;
const INLINE_CODE = /`[^`\n]+`/g;
const ESCAPE = /\\([\\`*_{}[\]()#+.!|~>$-])/g;
const LINK = /!?\[([^[\]]*)\]\(<?([^\s()<>]+)>?(?: "[^"]{0,200}")?\)/g;
const AUTOLINK = new RegExp(`<(${MARK}\\d+${MARK})>`, 'g');
const HEADING = /^#{1,6} +(?=\S)/;
const RULE = /^([-*_])(?: ?\1){2,}$/;
const TABLE_DIVIDER = /^(?=[^|]*\|)(?=[^-]*-)[\s:|-]+$/;
const LINE_BREAK = /<br ?\/?>/gi;

/**
 * Pairs of a marker that touch the text between them, and open at the edge of a word. That leaves
 * sums, masks such as ***.***.***-12 and blanks such as ____ alone. It captures the text, and the
 * letter that follows, if one does.
 */
function emphasis(character: string, count: number): RegExp {
  const marker = `[${character}]{${count}}`;
  const opening = String.raw`(?<![\p{L}\p{N}${character}])${marker}(?![\s.${character}])`;
  const inner = String.raw`((?:(?!${marker}).){1,500}(?:(?<=[\p{L}\p{N}])[${character}])??)`;
  const closing = String.raw`(?<!\s)${marker}(?![${character}])(?=([\p{L}\p{N}]?))`;
  return new RegExp(opening + inner + closing, 'gu');
}

/** Single markers already mean bold and italic on WhatsApp, and so they stay. */
const EMPHASES: [pattern: RegExp, opening: string, closing: string][] = [
  [emphasis('*', 3), '*_', '_*'],
  [emphasis('*', 2), '*', '*'],
  [emphasis('_', 2), '*', '*'],
  [emphasis('~', 2), '~', '~'],
];
const SINGLE_STARS = emphasis('*', 1);

function convertEmphases(line: string): string {
  return EMPHASES.reduce(
    (text, [pattern, opening, closing]) =>
      text.replace(pattern, (_all, inner: string, next: string) =>
        // WhatsApp formats only whole words, and would show the markers.
        next ? inner : opening + inner.replace(SINGLE_STARS, '_$1_') + closing,
      ),
    line,
  );
}

/** Keeps parts of a line out of the way while the rest is rewritten. */
class Shelf {
  private readonly items: string[] = [];

  put(text: string): string {
    return `${MARK}${this.items.push(this.restore(text)) - 1}${MARK}`;
  }

  restore(text: string): string {
    return text.replace(SET_ASIDE, (_mark, index: string) => this.items[Number(index)] ?? '');
  }
}

function setAside(line: string, shelf: Shelf): string {
  let masked = '';
  let from = 0;
  for (const { start, end } of findVerbatim(line)) {
    masked += line.slice(from, start) + shelf.put(line.slice(start, end));
    from = end;
  }
  return (masked + line.slice(from))
    .replace(INLINE_CODE, (code) => shelf.put(code))
    .replace(ESCAPE, (_escape, character: string) => shelf.put(character));
}

function asLink(label: string, target: string, shelf: Shelf): string {
  const address = shelf.restore(target).replace(/^(mailto|tel):/, '');
  const repeatsAddress = label === '' || shelf.restore(label) === address;
  return repeatsAddress ? shelf.put(address) : `${label} (${shelf.put(address)})`;
}

function formatHeading(line: string): string {
  const words = line.trim().replace(HEADING, '').replace(SINGLE_STARS, '$1');
  return words.includes('*') ? words : `*${words}*`;
}

function formatRow(line: string): string {
  const cells = line
    .trim()
    .replace(/^\||\|$/g, '')
    .split('|');
  return cells.map((cell) => cell.trim()).join(' | ');
}

function formatLine(line: string, isInTable: boolean): string {
  const shelf = new Shelf();
  const linked = setAside(line, shelf)
    .replace(LINK, (_link, label: string, target: string) => asLink(label, target, shelf))
    .replace(AUTOLINK, '$1');
  let text = convertEmphases(linked);
  if (isInTable) text = formatRow(text);
  else if (HEADING.test(text.trim())) text = formatHeading(text);
  return shelf.restore(text.replace(LINE_BREAK, '\n'));
}

/** URLs, e-mail addresses, Pix codes and code come through unchanged. */
export function toWhatsAppText(markdown: string): string {
  const lines = markdown.split(/\r?\n/);
  const formatted: string[] = [];
  let isInCode = false;
  let tableStart: number | null = null;

  for (const [index, line] of lines.entries()) {
    if (!line.includes('|')) tableStart = null;
    else if (TABLE_DIVIDER.test(lines[index + 1] ?? '')) tableStart ??= index;
    const onlyDraws = RULE.test(line.trim()) || tableStart === index - 1;

    if (FENCE.test(line)) {
      isInCode = !isInCode;
      formatted.push('```');
    } else if (isInCode) {
      formatted.push(line);
    } else if (!onlyDraws) {
      formatted.push(formatLine(line, tableStart !== null));
    }
  }
  return formatted
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}
