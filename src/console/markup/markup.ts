/** A message's formatting, for the webchat and the console. Both show it with its line breaks. */
import { readChatLine, readMarkdownLine, type Piece } from './inline.js';

const FENCE = /^\s*```[\w+-]*$/;
const HEADING = /^ {0,3}#{1,6} +(?=\S)/;
const BULLET = /^(\s*)[-*] +(?=\S)/;
const CHECKBOX = /^(\s*)• \[([ x])\] /i;
/** Not "> 5 anos" or "> R$ 200", which compare. */
const QUOTE = /^> (?!\d|R\$)/;
const RULE = /^(?:(?:- ?){3,}|\*{3}|\* \* \*|_{3})$/;
const TABLE_DIVIDER = /^(?=[^|]*\|)(?=[^-]*-)[\s:|-]+$/;

function joinLines(lines: Piece[][]): Piece[] {
  return lines.flatMap((line, index) => (index === 0 ? line : ['\n', ...line]));
}

/** A bubble is too narrow for columns, so a table's row becomes a line. */
function readRow(line: string): Piece[] {
  const cells = line
    .trim()
    .replace(/^\||\|$/g, '')
    .split(/(?<!\\)\|/)
    .map((cell) => cell.replace(/<br ?\/?>/gi, ' ').trim());
  return readMarkdownLine(cells.filter(Boolean).join(' · '));
}

function readLine(line: string): Piece[] {
  if (HEADING.test(line)) {
    const words = line.replace(HEADING, '').replace(/ #{1,6}$/, '');
    return [{ tag: 'strong', pieces: readMarkdownLine(words) }];
  }
  if (QUOTE.test(line)) return [{ tag: 'em', pieces: readMarkdownLine(line.replace(QUOTE, '')) }];
  const listed = line
    .replace(BULLET, '$1• ')
    .replace(CHECKBOX, (_box, indent: string, mark) => `${indent}${mark === ' ' ? '☐' : '☑'} `);
  return readMarkdownLine(listed);
}

/** For what the business writes, since models write Markdown even when told not to. */
export function readMarkdown(text: string): Piece[] {
  const lines = text.split(/\r?\n/);
  const read: Piece[][] = [];
  let isInCode = false;
  let tableStart: number | null = null;

  for (const [index, line] of lines.entries()) {
    if (!line.includes('|')) tableStart = null;
    else if (TABLE_DIVIDER.test(lines[index + 1] ?? '')) tableStart ??= index;
    const isGap = line.trim() === '' || RULE.test(line.trim());

    if (FENCE.test(line.trimEnd())) isInCode = !isInCode;
    else if (isInCode) read.push([{ tag: 'code', pieces: [line] }]);
    else if (tableStart === index) read.push([{ tag: 'strong', pieces: readRow(line) }]);
    else if (tableStart === index - 1) continue;
    else if (tableStart !== null) read.push(readRow(line));
    else if (!isGap) read.push(readLine(line));
    else if (read.at(-1)?.length) read.push([]);
  }
  // A message that is nothing but marks is shown as it is.
  return read.length === 0 ? [text] : joinLines(read);
}

/** For what a contact writes: addresses and WhatsApp's marks. "# 12" and "- 5" stay as typed. */
export function readChatText(text: string): Piece[] {
  return joinLines(text.split('\n').map(readChatLine));
}

export function readMessage(text: string, isByContact: boolean): Piece[] {
  return isByContact ? readChatText(text) : readMarkdown(text);
}
