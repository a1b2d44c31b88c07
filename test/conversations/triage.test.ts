import { describe, expect, it } from 'vitest';
import { startChat } from '../support/chat.js';
import { attendantOf } from '../support/chatcenter.js';
import * as api from '../support/generated/graphql.js';
import { sql } from '../support/server.js';
import { GATEWAYS, startNumber } from '../support/whatsapp/number.js';
import { newKey, newWorkspace } from '../support/workspace.js';

const statusOf = async (chat) => (await chat.state()).status;

async function withAnaAndBia() {
  const chat = await startChat();
  const [ana, bia] = [await attendantOf(chat.team, 'Ana'), await attendantOf(chat.team, 'Bia')];
  await chat.teamSays('Olá', ana);
  return { chat, id: chat.id, ana, bia };
}

describe('passing a conversation on', () => {
  it('gives it to the colleague, unread, and says who passed it', async () => {
    const { chat, id, ana, bia } = await withAnaAndBia();
    const { nodes } = await ana.get('{ members { nodes { id name } } }');
    const memberId = nodes.find(({ name }) => name === 'Bia').id;

    await ana.change(api.AssignConversationDocument, { id, memberId });

    const { timeline } = await bia.get(`{ conversation(id: "${id}") { timeline(last: 1) { nodes {
      ... on StatusChanged { status assignee { name } changedBy { name } } } } } }`);
    expect(timeline.nodes).toEqual([
      { status: 'TEAM', assignee: { name: 'Bia' }, changedBy: { name: 'Ana' } },
    ]);
    expect((await bia.get(api.OwnUnreadDocument, { id })).myUnreadCount).toBe(1);
    expect((await ana.get(api.OwnUnreadDocument, { id })).myUnreadCount).toBe(0);
    await chat.teamSays('Sou a Bia.', bia);
    expect((await bia.get(api.OwnUnreadDocument, { id })).myUnreadCount).toBe(0);
  });

  it("refuses a stranger, a stale view, a copilot's talk and a reader", async () => {
    const { chat, id, ana, bia } = await withAnaAndBia();
    const stranger = await attendantOf(await newWorkspace());
    const talk = await chat.another({ mode: 'COPILOT' });
    const reader = await newKey(chat.team, ['CONVERSATIONS_READ']);
    const lastSeen = await ana.get(api.EventCursorDocument);
    await chat.teamSays('Eu assumo.');
    const pass = (by, variables) =>
      by.problems(api.AssignConversationDocument, { id, memberId: bia.id, ...variables });

    expect(await pass(ana, { memberId: stranger.id })).toEqual(['NOT_FOUND memberId']);
    expect(await pass(ana, { lastSeen })).toEqual(['CONFLICT lastSeen']);
    expect(await pass(chat.team, { id: talk.id })).toEqual(['INVALID id']);
    expect(await reader.errorCode(api.AssignConversationDocument, { id, memberId: bia.id })).toBe(
      'FORBIDDEN',
    );
  });
});

describe('returning or resolving many', () => {
  it.each(['RESOLVED', 'AGENT'] as const)('%s skips what changed or is gone', async (status) => {
    const { chat, ana, bia } = await withAnaAndBia();
    const [written, taken, deleted] = [
      await chat.another(),
      await chat.another(),
      await chat.another(),
    ];
    for (const each of [written, taken, deleted]) await each.setStatus('WAITING_TEAM');
    const lastSeen = await ana.get(api.EventCursorDocument);
    await written.send('Espere!');
    await bia.change(api.SetStatusDocument, { id: taken.id, status: 'TEAM' });
    await chat.team.change(api.DeleteConversationDocument, { id: deleted.id });

    const conversations = [written, chat, taken, deleted].map(({ id }) => ({ id, lastSeen }));
    const result = await ana.change(api.SetManyStatusesDocument, { conversations, status });

    expect(result.conversations).toEqual([{ id: chat.id, status }]);
    expect(result.skipped.map(({ id, problem }) => [id, problem.reason])).toEqual([
      [written.id, 'UNSEEN_MESSAGE'],
      [taken.id, 'UNSEEN_TAKEOVER'],
      [deleted.id, 'CONVERSATION_NOT_FOUND'],
    ]);
    expect([await statusOf(written), await statusOf(taken)]).toEqual(['WAITING_TEAM', 'TEAM']);
  });

  it('refuses another status, and too many', async () => {
    const { id, ana } = await withAnaAndBia();
    const close = (count, status) =>
      ana.problems(api.SetManyStatusesDocument, {
        conversations: Array(count).fill({ id }),
        status,
      });

    expect(await close(1, 'TEAM')).toEqual(['INVALID status']);
    expect(await close(201, 'RESOLVED')).toEqual(['LIMIT_EXCEEDED conversations']);
  });
});

describe('a conversation goes back to the queue', () => {
  it('when its member is removed or its key revoked, and no other does', async () => {
    const { chat, ana, bia } = await withAnaAndBia();
    const [ofBia, ofKey] = [await chat.another(), await chat.another()];
    const key = await newKey(chat.team, ['CONVERSATIONS_WRITE']);
    await ofBia.teamSays('Olá', bia);
    await ofKey.teamSays('Olá', key);

    await chat.team.change(api.RemoveMemberDocument, { id: ana.id });

    expect(await chat.state()).toMatchObject({
      status: 'WAITING_TEAM',
      assignee: null,
      tags: ['Atendimento Humano'],
      handoff: { detail: expect.stringContaining('Ana não pode mais atender') },
    });
    expect([await statusOf(ofBia), await statusOf(ofKey)]).toEqual(['TEAM', 'TEAM']);
    await chat.team.change(api.RevokeKeyDocument, { id: key.id });
    expect([await statusOf(ofBia), await statusOf(ofKey)]).toEqual(['TEAM', 'WAITING_TEAM']);
  });

  it("when it was left stranded earlier, but not while the business's phone has it", async () => {
    const number = await startNumber(GATEWAYS[0]);
    await number.phoneSays('Bom dia!');
    await number.settled();
    const onPhone = await number.chat();
    const { chat, ana } = await withAnaAndBia();

    await sql('delete from member where id = ?', [ana.id]);

    await expect.poll(() => statusOf(chat)).toBe('WAITING_TEAM');
    expect(await statusOf(onPhone)).toBe('TEAM');
    await number.team.change(api.DeleteChannelDocument, { id: number.channel.id });
    await expect.poll(() => statusOf(onPhone)).toBe('WAITING_TEAM');
  });
});
