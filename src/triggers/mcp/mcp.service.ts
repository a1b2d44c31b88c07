import pLimit, { type LimitFunction } from 'p-limit';
import type { AgentService } from '../../agents/agent.service.js';
import type { IntegrationService } from '../../integrations/integration.service.js';
import { listTools } from '../../integrations/mcp/client.js';
import type { ToolList } from '../../integrations/mcp/server.js';
import { VendorError } from '../../integrations/vendor.js';
import { invalid, notFound } from '../../platform/errors.js';
import { parseId } from '../../platform/ids.js';
import type { OutboundHttp } from '../../platform/outbound/http.js';
import { requireWholeWorkspace, type Actor, type Staff } from '../../workspaces/actor.js';
import type { Trigger } from '../trigger.js';
import type { TriggerService } from '../trigger.service.js';
import type { McpToolChange, McpToolList } from './tool-list.js';
import {
  acceptanceOf,
  freeNameFor,
  isSameTool,
  storedToolOf,
  triggerFor,
} from './tool-triggers.js';

/** Each may hold megabytes, and one request can ask for many. */
const LISTINGS_AT_ONCE = 4;

interface Dependencies {
  http: OutboundHttp;
  agents: AgentService;
  integrations: IntegrationService;
  triggers: TriggerService;
}

function compare(
  { tools, unreadable }: ToolList,
  triggers: Trigger[],
  integrationId: string,
): McpToolList {
  const users = triggers.flatMap((trigger) => {
    const stored = trigger.action.integrationId === integrationId && storedToolOf(trigger);
    return stored ? { trigger, stored } : [];
  });

  const changes = users.flatMap(({ trigger, stored }): McpToolChange[] => {
    const current = tools.find(({ name }) => name === stored.name) ?? null;
    if (current && isSameTool(stored, current)) return [];
    const acceptance = current && acceptanceOf(trigger, stored, current);
    return [{ triggerId: trigger.id, stored, current, acceptance }];
  });

  const taken = new Set(triggers.map(({ name }) => name));
  const offered = tools.map((tool) => {
    const name = freeNameFor(tool.name, taken);
    taken.add(name);
    const usedBy = users.flatMap(({ trigger, stored }) =>
      stored.name === tool.name ? trigger.name : [],
    );
    return { ...tool, usedBy, trigger: triggerFor(tool, name, integrationId) };
  });
  return { failure: null, tools: offered, unreadable, changes };
}

/** It only reads. What the operator picks or accepts is saved as any change to a trigger is. */
export class McpService {
  private readonly queues = new Map<string, LimitFunction>();

  constructor(private readonly deps: Dependencies) {}

  async tools(
    actor: Actor,
    integrationId: string,
    versionId?: string | null,
  ): Promise<McpToolList> {
    const { http, integrations } = this.deps;
    const staff = requireWholeWorkspace(actor, 'AGENTS_MANAGE');
    const field = ['integrationId'];
    const integration = await integrations.find(staff, parseId(integrationId, field));
    if (!integration) throw notFound(field, 'integration');
    if (integration.type !== 'MCP') throw invalid(field, 'NOT_AN_MCP_SERVER');
    const triggers = typeof versionId === 'string' ? await this.triggersOf(staff, versionId) : [];

    try {
      const server = integrations.open(integration);
      const list = await this.queueOf(staff)(() => listTools(http, server));
      return compare(list, triggers, integration.id);
    } catch (error) {
      if (error instanceof VendorError)
        return {
          failure: error.message,
          failureReport: error.report,
          tools: [],
          unreadable: [],
          changes: [],
        };
      throw error;
    }
  }

  private queueOf({ workspaceId }: Staff): LimitFunction {
    const queue = this.queues.get(workspaceId) ?? pLimit(LISTINGS_AT_ONCE);
    this.queues.set(workspaceId, queue);
    return queue;
  }

  private async triggersOf(staff: Staff, versionId: string): Promise<Trigger[]> {
    const { agents, triggers } = this.deps;
    const field = ['agentVersionId'];
    const version = await agents.loadVersion(parseId(versionId, field));
    if (!version) throw notFound(field, 'agent version');
    await agents.require(staff, version.agentId, field);
    return triggers.listedIn(version.document);
  }
}
