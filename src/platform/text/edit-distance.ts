/** An edit adds, drops or changes a letter, or swaps two neighbours. */
export function isWithinEditDistance(a: string, b: string, edits: number): boolean {
  if (a === b) return true;
  if (edits === 0 || Math.abs(a.length - b.length) > edits) return false;

  let at = 0;
  while (a[at] === b[at]) at += 1;
  const restFits = (skipA: number, skipB: number): boolean =>
    isWithinEditDistance(a.slice(at + skipA), b.slice(at + skipB), edits - 1);
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at];
  return restFits(1, 1) || restFits(1, 0) || restFits(0, 1) || (isSwap && restFits(2, 2));
}
