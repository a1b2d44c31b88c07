import type { Failure, GuardrailAction } from '../kinds.js';

const STRONGEST_FIRST: readonly GuardrailAction[] = [
  'HAND_OFF',
  'BLOCK',
  'WARN_AGENT',
  'TRUNCATE',
  'STRIP',
  'LOG',
];

export function strongestAction(
  failures: readonly Pick<Failure, 'action'>[],
): GuardrailAction | null {
  return STRONGEST_FIRST.find((action) => failures.some((each) => each.action === action)) ?? null;
}

/** These keep a message from the agent, now and in history, and outrank the pre-decision. */
export function keepsFromAgent(action: GuardrailAction | null): boolean {
  return action === 'HAND_OFF' || action === 'BLOCK';
}

/** Whether a suspect hit, if confirmed, would change what happens to the message. */
export function wouldMatter(suspect: GuardrailAction, standing: GuardrailAction | null): boolean {
  if (standing === 'HAND_OFF') return false;
  return standing === 'BLOCK' ? suspect === 'HAND_OFF' : suspect !== 'LOG';
}
