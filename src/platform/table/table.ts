/** Reads CSV as spreadsheets save it and people type it. */
import { CsvError, type Info } from 'csv-parse/sync';
import { InputError, limitExceeded } from '../errors.js';
import { lineProblem, splitCells } from './cells.js';
import { findHeader, knownIn, type Header, type TableShape } from './header.js';

/** A table of one column has no separator, and the commas in its cells are text. */
const NO_SEPARATOR = '\0';
/** Ends a table that was copied from a chat. */
const CODE_FENCE = '```';
const MAX_PROBLEMS = 100;

export interface TableRow<Column extends string> {
  /** Where the row starts in the file, from 1. */
  line: number;
  /** Trimmed. An empty cell is left out. */
  cells: Partial<Record<Column, string>>;
}

export interface Table<Column extends string> {
  columns: Column[];
  rows: TableRow<Column>[];
}

interface RawRow {
  line: number;
  cells: string[];
}

/** The rows below the header, without the empty ones and any repeat of the header. */
function readRawRows(
  lines: string[],
  { line: headerLine, separator }: Header<string>,
  maxRows: number,
  field: string[],
): RawRow[] {
  const rows: RawRow[] = [];
  let headerText: string | undefined;
  let line = headerLine;

  const keep = (record: string[], { lines: linesRead }: Info): null => {
    const cells = record.map((cell) => cell.trim());
    const text = cells.join('');
    headerText ??= text;
    if (!['', headerText, CODE_FENCE].includes(text)) rows.push({ line, cells });
    if (rows.length > maxRows) {
      throw limitExceeded(field, `Must have at most ${maxRows.toLocaleString('en-US')} rows.`);
    }
    line = headerLine + linesRead;
    return null;
  };
  try {
    splitCells(lines.slice(headerLine - 1).join('\n'), separator, { on_record: keep });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new InputError([lineProblem(field, line, 'A quote opens and never closes.')]);
  }
  return rows;
}

/** A cell may span lines, but not so that each of those lines has just the cells of a row. */
function swallowsRows(cells: string[], separator: string): boolean {
  const lines = cells.join(separator).split('\n');
  const isRow = (line: string): boolean => line.split(separator).length === cells.length;
  return cells.length > 1 && lines.length > 1 && lines.every(isRow);
}

function faultOf(cells: string[], { columns, separator }: Header<string>): string | null {
  if (cells.slice(columns.length).some((cell) => cell !== '')) {
    return `It has more cells than the header. Put quotes around a cell that holds "${separator}".`;
  }
  return swallowsRows(cells, separator)
    ? 'A quote opens here and takes in the rows below it. Close it, or remove it.'
    : null;
}

/** Throws an InputError under `field` that names the lines at fault. */
export function readTable<Column extends string>(
  text: string,
  shape: TableShape<Column>,
  field: string[],
): Table<Column> {
  const lines = text.replace(/^\uFEFF/, '').split(/\r\n|\r|\n/);
  const header = findHeader(lines, shape, field);
  if (header.columns.length === 1) header.separator = NO_SEPARATOR;

  const rawRows = readRawRows(lines, header, shape.maxRows, field);
  const problems = rawRows.flatMap(({ line, cells }) => {
    const fault = faultOf(cells, header);
    return fault === null ? [] : [lineProblem(field, line, fault)];
  });
  if (problems.length > 0) throw new InputError(problems.slice(0, MAX_PROBLEMS));

  const rows = rawRows.map(({ line, cells }) => {
    const given = header.columns.flatMap((column, index) =>
      column && cells[index] ? [[column, cells[index]]] : [],
    );
    return { line, cells: Object.fromEntries(given) as TableRow<Column>['cells'] };
  });
  return { columns: knownIn(header), rows };
}
