import type { GuardrailKind } from '../kinds.js';
import type { Check } from './check.js';
import { INPUT_CHECKS } from './input-checks.js';
import { OUTPUT_CHECKS } from './output-checks.js';

export const CHECKS: readonly Check[] = [...INPUT_CHECKS, ...OUTPUT_CHECKS];

export function checkOf(kind: GuardrailKind): Check {
  const check = CHECKS.find((each) => each.kind === kind);
  if (!check) throw new Error(`No check is listed for ${kind}.`);
  return check;
}

export function inCheckOrder<Item extends { kind: GuardrailKind }>(items: readonly Item[]): Item[] {
  return CHECKS.flatMap(({ kind }) => items.filter((item) => item.kind === kind));
}

/** In the checks' order. */
export function firstOfEachCheck<Item extends { kind: GuardrailKind }>(items: Item[]): Item[] {
  return inCheckOrder(
    items.filter((item) => item === items.find(({ kind }) => kind === item.kind)),
  );
}
