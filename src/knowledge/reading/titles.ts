import { filledNeighbours, type Line } from './lines.js';

/** A line that looks like a title. */
export interface Title {
  text: string;
  isBold: boolean;
  isInCapitals: boolean;
}

const MAX_TITLE_LENGTH = 60;
const BOLD = /^(\*\*|__)(.+)\1$/;
const TITLE = /^(\d+(\.\d+)*[.)]? )?\p{Lu}[^\d$|]*[\p{L})]:?$/u;
const NUMBERED = /^\d+[.)] /;

/** A short line that opens a paragraph, and is neither a sentence, a list item nor a figure. */
function titleAt(lines: Line[], index: number, guessesPlain: boolean): Title | null {
  const [above = '', line = '', below = ''] = [-1, 0, 1].map((step) => lines[index + step]?.text);
  if (above !== '' || line.length > MAX_TITLE_LENGTH) return null;
  const text = BOLD.exec(line)?.[2] ?? line;
  if (!TITLE.test(text)) return null;

  const isBold = text !== line;
  const isInCapitals = text.length > 3 && text === text.toUpperCase();
  const standsApart = guessesPlain && below === '' && !text.endsWith(':');
  return isBold || isInCapitals || standsApart ? { text, isBold, isInCapitals } : null;
}

function looksAlike(a: Title, b: Title): boolean {
  return a.isBold === b.isBold && a.isInCapitals === b.isInCapitals;
}

/** The indexes of titles that follow each other with no text between them. */
function runsOf(lines: Line[], titles: (Title | null)[]): number[][] {
  const runs: number[][] = [];
  for (const [index, title] of titles.entries()) {
    if (!title) continue;
    const [previous] = filledNeighbours(lines, index);
    if (titles[previous]) runs.at(-1)?.push(index);
    else runs.push([index]);
  }
  return runs;
}

/** A run is mostly a list. Its first line heads it, and so does each that returns to that look. */
function headsOf(run: Title[], above: string, isInAnswer: boolean): boolean[] {
  const [first, second] = run;
  if (!first) return [];
  const isIntroduced = above.endsWith(':');
  if (!second) return [!isIntroduced || first.isBold || first.isInCapitals];

  const isNumberedList = NUMBERED.test(first.text) && NUMBERED.test(second.text);
  const isAnswersList = isInAnswer && looksAlike(first, second);
  if (isIntroduced || isNumberedList || isAnswersList || above.endsWith('?')) {
    return run.map(() => false);
  }
  if (run.length === 2 && first.isInCapitals && !second.isInCapitals) return [true, true];

  const standsOut = first.isBold || first.isInCapitals;
  return run.map((title, place) => {
    const before = run[place - 1];
    return !before || (standsOut && looksAlike(title, first) && !looksAlike(before, first));
  });
}

/** The title of each line, or null. Only where there is no markup is a plain line taken for one. */
export function titlesIn(
  lines: Line[],
  guessesPlain: boolean,
  firstQuestion: number,
): (Title | null)[] {
  const titles = lines.map((_line, index) => titleAt(lines, index, guessesPlain));
  for (const run of runsOf(lines, titles)) {
    const [previous] = filledNeighbours(lines, run[0] ?? 0);
    const candidates = run.flatMap((index) => titles[index] ?? []);
    const isInAnswer = firstQuestion >= 0 && firstQuestion <= previous;
    const heads = headsOf(candidates, lines[previous]?.text ?? '', isInAnswer);
    for (const [place, index] of run.entries()) {
      if (!heads[place]) titles[index] = null;
    }
  }
  return titles;
}
