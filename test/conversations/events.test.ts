import { describe, expect, it, onTestFinished } from 'vitest';
import { startApp } from '../../src/app/app.js';
import { readConfig } from '../../src/platform/config.js';
import { startChat } from '../support/chat.js';
import { Client } from '../support/client.js';
import * as api from '../support/generated/graphql.js';
import { says } from '../support/model.js';
import { POSTGRES_URL } from '../support/postgres.js';
import { serverSettings, sql } from '../support/server.js';

const typesOf = (events) => events.map((event) => event.__typename);
const cursorsOf = (events) => events.map((event) => event.cursor);
const textsOf = (events) => events.flatMap((event) => event.message?.text ?? []);

/** Writers in several conversations at once, and a reader that keeps losing its connection. */
async function readAmidWriters(first, readers) {
  const chats = [first, ...(await Promise.all([1, 2, 3, 4, 5, 6, 7].map(() => first.another())))];
  const start = await first.team.get(api.EventCursorDocument);
  const written = chats.map((_chat, writer) =>
    Array.from({ length: 25 }, (_item, index) => `${writer}:${index}`),
  );
  const writing = Promise.all(
    chats.map(async (chat, writer) => {
      for (const text of written[writer]) await chat.teamSays(text);
    }),
  );

  const seen = [];
  for (let round = 0; textsOf(seen).length < written.flat().length; round += 1) {
    const after = seen.at(-1)?.cursor ?? start;
    const feed = readers[round % readers.length].subscribe(api.ChatcenterEventsDocument, { after });
    await expect.poll(() => feed.items.length, { interval: 5 }).toBeGreaterThan(0);
    seen.push(...feed.items.slice(0, 15));
    await feed.stop();
  }
  await writing;

  for (const [writer, texts] of written.entries()) {
    expect(textsOf(seen).filter((text) => text.startsWith(`${writer}:`))).toEqual(texts);
  }
  const replay = first.team.subscribe(api.ChatcenterEventsDocument, { after: start });
  await expect.poll(() => cursorsOf(replay.items)).toEqual(cursorsOf(seen));
}

describe('a subscriber that reconnects amid concurrent writers', () => {
  it('misses and repeats nothing', async () => {
    const chat = await startChat();
    await readAmidWriters(chat, [chat.team]);
  });

  // Two servers cannot share the embedded database.
  it.runIf(POSTGRES_URL)(
    'misses and repeats nothing across nodes, one of them without Redis',
    async () => {
      const settings = { ...(await serverSettings()), CRIVO_ADMIN_KEY: 'key-for-this-test' };
      const configs = [settings, settings, { ...settings, REDIS_URL: undefined }].map(readConfig);
      const nodes = await Promise.all(configs.map(startApp));
      onTestFinished(() => Promise.all(nodes.map((node) => node.close())));
      const clients = nodes.map(({ url }) => new Client(url, settings.CRIVO_ADMIN_KEY));

      const chat = await startChat({ team: clients[0], model: () => says('Olá!') });
      await readAmidWriters(chat, clients.slice(1));
      expect(await (await chat.another()).contactSays('Oi')).toEqual(['Olá!']);
    },
  );
});

describe('events', () => {
  it('start from now without a cursor', async () => {
    const chat = await startChat();
    await chat.teamSays('antes');
    const feed = chat.team.subscribe(api.ChatcenterEventsDocument);

    await expect
      .poll(async () => {
        await chat.teamSays('depois');
        return feed.items.length;
      })
      .toBeGreaterThan(0);
    expect(textsOf(feed.items)).not.toContain('antes');
  });

  it('tell the team of a handoff in order, as the timeline does', async () => {
    const chat = await startChat({
      enforce: ['OUTPUT_PHONE'],
      model: () => says('É (11) 98765-4321.'),
    });
    const after = await chat.team.get(api.EventCursorDocument);
    const feed = chat.team.subscribe(api.ChatcenterEventsDocument, { after });

    await chat.contactSays('Qual o celular?');

    await expect
      .poll(() => typesOf(feed.items))
      .toEqual([
        'MessageAdded',
        'ReplyReviewed',
        'ReplyReviewed',
        'MessageAdded',
        'StatusChanged',
        'TagAdded',
        'TurnEnded',
      ]);
    expect(feed.items).toMatchObject((await chat.events()).slice(1));
    expect(feed.items[0].conversation).toEqual({ id: chat.id });
  });

  it('can be narrowed to one agent, and leave test conversations out', async () => {
    const wanted = await startChat();
    const [other, test] = [
      await startChat({ team: wanted.team }),
      await wanted.another({ mode: 'TEST' }),
    ];
    const after = await wanted.team.get(api.EventCursorDocument);
    const feed = wanted.team.subscribe(api.ChatcenterEventsDocument, {
      agentId: wanted.agentId,
      after,
    });

    await other.teamSays('de outro agente');
    await test.teamSays('de teste');
    await wanted.teamSays('esperada');

    await expect.poll(() => textsOf(feed.items)).toEqual(['esperada']);
  });

  it('refuse a cursor that is past the retention period', async () => {
    const chat = await startChat();
    const after = await chat.team.get(api.EventCursorDocument);
    await chat.teamSays('antiga');
    await sql(
      `update conversation_event set at = now() - interval '31 days' where conversation_id = ?`,
      [chat.id],
    );

    const feed = chat.team.subscribe(api.ChatcenterEventsDocument, { after });
    await expect.poll(() => feed.errors[0]?.extensions.code).toBe('CURSOR_EXPIRED');
    expect(feed.items).toEqual([]);
  });
});
