import type { ModelCheck } from '../generated/graphql.js';

export const JUDGE_CHECKS: ModelCheck[] = ['VERDICT_FAILS', 'VERDICT_PASSES'];

export const AGENT_CHECKS: ModelCheck[] = [
  'REPLY',
  'TRIGGER_CALL',
  ...JUDGE_CHECKS,
  'LONG_PROMPT',
  'FALLBACK',
  'TRANSCRIPTION',
  'EMBEDDING',
];

/** Only an agent has a fallback. */
export const PROVIDER_CHECKS = AGENT_CHECKS.filter((check) => check !== 'FALLBACK');
