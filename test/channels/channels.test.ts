import { describe, expect, it } from 'vitest';
import { addIntegration } from '../support/actions.js';
import { setUpAgent } from '../support/chat.js';
import * as api from '../support/generated/graphql.js';
import { says } from '../support/model.js';
import { cloudDialect } from '../support/whatsapp/cloud/index.js';
import { DIALECTS, GATEWAYS, startNumber } from '../support/whatsapp/number.js';
import { newKey, newWorkspace } from '../support/workspace.js';

const [evolution] = GATEWAYS;

it.each(DIALECTS)('the integration of $type passes its test', async (dialect) => {
  const { team, channel } = await startNumber(dialect);
  const tested = await team.change(api.TestIntegrationDocument, { id: channel.integration.id });
  expect(tested.works).toBe(true);
});

it.each(GATEWAYS)(
  "connecting $type registers the channel's address and secret",
  async (dialect) => {
    const { team, channel, fake } = await startNumber(dialect);
    const { secret } = fake.webhook;
    fake.webhook = null;

    const { works } = await team.change(api.ConnectChannelDocument, { id: channel.id });

    expect(works).toBe(true);
    expect(fake.webhook).toMatchObject({
      url: `https://crivo.example/v1/channels/${channel.id}`,
      secret,
    });
  },
);

describe('the Cloud API', () => {
  it('gets its challenge back only for the right verify token', async () => {
    const { fake } = await startNumber(cloudDialect);
    const verify = (token) => {
      const query = { 'hub.mode': 'subscribe', 'hub.verify_token': token, 'hub.challenge': '<b>7' };
      return fetch(`${fake.webhook.url}?${new URLSearchParams(query)}`);
    };

    const accepted = await verify(fake.webhook.secret);

    expect([accepted.status, await accepted.text()]).toEqual([200, '<b>7']);
    expect(accepted.headers.get('content-type')).toContain('text/plain');
    expect((await verify('outro')).status).toBe(403);
  });

  it("reaches each of an app's numbers through one address, within a workspace", async () => {
    const second = await startNumber(cloudDialect, { model: [says('Olá!')] });
    const config = { phoneNumberId: '111' };
    const first = await startNumber(cloudDialect, { team: second.team, config });
    const stranger = await startNumber(cloudDialect, { config });

    await stranger.post(second.payloadOf('Para outro workspace'));
    await first.post(second.payloadOf('Oi'));
    await second.settled();

    expect(await second.transcript()).toEqual(['CONTACT: Oi', 'AGENT: Olá!']);
    expect((await second.conversation()).channel.id).toBe(second.channel.id);
  });
});

describe('a channel', () => {
  it('needs a WhatsApp integration that no other channel uses', async () => {
    const { team, agentId, channel } = await startNumber(evolution);
    const webhookId = await addIntegration(
      team,
      'WEBHOOK',
      { baseUrl: 'https://loja.example' },
      { headers: {} },
    );
    const create = (integrationId) =>
      team.problems(api.CreateChannelDocument, { input: { agentId, integrationId } });

    expect(await create(channel.integration.id)).toEqual(['CONFLICT input.integrationId']);
    expect(await create(webhookId)).toEqual(['INVALID input.integrationId']);
    expect(
      await team.problems(api.DeleteIntegrationDocument, { id: channel.integration.id }),
    ).toEqual(['CONFLICT id']);
  });

  it('is out of reach for other workspaces and lesser keys', async () => {
    const number = await startNumber(evolution, { model: [says('Olá!')] });
    number.fake.sendFault = evolution.refusal;
    await number.contactSays('Oi');
    const { id, integration } = number.channel;
    const other = await setUpAgent({ team: await newWorkspace() });
    const attendant = await newKey(number.team, ['CONVERSATIONS_READ', 'CONVERSATIONS_WRITE']);

    const { UpdateChannelDocument, ConnectChannelDocument, ReplaceChannelSecretDocument } = api;
    for (const change of [
      UpdateChannelDocument,
      ConnectChannelDocument,
      ReplaceChannelSecretDocument,
      api.CheckChannelDocument,
      api.DeleteChannelDocument,
    ]) {
      expect(await other.team.problems(change, { id, input: {} })).toEqual(['NOT_FOUND id']);
      expect(await attendant.errorCode(change, { id, input: {} })).toBe('FORBIDDEN');
    }
    const input = { agentId: other.agentId, integrationId: integration.id };
    expect(await other.team.problems(api.CreateChannelDocument, { input })).toEqual([
      'NOT_FOUND input.integrationId',
    ]);
    const failed = (await number.messages())[1];
    expect(await other.team.problems(api.ResendMessageDocument, { id: failed.id })).toEqual([
      'NOT_FOUND id',
    ]);
    expect(
      (await attendant.get('{ conversations { nodes { channel { name integration { id } } } } }'))
        .nodes,
    ).toEqual([{ channel: { name: 'EVOLUTION', integration: null } }]);
  });

  it('stops taking its old secret once that is replaced', async () => {
    const number = await startNumber(evolution, { model: [says('Olá!')] });

    const { secret } = await number.team.change(api.ReplaceChannelSecretDocument, {
      id: number.channel.id,
    });

    expect(await number.fake.post(number.payloadOf('Oi'))).toBe(401);
    number.fake.webhook.secret = secret;
    await number.contactSays('Oi');
    expect(number.texts).toEqual(['Olá!']);
  });

  it('that gets another agent starts new conversations, but leaves the team its own', async () => {
    const number = await startNumber(evolution, { model: [says('Do primeiro.')] });
    const next = await setUpAgent({
      team: number.team,
      agent: { quietMs: 0 },
      model: [says('Do segundo.')],
    });
    const withTeam = { party: { phone: '5531988880003' } };
    await number.contactSays('Oi');
    await number.phoneSays('Bom dia', withTeam.party);
    await number.settled();

    await number.team.change(api.UpdateChannelDocument, {
      id: number.channel.id,
      input: { agentId: next.agentId },
    });
    await number.contactSays('Oi');
    await number.contactSays('Oi', withTeam);

    expect(number.texts).toEqual(['Do primeiro.', 'Do segundo.']);
    expect(await number.conversations()).toHaveLength(3);
  });

  it('that is deleted keeps its conversations, in which a message then fails', async () => {
    const number = await startNumber(evolution, { model: [says('Olá!')] });
    await number.contactSays('Oi');

    await number.team.change(api.DeleteChannelDocument, { id: number.channel.id });
    await (await number.chat()).teamSays('Ainda aí?');
    await number.settled();

    expect(await number.fake.post(number.payloadOf('Oi'))).toBe(404);
    expect((await number.messages())[2]).toMatchObject({
      delivery: 'FAILED',
      deliveryError: 'O canal desta conversa foi removido.',
    });
  });

  it('reopens a resolved conversation, and starts another after a deleted one', async () => {
    const number = await startNumber(evolution, { model: () => says('Olá!') });
    await number.contactSays('Um');
    const chat = await number.chat();
    await chat.setStatus('RESOLVED');

    await number.contactSays('Dois');
    expect((await number.conversation()).id).toBe(chat.id);
    await number.team.change(
      `mutation { conversationDelete(id: "${chat.id}") { userErrors { code } } }`,
    );
    await number.contactSays('Três');

    expect(await number.transcript()).toEqual(['CONTACT: Três', 'AGENT: Olá!']);
  });
});
