import { describe, expect, it, onTestFinished } from 'vitest';
import { migrations } from '../../migrations/index.js';
import { DATA_MODEL } from '../../src/app/data-model.js';
import { readConfig } from '../../src/platform/config.js';
import { openPostgres } from '../../src/platform/database/connect.js';
import { Database } from '../../src/platform/database/database.js';
import { listTags } from '../../src/team/inbox/inbox-tags.js';
import { UNREAD_BY_READER, unreadLoader } from '../../src/team/inbox/inbox-unread.js';
import { startChat } from '../support/chat.js';
import { attendantOf } from '../support/chatcenter.js';
import { setUpExternal } from '../support/external.js';
import * as api from '../support/generated/graphql.js';
import { says } from '../support/model.js';
import { storageSettings } from '../support/server.js';

const TO_TEAM = [{ when: 'Pede uma pessoa', keywords: ['atendente'], route: 'TEAM' }];

const unreadOf = ({ id }, reader) => reader.get(api.OwnUnreadDocument, { id });
const unreadFor = (chat, ...readers) =>
  Promise.all(readers.map(async (reader) => (await unreadOf(chat, reader)).myUnreadCount));
const read = ({ id }, reader, options = {}) =>
  reader.change(api.MarkReadForDocument, { id, ...options });

async function waitingForTwo() {
  const chat = await startChat({ rules: TO_TEAM });
  await chat.contactSays('Quero um atendente');
  const { message } = await chat.send('Alguém?');
  await chat.send('Oi?');
  const [ana, bia] = [await attendantOf(chat.team, 'Ana'), await attendantOf(chat.team, 'Bia')];
  return { chat, ana, bia, second: message.id };
}

describe("a member's own unread marks", () => {
  it("stay when a colleague reads, while the team's count moves", async () => {
    const { chat, ana, bia, second } = await waitingForTwo();

    await read(chat, bia);
    expect(await unreadOf(chat, ana)).toEqual({ myUnreadCount: 3, unreadCount: 0 });
    const countOf = async (reader) =>
      (await reader.data(api.OwnUnreadDocument, { id: chat.id })).conversationCounts.myUnread;
    expect([await countOf(ana), await countOf(bia)]).toEqual([1, 0]);

    await read(chat, ana, { upToMessageId: second });
    await read(chat, bia, { upToMessageId: second });
    expect(await unreadFor(chat, ana, bia, chat.team)).toEqual([1, 0, 0]);
    await chat.send('Ainda aqui');
    expect(await unreadFor(chat, ana, bia, chat.team)).toEqual([2, 1, 1]);
  });

  it('start where the team is, for a member who joins later', async () => {
    const { chat, ana, bia, second } = await waitingForTwo();
    await read(chat, bia, { upToMessageId: second });

    const caio = await attendantOf(chat.team, 'Caio');
    await read(chat, bia);

    expect(await unreadFor(chat, ana, bia, caio)).toEqual([3, 0, 1]);
  });

  it("are cleared by a key's reading, unless it says otherwise, and by a reply", async () => {
    const { chat, ana, bia, second } = await waitingForTwo();

    await read(chat, chat.team, { forEveryone: false });
    expect(await unreadFor(chat, ana, chat.team)).toEqual([3, 0]);
    await read(chat, chat.team, { upToMessageId: second });
    expect(await unreadFor(chat, ana, bia)).toEqual([1, 1]);
    await chat.teamSays('Olá', bia);
    expect(await unreadFor(chat, ana, bia)).toEqual([0, 0]);
  });

  it('can be put back, until that member reads or the team lets the conversation go', async () => {
    const { chat, ana, bia } = await waitingForTwo();
    const markUnread = () => ana.problems(api.MarkConversationUnreadDocument, { id: chat.id });
    await read(chat, ana);

    await markUnread();
    await chat.teamSays('Olá', bia);
    await read(chat, chat.team);
    expect(await unreadFor(chat, ana, bia)).toEqual([1, 0]);
    await read(chat, ana);
    expect(await unreadFor(chat, ana)).toEqual([0]);

    await markUnread();
    await chat.setStatus('RESOLVED');
    expect(await markUnread()).toEqual(['CONFLICT id']);
    await chat.setStatus('WAITING_TEAM');
    expect(await unreadFor(chat, ana)).toEqual([0]);
  });
});

