/** Keeps each trigger with the integration that it began with, while others come and go. */
import { LockMode, type EntityManager } from '@mikro-orm/postgresql';
import type { ActionType } from '../actions/action.js';
import { Agent } from '../agents/agent.js';
import { publish } from '../agents/publish.js';
import type { IntegrationUsers, UsingTrigger } from '../integrations/integration-users.js';
import { Integration } from '../integrations/integration.js';
import { newId } from '../platform/ids.js';
import { bindAction, fittingIntegrations } from './bound-action.js';
import { isListedIn } from './revisions.js';
import { Trigger, type TriggerAction, type TriggerDefinition } from './trigger.js';

type Attachable = UsingTrigger & Pick<Trigger, 'revisionId' | 'action'>;
/** Gives what changes in a trigger, or null if nothing does. */
type Revise = (action: TriggerAction) => { action: TriggerAction; stoppedAt?: Date } | null;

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

/** The triggers of the integration's type. An action's type is also its integration's. */
function findOfType(
  em: EntityManager,
  { workspaceId, type }: Integration,
  versions = 'agent.version_id, agent.draft_id',
): Promise<Attachable[]> {
  return em.execute<Attachable[]>(
    `select revision_id as "revisionId", id, name, action, agent_id as "agentId",
       (select name from agent where id = agent_id) as "agentName"
     from agent_trigger
     where ${isListedIn(versions, 'agent.workspace_id = ?')} and action ->> 'type' = ? order by id`,
    [workspaceId, type],
  );
}

/** No version lists a trigger that an import has only staged, so it is changed in place. */
async function reviseStaged(
  em: EntityManager,
  integration: Integration,
  revise: Revise,
): Promise<void> {
  const { workspaceId, type } = integration;
  const staged = await em.find(
    Trigger,
    { workspaceId, agentId: null, action: { type: type as ActionType } },
    {
      fields: ['action', 'stoppedAt'],
      orderBy: { revisionId: 'asc' },
      lockMode: LockMode.PESSIMISTIC_WRITE,
    },
  );
  for (const trigger of staged) Object.assign(trigger, revise(trigger.action));
}

/** Copies in the database, since the rest of a definition can be large. Gives the revision to list. */
async function addRevision(
  em: EntityManager,
  trigger: Attachable,
  revise: Revise,
): Promise<string> {
  const changed = revise(trigger.action);
  if (!changed) return trigger.revisionId;
  const revisionId = newId();
  await em.execute(
    `insert into agent_trigger (revision_id, action, stopped_at, id, workspace_id, agent_id, name,
       description, parameters, interpret_response, response_directive, copilot_only, share_results,
       approval)
     select ?, ?, coalesce(?, stopped_at), id, workspace_id, agent_id, name,
       description, parameters, interpret_response, response_directive, copilot_only, share_results,
       approval
     from agent_trigger where revision_id = ?`,
    [revisionId, JSON.stringify(changed.action), changed.stoppedAt ?? null, trigger.revisionId],
  );
  return revisionId;
}

/** Publishes a version of each agent that has a trigger to revise, and revises its draft too. */
async function reviseAll(
  em: EntityManager,
  integration: Integration,
  revise: Revise,
): Promise<void> {
  await reviseStaged(em, integration, revise);
  const affected = (await findOfType(em, integration)).filter(({ action }) => revise(action));
  if (affected.length === 0) return;
  const agents = await em.find(
    Agent,
    affected.map(({ agentId }) => agentId),
    {
      orderBy: { id: 'asc' },
      lockMode: LockMode.PESSIMISTIC_WRITE,
    },
  );
  // Read again, since an agent may have been edited before it was locked.
  const revised = new Map<string, string>();
  for (const trigger of await findOfType(em, integration)) {
    if (!agents.some(({ id }) => id === trigger.agentId)) continue;
    revised.set(trigger.revisionId, await addRevision(em, trigger, revise));
  }
  const replace = (list: string[]): string[] => list.map((each) => revised.get(each) ?? each);
  for (const agent of agents) {
    await publish(em, agent, ({ triggers }) => ({ triggers: replace(triggers) }), {
      mergeTriggers: (_em, { earlier }) => Promise.resolve(replace(earlier)),
    });
  }
}

/** Whether it names no integration, and this one fits. */
function isWaitingFor(integration: Integration, action: TriggerAction): boolean {
  return action.integrationId === null && fitting(action, [integration]).length > 0;
}

export const triggersAsUsers: IntegrationUsers = {
  async list(em, integration) {
    const triggers = await findOfType(em, integration, 'agent.version_id');
    return triggers.filter(({ action }) => action.integrationId === integration.id);
  },

  async attach(em, integration) {
    const { id, workspaceId, type } = integration;
    const others = await em.find(Integration, { workspaceId, type, id: { $ne: id } });
    await reviseAll(em, integration, (action) => {
      const isOnlyFit = isWaitingFor(integration, action) && fitting(action, others).length === 0;
      return isOnlyFit ? { action: { ...action, integrationId: id } } : null;
    });
  },

  async stop(em, integration) {
    const { id } = integration;
    const stopped = await this.list(em, integration);
    await reviseAll(em, integration, (action) => {
      if (action.integrationId === id) return { action, stoppedAt: new Date() };
      // One that was waiting for a choice must not start with whichever integration is left.
      return isWaitingFor(integration, action)
        ? { action: { ...action, integrationId: id } }
        : null;
    });
    return stopped;
  },
};
