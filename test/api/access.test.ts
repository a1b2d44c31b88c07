import { getIntrospectionQuery } from 'graphql';
import { describe, expect, it } from 'vitest';
import { HOLDING_MESSAGE, startChat } from '../support/chat.js';
import { followChunks } from '../support/chunks.js';
import { Client } from '../support/client.js';
import * as api from '../support/generated/graphql.js';
import { calls, says } from '../support/model.js';
import { sql } from '../support/server.js';
import { lookupTrigger, startService } from '../support/service.js';
import { newKey, newWorkspace } from '../support/workspace.js';

describe('a contact', () => {
  it('sees no withheld draft, review or team note by any route', async () => {
    const chat = await startChat({
      enforce: ['OUTPUT_PHONE'],
      log: ['INPUT_PERSONAL_DATA'],
      triggers: [lookupTrigger(await startService({ body: 'SIGILO do gatilho' }))],
      model: [calls('consultar'), says('SIGILO (11) 98765-4321'), says('SIGILO 11 98765-4321')],
    });
    const { contact, team, id, agentId } = chat;
    const after = await contact.get(api.EventCursorDocument);
    const events = contact.subscribe(api.ConversationEventsDocument, { conversationId: id, after });
    const chatcenter = contact.subscribe(api.ChatcenterEventsDocument, { after });
    const chunks = await followChunks(chat);

    await team.change(api.AddTagDocument, { id, tag: 'SIGILO da equipe' });
    expect(await chat.contactSays('Meu CPF é 529.982.247-25')).toEqual([HOLDING_MESSAGE]);

    await expect
      .poll(() => events.items)
      .toMatchObject([
        { __typename: 'MessageAdded', message: { author: 'CONTACT' } },
        { __typename: 'MessageAdded', message: { text: HOLDING_MESSAGE } },
        { __typename: 'StatusChanged', status: 'WAITING_TEAM', handoff: null },
        { __typename: 'TurnEnded' },
      ]);
    const own = await contact.get(api.ConversationDocument, { id });
    const forTheTeam = {
      agent: null,
      contact: null,
      tags: null,
      handoff: null,
      writes: null,
      timeline: null,
    };
    expect(own).toMatchObject(forTheTeam);
    expect(own.messages.nodes[0].screening).toBeNull();
    expect(JSON.stringify([own, events.items])).not.toContain('SIGILO');
    expect(chunks.items).toEqual([]);

    const [review] = await chat.reviews();
    expect(review.draft).toContain('SIGILO');
    const refused = [
      await contact.errorCode(`{ review(id: "${review.id}") { draft } }`),
      await contact.errorCode(api.ReviewsDocument, { filter: { conversationId: id } }),
      await contact.errorCode(api.ConversationsDocument),
      await contact.errorCode(api.AgentDocument, { id: agentId }),
      await contact.errorCode(api.SetStatusDocument, { id, status: 'AGENT' }),
      await contact.errorCode(api.SendTeamMessageDocument, {
        conversationId: id,
        input: { text: 'x' },
      }),
    ];
    expect(new Set(refused)).toEqual(new Set(['FORBIDDEN']));
    await expect.poll(() => chatcenter.errors[0]?.extensions.code).toBe('FORBIDDEN');
  });

  it('reaches one conversation only', async () => {
    const chat = await startChat();
    const { contact } = await chat.another();
    const message = { conversationId: chat.id, input: { text: 'Oi' } };

    expect(await contact.get(api.ConversationDocument, { id: chat.id })).toBeNull();
    expect(await contact.problems(api.SendMessageDocument, message)).toEqual([
      'NOT_FOUND conversationId',
    ]);
  });
});

