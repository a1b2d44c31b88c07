import { LockMode, type EntityManager } from '@mikro-orm/postgresql';
import { z } from 'zod';
import type { AgentService } from '../agents/agent.service.js';
import { readHead } from '../conversations/events/event-log.js';
import { pageById, type Page, type PageRequest } from '../platform/database/paging.js';
import { invalid, limitExceeded, notFound } from '../platform/errors.js';
import { newId, parseId } from '../platform/ids.js';
import { httpUrl } from '../platform/outbound/http-fields.js';
import { newSigningSecret } from '../platform/outbound/signature.js';
import type { Platform } from '../platform/platform.js';
import type { SecretBox } from '../platform/secrets/secrets.js';
import { givenFields, messageFor, parseInput, text } from '../platform/validation.js';
import type { Actor, Staff } from '../workspaces/actor.js';
import {
  about,
  audit,
  changesFrom,
  type AuditAction,
  type AuditChange,
} from '../workspaces/audit/audit-entry.js';
import { confirmMaker } from '../workspaces/members/authority.js';
import { Member } from '../workspaces/members/member.js';
import { refusePartner } from '../workspaces/partner.js';
import { Workspace } from '../workspaces/workspace.js';
import { lockWebhook, requireManager } from './access.js';
import type { EventWebhookCreateInput, EventWebhookUpdateInput } from './event-webhook.inputs.js';
import { EventWebhook, NOT_FAILING } from './event-webhook.js';
import { post, type Outcome } from './post.js';

const MAX_PER_WORKSPACE = 20;

type Settings = Partial<Pick<EventWebhook, 'name' | 'url' | 'agentId' | 'eventTypes' | 'isPaused'>>;

export interface WithSecret {
  eventWebhook: EventWebhook;
  secret: string;
}

interface Dependencies extends Pick<Platform, 'db' | 'jobs' | 'http'> {
  secrets: SecretBox;
  agents: AgentService;
}

function settingsSchema(typeNames: string[]): z.ZodType<Settings> {
  const eventTypes = z
    .array(z.enum(typeNames))
    .min(1, messageFor('EVENT_TYPES_EMPTY'))
    .transform((names) => [...new Set(names)]);
  return z
    .object({
      name: text(200),
      url: httpUrl,
      agentId: z.string().nullable(),
      eventTypes: eventTypes.nullable(),
      isPaused: z.boolean(),
    })
    .partial();
}

/** A webhook would hand a partner more than its operations do. */
function requireEditor(actor: Actor): Staff {
  refusePartner(actor, 'change event webhooks');
  return requireManager(actor);
}

/** An address's path and query often hold a token, so the trail gets only its origin. */
function withoutToken(change: AuditChange): AuditChange {
  if (change.field !== 'url') return change;
  const originOf = (url: unknown): unknown => (typeof url === 'string' ? new URL(url).origin : url);
  return { field: 'url', from: originOf(change.from), to: originOf(change.to) };
}

function auditWebhook(
  em: EntityManager,
  staff: Staff,
  action: AuditAction,
  webhook: EventWebhook,
  changes: AuditChange[] = [],
): void {
  audit(em, staff, {
    action,
    ...about('EVENT_WEBHOOK', webhook),
    changes: changes.map(withoutToken),
  });
}

async function hasLostMaker(em: EntityManager, { makerId }: EventWebhook): Promise<boolean> {
  return makerId !== null && (await em.count(Member, { id: makerId, role: 'OWNER' })) === 0;
}

export class EventWebhookService {
  private readonly settings: z.ZodType<Settings>;

  constructor(
    private readonly deps: Dependencies,
    eventTypes: { name: string }[],
  ) {
    this.settings = settingsSchema(eventTypes.map(({ name }) => name));
  }

  find(actor: Actor, id: string): Promise<EventWebhook | null> {
    const { workspaceId } = requireManager(actor);
    return this.deps.db.fork().findOne(EventWebhook, { id: parseId(id, ['id']), workspaceId });
  }

  list(actor: Actor, page: PageRequest): Promise<Page<EventWebhook>> {
    const { workspaceId } = requireManager(actor);
    return pageById(this.deps.db, EventWebhook, { workspaceId }, page);
  }

