/** Reads CSV as spreadsheets save it and people type it. */
import { CsvError, parse, type Info, type Options } from 'csv-parse/sync';
import { InputError, problem, type Problem } from './errors.js';
import { toPlainLetters } from './text.js';

const SEPARATORS = [',', ';', '\t', '|'];
/** A table of one column has no separator, and the commas in its cells are text. */
const NO_SEPARATOR = '\0';
const MAX_LINES_ABOVE_HEADER = 30;
/** Ends a table that was copied from a chat. */
const CODE_FENCE = '```';

/** Each column's accepted headings. Case, accents, spaces and punctuation do not matter. */
export type Headings<Column extends string> = Record<Column, readonly string[]>;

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

interface Header<Column> {
  line: number;
  separator: string;
  /** Undefined where a heading is not one of those asked for. */
  columns: (Column | undefined)[];
}

export function lineProblem(field: string[], line: number, detail: string): Problem {
  return problem('INVALID', field, `Line ${line}: ${detail}`);
}

function simplify(heading: string): string {
  return toPlainLetters(heading).replace(/[^a-z0-9]/g, '');
}

function splitCells(text: string, separator: string, options: Options = {}): unknown {
  const lenient = { relax_quotes: true, relax_column_count: true, ltrim: true };
  return parse(text, { ...lenient, delimiter: separator, record_delimiter: '\n', ...options });
}

function knownIn<Column>({ columns }: Header<Column>): Column[] {
  return columns.filter((column) => column !== undefined);
}

/** Each line as a header, split by the separator that gives it the most known headings. */
function readAsHeaders<Column extends string>(
  lines: string[],
  headings: Headings<Column>,
): Header<Column>[] {
  const columnOf = new Map(
    Object.entries<readonly string[]>(headings).flatMap(([column, names]) =>
      names.map((name) => [simplify(name), column as Column]),
    ),
  );
  return lines.flatMap((text, index) => {
    if (simplify(text) === '') return [];
    const readings = SEPARATORS.map((separator) => {
      const [cells = []] = splitCells(text, separator, {
        skip_records_with_error: true,
      }) as string[][];
      return {
        line: index + 1,
        separator,
        columns: cells.map((cell) => columnOf.get(simplify(cell))),
      };
    });
    return mostKnown(readings) ?? [];
  });
}

function mostKnown<Column>(headers: Header<Column>[]): Header<Column> | undefined {
  return headers.toSorted((a, b) => knownIn(b).length - knownIn(a).length)[0];
}

/** The first line with the required columns. Failing that, the nearest, to tell what it lacks. */
function findHeader<Column>(
  candidates: Header<Column>[],
  required: readonly Column[],
): Header<Column> | undefined {
  const fits = (header?: Header<Column>): boolean =>
    header !== undefined && required.every((column) => header.columns.includes(column));
  // A title can be one word that is also a heading.
  const isTitle = (header: Header<Column>, next?: Header<Column>): boolean =>
    knownIn(header).length === 1 && next !== undefined && fits(next) && knownIn(next).length > 1;
  const first = candidates.find(
    (header, index) => fits(header) && !isTitle(header, candidates[index + 1]),
  );
  return first ?? mostKnown(candidates);
}

function checkHeader<Column extends string>(
  header: Header<Column> | undefined,
  headings: Headings<Column>,
  required: readonly Column[],
  field: string[],
): asserts header is Header<Column> {
  const known = header ? knownIn(header) : [];
  const missing = required.filter((column) => !known.includes(column));
  if (!header || missing.length > 0) {
    const names = missing.map((column) => headings[column].slice(0, 2).join(' or ')).join('; ');
    throw new InputError([problem('INVALID', field, `No header row has the column ${names}.`)]);
  }
  const twice = known.find((column, index) => known.indexOf(column) < index);
  if (twice) {
    throw new InputError([lineProblem(field, header.line, `Two columns both mean "${twice}".`)]);
  }
}

/** The header first, then each record below it, with the line where it starts. */
function readRecords(
  lines: string[],
  { line: headerLine, separator }: Pick<Header<string>, 'line' | 'separator'>,
  field: string[],
): { line: number; cells: string[] }[] {
  const records: { line: number; cells: string[] }[] = [];
  let line = headerLine;
  const keep = (cells: string[], { lines: linesRead }: Info): null => {
    records.push({ line, cells: cells.map((cell) => cell.trim()) });
    line = headerLine + linesRead;
    return null;
  };
  try {
    splitCells(lines.slice(headerLine - 1).join('\n'), separator, { on_record: keep });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new InputError([lineProblem(field, line, 'A quote opens and never closes.')]);
  }
  return records;
}

/** A cell may span lines, but not so that each of those lines has just the cells of a row. */
function swallowsRows(cells: string[], separator: string): boolean {
  const lines = cells.join(separator).split('\n');
  const isRow = (line: string): boolean => line.split(separator).length === cells.length;
  return cells.length > 1 && lines.length > 1 && lines.every(isRow);
}

/** Throws an InputError under `field` that names the line at fault. */
export function readTable<Column extends string>(
  text: string,
  headings: Headings<Column>,
  required: readonly NoInfer<Column>[],
  field: string[],
): Table<Column> {
  const lines = text.replace(/^\uFEFF/, '').split(/\r\n|\r|\n/);
  const header = findHeader(
    readAsHeaders(lines.slice(0, MAX_LINES_ABOVE_HEADER), headings),
    required,
  );
  checkHeader(header, headings, required, field);
  const { columns } = header;
  const separator = columns.length > 1 ? header.separator : NO_SEPARATOR;

  const [top, ...records] = readRecords(lines, { ...header, separator }, field);
  const isData = ({ cells }: { cells: string[] }): boolean =>
    cells.some((cell) => cell !== '') &&
    cells.join() !== top?.cells.join() &&
    cells.join() !== CODE_FENCE;

  const rows = records.filter(isData).map(({ line, cells }) => {
    if (cells.slice(columns.length).some((cell) => cell !== '')) {
      const detail = `It has more cells than the header. Put quotes around a cell that holds "${separator}".`;
      throw new InputError([lineProblem(field, line, detail)]);
    }
    if (swallowsRows(cells, separator)) {
      const detail = 'A quote opens here and takes in the rows below it. Close it, or remove it.';
      throw new InputError([lineProblem(field, line, detail)]);
    }
    const given = columns.flatMap((column, index) =>
      column && cells[index] ? [[column, cells[index]]] : [],
    );
    return { line, cells: Object.fromEntries(given) as TableRow<Column>['cells'] };
  });
  return { columns: knownIn(header), rows };
}

const YES = ['true', 'verdadeiro', 'v', 't', 'yes', 'y', 'sim', 's', '1', '1.0', 'x'];
const NO = ['false', 'falso', 'f', 'no', 'nao', 'n', '0', '0.0'];

/** Undefined for a cell that says neither. */
export function readYesOrNo(cell: string): boolean | undefined {
  const word = toPlainLetters(cell).trim();
  if (YES.includes(word)) return true;
  return NO.includes(word) ? false : undefined;
}
