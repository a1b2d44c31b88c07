import type { Line } from './lines.js';
import type { Section } from './sections.js';

export interface Passage {
  /** Outermost first. Every passage of a long section repeats them. */
  headings: string[];
  text: string;
  page: number | null;
}

const MAX_PASSAGE_LENGTH = 1_000;
const MAX_TABLE_HEADER_LENGTH = 200;
const MAX_HEADINGS = 3;

/** Cuts after a sentence where it can, else after a word. */
function* piecesOf(text: string): Generator<string> {
  let start = 0;
  while (text.length - start > MAX_PASSAGE_LENGTH) {
    const room = text.slice(start, start + MAX_PASSAGE_LENGTH);
    const piece = /^.{300,}[.!?;] /.exec(room) ?? /^.{300,} /.exec(room);
    const length = piece?.[0].length ?? room.length - (room.isWellFormed() ? 0 : 1);
    yield room.slice(0, length).trimEnd();
    start += length;
  }
  yield text.slice(start);
}

/** The length of the paragraph that starts at `index`, counted no further than matters. */
function paragraphLength(lines: Line[], index: number): number {
  let length = 0;
  for (let at = index; lines[at]?.text && length <= MAX_PASSAGE_LENGTH; at += 1) {
    length += (lines[at]?.text.length ?? 0) + 1;
  }
  return length;
}

/** Keeps a paragraph whole when it fits in a passage, and repeats the header of a table. */
export function cutIntoPassages({ headings, lines }: Section): Passage[] {
  const passages: Passage[] = [];
  let tableHeader: string | null = null;

  for (const [index, { text, page }] of lines.entries()) {
    const opensParagraph = !lines[index - 1]?.text;
    const paragraph = opensParagraph ? paragraphLength(lines, index) : 0;
    const keptTogether = paragraph <= MAX_PASSAGE_LENGTH ? paragraph : 0;
    if (!text.startsWith('|')) tableHeader = null;
    if (text === '') continue;

    for (const piece of piecesOf(text)) {
      const last = passages.at(-1);
      if (last && last.text.length + Math.max(piece.length, keptTogether) < MAX_PASSAGE_LENGTH) {
        last.text += `\n${piece}`;
      } else {
        const opening = tableHeader ? `${tableHeader}\n${piece}` : piece;
        passages.push({ headings: headings.slice(-MAX_HEADINGS), text: opening, page });
      }
    }
    if (text.startsWith('|')) tableHeader ??= text.length <= MAX_TABLE_HEADER_LENGTH ? text : '';
  }
  return passages;
}