describe('a key', () => {
  it('does only what its permissions allow, and grants no more than it has', async () => {
    const chat = await startChat();
    const reader = await newKey(chat.team, ['CONVERSATIONS_READ']);
    const manager = await newKey(chat.team, ['WORKSPACE_MANAGE']);
    const input = { name: 'Outra', permissions: ['AGENTS_MANAGE'] };

    expect(await reader.get(api.ConversationDocument, { id: chat.id })).toMatchObject({
      status: 'AGENT',
    });
    expect(await reader.errorCode(api.AddTagDocument, { id: chat.id, tag: 'x' })).toBe('FORBIDDEN');
    expect(await reader.errorCode(api.AgentDocument, { id: chat.agentId })).toBe('FORBIDDEN');
    expect(await reader.errorCode(api.CreateKeyDocument, { input })).toBe('FORBIDDEN');
    expect(await manager.problems(api.CreateKeyDocument, { input })).toEqual([
      'INVALID input.permissions',
    ]);
  });

  it('that is limited to one agent reaches no other', async () => {
    const own = await startChat();
    const other = await startChat({ team: own.team });
    const key = await newKey(own.team, ['CONVERSATIONS_READ', 'AGENTS_MANAGE'], {
      agentId: own.agentId,
    });

    expect((await key.get(api.AgentsDocument)).nodes).toMatchObject([{ id: own.agentId }]);
    expect((await key.get(api.ConversationsDocument)).nodes).toEqual([{ id: own.id }]);
    expect(await key.get(api.AgentDocument, { id: other.agentId })).toBeNull();
    expect(await key.get(api.ConversationDocument, { id: other.id })).toBeNull();
  });

  it("that is limited to one agent cannot name another agent's contact", async () => {
    const input = { contact: { externalId: '42' } };
    const other = await startChat({ conversation: input });
    const { agentId } = await startChat({ team: other.team });
    const key = await newKey(other.team, ['CONVERSATIONS_WRITE'], { agentId });
    const start = (externalId) =>
      key.problems(api.StartConversationDocument, { agentId, input: { contact: { externalId } } });

    expect(await start('42')).toEqual(['CONFLICT input.contact.externalId']);
    expect([await start('43'), await start('43')]).toEqual([[], []]);
  });

  it('is stored only as a hash, as is a contact token', async () => {
    const chat = await startChat();
    const key = await newKey(chat.team, ['CONVERSATIONS_READ']);
    const rows = [
      ...(await sql('select * from api_key where id = ?', [key.id])),
      ...(await sql('select * from conversation where id = ?', [chat.id])),
    ];

    expect(rows).toHaveLength(2);
    for (const { secret } of [key, chat.contact])
      expect(JSON.stringify(rows)).not.toContain(secret);
  });
});

describe('revoking', () => {
  async function followLive(client, chat) {
    const after = await client.get(api.EventCursorDocument);
    const feed = client.subscribe(api.ConversationEventsDocument, {
      conversationId: chat.id,
      after,
    });
    await chat.teamSays('Olá');
    await expect.poll(() => feed.items.length).toBeGreaterThan(0);
    return feed;
  }

  it('a key stops it, and closes its subscriptions', async () => {
    const chat = await startChat();
    const key = await newKey(chat.team, ['CONVERSATIONS_READ']);
    const feed = await followLive(key, chat);

    await chat.team.change(api.RevokeKeyDocument, { id: key.id });

    await expect.poll(() => feed.closeCode, { timeout: 20_000 }).toBe(4403);
    expect((await key.send(api.EventCursorDocument)).status).toBe(401);
  });

  it('a contact token does the same, and its replacement works', async () => {
    const chat = await startChat();
    const feed = await followLive(chat.contact, chat);

    const { contactToken } = await chat.team.change(api.ReplaceTokenDocument, { id: chat.id });

    await expect.poll(() => feed.closeCode, { timeout: 20_000 }).toBe(4403);
    expect(await chat.contact.errorCode(api.EventCursorDocument)).toBe('UNAUTHENTICATED');
    chat.contact = new Client(chat.team.url, contactToken);
    expect(await chat.delivered()).toEqual(['Olá']);
  });
});

describe('without a valid credential', () => {
  it('only the schema can be read', async () => {
    const nobody = new Client((await newWorkspace()).url);

    expect((await nobody.data(getIntrospectionQuery())).__schema.types.length).toBeGreaterThan(50);
    expect(await nobody.errorCode(api.AgentsDocument)).toBe('UNAUTHENTICATED');
    const feed = nobody.subscribe(api.ChatcenterEventsDocument);
    await expect.poll(() => feed.errors[0]?.extensions.code).toBe('UNAUTHENTICATED');
  });

  it('a wrong one is refused on both transports', async () => {
    const stranger = new Client((await newWorkspace()).url, 'crivo_key_wrong');

    expect((await stranger.send('{ __typename }')).status).toBe(401);
    const feed = stranger.subscribe(api.ChatcenterEventsDocument);
    await expect.poll(() => feed.closeCode).toBe(4403);
  });
});
