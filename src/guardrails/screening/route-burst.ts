import type { Handoff } from '../../conversations/handoff.js';
import { strongestAction } from './precedence.js';
import type { ScreeningResult } from './screen-message.js';

export type BurstRoute =
  | { to: 'agent' }
  | { to: 'nobody' }
  | { to: 'team'; handoff: Handoff }
  | { to: 'canned reply'; text: string };

/** Where the messages of one turn go, given how each was screened on its own. */
export function routeBurst(results: ScreeningResult[]): BurstRoute {
  const alarm = results
    .flatMap(({ failures }) => failures)
    .find(({ action }) => action === 'HAND_OFF');
  if (alarm) return { to: 'team', handoff: { reason: 'SCREENING', detail: alarm.reason } };

  const rules = results
    .filter(({ failures }) => strongestAction(failures) !== 'BLOCK')
    .map(({ rule }) => rule);
  if (rules.length === 0) return { to: 'nobody' };

  const forTeam = rules.find((rule) => rule?.route === 'TEAM');
  if (forTeam) {
    const detail = `Regra ${forTeam.number} da pré-decisão: ${forTeam.when}`;
    return { to: 'team', handoff: { reason: 'PRE_DECISION', detail } };
  }
  if (!rules.every((rule) => rule?.route === 'CANNED_REPLY')) return { to: 'agent' };
  return { to: 'canned reply', text: [...new Set(rules.map((rule) => rule?.reply))].join('\n\n') };
}
