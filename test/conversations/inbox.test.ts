import { describe, expect, it } from 'vitest';
import { Chat, startChat } from '../support/chat.js';
import * as api from '../support/generated/graphql.js';
import { says } from '../support/model.js';
import { queriesDuring } from '../support/queries.js';
import { sharedServer, sql } from '../support/server.js';
import { newAgent, newKey } from '../support/workspace.js';

const READ_AND_WRITE = ['CONVERSATIONS_READ', 'CONVERSATIONS_WRITE'];

const rowOf = (chat, reader = chat.team) => reader.get(api.InboxRowOfDocument, { id: chat.id });
const unreadIn = async (chat) => (await rowOf(chat)).unreadCount;
const markRead = (chat, upToMessageId?) =>
  chat.team.change(api.MarkConversationReadDocument, { id: chat.id, upToMessageId });

async function listed(team, filter) {
  return (await team.get(api.ConversationsDocument, { filter })).nodes.map(({ id }) => id);
}

/** Puts it in the team's queue, where the contact then writes. */
async function queue(chat, ...texts) {
  await chat.setStatus('WAITING_TEAM');
  for (const text of texts) await chat.send(text);
  return chat;
}

describe('search', () => {
  it('finds a contact by name, e-mail or phone, however it is typed', async () => {
    const contact = { name: 'João Conceição', email: 'jc@example.com', phone: '+5511987654321' };
    const chat = await startChat({ conversation: { contact } });
    const older = await chat.another({ contact: { name: 'Maria', phone: '552187650000' } });

    for (const search of [
      'JOAO',
      'conceiç',
      'JC@example',
      '(11) 98765-4321',
      '+55 11 8765-4321',
      '4321',
    ]) {
      expect(await listed(chat.team, { search }), search).toEqual([chat.id]);
    }
    expect(await listed(chat.team, { search: '(21) 98765-0000' })).toEqual([older.id]);
    expect(await listed(chat.team, { search: 'Pedro' })).toEqual([]);
    expect(await listed(chat.team, { search: '  ' })).toHaveLength(2);
  });

  it('finds the words of one message, in this workspace and within the filter', async () => {
    const chat = await queue(await startChat(), 'A CAFETEIRA não chegou', 'Quero trocar');
    await queue(await chat.another(), 'O moedor chegou');
    await queue(await startChat(), 'A cafeteira não chegou');

    expect(await listed(chat.team, { search: 'nao cafét' })).toEqual([chat.id]);
    expect(await listed(chat.team, { search: 'chegou' })).toHaveLength(2);
    expect(await listed(chat.team, { search: 'cafeteira trocar' })).toEqual([]);
    expect(await listed(chat.team, { search: 'cafeteira', status: 'TEAM' })).toEqual([]);
  });

  it('takes wildcards, quotes and question marks as text', async () => {
    const words = ['50%', 'cod_a', 'pasta\\a', 'oba!', "d'água", 'tem??', '$&conta'];
    const chat = await queue(await startChat(), words.join(' '));
    await queue(await chat.another(), '500 codXa pastaa oba dagua tem conta');

    for (const search of [...words, '50％', words.join(' ')]) {
      expect(await listed(chat.team, { search }), search).toEqual([chat.id]);
      expect(
        await chat.team.get(api.QueueCountsDocument, { filter: { search } }),
        search,
      ).toMatchObject({ waitingTeam: 1 });
    }
    expect(await listed(chat.team, { search: '%' })).toEqual([]);
  });

  it('refuses a search that is too long', async () => {
    const { team } = await startChat();
    const { errors } = await team.send(api.ConversationsDocument, {
      filter: { search: 'a'.repeat(201) },
    });
    expect(errors[0].message).toBe('filter.search: Must have at most 200 characters.');
  });

  it('goes through the index when there are many messages', async () => {
    const chat = await queue(await startChat(), 'Quero um reembolso');
    const crowded = await chat.another();
    await sql(
      `insert into message (id, conversation_id, position, author, text, is_unanswered, created_at)
       select gen_random_uuid(), ?, n, 'CONTACT', 'Pedido ' || n, false, now() from generate_series(1, 10000) as n`,
      [crowded.id],
    );
    await sql('vacuum analyze message');

    const queries = await queriesDuring(async () => {
      expect(await listed(chat.team, { search: 'um reembolso' })).toEqual([chat.id]);
    });

    const { db } = (await sharedServer()).services;
    const plan = await db.transaction(async ({ em }) => {
      // Other tests' short conversations can make reading each one look cheaper than it is here.
      await em.execute('set local enable_nestloop = off');
      return em.execute(`explain ${queries.findLast((query) => query.includes('reembolso'))}`);
    });
    await sql('delete from conversation where id = ?', [crowded.id]);
    expect(JSON.stringify(plan)).toContain('message_text_index');
  });

  it('pages through every match, whether the word is common, rare, or common only lately', async () => {
    const chat = await startChat();
    const said = await sql(
      `with copies as (
         insert into conversation (id, workspace_id, agent_id, mode, status, status_since, takeovers,
           tags, simulates_writes, message_count, read_up_to, last_activity_at, created_at)
         select gen_random_uuid(), workspace_id, agent_id, mode, status, now(), 0, tags, false, 1, n,
           date_trunc('second', now()) - n * interval '1 minute', now()
         from conversation, generate_series(1, 600) as n where id = ? returning id, read_up_to as n)
       insert into message (id, conversation_id, position, author, text, is_unanswered, created_at)
       select gen_random_uuid(), id, 1, 'CONTACT', concat_ws(' ', 'Olá',
           case when n % 10 = 0 then 'consulta' end,
           case when n % 150 = 0 then 'ouvidoria' end,
           case when n <= 15 or n > 590 then 'mutirão' end), false, now()
       from copies order by n returning conversation_id as id, text`,
      [chat.id],
    );
    const PAGE = `query ($filter: ConversationFilter, $after: String) {
      conversations(filter: $filter, first: 20, after: $after) {
        nodes { id } pageInfo { hasNextPage endCursor }
      }
    }`;

    for (const search of ['consulta', 'ouvidoria', 'mutirão']) {
      const expected = said.filter(({ text }) => text.includes(search)).map(({ id }) => id);
      const found = [];
      for (let page = { hasNextPage: true, endCursor: null }; page.hasNextPage;) {
        const list = await chat.team.get(PAGE, { filter: { search }, after: page.endCursor });
        found.push(...list.nodes.map(({ id }) => id));
        page = list.pageInfo;
      }
      const counts = await chat.team.get(api.QueueCountsDocument, { filter: { search } });
      expect([found, counts.agent]).toEqual([expected, expected.length]);
    }
  });
});