  async create(actor: Actor, input: EventWebhookCreateInput): Promise<WithSecret> {
    const staff = requireEditor(actor);
    const { workspaceId } = staff;
    const given = await this.readSettings(staff, input);
    const position = await readHead(this.deps.db, workspaceId);

    return this.deps.db.transaction(async (tx) => {
      const { em } = tx;
      const makerId = await confirmMaker(em, staff);
      await em.findOne(Workspace, workspaceId, { lockMode: LockMode.PESSIMISTIC_WRITE });
      if ((await em.count(EventWebhook, { workspaceId })) >= MAX_PER_WORKSPACE) {
        throw limitExceeded([], 'TOO_MANY_EVENT_WEBHOOKS', { max: MAX_PER_WORKSPACE });
      }
      const webhook = em.create(EventWebhook, {
        workspaceId,
        makerId,
        position,
        url: input.url,
        name: new URL(input.url).host,
        sealedSecret: '',
        ...given,
      });
      auditWebhook(em, staff, 'CREATED', webhook, changesFrom({}, given));
      // So that a node listens for its first event, which would otherwise wait for the sweep.
      tx.afterCommit(() => this.deps.jobs.wake('event-webhook', { key: webhook.id, workspaceId }));
      return this.issueSecret(webhook);
    });
  }

  async update(actor: Actor, id: string, input: EventWebhookUpdateInput): Promise<EventWebhook> {
    const staff = requireEditor(actor);
    const given = await this.readSettings(staff, input);
    return this.deps.db.transaction(async (tx) => {
      const makerId = await confirmMaker(tx.em, staff);
      const webhook = await lockWebhook(tx.em, staff, id);
      const changes = changesFrom(webhook, given);
      const isRedirected = changes.some(({ field }) => field === 'url');
      const isResumed = webhook.isPaused && given.isPaused === false;
      if (isRedirected || (isResumed && (await hasLostMaker(tx.em, webhook)))) {
        webhook.makerId = makerId;
      }
      if (isResumed) webhook.suspendedAt = null;
      Object.assign(webhook, given);
      if (changes.some(({ field }) => field === 'url' || field === 'isPaused')) {
        Object.assign(webhook, NOT_FAILING);
        const job = { key: webhook.id, workspaceId: webhook.workspaceId };
        tx.afterCommit(() => this.deps.jobs.wake('event-webhook', job));
      }
      auditWebhook(tx.em, staff, 'UPDATED', webhook, changes);
      return webhook;
    });
  }

  replaceSecret(actor: Actor, id: string): Promise<WithSecret> {
    const staff = requireEditor(actor);
    return this.deps.db.transaction(async ({ em }) => {
      const webhook = await lockWebhook(em, staff, id);
      auditWebhook(em, staff, 'UPDATED', webhook, [{ field: 'secret' }]);
      return this.issueSecret(webhook);
    });
  }

  delete(actor: Actor, id: string): Promise<string> {
    const staff = requireEditor(actor);
    return this.deps.db.transaction(async ({ em }) => {
      const webhook = await lockWebhook(em, staff, id);
      auditWebhook(em, staff, 'DELETED', webhook);
      em.remove(webhook);
      return webhook.id;
    });
  }

  /** One request, which is not retried or logged. */
  async test(actor: Actor, id: string): Promise<Outcome> {
    const webhook = await this.find(actor, id);
    if (!webhook) throw notFound(['id'], 'event webhook');
    return post(this.deps, webhook, newId(), {
      type: 'Test',
      timestamp: new Date().toISOString(),
      data: { workspaceId: webhook.workspaceId },
    });
  }

  private async readSettings(staff: Staff, input: object): Promise<Settings> {
    const fields = givenFields(input, ['agentId', 'eventTypes']);
    const given = parseInput(this.settings, fields, ['input']);
    // A courtesy: what protects the network is the guard's check of every connection.
    if (given.url !== undefined && this.deps.http.isPlainlyPrivate(new URL(given.url))) {
      throw invalid(['input', 'url'], 'URL_PRIVATE');
    }
    if (given.agentId == null) return given;
    const agentId = await this.deps.agents.narrow(staff, given.agentId, ['input', 'agentId']);
    return { ...given, agentId };
  }

  private issueSecret(eventWebhook: EventWebhook): WithSecret {
    const secret = newSigningSecret();
    eventWebhook.sealedSecret = this.deps.secrets.seal(secret, eventWebhook.id);
    return { eventWebhook, secret };
  }
}
