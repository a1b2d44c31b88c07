import type { FormatCallback } from 'html-to-text';
import { toOneLine } from '../../platform/text/text.js';
import { MAX_DOCUMENT_CHARACTERS, tooMuchText } from '../limits.js';
import { attributeOf, childrenOf, type Element } from './html-elements.js';

type Walk = Parameters<FormatCallback>[1];
type Builder = Parameters<FormatCallback>[2];

interface Cell {
  text: string;
  /** How many more rows it covers. */
  rowsBelow: number;
}

const SEPARATOR = ' | ';
const MAX_COLUMN_SPAN = 50;
const EMPTY: Cell = { text: '', rowsBelow: 0 };

/** Older pages lay everything out in a table, whose rows are not data. */
function holdsStructure(element: Element): boolean {
  return childrenOf(element).some(
    (child) => /^(h\d|table)$/.test(child.name ?? '') || holdsStructure(child),
  );
}

function isStruck(element: Element): boolean {
  return /line-through/i.test(attributeOf(element, 'style'));
}

function textOf(cell: Element, walk: Walk, builder: Builder): string {
  let text = '';
  builder.openBlock();
  walk(cell.children, builder);
  builder.closeBlock({
    blockTransform: (written) => {
      text = toOneLine(written);
      return '';
    },
  });
  return text;
}

function spanOf(cell: Element, name: 'rowspan' | 'colspan'): number {
  const span = Number.parseInt(attributeOf(cell, name), 10);
  if (name === 'rowspan' && span === 0) return Infinity;
  return span > 0 ? span : 1;
}

/** A cell is repeated in every row and column that it covers, so that each row reads alone. */
function placeCells(row: Element, above: Cell[], read: (cell: Element) => string): Cell[] {
  const placed = above.map(({ text, rowsBelow }) =>
    rowsBelow > 0 ? { text, rowsBelow: rowsBelow - 1 } : EMPTY,
  );
  let column = 0;
  for (const cell of row.children.filter(({ name }) => name === 'td' || name === 'th')) {
    while ((placed[column] ?? EMPTY) !== EMPTY) column += 1;
    const text = isStruck(row) || isStruck(cell) ? '' : read(cell);
    const rowsBelow = spanOf(cell, 'rowspan') - 1;
    const end = column + Math.min(spanOf(cell, 'colspan'), MAX_COLUMN_SPAN);
    for (; column < end; column += 1) placed[column] = { text, rowsBelow };
  }
  return placed.slice(0, placed.findLastIndex((cell) => cell !== EMPTY) + 1);
}

/** Writes the rows of one page. A row is one line, so that a price stays with its item. */
export function rowWriter(field: string[]): FormatCallback {
  const lastRowOf = new Map<Element | undefined, Cell[]>();
  let characters = 0;

  function lineOf(row: Element, walk: Walk, builder: Builder): string {
    const above = lastRowOf.get(row.parent) ?? [];
    const cells = placeCells(row, above, (cell) => textOf(cell, walk, builder));
    lastRowOf.set(row.parent, cells);

    // Repeated cells can make far more text than the page has.
    for (const { text } of cells) characters += text.length + 1;
    if (characters > MAX_DOCUMENT_CHARACTERS) throw tooMuchText(field);
    const texts = cells.map(({ text }) => text);
    return texts.some((text) => text !== '') ? `| ${texts.join(SEPARATOR)} |` : '';
  }

  return (row, walk, builder) => {
    builder.openBlock({ leadingLineBreaks: 1 });
    if (holdsStructure(row)) {
      if (!isStruck(row)) walk(row.children, builder);
      builder.closeBlock({ trailingLineBreaks: 1 });
    } else {
      const line = lineOf(row, walk, builder);
      builder.closeBlock({ trailingLineBreaks: 1, blockTransform: () => line });
    }
  };
}
