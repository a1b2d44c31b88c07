import { describe, expect, it } from 'vitest';
import { Chat, startChat } from '../support/chat.js';
import * as api from '../support/generated/graphql.js';
import { sql } from '../support/server.js';
import { newAgent, newKey } from '../support/workspace.js';

const tag = (chat, name) => chat.team.change(api.AddTagDocument, { id: chat.id, tag: name });

/** The whole list and the team's queue are searched in different ways, which must agree. */
async function found(team, filter) {
  const idsOf = async (more) =>
    (await team.get(api.ConversationsDocument, { filter: { ...filter, ...more } })).nodes
      .map(({ id }) => id)
      .sort();
  const ids = await idsOf({});
  expect(await idsOf({ status: 'TEAM' })).toEqual(ids);
  expect((await team.get(api.QueueCountsDocument, { filter })).team).toBe(ids.length);
  return ids;
}

async function taken(chat, ...texts) {
  await chat.setStatus('TEAM');
  for (const text of texts) await chat.send(text);
  return chat;
}

describe('tags', () => {
  it('are found in any case or accent, by the search and by the filter', async () => {
    const chat = await taken(await startChat());
    const other = await taken(await chat.another());
    await tag(chat, 'Garantia Estendida');
    await tag(chat, 'Devolução');
    await tag(other, 'devolucao');
    await tag(await taken(await startChat()), 'Garantia Estendida');

    for (const filter of [{ search: 'garantia estend' }, { tag: ' GARANTIA ESTÊNDIDA' }]) {
      expect(await found(chat.team, filter)).toEqual([chat.id]);
    }
    expect(await found(chat.team, { tag: 'DEVOLUÇÃO' })).toEqual([chat.id, other.id]);
    expect(await found(chat.team, { tag: 'garantia' })).toEqual([]);
    await chat.team.change(api.RemoveTagDocument, { id: chat.id, tag: 'Garantia Estendida' });
    expect(await found(chat.team, { search: 'garantia' })).toEqual([]);
  });

  it('are listed once each, from live conversations within reach', async () => {
    const chat = await startChat();
    const agentId = await newAgent(chat.team);
    const elsewhere = await Chat.start(chat.team, agentId, chat.model);
    for (const name of ['VIP', 'Água', 'vip']) await tag(chat, name);
    for (const name of ['Boleto', 'Água']) await tag(elsewhere, name);
    await tag(await chat.another({ mode: 'TEST' }), 'Teste');
    await tag(await startChat(), 'Alheia');
    const limited = await newKey(chat.team, ['CONVERSATIONS_READ'], { agentId });

    const vip = expect.stringMatching(/^vip$/i);
    expect(await chat.team.get(api.TagsInUseDocument)).toEqual(['Água', 'Boleto', vip]);
    expect(await limited.get(api.TagsInUseDocument)).toEqual(['Água', 'Boleto']);
    await chat.team.change(api.DeleteConversationDocument, { id: elsewhere.id });
    expect(await chat.team.get(api.TagsInUseDocument)).toEqual(['Água', vip]);
  });
});

