import { timingSafeEqual } from 'node:crypto';
import { validate as isUuid } from 'uuid';
import type { Masking } from '../../conversations/messages/masking.js';
import type { Database } from '../../platform/database/database.js';
import { statement, type Query } from '../../platform/database/statement.js';
import { newId } from '../../platform/ids.js';
import type { Jobs } from '../../platform/jobs/jobs.js';
import { parseJson } from '../../platform/text/json.js';
import type { Log } from '../../platform/monitoring/log.js';
import { sha256 } from '../../platform/secrets/secrets.js';
import { toStorable } from '../../platform/text/text.js';
import type { ChannelEvent, Skipped } from '../channel-event.js';
import type { Channel } from '../channel.js';
import type { ChannelLines, OpenChannel } from '../lines.js';
import { SECRET_HEADER, type WebhookCall } from '../provider.js';
import { noteWebhookSet } from '../state/webhook-state.js';
import { maskEvent } from './mask-event.js';

export type WebhookOutcome = 'accepted' | 'no such channel' | 'not authentic';

export interface ChannelCall extends Pick<WebhookCall, 'headers'> {
  channelId: string;
  /** The part of the URL after the channel's id. */
  secret: string | undefined;
  /** The bytes as they came, which a signature covers. Nobody is known yet, so they are few. */
  readExactly(): Promise<Buffer>;
  /** For a caller that gave the secret, whose body may hold a file of any size. */
  readWithFiles(): Promise<Buffer>;
}

interface Dependencies {
  db: Database;
  jobs: Jobs;
  log: Log;
  lines: ChannelLines;
  masking: Masking;
}

type Addressed = { to: OpenChannel; event: ChannelEvent };

/** Of a known send's echo only the key is stored, unless it shows the chat's opaque id for the first time. */
const insertItem = statement<unknown[], { isPending: boolean }>(`
  insert into channel_inbox_item
    (id, channel_id, key, kind, failures, received_at, provider_id, party, event, due_at)
  select $1, $2, $3, $4, 0, $5, pending.*
  from (select) as item left join (
    select $6::text, $7::jsonb, $8::json, $5::timestamptz
    where not ($9 and exists (
      select from message_part join channel_chat using (conversation_id)
      where channel_id = $2::uuid and provider_id = $6
        and (opaque_id is not null or $7::jsonb ->> 'opaqueId' is null)))
  ) as pending on true
  on conflict (channel_id, key) do nothing
  returning due_at is not null as "isPending"`);

function keyOf(event: ChannelEvent): string {
  return sha256(`${event.kind === 'receipt' ? event.status : 'message'} ${event.id}`);
}

function toStorableJson(whole: object): string {
  return JSON.stringify(whole, (_key, value: unknown) =>
    typeof value === 'string' ? toStorable(value) : value,
  );
}

function insertOf(key: string, { to, event }: Addressed): Query<{ isPending: boolean }> {
  const party = 'party' in event ? toStorableJson(event.party) : null;
  const mayBeEcho = event.kind === 'own message' && to.provider.echoesSends;
  const pending = [toStorable(event.id), party, toStorableJson(event)];
  return insertItem(newId(), to.channel.id, key, event.kind, new Date(), ...pending, mayBeEcho);
}

/** Authenticates providers' webhooks and stores their events. A worker does the rest. */
export class ChannelWebhooks {
  constructor(private readonly deps: Dependencies) {}

  /** The answer to a provider's handshake, or null to refuse it. */
  async handshake(channelId: string, query: URLSearchParams): Promise<string | null> {
    const opened = await this.open(channelId);
    const answer = opened?.provider.handshake?.(query, (text) => this.isSecret(opened, text));
    if (opened && answer) await noteWebhookSet(this.deps.db, opened.channel);
    return answer ?? null;
  }

