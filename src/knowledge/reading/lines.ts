import { toOneLine } from '../../platform/text/text.js';

export interface Line {
  /** Empty between paragraphs. */
  text: string;
  page: number | null;
}

export const MAX_HEADING_LENGTH = 200;

/** A shorter line was ended on purpose, as in a list. */
const MIN_WRAPPED_LENGTH = 40;

function isWrapped(above: string, text: string): boolean {
  return (
    above.length >= MIN_WRAPPED_LENGTH &&
    !/^[#|]/.test(above) &&
    !/[.?!:;]/.test(above.slice(-1)) &&
    /^\p{Ll}(?![).])/u.test(text)
  );
}

/** The lines of all pages, with those that only a margin broke joined again. */
export function linesOf(pages: string[], isPaged: boolean): Line[] {
  const lines: Line[] = [];
  let above = '';
  for (const [index, page] of pages.entries()) {
    for (const raw of page.split(/\r\n?|\n/)) {
      const text = toOneLine(raw);
      const last = lines.at(-1);
      if (last && isWrapped(above, text)) last.text += ` ${text}`;
      else if (text !== '' || above !== '') lines.push({ text, page: isPaged ? index + 1 : null });
      above = text;
    }
  }
  return lines;
}

/** The indexes of the lines with text before and after one. No two blank lines are in a row. */
export function filledNeighbours(lines: Line[], index: number): [previous: number, next: number] {
  const step = (direction: number): number =>
    lines[index + direction]?.text === '' ? index + direction * 2 : index + direction;
  return [step(-1), step(1)];
}
