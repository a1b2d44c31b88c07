import { labelsAround, type Labels } from './labels.js';
import { anyOf, anyWord, digitsOf, textAfter, textBefore } from './patterns.js';
import { spanOf, type Span } from './spans.js';

/** One reading of some digit groups as a single number. */
export interface WrittenNumber extends Span {
  digits: string;
  written: string;
  /** The lengths of its groups: "3-3-3-2" for a formatted CPF. */
  shape: string;
  /** More groups like its own follow, so it may be only the start of something longer. */
  isCutShort: boolean;
  /** Read on demand, since most numbers are dismissed by their length. */
  labels: () => Labels;
}

/** Digits that cannot be split: "529.982.247-25", but not "3941-7720/3941-8855". */
interface Piece extends Span {
  digits: string;
}

const FORMATTED_CPF = String.raw`\d{3}\.\d{3}\.\d{3}-\d\d(?!\d)`;
const FIRST_OF_TWO_LONG_NUMBERS = String.raw`\d{10,19}(?=[.-]\d{10})`;
const JOINED_GROUPS = String.raw`\d+(?:[.-](?!${FORMATTED_CPF})\d+)*`;
const PIECE = new RegExp(anyOf(FORMATTED_CPF, FIRST_OF_TWO_LONG_NUMBERS, JOINED_GROUPS), 'g');
const JOINER = /^(?:[,_]| {0,2}(?:[./(-]|\)[ .-]?-?)? {0,2})$/;
const PUNCTUATED_JOINER = /[(]|[./-] /;
const MIN_DIGITS = 3;
const MAX_DIGITS = 19;
/** A piece this long can be a number on its own, whatever stands beside it. */
const SELF_CONTAINED_DIGITS = 7;
/** A country or area code has no more digits than this. */
const PREFIX_DIGITS = 4;
/** As in "11. 444. 777/ 0001- 61". The limit keeps a text like "1. 1. 1. …" cheap to read. */
const MAX_CUTS_WITHIN = 4;

/**
 * Offers `read` each way of taking neighbouring digit groups as one number, longest first, and
 * goes on after the reading it accepts. `text` is folded, with its lookalikes blanked.
 */
export function scanNumbers<Found>(
  text: string,
  read: (number: WrittenNumber) => Found | undefined,
): Found[] {
  return runsOf(text).flatMap((run) => readRun(text, run, read));
}

function runsOf(text: string): Piece[][] {
  const runs: Piece[][] = [];
  for (const match of text.matchAll(PIECE)) {
    const piece = { ...spanOf(match), digits: digitsOf(match[0]) };
    const run = runs.at(-1);
    const previous = run?.at(-1);
    if (run && previous && continues(text, previous, piece)) run.push(piece);
    else runs.push([piece]);
  }
  return runs;
}

function continues(text: string, previous: Piece, piece: Piece): boolean {
  const endsInCheckDigit = /\d{3}-\d{1,2}$/.test(textBefore(text, previous.end, 6));
  if (previous.digits.length >= 10 || endsInCheckDigit) return false;
  const isQuantity = piece.digits.length <= 2 && /[a-wyz%]/.test(text.charAt(piece.end));
  return !isQuantity && JOINER.test(text.slice(previous.end, piece.start));
}

function readRun<Found>(
  text: string,
  run: readonly Piece[],
  read: (number: WrittenNumber) => Found | undefined,
): Found[] {
  const found: Found[] = [];
  let unreadFrom = 0;
  for (let first = 0; first < run.length; first++) {
    if (first < unreadFrom) continue;
    if (first > unreadFrom && !isCleanCut(text, run[first - 1], run[first])) continue;

    for (const { number, pieceCount } of readingsFrom(text, run, first)) {
      const accepted = read(number);
      if (accepted === undefined) continue;
      found.push(accepted);
      unreadFrom = first + pieceCount;
      break;
    }
  }
  return found;
}

function isCleanCut(text: string, left: Piece | undefined, right: Piece | undefined): boolean {
  if (!left || !right) return true;
  const longest = Math.max(left.digits.length, right.digits.length);
  return (
    longest >= SELF_CONTAINED_DIGITS || PUNCTUATED_JOINER.test(text.slice(left.end, right.start))
  );
}

interface Reading {
  number: WrittenNumber;
  pieceCount: number;
}

function readingsFrom(text: string, run: readonly Piece[], first: number): Reading[] {
  const start = run[first]?.start ?? 0;
  // In "pedido 31 98442-0571" the label also covers the number without its prefix.
  const prefix = first === 1 ? run[0] : undefined;
  const labelledFrom = prefix && prefix.digits.length <= PREFIX_DIGITS ? prefix.start : start;

  const readings: Reading[] = [];
  let digits = '';
  let shape = '';
  let cuts = 0;
  for (const [offset, piece] of run.slice(first, first + MAX_DIGITS).entries()) {
    digits += piece.digits;
    if (digits.length > MAX_DIGITS || cuts > MAX_CUTS_WITHIN) break;
    const isCutShort = !isCleanCut(text, piece, run[first + offset + 1]);
    if (!isCutShort) cuts++;
    shape += (shape && '-') + shapeOf(text.slice(piece.start, piece.end));
    if (digits.length < MIN_DIGITS) continue;

    let labels: Labels | undefined;
    const number = {
      start,
      end: piece.end,
      digits,
      shape,
      written: text.slice(start, piece.end),
      isCutShort,
      labels: () => (labels ??= labelsOfNumber(text, { start: labelledFrom, end: piece.end })),
    };
    readings.push({ number, pieceCount: offset + 1 });
  }
  return readings.reverse();
}

function shapeOf(piece: string): string {
  return piece
    .split(/[.-]/)
    .map((group) => group.length)
    .join('-');
}

const REFERENCE: Labels = { bound: ['REFERENCE'], mentioned: ['REFERENCE'] };
const CODE_PREFIX = /(?:[a-z#]|(?<![a-z])[a-z]{1,4}[_-])$/;
const CODE_SUFFIX = /^(?:[a-z]{2}(?![a-z])|[a-z]{1,8}\d|@)/;
const INSIDE_LINK = /(?:https?:\/\/|www\.|\.(?:com|br)\/)\S*$/;
const UNIT = anyWord(
  'reais|real|mil|centavos|pontos|milhas|unidades|pecas|itens|vezes|digitos|numeros|caracteres',
  'dias|horas|minutos|meses|anos|km|kg|ml|mg|mm|cm|metros|litros|rpm|btus?|watts|mah|kcal|lumens',
);
const QUANTITY_SUFFIX = new RegExp(`^ ?(?:%|${UNIT})`);

/** Whether a unit follows, as in "3000-4000 reais". */
export function isFollowedByUnit(text: string, end: number): boolean {
  return QUANTITY_SUFFIX.test(textAfter(text, end, 14));
}

/** A quantity, or digits inside a code or a link, count as labelled with something else. */
function labelsOfNumber(text: string, span: Span): Labels {
  if (isFollowedByUnit(text, span.end)) return REFERENCE;
  const labels = labelsAround(text, span);
  if (labels.bound.length > 0) return labels;

  const isPartOfCode =
    CODE_PREFIX.test(textBefore(text, span.start, 6)) ||
    CODE_SUFFIX.test(textAfter(text, span.end, 10)) ||
    INSIDE_LINK.test(textBefore(text, span.start, 100));
  return isPartOfCode ? REFERENCE : labels;
}
