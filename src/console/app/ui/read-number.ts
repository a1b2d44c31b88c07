/** Reads a number as a Brazilian or an English speaker would type it. */

export type DecimalMark = ',' | '.';

export type Reading =
  | { value: number }
  /** `1.000` is a thousand to some, and one to others. */
  | { choices: number[] }
  | { fault: 'notNumber' | 'tooPrecise' };

const PLAIN = /^(\d*)(?:[.,](\d*))?$/;
const POINT_GROUPS = /^([1-9]\d{0,2}(?:[. ]\d{3})+)(?:,(\d*))?$/;
const COMMA_GROUPS = /^([1-9]\d{0,2}(?:[, ]\d{3})+)(?:\.(\d*))?$/;
const EITHER_WAY = /^([1-9]\d{0,2})([.,])(\d{3})$/;

function placesIn(fraction: string): number {
  return fraction.replace(/0+$/, '').length;
}

/** `decimals` is the most that the field takes, and `mark` is the reader's own. */
export function readNumber(typed: string, decimals: number, mark: DecimalMark): Reading {
  const text = typed.replace('R$', '').replace(/\s+/g, ' ').trim();
  const sign = text.startsWith('-') ? -1 : 1;
  const digits = text.replace(/^-/, '');

  const [, head, separator, tail] = EITHER_WAY.exec(digits) ?? [];
  if (tail !== undefined) {
    const grouped = sign * Number(`${head}${tail}`);
    // Nobody writes three decimals of a price or a count with the other language's mark.
    if (decimals < 3 && separator !== mark) return { value: grouped };
    const fractional = placesIn(tail) <= decimals ? [sign * Number(`${head}.${tail}`)] : [];
    return { choices: [grouped, ...fractional] };
  }

  const match = PLAIN.exec(digits) ?? POINT_GROUPS.exec(digits) ?? COMMA_GROUPS.exec(digits);
  const [, whole = '', fraction = ''] = match ?? [];
  const value = sign * Number(`${whole.replace(/\D/g, '')}.${fraction}`);
  if (!(Math.abs(value) <= Number.MAX_SAFE_INTEGER)) return { fault: 'notNumber' };
  return placesIn(fraction) > decimals ? { fault: 'tooPrecise' } : { value };
}