describe('the search', () => {
  it('finds a visitor by the name that the console shows', async () => {
    const chat = await taken(await startChat());
    await taken(await chat.another({ contact: { name: 'Ana' } }));
    const { contact } = await chat.team.get(
      `{ conversation(id: "${chat.id}") { contact { id } } }`,
    );
    const code = contact.id.slice(-4);

    for (const search of [`Visitante ${code}`, `VISITOR ${code}`, code, 'visitante']) {
      expect(await found(chat.team, { search }), search).toEqual([chat.id]);
    }
    const another = code === 'ffff' ? '0000' : 'ffff';
    expect(await found(chat.team, { search: `Visitante ${another}` })).toEqual([]);
  });

  it('finds a phone in a message, however either is spelled', async () => {
    const spellings = [
      ...['(11) 98765-4321', '11987654321', '+55 11 9 8765 4321', '011 8765.4321'],
      ...['98765–4321', '5511987654321'],
    ];
    const first = await startChat();
    const ids = [];
    for (const phone of spellings) {
      ids.push((await taken(await first.another(), `Ligue para ${phone} às 9h`)).id);
    }
    const inRio = await taken(first, 'O meu é (21) 98765-4321');
    await taken(await first.another(), 'O meu é (11) 98765-4322');

    for (const search of ['(11) 98765-4321', '+5511987654321', '11 8765 4321']) {
      expect(await found(first.team, { search }), search).toEqual(ids);
    }
    expect(await found(first.team, { search: '987654321' })).toEqual([inRio.id, ...ids]);
  });

  it('gives an excerpt of the latest message that matches', async () => {
    const chat = await startChat({ conversation: { contact: { name: 'Marta' } } });
    await taken(chat, 'Quero a devolução', 'Sou a Marta, do (11) 98765-4321.');
    const { message } = await chat.send(`${'Bom dia. '.repeat(9)}E a\nDEVOLUÇÃO <b>do</b> moedor?`);
    await chat.send('Obrigada');
    const matchOf = async (search) =>
      (await chat.team.get(api.SearchMatchesDocument, { search })).nodes[0].searchMatch;

    expect(await matchOf('devolucao')).toEqual({
      messageId: message.id,
      before: '…Bom dia. Bom dia. E a ',
      text: 'DEVOLUÇÃO',
      after: ' <b>do</b> moedor?',
    });
    expect((await matchOf('11987654321')).text).toBe('(11) 98765-4321');
    expect([await matchOf('marta'), await matchOf(null)]).toEqual([null, null]);
    expect(
      await chat.contact.get(
        `{ conversation(id: "${chat.id}") { searchMatch(search: "moedor") { text } } }`,
      ),
    ).toEqual({ searchMatch: null });
  });
});

describe('the days of a filter', () => {
  async function spokenAt(chat, ...times) {
    await taken(chat, ...times);
    // Or so long a silence would return it to the agent.
    await sql('update agent set return_after_minutes = 50000000 where id = ?', [chat.agentId]);
    await sql('update message set created_at = text::timestamptz where conversation_id = ?', [
      chat.id,
    ]);
    await sql('update conversation set created_at = ?, last_activity_at = ? where id = ?', [
      times[0],
      times.at(-1),
      chat.id,
    ]);
    return chat.id;
  }

  it("hold the conversations with a message then, in the workspace's zone", async () => {
    const chat = await startChat();
    const { team } = chat;
    const late = await spokenAt(chat, '2026-03-31 23:59:59-03');
    const early = await spokenAt(await chat.another(), '2026-04-01 00:00:00-03');
    const forLife = await spokenAt(
      await chat.another(),
      ...['2026-01-10 12:00-03', '2026-03-31 12:00-03', '2026-06-10 12:00-03'],
    );

    expect(await found(team, { from: '2026-03-31', to: '2026-03-31' })).toEqual([late, forLife]);
    expect(await found(team, { from: '2026-04-01', to: '2026-04-30' })).toEqual([early]);
    expect(await found(team, { from: '2026-04-02' })).toEqual([forLife]);
    expect(await found(team, { to: '2026-03-30' })).toEqual([forLife]);
    expect(await found(team, { from: '2026-03-31', search: '23:59' })).toEqual([late]);
    await team.change(api.UpdateWorkspaceDocument, { input: { timeZone: 'America/Manaus' } });
    expect(await found(team, { from: '2026-04-01', to: '2026-04-30' })).toEqual([]);
  });

  it('must be days, in order', async () => {
    const { team } = await startChat();
    const errorOf = async (filter) =>
      (await team.send(api.ConversationsDocument, { filter })).errors[0].message;

    for (const from of ['31/03/2026', '2026-02-30', '0000-01-01', '']) {
      expect(await errorOf({ from })).toMatch(/^filter.from: Must be a day/);
    }
    expect(await errorOf({ from: '2026-04-02', to: '2026-04-01' })).toMatch(/^filter.to: The last/);
  });
});
