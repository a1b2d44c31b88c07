import { expect, it, onTestFinished } from 'vitest';
import { startApp } from '../../src/app/app.js';
import { readConfig } from '../../src/platform/config.js';
import { startChat } from '../support/chat.js';
import { attendantOf } from '../support/chatcenter.js';
import { Client } from '../support/client.js';
import * as api from '../support/generated/graphql.js';
import { REDIS_URL } from '../support/postgres.js';
import { startRelay } from '../support/relay.js';
import { serverSettings } from '../support/server.js';
import { timingSettings } from '../support/timings.js';

/** Gives the subscription, and a poll of the latest list that it brought. */
function watch(client, chat, isViewing = true) {
  const feed = client.subscribe(api.PresenceDocument, { conversationId: chat.id, isViewing });
  const latest = () =>
    feed.items.at(-1)?.map(({ member, isTyping }) => member.name + (isTyping ? ' types' : ''));
  return { feed, shows: (...names) => expect.poll(latest).toEqual(names) };
}

const setTyping = (client, { id }, isTyping) =>
  client.change(api.SetTypingDocument, { id, isTyping });

it('shows each colleague once, while they view or type, and records nothing', async () => {
  const chat = await startChat();
  const [ana, bia] = [await attendantOf(chat.team, 'Ana'), await attendantOf(chat.team, 'Bia')];
  const onlooker = watch(chat.team, chat, false);
  const elsewhere = watch(ana, await chat.another());
  const cursorBefore = await chat.team.get(api.EventCursorDocument);

  const [tab, otherTab] = [watch(ana, chat), watch(ana, chat)];
  await onlooker.shows('Ana');
  await otherTab.shows();
  const biaSees = watch(bia, chat);
  await biaSees.shows('Ana');
  await tab.shows('Bia');

  await setTyping(ana, chat, true);
  await biaSees.shows('Ana types');
  await tab.feed.stop();
  await setTyping(ana, chat, false);
  await biaSees.shows('Ana');
  await otherTab.feed.stop();
  await biaSees.shows();

  expect(elsewhere.feed.items).toEqual([[]]);
  expect(await chat.team.get(api.EventCursorDocument)).toBe(cursorBefore);
});

it("is closed to the conversation's own contact", async () => {
  const chat = await startChat();

  const { feed } = watch(chat.contact, chat);

  await expect.poll(() => feed.errors[0]?.extensions.code).toBe('FORBIDDEN');
  expect(await chat.contact.errorCode(api.SetTypingDocument, { id: chat.id, isTyping: true })).toBe(
    'FORBIDDEN',
  );
});

it.runIf(REDIS_URL)('crosses nodes, and expires when it is not renewed', async () => {
  const settings = {
    ...(await serverSettings()),
    ...timingSettings({ presenceMs: 1_500 }),
    CRIVO_ADMIN_KEY: 'uma-chave-comprida-para-os-dois-nos-do-teste',
  };
  const redis = await startRelay(REDIS_URL, 6379);
  const nodes = [
    await startApp(readConfig(settings)),
    await startApp(readConfig({ ...settings, REDIS_URL: redis.url })),
  ];
  onTestFinished(async () => void (await Promise.all(nodes.map((node) => node.close()))));
  const chat = await startChat({ team: new Client(nodes[0].url, settings.CRIVO_ADMIN_KEY) });
  const ana = await attendantOf(chat.team, 'Ana');
  const bia = new Client(nodes[1].url, (await attendantOf(chat.team, 'Bia')).secret);

  const [anaSees, biaSees] = [watch(ana, chat), watch(bia, chat)];
  await biaSees.shows('Ana');
  await setTyping(bia, chat, true);
  await anaSees.shows('Bia types');
  await anaSees.shows('Bia');

  redis.cut();
  await anaSees.shows();
  redis.restore();
  await anaSees.shows('Bia');
});
