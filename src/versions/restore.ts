/** Integrations are outside a version, so an earlier one is fitted to those that there are now. */
import type { EntityManager } from '@mikro-orm/postgresql';
import type { AgentDocument, AgentSettings } from '../agents/agent-version.js';
import { MODEL_SETTINGS, PROVIDER_FIELDS } from '../agents/agent.js';
import type { Integration } from '../integrations/integration.js';
import { newId } from '../platform/ids.js';
import { isSameDefinition } from '../triggers/trigger-audit.js';
import { withIntegration } from '../triggers/trigger-integrations.js';
import { Trigger } from '../triggers/trigger.js';
import { revisionsOnlyIn, type LoadRevisions } from './differences.js';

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
  em: EntityManager,
  earlier: Trigger,
  current: Trigger | undefined,
  integrations: Integration[],
): string {
  const integrationId = integrationIdFor(earlier, current, integrations);
  const restored = { ...earlier, action: { ...earlier.action, integrationId } };
  if (current && isSameDefinition(current, restored)) return current.revisionId;

  const isStopped = isDeleted(integrationId, integrations);
  if (!isStopped && integrationId === earlier.action.integrationId) return earlier.revisionId;
  const stoppedAt = isStopped ? (earlier.stoppedAt ?? current?.stoppedAt ?? new Date()) : null;
  return em.create(Trigger, { ...restored, stoppedAt, revisionId: newId() }).revisionId;
}

/** The document to publish in place of `current`. */
export async function restoreDocument(
  em: EntityManager,
  { earlier, current }: Record<'earlier' | 'current', AgentDocument>,
  integrations: Integration[],
  load: LoadRevisions,
): Promise<AgentDocument> {
  const replaced = await load(revisionsOnlyIn(current, earlier));
  const restored = new Map<string, string>();
  for (const trigger of await load(revisionsOnlyIn(earlier, current))) {
    const successor = replaced.find(({ id }) => id === trigger.id);
    restored.set(trigger.revisionId, restoreTrigger(em, trigger, successor, integrations));
  }
  return {
    ...earlier,
    settings: restoreSettings(earlier.settings, current.settings, integrations),
    triggers: earlier.triggers.map((revisionId) => restored.get(revisionId) ?? revisionId),
  };
}