  /** Resolves once the events are stored. A throw means that none is, so they must come again. */
  async receive(call: ChannelCall): Promise<WebhookOutcome> {
    const opened = await this.open(call.channelId);
    if (!opened) return 'no such channel';
    const isSigned = opened.provider.isSigned !== undefined;
    const offered = [call.secret, call.headers[SECRET_HEADER]];
    if (!isSigned && !offered.some((text) => this.isSecret(opened, text))) return 'not authentic';

    const rawBody = await (isSigned ? call.readExactly() : call.readWithFiles());
    const recipients = await this.recipientsOf(opened, { headers: call.headers, rawBody });
    if (recipients.length === 0) return 'not authentic';

    const payload = parseJson(rawBody.toString());
    const events = new Map<string, Addressed>();
    const skipped = new Map<string, Skipped>();
    for (const to of recipients) {
      const earlier: ChannelEvent[] = [];
      const readings = to.provider.read(to.line, payload);
      await this.noteCall(to.channel, readings);
      for (const event of readings) {
        if (event.kind === 'skipped') skipped.set(event.what, event);
        else if (!events.has(keyOf(event))) {
          const masked = await maskEvent(this.deps, to.channel, event, earlier);
          earlier.push(masked);
          events.set(keyOf(event), { to, event: masked });
        }
      }
    }

    await this.store(opened.channel.workspaceId, events);
    this.logSkipped(call.channelId, [...skipped.values()], events.size);
    return 'accepted';
  }

  private async noteCall(channel: Channel, readings: (ChannelEvent | Skipped)[]): Promise<void> {
    const { db, jobs } = this.deps;
    const skipped = readings.filter((each) => each.kind === 'skipped');
    const others = skipped.filter((each) => each.isForAnotherNumber);
    if (others.length < readings.length) await noteWebhookSet(db, channel);
    if (skipped.some((each) => each.isAboutConnection)) {
      jobs.wake('channel-state', { key: channel.id, workspaceId: channel.workspaceId });
    }
  }

  private logSkipped(channelId: string, skipped: Skipped[], eventCount: number): void {
    const { log } = this.deps;
    if (eventCount === 0 && skipped.length === 1 && skipped[0]?.isForAnotherNumber) {
      return log.warn({ channelId }, "A webhook was for another number than the integration's");
    }
    for (const { what, isExpected } of skipped) {
      if (isExpected) {
        log.debug({ channelId, what }, 'A webhook held something that starts no turn');
      } else log.warn({ channelId, what }, 'A webhook held an unknown payload');
    }
  }

  private async open(channelId: string): Promise<OpenChannel | null> {
    return isUuid(channelId) ? this.deps.lines.open(channelId.toLowerCase()) : null;
  }

  private isSecret({ channel }: OpenChannel, text: unknown): boolean {
    const digest = (value: string): Buffer => Buffer.from(sha256(value));
    const secret = this.deps.lines.secretOf(channel);
    return typeof text === 'string' && timingSafeEqual(digest(text), digest(secret));
  }

  /** An app that signs has one address for all its numbers, so a call may be for other channels. */
  private async recipientsOf(opened: OpenChannel, call: WebhookCall): Promise<OpenChannel[]> {
    const { channel, provider, line } = opened;
    if (!provider.isSigned) return [opened];
    if (!provider.isSigned(line, call)) return [];
    const all = await this.deps.lines.openAll(channel.workspaceId, channel.type);
    const others = all.filter((other) => other.channel.id !== channel.id);
    return [opened, ...others.filter((other) => provider.isSigned?.(other.line, call))];
  }

  private async store(workspaceId: string, events: Map<string, Addressed>): Promise<void> {
    // Ids keep the order of arrival. Inserting in the order of keys keeps two calls from deadlocking.
    const [first, ...others] = [...events]
      .map(([key, addressed]) => ({ key, insert: insertOf(key, addressed) }))
      .sort((a, b) => a.key.localeCompare(b.key))
      .map(({ insert }) => insert);
    if (!first) return;
    const [stored] = await this.deps.db.run(first, ...others);
    // Most webhooks hold one event, and a repeat or a known echo leaves the worker nothing to do.
    if (others.length === 0 && !stored?.isPending) return;
    for (const key of new Set([...events.values()].map(({ to }) => to.channel.id))) {
      this.deps.jobs.wake('channel-inbox', { key, workspaceId });
    }
  }
}
