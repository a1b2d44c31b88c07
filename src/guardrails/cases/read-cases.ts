import { InputError, SetupError } from '../../platform/errors.js';
import { isJsonObject, parseJson, type JsonObject } from '../../platform/text/json.js';
import { rowProblem } from '../../platform/table/cells.js';
import { readTable } from '../../platform/table/table.js';
import { givenFields, parseEach, parseInput } from '../../platform/validation.js';
import { checkOf } from '../checks/checks.js';
import type { GuardrailKind } from '../kinds.js';
import { caseFields, type Case } from './case.js';

const CSV_LIMITS = { maxRows: 200_000, maxRowBytes: 1_000_000 };

const HEADINGS = {
  id: ['id'],
  check: ['check', 'guardrail'],
  text: ['text', 'texto', 'mensagem'],
  instructions: ['instructions', 'instruções'],
  shareable: ['shareable', 'pode compartilhar'],
  goals: ['goals', 'objetivos'],
  conversation: ['conversation', 'conversa'],
  sources: ['sources', 'fontes'],
  now: ['now', 'agora'],
  config: ['config'],
  flag: ['flag', 'sinalizar'],
};

interface Row {
  line: number;
  cells: JsonObject;
}

/** Blank lines, comments, and the fence around a block that was copied from a chat. */
const NOT_DATA = /^\s*($|#|\/\/|```)/;
const FIRST_DATA = /^[^\S\r\n]*(?!#|\/\/|```)\S.*/m;

function readJsonLines(lines: string[]): Row[] {
  return lines.flatMap((content, index) => {
    if (NOT_DATA.test(content)) return [];
    const line = index + 1;
    const value = parseJson(content.trim());
    if (!isJsonObject(value)) {
      const detail = 'Each line must be one whole JSON object, with no brackets or commas between.';
      throw new SetupError(`Line ${line}: ${detail}`);
    }
    const fields = Object.entries(value).map(([key, inner]) => [key.toLowerCase(), inner]);
    return { line, cells: givenFields(Object.fromEntries(fields) as JsonObject) };
  });
}

async function readRows(text: string): Promise<Row[]> {
  const first = FIRST_DATA.exec(text)?.[0];
  if (first === undefined) return [];
  if (/^\s*(\{|\[\s*(\{|$))/.test(first)) return readJsonLines(text.split(/\r\n|\r|\n/));
  const shape = { headings: HEADINGS, required: [['text' as const]], ...CSV_LIMITS };
  return (await readTable(text, shape, [])).rows;
}

function toCase({ line, cells }: Row, defaultKind: GuardrailKind | undefined): Case {
  try {
    const read = parseInput(caseFields, { id: `line-${line}`, check: defaultKind, ...cells }, []);
    return { ...read, config: parseInput(checkOf(read.check).config, read.config, ['config']) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError([rowProblem([], line, error)]);
  }
}

/** Reads JSON Lines or CSV. Throws an InputError with a problem for each bad line. */
export async function readCases(text: string, defaultKind?: GuardrailKind): Promise<Case[]> {
  const rows = await readRows(text);
  if (rows.length === 0) throw new SetupError('It holds no cases.');
  return parseEach<Row, Case>(rows, (row) => toCase(row, defaultKind));
}
