import { LockMode, type EntityManager } from '@mikro-orm/postgresql';
import { z } from 'zod';
import type { AgentService } from '../agents/agent.service.js';
import { Integration } from '../integrations/integration.js';
import { tested, type ConnectionTest } from '../integrations/integration.service.js';
import type { Database } from '../platform/database/database.js';
import { pageById, type Page, type PageRequest } from '../platform/database/paging.js';
import { conflict, InputError, invalid, notFound } from '../platform/errors.js';
import { newId, parseId } from '../platform/ids.js';
import { faultOf } from '../platform/reasons/reasons.js';
import { newToken, type SecretBox } from '../platform/secrets/secrets.js';
import { givenFields, parseInput, text } from '../platform/validation.js';
import { requireWholeWorkspace, type Actor, type Staff } from '../workspaces/actor.js';
import { auditFor, changesFrom } from '../workspaces/audit/audit-entry.js';
import { ChannelError } from './channel-error.js';
import type { ChannelCreateInput, ChannelUpdateInput } from './channel.inputs.js';
import { Channel, WEBHOOK_PATH } from './channel.js';
import { WebhookItem } from './inbound/webhook-item.js';
import type { ChannelLines, OpenChannel } from './lines.js';
import { findProvider } from './providers/providers.js';
import type { StateChecks } from './state/state-checks.js';
import {
  noteWebhookElsewhere,
  noteWebhookOutdated,
  noteWebhookSet,
} from './state/webhook-state.js';

const settings = z.object({ name: text(200), sendsButtons: z.boolean() }).partial();

export interface WithSecret {
  channel: Channel;
  secret: string;
}

export interface Checked {
  channel: Channel;
  qrCode: string | null;
}

interface Dependencies {
  db: Database;
  secrets: SecretBox;
  agents: AgentService;
  lines: ChannelLines;
  stateChecks: StateChecks;
}

function requireManager(actor: Actor): Staff {
  return requireWholeWorkspace(actor, 'INTEGRATIONS_MANAGE');
}

function requireReader(actor: Actor): Staff {
  return requireWholeWorkspace(actor, 'INTEGRATIONS_MANAGE', 'AGENTS_MANAGE');
}

function auditedFields({ name, type, agentId, integrationId, sendsButtons }: Channel): object {
  return { name, type, agentId, integrationId, sendsButtons };
}

const auditChannel = auditFor('CHANNEL');

async function requireChannel(em: EntityManager, staff: Staff, id: string): Promise<Channel> {
  const found = await em.findOne(Channel, {
    id: parseId(id, ['id']),
    workspaceId: staff.workspaceId,
  });
  if (!found) throw notFound(['id'], 'channel');
  return found;
}

/** Locked, so that two requests cannot both find it unused. */
async function lockUnused(em: EntityManager, staff: Staff, id: string): Promise<Integration> {
  const field = ['input', 'integrationId'];
  const where = { id: parseId(id, field), workspaceId: staff.workspaceId };
  const found = await em.findOne(Integration, where, { lockMode: LockMode.PESSIMISTIC_WRITE });
  if (!found) throw notFound(field, 'integration');
  const { type } = found;
  if (!findProvider(type)) throw invalid(field, 'NOT_A_WHATSAPP_PROVIDER', { type });
  const user = await em.findOne(Channel, { integrationId: found.id });
  if (user) throw conflict(field, 'CHANNEL_NUMBER_TAKEN', { name: user.name });
  return found;
}

export class ChannelService {
  constructor(
    private readonly deps: Dependencies,
    private readonly publicUrl: string | undefined,
  ) {}

  webhookUrlOf({ id }: Channel): string {
    return `${this.publicUrl ?? ''}${WEBHOOK_PATH}/${id}`;
  }

  async lastEventAt({ id }: Channel): Promise<Date | null> {
    const latest = { fields: ['receivedAt'], orderBy: { receivedAt: 'desc' } } as const;
    const item = await this.deps.db.fork().findOne(WebhookItem, { channelId: id }, latest);
    return item?.receivedAt ?? null;
  }

  find(actor: Actor, id: string): Promise<Channel | null> {
    const { workspaceId } = requireReader(actor);
    return this.deps.db.fork().findOne(Channel, { id: parseId(id, ['id']), workspaceId });
  }

  list(actor: Actor, page: PageRequest): Promise<Page<Channel>> {
    return pageById(this.deps.db, Channel, { workspaceId: requireReader(actor).workspaceId }, page);
  }