describe('filters', () => {
  it('lists what one member has', async () => {
    const chat = await startChat();
    const member = await newKey(chat.team, READ_AND_WRITE);
    await chat.teamSays('Olá', member);
    await (await chat.another()).teamSays('Olá');

    expect(await listed(chat.team, { assigneeId: member.id })).toEqual([chat.id]);
    await chat.setStatus('RESOLVED');
    expect(await listed(chat.team, { assigneeId: member.id })).toEqual([]);
  });

  it("lists the caller's own copilot talks about a conversation", async () => {
    const chat = await startChat();
    const about = { mode: 'COPILOT', aboutConversationId: chat.id };
    const mine = await chat.another(about);
    await chat.another({ mode: 'COPILOT' });
    await Chat.start(await newKey(chat.team, READ_AND_WRITE), chat.agentId, chat.model, about);

    expect(await listed(chat.team, about)).toEqual([mine.id]);
    expect(await listed(chat.team, { aboutConversationId: chat.id })).toEqual([mine.id]);
  });
});

describe('a row of the list', () => {
  it('shows the contact its last message and nothing of the team', async () => {
    const chat = await startChat({ model: [says('Olá!')] });
    expect(await rowOf(chat)).toMatchObject({ agentId: chat.agentId, lastMessage: null });

    await chat.contactSays('Oi');

    const lastMessage = { author: 'AGENT', text: 'Olá!' };
    expect(await rowOf(chat, chat.contact)).toMatchObject({
      agentId: null,
      unreadCount: null,
      lastMessage,
    });
  });

  it('shows no message to a key that only writes', async () => {
    const chat = await queue(await startChat(), 'Oi');
    const writer = await newKey(chat.team, ['CONVERSATIONS_WRITE']);

    const { conversation } = await writer.change(api.MarkConversationReadDocument, { id: chat.id });

    expect(conversation).toMatchObject({ lastMessage: null, unreadCount: null });
  });

  it('costs one query for the last messages of 50, and one for what is unread', async () => {
    const first = await queue(await startChat(), 'Mensagem 0');
    for (let n = 1; n < 50; n += 1) await queue(await first.another(), `Mensagem ${n}`);

    const queries = await queriesDuring(async () => {
      const { nodes } = await first.team.get(api.InboxRowsDocument, { first: 50 });
      expect(nodes.reverse().map((row) => [row.lastMessage.text, row.unreadCount])).toEqual(
        Array.from({ length: 50 }, (_, n) => [`Mensagem ${n}`, 1]),
      );
    });

    expect(queries.filter((query) => query.includes('as latest'))).toHaveLength(1);
    expect(queries.filter((query) => query.includes('as unread'))).toHaveLength(1);
  });
});