describe('what has been answered', () => {
  it('is not unread: six answers and a handoff leave one, each time', async () => {
    const model = Array.from({ length: 7 }, (_, index) => says(`Resposta ${index}.`));
    const chat = await startChat({ rules: TO_TEAM, model });
    const ana = await attendantOf(chat.team);
    for (let count = 1; count <= 6; count += 1) await chat.contactSays(`Pergunta ${count}`);

    await chat.contactSays('Quero um atendente');
    expect(await unreadOf(chat, ana)).toEqual({ myUnreadCount: 1, unreadCount: 7 });

    await chat.setStatus('RESOLVED');
    await chat.contactSays('De novo, um atendente');
    expect(await unreadFor(chat, ana, chat.team)).toEqual([1, 1]);

    await chat.setStatus('RESOLVED');
    await chat.contactSays('Outra pergunta');
    await chat.setStatus('TEAM');
    expect(await unreadFor(chat, ana)).toEqual([0]);
  });

  it("includes an external agent's answers", async () => {
    const external = await setUpExternal({ rules: TO_TEAM });
    await external.review('Abrimos cedo.', { message: 'Quando abre?' });

    const chat = external.chatOf(await external.screen('Quero um atendente'));

    expect(await unreadOf(chat, chat.team)).toEqual({ myUnreadCount: 1, unreadCount: 2 });
  });
});

it('an upgrade keeps what was read and the tags, and counts no answered message', async () => {
  const postgres = await openPostgres(readConfig(await storageSettings({ isEmpty: true })));
  const earlier = migrations.filter(({ name }) => name < '0049');
  const old = await Database.open(postgres.connection, { ...DATA_MODEL, migrations: earlier });
  await old.migrate();
  const workspaceId = crypto.randomUUID();
  const ids = await old.transaction(async ({ em }) => {
    // Only the conversations matter here, so the agent's row is as bare as the table allows.
    const required = await em.execute(
      `select column_name from information_schema.columns
       where table_name = 'agent' and is_nullable = 'NO' and column_name <> 'id'`,
    );
    for (const { column_name } of required) {
      await em.execute(`alter table agent alter column ${column_name} drop not null`);
    }
    return em.execute(
      `with shop as (
         insert into workspace (id, name, time_zone, created_at)
         values (?, 'Loja', 'America/Sao_Paulo', now()) returning id),
       bot as (insert into agent (id, workspace_id) select id, id from shop returning id),
       talks as (
         insert into conversation (id, workspace_id, agent_id, mode, status, status_since, takeovers,
           tags, simulates_writes, message_count, read_up_to, last_activity_at, created_at)
         select gen_random_uuid(), id, id, 'LIVE', 'WAITING_TEAM', now(), 0, '["Troca"]', false, 6,
           read_up_to, now(), now()
         from bot, unnest(array[0, 6]) as read_up_to returning id, read_up_to),
       said as (
         insert into message (id, conversation_id, position, author, text, is_unanswered, created_at)
         select gen_random_uuid(), id, n, case n % 2 when 1 then 'CONTACT' else 'AGENT' end, 'Oi',
           false, now()
         from talks, generate_series(1, 6) as n)
       select id from talks order by read_up_to`,
      [workspaceId],
    );
  });
  await old.close();

  const db = await Database.open(postgres.connection, DATA_MODEL);
  onTestFinished(() => db.close().then(() => postgres.close()));
  await db.migrate();

  const unread = unreadLoader(db, UNREAD_BY_READER);
  const reader = crypto.randomUUID();
  expect(await Promise.all(ids.map(({ id }) => unread(`${id} ${reader}`)))).toEqual([1, 0]);
  expect(await listTags(db, { workspaceId, agentId: null } as never)).toEqual(['Troca']);
});
