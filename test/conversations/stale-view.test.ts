import { expect, it } from 'vitest';
import { startChat } from '../support/chat.js';
import { attendantOf } from '../support/chatcenter.js';
import * as api from '../support/generated/graphql.js';

const TO_TEAM = [{ when: 'Pede uma pessoa', keywords: ['atendente'], route: 'TEAM' }];

const outcomeOf = ({ userErrors: [error] }) =>
  error ? [error.reason, error.params?.name].filter(Boolean).join(' ') : 'DONE';

/** A member who acts on what they saw when they last looked. */
async function memberAt(chat, name) {
  const client = await attendantOf(chat.team, name);
  let lastSeen;
  const run = async (document, variables) =>
    outcomeOf(await client.get(document, { lastSeen, ...variables }));
  return {
    client,
    look: async () => void (lastSeen = (await chat.events()).at(-1).cursor),
    reply: (text, idempotencyKey?) =>
      run(api.ReplyOnViewDocument, { conversationId: chat.id, input: { text, idempotencyKey } }),
    sendTemplate: () => run(api.TemplateOnViewDocument, { conversationId: chat.id }),
    move: (status, force = false) =>
      run(api.SetStatusOnViewDocument, { id: chat.id, status, force }),
  };
}

async function waitingForTwo() {
  const chat = await startChat({ rules: TO_TEAM });
  await chat.contactSays('Quero um atendente');
  const [ana, bia] = [await memberAt(chat, 'Ana'), await memberAt(chat, 'Bia')];
  await Promise.all([ana.look(), bia.look()]);
  return { chat, ana, bia, replies: async () => (await chat.delivered()).slice(1) };
}

it('of two who answer together, one is sent and the other is told who did', async () => {
  const { chat, ana, bia, replies } = await waitingForTwo();

  for (let round = 1; round <= 5; round += 1) {
    const outcomes = await Promise.all([ana.reply('Sim'), bia.reply('Não')]);

    expect([
      ['DONE', 'UNSEEN_REPLY Ana'],
      ['UNSEEN_REPLY Bia', 'DONE'],
    ]).toContainEqual(outcomes);
    expect(await replies()).toHaveLength(round);
    expect((await chat.state()).assignee.name).toBe(outcomes[0] === 'DONE' ? 'Ana' : 'Bia');
    await Promise.all([ana.look(), bia.look()]);
  }
});

it("a colleague's unseen takeover refuses everything, until it has been seen", async () => {
  const { ana, bia, replies } = await waitingForTwo();
  await ana.move('TEAM');

  const outcomes = [await bia.reply('Oi'), await bia.sendTemplate()];
  for (const status of ['RESOLVED', 'AGENT', 'WAITING_TEAM', 'TEAM']) {
    outcomes.push(await bia.move(status, true));
  }

  expect(new Set(outcomes)).toEqual(new Set(['UNSEEN_TAKEOVER Ana']));
  expect(await replies()).toEqual([]);
  await bia.look();
  expect(await bia.reply('Oi')).toBe('DONE');
});

it("neither one's own replies nor the contact's messages hold a reply up", async () => {
  const { chat, ana, replies } = await waitingForTwo();

  await ana.reply('Ok');
  await chat.send('É o pedido 12');
  await ana.reply('Vou ver');
  await ana.reply('Um momento');

  expect(await replies()).toEqual(['Ok', 'Vou ver', 'Um momento']);
});

it('a reply marks as read only what its writer had seen', async () => {
  const { chat, ana } = await waitingForTwo();
  const unread = () =>
    ana.client.get(`{ conversation(id: "${chat.id}") { unreadCount myUnreadCount } }`);
  await chat.send('É urgente');
  await chat.send('Alô?');

  await ana.reply('Ok');
  expect(await unread()).toEqual({ unreadCount: 2, myUnreadCount: 2 });

  await ana.look();
  await ana.reply('Já vejo');
  expect(await unread()).toEqual({ unreadCount: 0, myUnreadCount: 0 });
});

