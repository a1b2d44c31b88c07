/** Integrations are outside a version, so an earlier one is fitted to those that there are now. */
import { isDeepStrictEqual } from 'node:util';
import type { AgentDocument, AgentSettings } from '../agents/agent-version.js';
import { MODEL_SETTINGS, PROVIDER_FIELDS } from '../agents/agent.js';
import { checksOf } from '../guardrails/settings/guardrail.js';
import type { Integration } from '../integrations/integration.js';
import { newId } from '../platform/ids.js';
import { paced } from '../platform/scheduling/pacing.js';
import { isSameDefinition } from '../triggers/trigger-audit.js';
import { withIntegration } from '../triggers/trigger-integrations.js';
import { Trigger } from '../triggers/trigger.js';
import { revisionsOnlyIn, type LoadRevisions } from './differences.js';

export interface Surroundings {
  integrations: Integration[];
  /** By the id of each integration that was deleted. */
  deletedAt: Map<string, Date>;
  load: LoadRevisions;
}

export interface Restored {
  document: AgentDocument;
  /** Those that the document lists, and that are not stored yet. */
  newRevisions: Trigger[];
}

function isDeleted(id: string | null, integrations: Integration[]): boolean {
  return id !== null && !integrations.some((each) => each.id === id);
}

/** A model's name means nothing to another provider, so the models stay or go back together. */
function restoreSettings(
  earlier: AgentSettings,
  current: AgentSettings,
  integrations: Integration[],
): AgentSettings {
  if (!PROVIDER_FIELDS.some((field) => isDeleted(earlier[field], integrations))) return earlier;
  return { ...earlier, ...Object.fromEntries(MODEL_SETTINGS.map((key) => [key, current[key]])) };
}

function integrationIdFor(
  earlier: Trigger,
  current: Trigger | undefined,
  integrations: Integration[],
): string | null {
  const own = earlier.action.integrationId;
  if (own !== null && !isDeleted(own, integrations)) return own;
  const unnamed = { ...earlier, action: { ...earlier.action, integrationId: null } };
  const chosen = withIntegration(unnamed, integrations, current).action.integrationId;
  // Only the one that took the deleted one's place in this trigger. Any other is someone else's.
  const isSuccessor = chosen !== null && chosen === current?.action.integrationId;
  return own === null || isSuccessor ? chosen : own;
}

function restoreTrigger(
  earlier: Trigger,
  current: Trigger | undefined,
  { integrations, deletedAt }: Surroundings,
): Trigger {
  const integrationId = integrationIdFor(earlier, current, integrations);
  const restored = { ...earlier, action: { ...earlier.action, integrationId } };
  if (current && isSameDefinition(current, restored)) return current;

  const isStopped = integrationId !== null && isDeleted(integrationId, integrations);
  if (!isStopped && integrationId === earlier.action.integrationId) return earlier;
  const stoppedAt = isStopped ? (deletedAt.get(integrationId) ?? new Date()) : null;
  return Object.assign(new Trigger(), restored, { stoppedAt, revisionId: newId() });
}

/** What to publish in place of `current`. It stores nothing. */
export async function restore(
  earlier: AgentDocument,
  current: AgentDocument,
  surroundings: Surroundings,
): Promise<Restored> {
  const { integrations, load } = surroundings;
  const replaced = await load(revisionsOnlyIn(current, earlier));
  const revisionIds = new Map<string, string>();
  const newRevisions: Trigger[] = [];
  for (const trigger of await load(revisionsOnlyIn(earlier, current))) {
    const successor = replaced.find(({ id }) => id === trigger.id);
    const restored = await paced(() => restoreTrigger(trigger, successor, surroundings));
    revisionIds.set(trigger.revisionId, restored.revisionId);
    if (restored !== trigger && restored !== successor) newRevisions.push(restored);
  }
  // A guardrail that was switched on and off again is listed, and yet no different.
  const hasSameChecks = isDeepStrictEqual(checksOf(earlier), checksOf(current));
  const document = {
    ...earlier,
    settings: restoreSettings(earlier.settings, current.settings, integrations),
    triggers: earlier.triggers.map((revisionId) => revisionIds.get(revisionId) ?? revisionId),
    checks: hasSameChecks ? current.checks : earlier.checks,
  };
  return { document, newRevisions };
}
