import { filledNeighbours, MAX_HEADING_LENGTH, type Line } from './lines.js';
import { joinQuestions, questionsIn, type Question } from './questions.js';
import { titlesIn, type Title } from './titles.js';

export interface Heading {
  /** Empty when it was struck out. */
  text: string;
  level: number;
  /** An answer on the line of its question. */
  rest?: string;
}

export interface OutlinedLine extends Line {
  heading: Heading | null;
}

/** A marked heading and the lines up to the next. The first part has none. */
interface Part {
  opening: (Line & { heading: Heading }) | null;
  lines: Line[];
}

/** What the document's marked headings say of how it was written. */
interface Habits {
  /** More than a title. */
  marksHeadings: boolean;
  marksQuestions: boolean;
}

// Below the six levels of marked headings come those recognised by their formatting.
const CAPITALS = 7;
const TITLE = 8;
const QUESTION = 9;
const SUBTITLE = 10;

const MARKED = /^(?:[-*+] |\d+[.)] )?(#{1,6})(?: (.+))?$/;
const UNDERLINE = /^(={3,}|-{3,})$/;
const ASIDE = /^(aten[çc][ãa]o|importante|obs|aviso|nota\b|dica|exemplo|lembre)|:$/i;

function markedHeading(text: string, below: string): Heading | null {
  if (text === '' || text.length > MAX_HEADING_LENGTH) return null;
  const [, marks, title = ''] = MARKED.exec(text) ?? [];
  if (marks) return { text: title.replace(/ #+$|\*\*/g, ''), level: marks.length };
  if (UNDERLINE.test(below) && !/[.!|]$/.test(text)) {
    return { text, level: below.startsWith('=') ? 1 : 2 };
  }
  return null;
}

function partsOf(lines: Line[]): Part[] {
  const parts: Part[] = [{ opening: null, lines: [] }];
  for (const [index, line] of lines.entries()) {
    if (UNDERLINE.test(line.text)) continue;
    const heading = markedHeading(line.text, lines[index + 1]?.text ?? '');
    const body = parts.at(-1)?.lines ?? [];
    if (heading) parts.push({ opening: { ...line, heading }, lines: [] });
    else if (line.text !== '' || body.at(-1)?.text) body.push(line);
  }
  return parts;
}

/** Whether the questions under a marked heading are an FAQ's, and not asked in passing. */
function holdsFaq(heading: Heading, questions: (Question | null)[], habits: Habits): boolean {
  const found = questions.filter((question) => question !== null);
  const [opening] = questions;
  if (heading.text.includes('?')) {
    // Such as "Como podemos ajudar?", which has entries of its own in place of an answer.
    const entries = found.filter(({ rest, isSetApart }) => isSetApart || !rest);
    return entries.length > 1 && (entries[0] === opening || !habits.marksHeadings);
  }
  if (opening || found.some(({ isSetApart }) => isSetApart)) return true;
  return !habits.marksHeadings || (found.length > 1 && !habits.marksQuestions);
}

/** Inside an answer, a title may start a new subject or only a part of that answer. */
function levelInAnswer(title: Title, opensAnswer: boolean, headsQuestions: boolean): number | null {
  const level = title.isInCapitals ? CAPITALS : TITLE;
  if (opensAnswer) {
    const isAnswer = !title.isInCapitals && !title.isBold;
    return headsQuestions && !isAnswer ? level : null;
  }
  if (headsQuestions) return level;
  if (title.isBold || ASIDE.test(title.text)) return null;
  return title.isInCapitals ? CAPITALS : SUBTITLE;
}

function guessHeadings(lines: Line[], guessesPlain: boolean): OutlinedLine[] {
  const questions = questionsIn(lines);
  const titles = titlesIn(lines, guessesPlain, questions.findIndex(Boolean));
  let isInAnswer = false;

  function headingAt(index: number): Heading | null {
    const [question, title] = [questions[index], titles[index]];
    if (question) return { text: question.text, rest: question.rest, level: QUESTION };
    if (!title) return null;
    if (!isInAnswer) return { text: title.text, level: title.isInCapitals ? CAPITALS : TITLE };

    const [previous, next] = filledNeighbours(lines, index);
    const opensAnswer = Boolean(questions[previous]) && !questions[previous]?.rest;
    const level = levelInAnswer(title, opensAnswer, Boolean(questions[next]));
    return level === null ? null : { text: title.text, level };
  }

  return lines.map((line, index) => {
    const heading = headingAt(index);
    if (heading) isInAnswer = heading.level >= QUESTION;
    return { ...line, heading };
  });
}

/** The lines, each with the heading that it is. The author's marks outrank any guess. */
export function outline(lines: Line[], guessesPlain: boolean): OutlinedLine[] {
  const parts = partsOf(lines);
  const marked = parts.flatMap(({ opening }) => opening?.heading ?? []);
  const habits = {
    marksHeadings: marked.length > 1 || marked.some(({ level }) => level > 1),
    marksQuestions: marked.some(({ text }) => text.includes('?')),
  };

  return parts.flatMap(({ opening, lines: body }) => {
    const guesses = !opening || holdsFaq(opening.heading, questionsIn(body), habits);
    const outlined = guesses
      ? guessHeadings(joinQuestions(body), guessesPlain)
      : body.map((line) => ({ ...line, heading: null }));
    return opening ? [opening, ...outlined] : outlined;
  });
}
