/** A slip adds, drops or changes a letter, or swaps two neighbours. */
export function isWithinSlips(a: string, b: string, slips: number): boolean {
  if (a === b) return true;
  if (slips === 0 || Math.abs(a.length - b.length) > slips) return false;

  let at = 0;
  while (a[at] === b[at]) at += 1;
  const restFits = (skipA: number, skipB: number): boolean =>
    isWithinSlips(a.slice(at + skipA), b.slice(at + skipB), slips - 1);
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at];
  return restFits(1, 1) || restFits(1, 0) || restFits(0, 1) || (isSwap && restFits(2, 2));
}
