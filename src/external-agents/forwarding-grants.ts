import { LockMode, type EntityManager, type FilterQuery } from '@mikro-orm/postgresql';
import { Agent } from '../agents/agent.js';
import {
  about,
  audit,
  changesFrom,
  withoutValuesOf,
  type Auditor,
} from '../workspaces/audit/audit-entry.js';
import type { Grant, GrantSource } from '../workspaces/grants/grant.js';
import { ExternalSettings } from './external-settings.js';

const LOCK = { lockMode: LockMode.PESSIMISTIC_WRITE, orderBy: { agentId: 'asc' } } as const;

interface Forwarding {
  shown: Grant;
  settings: ExternalSettings;
  change: (by: Auditor, fields: Partial<ExternalSettings>) => void;
}

async function find(
  em: EntityManager,
  workspaceId: string,
  where: FilterQuery<ExternalSettings>,
): Promise<Forwarding[]> {
  const agents = await em.find(Agent, { workspaceId, kind: 'EXTERNAL' });
  const ofAgents = { agentId: agents.map(({ id }) => id) };
  const found = await em.find(ExternalSettings, { $and: [ofAgents, where] }, LOCK);

  return agents.flatMap((agent) => {
    const settings = found.find(({ agentId }) => agentId === agent.id);
    const url = settings?.url ?? settings?.suspendedUrl;
    if (!settings || !url) return [];
    const change: Forwarding['change'] = (by, fields) => {
      const changes = withoutValuesOf(['url', 'suspendedUrl'], changesFrom(settings, fields));
      audit(em, by, { action: 'UPDATED', ...about('AGENT', agent), changes });
      Object.assign(settings, fields);
    };
    const { id, name } = agent;
    const shown: Grant = { kind: 'FORWARDING', id, name, destination: new URL(url).origin };
    return { shown, settings, change };
  });
}

export const forwardingGrants: GrantSource = {
  async madeBy({ em }, { id: makerId, workspaceId }) {
    return (await find(em, workspaceId, { makerId })).map(({ shown, change }) => ({
      ...shown,
      needs: 'AGENTS_MANAGE',
      adopt: (by) => change(by, { makerId: by.makerId }),
      stop: (by) => change(by, { url: null, suspendedUrl: null }),
    }));
  },

  async suspendedIn({ em }, workspaceId) {
    const found = await find(em, workspaceId, { suspendedUrl: { $ne: null } });
    return found.map(({ shown, settings, change }) => ({
      ...shown,
      makerId: settings.makerId,
      resume: (by, makerId) =>
        change(by, { url: settings.suspendedUrl, suspendedUrl: null, makerId }),
    }));
  },
};
