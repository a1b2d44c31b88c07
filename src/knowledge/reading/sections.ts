import type { DocumentFormat } from '../document.js';
import { linesOf, type Line } from './lines.js';

/** What stands under one heading or FAQ question. */
export interface Section {
  /** Outermost first. */
  headings: string[];
  lines: Line[];
}

interface Heading {
  text: string;
  level: number;
  /** An answer on the line of its question. */
  rest?: string;
}

const MAX_HEADING_LENGTH = 200;
const MAX_TITLE_LENGTH = 60;

// Below the six levels of marked headings come those that are told by their looks.
const CAPITALS = 7;
const TITLE = 8;
const QUESTION = 9;

const UNDERLINE = /^(={3,}|-{3,})$/;
const BOLD_START = /^(\*\*|__)(.{1,200}?)\1/;
const QUESTION_LABEL = /^(p|q|pergunta) ?\d* ?[:–-] ?/i;
const FIRST_SENTENCE_ASKS = /^((?:\d+[.)] )?[^.!?|]{3,200}\?)(?: (.*))?$/;

function markedHeading(text: string, below: string): Heading | null {
  const [, marks, title] = /^(#{1,6}) (.+)$/.exec(text) ?? [];
  if (marks && title) return { text: title.replace(/ #+$|\*\*/g, ''), level: marks.length };
  if (UNDERLINE.test(below) && !/[.!|]$/.test(text)) {
    return { text, level: below.startsWith('=') ? 1 : 2 };
  }
  return null;
}

function questionIn(line: string): Heading | null {
  const text = line.replace(BOLD_START, '$2');
  const [, question, rest] = FIRST_SENTENCE_ASKS.exec(text.replace(QUESTION_LABEL, '')) ?? [];
  // A list of questions, or one under "R:", is part of an answer.
  if (question && !/^([-*•>] |(r|resposta) ?:)/i.test(question)) {
    return { text: question, level: QUESTION, rest };
  }
  const isLabelled = QUESTION_LABEL.test(text) && text.length <= MAX_HEADING_LENGTH;
  return isLabelled ? { text: text.replace(QUESTION_LABEL, ''), level: QUESTION } : null;
}

/** A short line that opens a paragraph, and is neither a sentence, a list item nor a figure. */
function titleIn(text: string, below: string, guessesTitles: boolean): Heading | null {
  const [bold, , inner] = BOLD_START.exec(text) ?? [];
  const title = bold === text && inner ? inner : text;
  const looksLikeTitle = /^(\d+(\.\d+)*[.)]? )?\p{Lu}[^\d$|]*[\p{L})]:?$/u.test(title);
  if (!looksLikeTitle || title.length > MAX_TITLE_LENGTH) return null;

  if (title.length > 3 && title === title.toUpperCase()) return { text: title, level: CAPITALS };
  const standsApart = bold === text || (guessesTitles && below === '' && !text.endsWith(':'));
  return standsApart ? { text: title, level: TITLE } : null;
}

function headingAt(lines: Line[], index: number, guessesTitles: boolean): Heading | null {
  const [above = '', text = '', below = ''] = [-1, 0, 1].map((step) => lines[index + step]?.text);
  if (text === '') return null;
  if (text.length > MAX_HEADING_LENGTH) return text.startsWith('#') ? null : questionIn(text);
  const title = above === '' ? titleIn(text, below, guessesTitles) : null;
  return markedHeading(text, below) ?? questionIn(text) ?? title;
}

/** No text is lost: a heading with nothing under it becomes text under the heading above. */
export function* sectionsOf(pages: string[], format: DocumentFormat): Generator<Section> {
  const lines = linesOf(pages, format === 'PDF');
  const guessesTitles = format === 'TEXT' || format === 'PDF';
  const open: (Heading & Pick<Line, 'page'>)[] = [];
  let body: Line[] = [];

  function* closeDownTo(level: number): Generator<Section> {
    const innermost = open.at(-1);
    if (body.length === 0 && innermost && innermost.level >= level) {
      body = [{ text: innermost.text, page: innermost.page }];
      open.pop();
    }
    if (body.length > 0) yield { headings: open.map(({ text }) => text), lines: body };
    body = [];
    while ((open.at(-1)?.level ?? 0) >= level) open.pop();
  }

  for (const [index, line] of lines.entries()) {
    if (UNDERLINE.test(line.text) || (line.text === '' && body.length === 0)) continue;
    const heading = headingAt(lines, index, guessesTitles);
    const unanswered = body.length === 0 ? open.at(-1) : undefined;
    const followsItsLike = heading && heading.level > 6 && heading.level === unanswered?.level;
    const isShortAnswer = heading && heading.level < QUESTION && heading.level > 6;

    if (!heading || (isShortAnswer && unanswered?.text.endsWith('?'))) {
      body.push(line);
      continue;
    }
    if (followsItsLike && unanswered.text.length + heading.text.length < MAX_HEADING_LENGTH) {
      // Several wordings of a question share the answer that follows them.
      unanswered.text += ` ${heading.text}`;
    } else {
      yield* closeDownTo(heading.level);
      open.push({ ...heading, page: line.page });
    }
    if (heading.rest) body.push({ text: heading.rest, page: line.page });
  }
  yield* closeDownTo(1);
}