describe('unread messages', () => {
  it("are the contact's since the team last wrote, while the team has the conversation", async () => {
    const chat = await startChat({ model: [says('Olá!')] });
    await chat.contactSays('Oi');
    expect(await unreadIn(chat)).toBe(0);

    await queue(chat, 'Alguém?');
    expect(await unreadIn(chat)).toBe(2);
    await chat.teamSays('Estou aqui.');
    expect(await unreadIn(chat)).toBe(0);
    await chat.send('Que bom');
    expect(await unreadIn(chat)).toBe(1);
    await chat.setStatus('RESOLVED');
    expect(await unreadIn(chat)).toBe(0);
  });

  it('are marked for the whole team, never backwards, and with no trace', async () => {
    const chat = await queue(await startChat());
    const { message: first } = await chat.send('Um');
    const { message: second } = await chat.send('Dois');
    await chat.send('Três');
    const colleague = await newKey(chat.team, READ_AND_WRITE);
    const before = await chat.state();
    const { lastActivityAt } = await rowOf(chat);

    expect((await markRead(chat, second.id)).conversation.unreadCount).toBe(1);
    expect((await markRead(chat, first.id)).conversation.unreadCount).toBe(1);
    await markRead(chat);

    expect(await rowOf(chat, colleague)).toMatchObject({ unreadCount: 0, lastActivityAt });
    expect(await chat.events()).toEqual(before.timeline.nodes);
  });

  it("are not marked by another conversation's message, or by a reader", async () => {
    const chat = await queue(await startChat(), 'Oi');
    const { message } = await (await chat.another()).teamSays('Olá');
    const reader = await newKey(chat.team, ['CONVERSATIONS_READ']);

    expect(
      await chat.team.problems(api.MarkConversationReadDocument, {
        id: chat.id,
        upToMessageId: message.id,
      }),
    ).toEqual(['NOT_FOUND upToMessageId']);
    expect(await reader.errorCode(api.MarkConversationReadDocument, { id: chat.id })).toBe(
      'FORBIDDEN',
    );
    expect(await unreadIn(chat)).toBe(1);
  });
});

describe('counts', () => {
  it('cover each queue, under the filter apart from its status and assignee', async () => {
    const chat = await startChat();
    const member = await newKey(chat.team, READ_AND_WRITE);
    await queue(await chat.another({ contact: { name: 'Bia' } }), 'Oi', 'Alguém?');
    await queue(await chat.another());
    await (await chat.another()).teamSays('Olá');
    const mine = await chat.another();
    await mine.teamSays('Olá', member);
    await mine.send('Oi');
    await (await queue(await chat.another(), 'Oi')).setStatus('RESOLVED');
    await queue(await chat.another({ mode: 'TEST' }), 'Oi');
    const counts = (filter, reader = member) => reader.get(api.QueueCountsDocument, { filter });

    const all = { waitingTeam: 2, team: 2, mine: 1, agent: 1, unread: 2 };
    const none = { waitingTeam: 0, team: 0, mine: 0, agent: 0, unread: 0 };
    expect(await counts(null)).toEqual(all);
    expect(await counts({ status: 'RESOLVED', assigneeId: member.id })).toEqual(all);
    expect(await counts({ search: 'bia' })).toEqual({ ...none, waitingTeam: 1, unread: 1 });
    expect(await counts({ tag: 'Atendimento Humano' })).toEqual({
      ...none,
      waitingTeam: 2,
      unread: 1,
    });
    const agentId = await newAgent(chat.team);
    expect(await counts(null, await newKey(chat.team, READ_AND_WRITE, { agentId }))).toEqual(none);
  });

  it("stop at 1,000 of the agent's", async () => {
    const chat = await startChat();
    await sql(
      `insert into conversation (id, workspace_id, agent_id, mode, status, status_since, takeovers,
         tags, simulates_writes, message_count, last_activity_at, created_at)
       select gen_random_uuid(), workspace_id, agent_id, mode, status, now(), 0, tags, false, 0, now(), now()
       from conversation, generate_series(1, 1000) where id = ?`,
      [chat.id],
    );

    expect((await chat.team.get(api.QueueCountsDocument)).agent).toBe(1_000);
  });
});
