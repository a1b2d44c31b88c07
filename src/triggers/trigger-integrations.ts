/** Keeps each trigger with the integration that it began with, while others come and go. */
import { LockMode, type EntityManager } from '@mikro-orm/postgresql';
import type { ActionType } from '../actions/action.js';
import { Agent } from '../agents/agent.js';
import type { IntegrationUsers, UsingTrigger } from '../integrations/integration-users.js';
import { Integration } from '../integrations/integration.js';
import { bindAction, fittingIntegrations } from './bound-action.js';
import { Trigger, type TriggerAction, type TriggerDefinition } from './trigger.js';

type Attachable = Pick<Trigger, 'id' | 'name' | 'agentId' | 'action' | 'stoppedAt'>;

function fitting(action: TriggerAction, integrations: Integration[]): Integration[] {
  return fittingIntegrations(bindAction(action), integrations);
}

function onlyId([only, another]: Integration[]): string | null {
  return only && !another ? only.id : null;
}

function integrationFor(
  action: TriggerAction,
  integrations: Integration[],
  earlier?: Trigger,
): string | null {
  if (action.integrationId !== null) return action.integrationId;
  const fits = fitting(action, integrations);
  const own = earlier?.action.type === action.type ? earlier.action.integrationId : null;
  if (fits.some(({ id }) => id === own)) return own;

  const stoppedAt = own === null ? null : earlier?.stoppedAt;
  if (!stoppedAt || fits.length === 0) return onlyId(fits);
  // One that was added since replaces its own. One that stood beside it is someone else's.
  return onlyId(fits.filter(({ createdAt }) => createdAt > stoppedAt)) ?? own;
}

/** For a trigger that is being saved, in place of `earlier` if there is one. */
export function withIntegration(
  definition: TriggerDefinition,
  integrations: Integration[],
  earlier?: Trigger,
): TriggerDefinition {
  const integrationId = integrationFor(definition.action, integrations, earlier);
  return { ...definition, action: { ...definition.action, integrationId } };
}

/** The only integration that fits goes unnamed, so that the export works in another workspace. */
export function portable(
  trigger: TriggerDefinition,
  integrations: Integration[],
): TriggerDefinition {
  const { action } = trigger;
  if (action.integrationId === null) return trigger;
  const isImplied = action.integrationId === onlyId(fitting(action, integrations));
  return isImplied ? { ...trigger, action: { ...action, integrationId: null } } : trigger;
}

/** The triggers that name `integrationId`, or none. An action's type is also its integration's. */
function findNaming(
  em: EntityManager,
  { workspaceId, type }: Integration,
  integrationId: string | null,
  lockMode?: LockMode.PESSIMISTIC_WRITE,
): Promise<Attachable[]> {
  return em.find(
    Trigger,
    { workspaceId, action: { type: type as ActionType, integrationId } },
    { fields: ['name', 'agentId', 'action', 'stoppedAt'], orderBy: { id: 'asc' }, lockMode },
  );
}

async function describe(em: EntityManager, found: Attachable[]): Promise<UsingTrigger[]> {
  // Those that an import has only staged have no agent yet.
  const triggers = found.filter(({ agentId }) => agentId);
  const agentIds = [...new Set(triggers.map(({ agentId }) => agentId))];
  const agents = await em.find(Agent, agentIds, { fields: ['name'] });
  const names = new Map(agents.map(({ id, name }) => [id, name]));
  return triggers.map(({ id, name, agentId }) => ({
    id,
    name,
    agentId,
    agentName: names.get(agentId) ?? '',
  }));
}

/** The triggers that name no integration, and that this one fits. */
async function findWaiting(em: EntityManager, integration: Integration): Promise<Attachable[]> {
  const unattached = await findNaming(em, integration, null, LockMode.PESSIMISTIC_WRITE);
  return unattached.filter(({ action }) => fitting(action, [integration]).length > 0);
}

export const triggersAsUsers: IntegrationUsers = {
  async list(em, integration) {
    return describe(em, await findNaming(em, integration, integration.id));
  },

  async attach(em, integration) {
    const { id, workspaceId, type } = integration;
    const waiting = await findWaiting(em, integration);
    if (waiting.length === 0) return;
    const others = await em.find(Integration, { workspaceId, type, id: { $ne: id } });
    for (const trigger of waiting) {
      const integrationId = onlyId(fitting(trigger.action, [integration, ...others]));
      trigger.action = { ...trigger.action, integrationId };
    }
  },

  async stop(em, integration) {
    const stopped = await findNaming(em, integration, integration.id, LockMode.PESSIMISTIC_WRITE);
    for (const trigger of stopped) trigger.stoppedAt = new Date();
    // One that was waiting for a choice must not start with whichever integration is left.
    for (const trigger of await findWaiting(em, integration)) {
      trigger.action = { ...trigger.action, integrationId: integration.id };
    }
    return describe(em, stopped);
  },
};