  async create(actor: Actor, input: ChannelCreateInput): Promise<WithSecret> {
    const staff = requireManager(actor);
    const given = parseInput(settings, givenFields(input), ['input']);
    return this.deps.db.transaction(async ({ em }) => {
      const agent = await this.deps.agents.lock(em, staff, input.agentId, ['input', 'agentId']);
      const { id: integrationId, type, name } = await lockUnused(em, staff, input.integrationId);
      const channel = em.create(Channel, {
        id: newId(),
        workspaceId: staff.workspaceId,
        agentId: agent.id,
        integrationId,
        type,
        name,
        sendsButtons: findProvider(type)?.hasReliableButtons ?? false,
        sealedSecret: '',
        ...given,
      });
      auditChannel(em, staff, 'CREATED', channel, changesFrom({}, auditedFields(channel)));
      return this.issueSecret(channel);
    });
  }

  update(actor: Actor, id: string, input: ChannelUpdateInput): Promise<Channel> {
    const staff = requireManager(actor);
    const given = parseInput(settings, givenFields(input), ['input']);
    return this.deps.db.transaction(async ({ em }) => {
      const channel = await requireChannel(em, staff, id);
      const before = auditedFields(channel);
      if (input.agentId != null) {
        const agent = await this.deps.agents.lock(em, staff, input.agentId, ['input', 'agentId']);
        channel.agentId = agent.id;
      }
      Object.assign(channel, given);
      auditChannel(em, staff, 'UPDATED', channel, changesFrom(before, auditedFields(channel)));
      return channel;
    });
  }

  async replaceSecret(actor: Actor, id: string, reconnect: boolean): Promise<WithSecret> {
    const staff = requireManager(actor);
    const replaced = await this.deps.db.transaction(async ({ em }) => {
      const channel = await requireChannel(em, staff, id);
      auditChannel(em, staff, 'UPDATED', channel, [{ field: 'secret' }]);
      noteWebhookOutdated(channel);
      return this.issueSecret(channel);
    });
    if (!reconnect) return replaced;
    try {
      return { ...replaced, channel: (await this.connect(staff, id)).channel };
    } catch (error) {
      // The old secret is gone, so the new one must be told. The state shows what is left to do.
      if (error instanceof InputError) return replaced;
      throw error;
    }
  }

  delete(actor: Actor, id: string): Promise<string> {
    const staff = requireManager(actor);
    return this.deps.db.transaction(async ({ em }) => {
      const channel = await requireChannel(em, staff, id);
      auditChannel(em, staff, 'DELETED', channel);
      em.remove(channel);
      return channel.id;
    });
  }

  async connect(actor: Actor, id: string): Promise<ConnectionTest & { channel: Channel }> {
    const { db, lines } = this.deps;
    const found = await requireChannel(db.fork(), requireManager(actor), id);
    const opened = await lines.open(found.id);
    if (!opened) throw notFound(['id'], 'channel');

    const { works, report } = await this.register(opened);
    const { channel } = await this.checkState(found.id);
    const isHalfDone =
      works && channel.webhookState === 'SET' && channel.numberState !== 'CONNECTED';
    return { ...tested(works, isHalfDone ? faultOf('NUMBER_NOT_READY') : report), channel };
  }

  async check(actor: Actor, id: string, withQrCode: boolean): Promise<Checked> {
    const { db, lines } = this.deps;
    const found = await requireChannel(db.fork(), requireManager(actor), id);
    const { channel, provider, line } = await this.checkState(found.id);
    const mayPair = withQrCode && channel.numberState === 'DISCONNECTED';
    if (!mayPair || !provider.qrCode || this.publicUrl === undefined) {
      return { channel, qrCode: null };
    }
    try {
      const url = this.webhookUrlOf(channel);
      return { channel, qrCode: await provider.qrCode(line, url, lines.secretOf(channel)) };
    } catch (error) {
      if (error instanceof ChannelError) return { channel, qrCode: null };
      throw error;
    }
  }

  private async checkState(id: string): Promise<OpenChannel> {
    const checked = await this.deps.stateChecks.check(id);
    if (!checked) throw notFound(['id'], 'channel');
    return checked;
  }

  private async register({ channel, provider, line }: OpenChannel): Promise<ConnectionTest> {
    if (!provider.connect) throw invalid(['id'], 'WEBHOOK_SET_BY_HAND', { type: channel.type });
    if (this.publicUrl === undefined) throw invalid([], 'PUBLIC_URL_MISSING');
    const [url, secret] = [this.webhookUrlOf(channel), this.deps.lines.secretOf(channel)];
    try {
      const report = await provider.connect(line, url, secret);
      const isSet = provider.postsTo ? await provider.postsTo(line, url, secret) : true;
      if (isSet) await noteWebhookSet(this.deps.db, channel);
      if (isSet === false) await noteWebhookElsewhere(this.deps.db, channel);
      return tested(true, report);
    } catch (error) {
      if (error instanceof ChannelError) return tested(false, error.report);
      throw error;
    }
  }

  private issueSecret(channel: Channel): WithSecret {
    const secret = newToken('crivo_channel_');
    channel.sealedSecret = this.deps.secrets.seal(secret, channel.id);
    return { channel, secret };
  }
}
