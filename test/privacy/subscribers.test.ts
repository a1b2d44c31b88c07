import { expect, it, onTestFinished } from 'vitest';
import { startChat } from '../support/chat.js';
import * as api from '../support/generated/graphql.js';
import { says } from '../support/model.js';
import { sharedServer, sql } from '../support/server.js';
import { contactIdOf, erase } from './history.js';

const told = ({ items }) => items.map((event) => event.message?.text ?? event.__typename);

/** Two conversations with the team, and the cursor from before anything more is said. */
async function startTwo() {
  const erased = await startChat();
  const staying = await erased.another();
  for (const chat of [erased, staying]) await chat.setStatus('TEAM');
  const { team } = erased;
  return { team, erased, staying, after: await team.get(api.EventCursorDocument) };
}

it('a live subscriber hears of the deletion, and goes on', async () => {
  const { team, erased, staying, after } = await startTwo();
  const feed = team.subscribe(api.ChatcenterEventsDocument, { after });
  await erased.teamSays('apagada');
  await expect.poll(() => told(feed)).toEqual(['apagada']);

  await erase(team, await contactIdOf(erased));
  await staying.teamSays('depois');

  await expect.poll(() => told(feed)).toEqual(['apagada', 'ConversationDeleted', 'depois']);
  expect(feed.items[1]).toMatchObject({ conversationId: erased.id, conversation: null });
  expect(feed.errors).toEqual([]);
});

it.each([
  ['the database', false],
  ["the node's memory", true],
])('a subscriber resumes across the gap, from %s', async (_source, isWatched) => {
  const { team, erased, staying, after } = await startTwo();
  const watcher = isWatched && team.subscribe(api.ChatcenterEventsDocument, { after });
  const heard = (text) => watcher && expect.poll(() => told(watcher)).toContain(text);
  await staying.teamSays('um');
  await heard('um');
  await erased.teamSays('apagada');
  const inGap = await team.get(api.EventCursorDocument);
  await staying.teamSays('dois');
  await erased.teamSays('apagada também');
  await heard('apagada também');

  await erase(team, await contactIdOf(erased));
  await staying.teamSays('três');
  await heard('três');

  const feeds = [
    team.subscribe(api.ChatcenterEventsDocument, { after }),
    team.subscribe(api.ChatcenterEventsDocument, { after: inGap }),
    staying.contact.subscribe(api.ConversationEventsDocument, {
      conversationId: staying.id,
      after,
    }),
  ];
  await expect
    .poll(() => feeds.map(told))
    .toEqual([
      ['um', 'dois', 'ConversationDeleted', 'três'],
      ['dois', 'ConversationDeleted', 'três'],
      ['um', 'dois', 'três'],
    ]);
  expect(feeds.flatMap(({ errors }) => errors)).toEqual([]);
});

it('a reader that has fallen behind gets no more of the erased conversation', async () => {
  const { team, erased, staying, after } = await startTwo();
  for (const chat of [erased, erased, staying, erased]) await chat.teamSays('oi');
  // A socket's buffers hide how far a client has read, so this one pulls from the hub itself.
  const { hub, conversations } = (await sharedServer()).services;
  const reader = await hub.follow((await conversations.load(erased.id)).workspaceId, {}, after);
  onTestFinished(() => reader.close());
  const next = async () => (await reader.next()).value;
  expect(await next()).toMatchObject({ type: 'MessageAdded', conversationId: erased.id });

  const watcher = team.subscribe(api.ChatcenterEventsDocument, { after });
  await expect.poll(() => watcher.items).toHaveLength(4);
  await erase(team, await contactIdOf(erased));
  await expect.poll(() => told(watcher)).toContain('ConversationDeleted');

  expect([await next(), await next()]).toMatchObject([
    { type: 'MessageAdded', conversationId: staying.id },
    { type: 'ConversationDeleted', conversationId: erased.id },
  ]);
});

it('an event that is deleted while it is being read is skipped, with no error', async () => {
  const erased = await startChat({
    enforce: ['OUTPUT_PHONE'],
    model: [says('Ligue (11) 98765-4321.'), says('Olá!')],
  });
  const staying = await erased.another();
  const { team } = erased;
  const start = await team.get(api.EventCursorDocument);
  const events = `subscription ($after: String) { chatcenterEvents(after: $after) {
    __typename
    ... on MessageAdded { message { text } }
    ... on ReplyReviewed { review { draft } } } }`;
  const watcher = team.subscribe(events, { after: start });
  // The node keeps in memory only what comes once it has a subscriber.
  await staying.teamSays('antes');
  await expect.poll(() => told(watcher)).toContain('antes');
  const after = await team.get(api.EventCursorDocument);
  await erased.contactSays('apagada');
  await staying.teamSays('fica');
  await expect.poll(() => told(watcher)).toContain('fica');
  expect(told(watcher)).toEqual(expect.arrayContaining(['apagada', 'ReplyReviewed']));

  // The instant at which the rows are gone, and the node still has their events in memory.
  await sql('delete from conversation where id = ?', [erased.id]);
  const feed = team.subscribe(events, { after });

  await expect.poll(() => told(feed)).toContain('fica');
  expect(feed.errors).toEqual([]);
  expect(told(feed)).not.toContain('apagada');
});

it.each([
  ['message', '... on MessageAdded { message { text } }'],
  ['review', '... on ReplyReviewed { review { draft } }'],
])('a timeline whose %s is deleted while it is being read says so', async (table, selection) => {
  const model = [says('Ligue (11) 98765-4321.'), says('Olá!')];
  const chat = await startChat({ enforce: ['OUTPUT_PHONE'], model });
  await chat.contactSays('apagada');

  // What a query meets when it has read the events just before an erasure.
  await sql(`delete from ${table} where conversation_id = ?`, [chat.id]);
  const query = `{ conversation(id: "${chat.id}") { timeline { nodes { ${selection} } } } }`;

  expect(await chat.team.errorCode(query)).toBe('DELETED_MEANWHILE');
});

it("the contact's socket closes and their token stops working, while the team's is told", async () => {
  const { team, erased, after } = await startTwo();
  const variables = { conversationId: erased.id, after };
  const [theirs, teams] = [erased.contact, team].map((client) =>
    client.subscribe(api.ConversationEventsDocument, variables),
  );
  await erased.teamSays('oi');
  await expect.poll(() => [theirs, teams].map(told)).toEqual([['oi'], ['oi']]);

  await erase(team, await contactIdOf(erased));

  await expect.poll(() => theirs.closeCode).toBe(4403);
  await expect.poll(() => told(teams)).toEqual(['oi', 'ConversationDeleted']);
  const read = erased.contact.errorCode(api.ConversationDocument, { id: erased.id });
  expect(await read).toBe('UNAUTHENTICATED');
});
