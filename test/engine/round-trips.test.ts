import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startApp } from '../../src/app/app.js';
import { readConfig } from '../../src/platform/config.js';
import { startChat } from '../support/chat.js';
import { Client } from '../support/client.js';
import { watchDatabaseWire } from '../support/database-wire.js';
import { held, passes, says } from '../support/model.js';
import { serverSettings } from '../support/server.js';
import { evolutionDialect } from '../support/whatsapp/evolution/index.js';
import { startNumber } from '../support/whatsapp/number.js';

const HOUR_MS = 3_600_000;
/** The server is at rest once its database has heard nothing for this long. */
const SILENCE_MS = 200;
const TURNS = 5;
const FOLLOW = `subscription ($id: ID!, $after: String) {
  conversationEvents(conversationId: $id, after: $after) {
    cursor
    ... on MessageAdded { message { author text } }
  }
}`;
const SEND = `mutation ($id: ID!, $input: MessageInput!) {
  messageSend(conversationId: $id, input: $input) { message { id } userErrors { message } }
}`;

let wire, app;

beforeAll(async () => {
  wire = watchDatabaseWire();
  const config = readConfig(await serverSettings());
  const rarely = {
    leaseMs: HOUR_MS,
    sweepEveryMs: HOUR_MS,
    choreEveryMs: HOUR_MS,
    eventPollMs: HOUR_MS,
  };
  app = await startApp({ ...config, timings: { ...config.timings, ...rarely } });
  await wire.follow(app);
});

afterAll(async () => {
  await app?.close();
  wire.stop();
});

async function reviewedAgent() {
  const { adminKey } = await app.services.workspaces.create('Loja de teste');
  const team = new Client(app.url, adminKey);
  const model = () => says('Abrimos às nove.');
  return { team, enforce: ['OUTPUT_UNGROUNDED', 'OUTPUT_PHONE'], model, judge: passes };
}

async function atRest() {
  for (;;) {
    const { length } = wire.trips();
    await sleep(SILENCE_MS);
    const trips = wire.trips();
    if (trips.length === length && trips.every(({ isAnswered }) => isAnswered)) return;
  }
}

/**
 * The round trips of the median turn, after one that warms the caches. A single turn may also meet
 * what is not its own, such as a pool that opens a connection.
 */
async function tripsOf(playTurn) {
  const turns = [];
  for (let count = 1; count <= TURNS + 1; count++) {
    await atRest();
    wire.clear();
    await playTurn(count);
    turns.push(wire.trips());
  }
  return turns.slice(1).sort((a, b) => a.length - b.length)[Math.floor(TURNS / 2)];
}

function expectAtMost(most, trips, tableWritten = 'review') {
  const shorten = (statement) =>
    statement
      .replace(/"\w+"\."\w+" as "\w+",?/g, '')
      .replace(/\s+/g, ' ')
      .trim()
      .slice(0, 160);
  const listing = trips
    .map(({ statements }, index) => `${index + 1}. ${statements.map(shorten).join('\n    ')}`)
    .join('\n');
  // A count that missed the server's connections would be under any limit.
  expect(trips.flatMap(({ statements }) => statements).join()).toMatch(
    new RegExp(`insert into "?${tableWritten}\\b`),
  );
  expect(trips.length, `The round trips:\n${listing}\n`).toBeLessThanOrEqual(most);
}

test('a reviewed turn by the API takes at most 8 round trips', async () => {
  const chat = await startChat(await reviewedAgent());
  const after = await chat.team.get('{ eventCursor }');
  const feed = chat.contact.subscribe(FOLLOW, { id: chat.id, after });
  const replies = () => feed.items.filter(({ message }) => message?.author === 'AGENT');

  const trips = await tripsOf(async (count) => {
    const input = { text: 'Que horas abre?', idempotencyKey: `turn-${count}` };
    await chat.team.change(SEND, { id: chat.id, input });
    await expect.poll(replies).toHaveLength(count);
  });

  expect(await chat.outcomes()).toEqual(Array(TURNS + 1).fill('PASSED'));
  expectAtMost(8, trips);
});

test('a reviewed turn by WhatsApp takes at most 25 round trips', async () => {
  const number = await startNumber(evolutionDialect, await reviewedAgent());
  number.fake.afterAnswer = null;

  const trips = await tripsOf(async (count) => {
    await number.contactWrites('Que horas abre?');
    await expect.poll(() => number.texts).toHaveLength(count);
    await atRest();
  });

  expect(await (await number.chat()).outcomes()).toEqual(Array(TURNS + 1).fill('PASSED'));
  expect(await number.deliveries()).toEqual(Array(TURNS + 1).fill('SENT'));
  expectAtMost(25, trips);
});

test('the echo of a send takes at most 2 round trips, and a receipt at most 5', async () => {
  const number = await startNumber(evolutionDialect, await reviewedAgent());
  number.fake.afterAnswer = null;
  for (let count = 1; count <= TURNS + 1; count++) {
    await number.contactWrites('Que horas abre?');
    await expect.poll(() => number.texts).toHaveLength(count);
  }
  const tripsOfPosting = (payloadOf) =>
    tripsOf(async (count) => {
      await number.post(payloadOf(number.fake.sent[count - 1]));
      await atRest();
    });

  const ofEcho = await tripsOfPosting(number.payloads.echo);
  const ofReceipt = await tripsOfPosting((sent) => number.payloads.receipt(sent, 'READ'));

  expect(await number.deliveries()).toEqual(Array(TURNS + 1).fill('READ'));
  expectAtMost(2, ofEcho, 'channel_inbox_item');
  expectAtMost(5, ofReceipt, 'conversation_event');
});

// Elsewhere the sweep would make up for a wake-up that was left out to save a round trip.
describe('with no sweep', () => {
  test('webhooks that waited for a send are taken in once it returns', async () => {
    const number = await startNumber(evolutionDialect, await reviewedAgent());
    number.fake.afterAnswer = null;
    const answer = held();
    number.fake.afterSend = answer;
    await number.contactWrites('Que horas abre?');
    await answer.reached;
    const [sent] = number.fake.sent;
    await number.post(number.payloads.echo(sent));
    await number.post(number.payloads.receipt(sent, 'READ'));
    await atRest();
    expect(await number.deliveries()).toEqual(['QUEUED']);

    answer.release();

    await expect.poll(() => number.deliveries()).toEqual(['READ']);
    expect((await number.conversation()).status).toBe('AGENT');
  });

  test('a provider that comes back gets every part of every queued message', async () => {
    const paragraphs = ['A', 'B'].map((letter) => `${letter} ${'palavra '.repeat(400)}fim.`);
    const model = [says(paragraphs.join('\n\n')), says('Fim.')];
    const number = await startNumber(evolutionDialect, { ...(await reviewedAgent()), model });
    Object.assign(number.fake, { afterAnswer: null, isConnected: false });
    for (const queued of [['QUEUED'], ['QUEUED', 'QUEUED']]) {
      await number.contactWrites('Oi');
      await expect.poll(() => number.deliveries()).toEqual(queued);
    }

    number.fake.isConnected = true;

    await expect.poll(() => number.texts).toEqual([...paragraphs, 'Fim.']);
  });
});
