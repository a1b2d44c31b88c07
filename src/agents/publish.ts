/** The only way that an agent's definition changes. */
import { isDeepStrictEqual } from 'node:util';
import type { EntityManager } from '@mikro-orm/postgresql';
import { AgentVersion, type AgentDocument } from './agent-version.js';
import { MODEL_SETTINGS, type Agent } from './agent.js';

/** Gives the parts of the document to replace. It must not change the one that it receives. */
export type Edit = (
  document: AgentDocument,
) => Partial<AgentDocument> | Promise<Partial<AgentDocument>>;

export type Origin = Partial<Pick<AgentVersion, 'publishedBy' | 'copyOf'>>;

/** Stores `document` as the agent's version `number`, and makes it the published one. */
export function addVersion(
  em: EntityManager,
  agent: Agent,
  number: number,
  document: AgentDocument,
  origin: Origin,
): void {
  const { settings } = document;
  agent.versionId = em.create(AgentVersion, { agentId: agent.id, number, document, ...origin }).id;
  agent.name = settings.name;
  agent.quietMs = settings.quietMs;
  agent.returnAfterMinutes = settings.returnAfterMinutes;
  agent.providerId = settings.providerId;
  agent.judgeProviderId = settings.judgeProviderId;
  agent.fallbackProviderId = settings.fallbackProviderId;
}

/** Call it with the agent locked. An edit that changes nothing makes no version. */
export async function publish(
  em: EntityManager,
  agent: Agent,
  edit: Edit,
  origin: Origin = {},
): Promise<void> {
  const { number, document: before } = await em.findOneOrFail(AgentVersion, agent.versionId);
  const after = { ...before, ...(await edit(before)) };
  if (isDeepStrictEqual(before, after)) return;

  addVersion(em, agent, number + 1, after, origin);
  const hasOtherModels = MODEL_SETTINGS.some((key) => before.settings[key] !== after.settings[key]);
  if (hasOtherModels) agent.judgeFailures = 0;
}
