import { expect } from 'vitest';
import { addIntegration } from '../actions.js';
import { Chat, setUpAgent } from '../chat.js';
import * as api from '../generated/graphql.js';
import { sql } from '../server.js';
import { cloudDialect } from './cloud/index.js';
import { evolutionDialect } from './evolution/index.js';
import { FakeProvider } from './fake-provider.js';
import { myZapDialect } from './myzap/index.js';
import { zApiDialect } from './z-api/index.js';

export const GATEWAYS = [evolutionDialect, zApiDialect, myZapDialect];
export const DIALECTS = [cloudDialect, ...GATEWAYS];

export const CUSTOMER = { phone: '5531988880002' };

export function addProvider(team, fake, config = {}) {
  const { type, credentials } = fake.dialect;
  return addIntegration(team, type, { ...fake.config, ...config }, credentials);
}

/** A business's WhatsApp number, from the side of its contacts' phones and from the team's. */
export class WhatsAppNumber {
  constructor(
    readonly fake: FakeProvider,
    readonly team,
    readonly agentId,
    readonly model,
    readonly channel,
  ) {}

  get payloads() {
    return this.fake.dialect.payloads;
  }

  /** What reached phones. */
  get texts() {
    return this.fake.sent.map(({ text }) => text);
  }

  /** The webhook for a contact's message, given as a text or as a body. */
  payloadOf(body, { party = CUSTOMER, ...fields } = {}) {
    const message = {
      id: this.fake.dialect.newId(party, false),
      party,
      at: Date.now(),
      body: typeof body === 'string' ? { text: body } : body,
    };
    return this.payloads.message({ ...message, ...fields }, this.fake);
  }

  async post(payload) {
    expect(await this.fake.post(payload)).toBe(200);
  }

  contactWrites(body, options?) {
    return this.post(this.payloadOf(body, options));
  }

  /** Waits until Crivo has done all that the message calls for. */
  async contactSays(body, options?) {
    await this.contactWrites(body, options);
    await this.settled();
  }

  async phoneSays(text, party = CUSTOMER) {
    await this.post(
      this.payloads.typedOnPhone({ id: this.fake.dialect.newId(party, true), party, text }),
    );
  }

  /** Waits until every webhook has been taken in. */
  async takenIn() {
    const pending = 'select from channel_inbox_item where channel_id = ? and due_at is not null';
    await expect.poll(() => sql(pending, [this.channel.id])).toEqual([]);
  }

  /** Waits until no webhook, file, turn or delivery of this channel is pending. */
  async settled() {
    const pending = `
      select 'inbox' from channel_inbox_item where channel_id = ? and due_at is not null
      union all
      select 'conversation' from conversation c where channel_id = ? and (
        exists (select from turn where conversation_id = c.id and leased_until is not null)
        or exists (select from message_part where conversation_id = c.id and status = 'SENDING')
        or exists (
          select from message m left join attachment a on a.message_id = m.id
          where conversation_id = c.id and (
            delivery = 'QUEUED' or a.due_at is not null or (is_unanswered and c.status = 'AGENT'))))`;
    await expect.poll(() => sql(pending, [this.channel.id, this.channel.id])).toEqual([]);
  }

  /** The latest activity first. */
  async conversations() {
    return (await this.team.get(api.ChannelConversationsDocument)).nodes;
  }

  async conversation() {
    const all = await this.conversations();
    expect(all).toHaveLength(1);
    return all[0];
  }

  async messages() {
    return (await this.conversations())[0]?.messages.nodes ?? [];
  }

  /** Each message as `AUTHOR: text`. */
  async transcript() {
    return (await this.messages()).map(({ author, text }) => `${author}: ${text}`);
  }

  async deliveries() {
    return (await this.messages()).flatMap(({ delivery }) => delivery ?? []);
  }

  /** The team's side of the only conversation. */
  async chat() {
    const { id } = await this.conversation();
    return new Chat(this.team, this.team, this.agentId, id, this.model);
  }
}

/** Takes `startChat`'s options, with `channel` and `config`. Turns start at once unless told otherwise. */
export async function startNumber(dialect, options = {}) {
  const fake = await FakeProvider.start(dialect);
  const agent = { quietMs: 0, ...options.agent };
  const { team, agentId, model } = await setUpAgent({ ...options, agent });
  const integrationId = await addProvider(team, fake, options.config);
  const input = { agentId, integrationId, ...options.channel };
  const { channel, secret } = await team.change(api.CreateChannelDocument, { input });
  fake.webhook = { url: team.url + new URL(channel.webhookUrl).pathname, secret };
  // As real providers do, which is what lets the next message go where order is not kept.
  fake.afterAnswer = (sent) => fake.post(dialect.payloads.receipt(sent, 'SENT'));
  return new WhatsAppNumber(fake, team, agentId, model, channel);
}
