import type { GuardrailKind } from '../kinds.js';
import type { Check } from './check.js';
import { inputHtml } from './input/html.js';
import { inputInstructionOverride } from './input/instruction-override.js';
import { inputLength } from './input/length.js';
import { inputOffensive } from './input/offensive.js';
import { inputPersonalData } from './input/personal-data.js';
import { outputBreaksRule } from './output/breaks-rule.js';
import { outputEmail } from './output/email.js';
import { outputLength } from './output/length.js';
import { outputOffGoal } from './output/off-goal.js';
import { outputOffensive } from './output/offensive.js';
import { outputPhone } from './output/phone.js';
import { outputSensitiveNumber } from './output/sensitive-number.js';
import { outputUnanswered } from './output/unanswered.js';
import { outputUngrounded } from './output/ungrounded.js';

/** In the order that they run: a message is stripped and cut before the detectors read it. */
export const CHECKS: readonly Check[] = [
  inputHtml,
  inputLength,
  inputOffensive,
  inputPersonalData,
  inputInstructionOverride,
  outputUngrounded,
  outputBreaksRule,
  outputEmail,
  outputPhone,
  outputSensitiveNumber,
  outputOffensive,
  outputUnanswered,
  outputOffGoal,
  outputLength,
];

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
