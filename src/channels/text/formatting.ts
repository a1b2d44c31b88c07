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
const TABLE_DIVIDER = /^\|[\s:|-]+$/;

/**
 * Pairs of a marker that touch the text between them, and stand at the edges of words. That leaves
 * masks such as ***.***.***-12 and blanks such as ____ alone.
 */
function emphasis(character: string, count: number): RegExp {
  const marker = `[${character}]{${count}}`;
  const outside = String.raw`[\p{L}\p{N}${character}]`;
  const inner = String.raw`(?![\s.${character}])((?:(?!${marker}).){1,500})(?<!\s)`;
  return new RegExp(`(?<!${outside})${marker}${inner}${marker}(?!${outside})`, 'gu');
}

/** Single markers already mean bold and italic on WhatsApp, and so they stay. */
const EMPHASES: [RegExp, string][] = [
  [emphasis('*', 3), '*_$1_*'],
  [emphasis('*', 2), '*$1*'],
  [emphasis('_', 2), '*$1*'],
  [emphasis('~', 2), '~$1~'],
];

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

function formatBlock(line: string): string {
  const bare = line.trim();
  if (HEADING.test(bare)) return `*${bare.replace(HEADING, '').replaceAll(/\*|__/g, '').trim()}*`;
  if (bare.length > 1 && bare.startsWith('|') && bare.endsWith('|')) {
    const cells = bare.slice(1, -1).split('|');
    return cells.map((cell) => cell.trim()).join(' | ');
  }
  return line;
}

/** Null for a line that only draws something. */
function formatLine(line: string): string | null {
  if (RULE.test(line.trim()) || TABLE_DIVIDER.test(line.trim())) return null;
  const shelf = new Shelf();
  let text = formatBlock(setAside(line, shelf))
    .replace(LINK, (_link, label: string, target: string) => asLink(label, target, shelf))
    .replace(AUTOLINK, '$1');
  for (const [pattern, replacement] of EMPHASES) text = text.replace(pattern, replacement);
  return shelf.restore(text);
}

/** URLs, e-mail addresses, Pix codes and code come through unchanged. */
export function toWhatsAppText(markdown: string): string {
  let isInCode = false;
  const lines = markdown.split(/\r?\n/).flatMap((line) => {
    if (!FENCE.test(line)) return isInCode ? line : (formatLine(line) ?? []);
    isInCode = !isInCode;
    return '```';
  });
  return lines
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}
