import type { HandoffReason } from '../conversations/handoff.js';
import type { EngineDependencies } from './dependencies.js';
import type { HeldTurn } from './held-turn.js';

/** The last two are not ends: the turn goes on in another claim, unless it was erased. */
export const TURN_OUTCOMES = [
  'REPLIED',
  'HANDED_OFF',
  'SILENT',
  'TAKEN_OVER',
  'BROKE_OFF',
  'LOST',
] as const;

export interface Settled {
  outcome: Exclude<(typeof TURN_OUTCOMES)[number], 'BROKE_OFF' | 'LOST'>;
  reason?: HandoffReason;
}

/** A settled turn's metrics, and its one line in the log. */
export function reportTurn(
  { log, metrics }: Pick<EngineDependencies, 'log' | 'metrics'>,
  turn: HeldTurn,
  settled: Settled,
): void {
  const stageMs: Record<string, number> = {};
  let wholeMs = 0;
  for (const [stage, ms] of Object.entries(turn.clock.read())) {
    metrics.stageSeconds.observe({ stage }, ms / 1_000);
    stageMs[stage] = Math.round(ms);
    wholeMs += ms;
  }
  metrics.turnSeconds.observe(wholeMs / 1_000);
  metrics.turns.inc({ outcome: settled.outcome });
  log.info({ ...settled, claims: turn.claims, ms: Math.round(wholeMs), stageMs }, 'A turn ended');
}