it('a retry of a stored reply succeeds on a stale view, and a refused one keeps its key free', async () => {
  const { ana, bia, replies } = await waitingForTwo();
  await ana.reply('Sim', 'a');
  expect(await bia.reply('Não', 'b')).toBe('UNSEEN_REPLY Ana');
  await bia.look();
  await bia.reply('Não', 'b');

  expect(await ana.reply('Sim', 'a')).toBe('DONE');
  expect(await ana.reply('Mesmo', 'c')).toBe('UNSEEN_REPLY Bia');
  expect(await replies()).toEqual(['Sim', 'Não']);
});

it.each(['RESOLVED', 'AGENT'])(
  '%s is refused over an unseen message, even one that was replied past',
  async (status) => {
    const { chat, ana } = await waitingForTwo();
    await chat.send('Mais uma coisa');
    await ana.reply('Até logo');

    expect(await ana.move(status)).toBe('UNSEEN_MESSAGE');
    expect((await chat.state()).status).toBe('TEAM');
    await ana.look();
    expect(await ana.move(status)).toBe('DONE');
  },
);

it('a message that races a resolution is never resolved away', async () => {
  const { chat, ana } = await waitingForTwo();

  for (let round = 1; round <= 5; round += 1) {
    await chat.teamSays('Algo mais?', ana.client);
    await ana.look();
    const [outcome] = await Promise.all([ana.move('RESOLVED'), chat.send('Sim, atendente')]);

    expect(['DONE', 'UNSEEN_MESSAGE']).toContain(outcome);
    expect((await chat.state()).status).not.toBe('RESOLVED');
  }
});

it("a colleague's resolution or return holds a reply, but not the same move again", async () => {
  const { ana, bia } = await waitingForTwo();

  await ana.move('RESOLVED');
  expect(await bia.reply('Oi')).toBe('UNSEEN_RESOLUTION Ana');
  expect(await bia.move('RESOLVED')).toBe('DONE');
  await ana.move('AGENT');
  expect(await bia.reply('Oi')).toBe('UNSEEN_RETURN Ana');
});

it('a takeover that was undone holds no reply, and an unseen place in the queue is not resolved', async () => {
  const { ana, bia } = await waitingForTwo();
  await ana.move('TEAM');
  await ana.move('WAITING_TEAM');

  expect(await bia.move('RESOLVED')).toBe('UNSEEN_HANDOFF');
  expect(await bia.reply('Oi')).toBe('DONE');
});

it('checks nothing without lastSeen, and refuses one that is no cursor', async () => {
  const { chat, ana, bia, replies } = await waitingForTwo();
  await ana.reply('Sim');

  await chat.teamSays('Não', bia.client);
  const variables = { conversationId: chat.id, input: { text: 'Oi' }, lastSeen: 'ontem' };

  expect(await bia.client.problems(api.ReplyOnViewDocument, variables)).toEqual([
    'INVALID lastSeen',
  ]);
  expect(await replies()).toEqual(['Sim', 'Não']);
});

it('tells the team who changed the status, and not the contact', async () => {
  const { chat, ana, bia } = await waitingForTwo();
  const after = await chat.team.get(api.EventCursorDocument);
  await ana.move('TEAM');
  await bia.look();
  await bia.move('RESOLVED');
  await chat.setStatus('WAITING_TEAM');

  const changes = `subscription { conversationEvents(conversationId: "${chat.id}", after: "${after}") {
    ... on StatusChanged { changedBy { name } } } }`;
  const [team, contact] = [chat.team, chat.contact].map((client) => client.subscribe(changes));
  const names = ({ items }) =>
    items.filter((item) => 'changedBy' in item).map(({ changedBy }) => changedBy?.name);

  await expect.poll(() => names(team)).toEqual(['Ana', 'Bia', expect.any(String)]);
  await expect.poll(() => names(contact)).toEqual([undefined, undefined, undefined]);
});
