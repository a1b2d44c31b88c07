import { filledNeighbours, MAX_HEADING_LENGTH, type Line } from './lines.js';

/** A line that looks like an FAQ's question. */
export interface Question {
  text: string;
  /** An answer on the line of its question. */
  rest?: string;
  /** In bold or labelled, which a question in the running text is not. */
  isSetApart: boolean;
}

const BOLD_START = /^(?:[-*+•] |(\d+[.)] ))?(\*\*|__)(.{1,200}?)\2/;
const LABEL = /^(p|q|pergunta) ?\d* ?[:–-] ?/i;
const NUMBER = /^\d+[.)] /;
const ASKS = /^([^?|]{3,200}\?(?: [^.!?|]{1,200}\?){0,3})(?: (.*))?$/;
/** A list of questions, or one under "R:", is part of an answer. */
const OF_AN_ANSWER = /^([-*•>#] |(r|resposta) ?:|(sim|não|claro)[.,!])/i;
const SENTENCE_END = /(?<!^\d{1,3}|\b(?:dra?|sra?|av|profa?))[.!] /i;
/** How an answer ends in a question to the customer, and how a customer speaks. */
const OFFERS = /[.!] (quer|deseja|vamos|que tal|ficou|gostou|posso (te |lhe )?ajudar)\b/i;
const FIRST_PERSON = /\b(faço|posso|devo|consigo|tenho|meu|minha|e agora)\b[^.!]*$/i;

function questionIn(line: string): Question | null {
  const [opening = '', number = '', , bold = ''] = BOLD_START.exec(line) ?? [];
  const after = line.slice(opening.length);
  if (bold.includes('?') && !OF_AN_ANSWER.test(bold)) {
    return { text: number + bold.replace(LABEL, ''), rest: after.trim(), isSetApart: true };
  }

  const plain = bold && !/^[-*+•] /.test(line) ? number + bold + after : line;
  const isSetApart = LABEL.test(plain);
  const text = plain.replace(LABEL, '');
  const [, question, rest] = ASKS.exec(text) ?? [];
  if (question && !OF_AN_ANSWER.test(question)) return { text: question, rest, isSetApart };
  return isSetApart && text.length <= MAX_HEADING_LENGTH ? { text, isSetApart } : null;
}

/** "Não chegou. O que faço?" asks, but "É simples. Quer agendar?" answers: words and place tell. */
function needsContext({ text, isSetApart }: Question): boolean {
  return !isSetApart && SENTENCE_END.test(text);
}

/** The question of each line, or null. */
export function questionsIn(lines: Line[]): (Question | null)[] {
  const questions = lines.map(({ text }) => questionIn(text));

  for (const [index, question] of questions.entries()) {
    if (!question || !needsContext(question)) continue;
    const isOffer = OFFERS.test(question.text);
    if (!isOffer && FIRST_PERSON.test(question.text)) continue;

    const [previous, next] = filledNeighbours(lines, index);
    const [before, after] = [questions[previous], questions[next]];
    const isNumbered = NUMBER.test(question.text);
    const opensAnswer = previous === index - 1 && Boolean(before) && !before?.rest;
    const isAnswered = question.rest
      ? isNumbered || Boolean(before?.rest ?? (after?.rest && !before))
      : next < lines.length && (!after || (next === index + 1 && needsContext(after)));
    if (isOffer || !isAnswered || (opensAnswer && !isNumbered)) questions[index] = null;
  }
  return questions;
}

/** Whether the line tells the situation that the next one asks about. */
function leadsIntoQuestion(lines: Line[], questions: (Question | null)[], index: number): boolean {
  const [own, below] = [questions[index], questions[index + 1]];
  const text = lines[index]?.text ?? '';
  if (!below || below.isSetApart || NUMBER.test(below.text)) return false;
  if (text.length + below.text.length >= MAX_HEADING_LENGTH) return false;
  if (own) return !own.text.includes('?');
  if (!/^[\p{Lu}\d].*[.!]$/u.test(text) || OF_AN_ANSWER.test(text)) return false;

  // It must open a paragraph after a finished answer, or it would be that answer.
  const [previous] = filledNeighbours(lines, index);
  return previous < index - 1 && !questions[previous] && /[.!]$/.test(lines[previous]?.text ?? '');
}

/** The lines, with the two of a question that takes two made one. */
export function joinQuestions(lines: Line[]): Line[] {
  const questions = questionsIn(lines);
  const joined: Line[] = [];
  let lead: Line | undefined;
  for (const [index, line] of lines.entries()) {
    if (lead) {
      joined.push({ ...lead, text: `${lead.text} ${line.text}` });
      lead = undefined;
    } else if (leadsIntoQuestion(lines, questions, index)) {
      lead = line;
    } else {
      joined.push(line);
    }
  }
  return joined;
}
