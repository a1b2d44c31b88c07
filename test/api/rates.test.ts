import { describe, expect, it } from 'vitest';
import { clientNetworkOf } from '../../src/platform/client-network.js';
import { readConfig } from '../../src/platform/config.js';
import { startChat } from '../support/chat.js';
import { Client } from '../support/client.js';
import * as api from '../support/generated/graphql.js';
import { POSTGRES_URL, REDIS_URL } from '../support/postgres.js';
import { serveProgram } from '../support/program.js';
import { startRelay } from '../support/relay.js';
import { newAddress, RemoteClient } from '../support/remote-client.js';
import { serverSettings } from '../support/server.js';
import { newKey } from '../support/workspace.js';

const PING = '{ __typename }';
const LIMITS = {
  CRIVO_ADMIN_KEY: 'my-key',
  CRIVO_TRUSTED_PROXIES: 'loopback',
  CRIVO_RATE_PER_CREDENTIAL: '10',
  CRIVO_RATE_PER_CONTACT: '4',
  CRIVO_RATE_PER_ADDRESS: '3',
};

function rateError(limit) {
  return {
    message: expect.stringContaining(`The rate limit is ${limit}`),
    extensions: { code: 'RATE_LIMITED', retryAfterSeconds: expect.any(Number) },
  };
}

async function statusesOf(clients) {
  const statuses = [];
  for (const client of clients) statuses.push((await client.send(PING)).status);
  return statuses;
}

function screen({ url, credential }) {
  return fetch(`${url}/v1/screenings`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...credential },
    body: '{}',
  });
}

async function serveLimited(settings?) {
  const { url } = await serveProgram({ ...(settings ?? (await serverSettings())), ...LIMITS });
  return new Client(url, 'my-key');
}

describe('the rate', () => {
  it('of a key counts HTTP, WebSocket, REST and each mutation together', async () => {
    const admin = await serveLimited();
    const { team, id } = await startChat({ team: admin });
    const { secret } = await newKey(admin, ['REVIEWS_REQUEST', 'CONVERSATIONS_WRITE']);
    const key = new RemoteClient(admin.url, {}, secret);
    const socket = key.connect();
    const addTags = (...tags) =>
      `mutation { ${tags.map((tag) => `${tag}: conversationAddTag(id: "${id}", tag: "${tag}") { __typename }`)} }`;

    // Connecting counts as one.
    expect((await socket.send(PING)).data).toBeDefined();
    expect((await screen(key)).status).toBe(400);
    await key.data(addTags('a', 'b', 'c', 'd', 'e', 'f'));

    const errors = [rateError('10 requests a minute for a credential')];
    expect(await key.send(addTags('g', 'h'))).toMatchObject({ status: 429, errors });
    expect(await key.send(PING)).toMatchObject({ status: 429, errors });
    expect(await socket.send(PING)).toMatchObject({ errors });
    expect((await key.connect().send(PING)).closed).toEqual({
      code: 1013,
      reason: errors[0].message,
    });
    const refused = await screen(key);
    expect(refused.status).toBe(429);
    expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(0);
    expect(await refused.json()).toMatchObject({ errors });

    expect((await team.get(api.ConversationDocument, { id })).tags).toEqual([...'abcdef']);
  });

  it('is kept by conversation for a contact, and by address for everyone else', async () => {
    const admin = await serveLimited();
    const chat = await startChat({ team: admin });
    const from = (address, secret?) =>
      new RemoteClient(admin.url, { 'x-forwarded-for': address }, secret);

    expect(await statusesOf(Array(5).fill(chat.contact))).toEqual([200, 200, 200, 200, 429]);
    expect(await statusesOf([(await chat.another()).contact])).toEqual([200]);

    const address = newAddress();
    const [stranger, mistaken] = [from(address), from(address, 'errada')];
    expect(await statusesOf([stranger, mistaken, mistaken, mistaken])).toEqual([
      200, 401, 401, 429,
    ]);
    expect((await stranger.send(PING)).errors).toMatchObject([
      rateError('3 requests a minute for an address'),
    ]);
    expect((await stranger.connect().send(PING)).closed.code).toBe(1013);
    // The proxy adds the address that it saw after whatever the client sent.
    expect(await statusesOf([from(`${newAddress()}, ${address}`)])).toEqual([429]);
    expect(await statusesOf([from(newAddress()), from(address, 'my-key')])).toEqual([200, 200]);
  });

  it.runIf(POSTGRES_URL && REDIS_URL)(
    'is shared by two nodes, and kept by each while Redis is down',
    async () => {
      const settings = await serverSettings();
      const relay = await startRelay(REDIS_URL, 6379);
      const one = await serveLimited({ ...settings, REDIS_URL: relay.url });
      const two = await serveLimited({ ...settings, REDIS_URL: relay.url });
      const onBoth = () => {
        const headers = { 'x-forwarded-for': newAddress() };
        return [one, two].map(({ url }) => new RemoteClient(url, headers));
      };
      // A node connects to Redis a moment after it starts to serve.
      const countsAcrossNodes = () =>
        expect
          .poll(() => {
            const [first, second] = onBoth();
            return statusesOf([first, second, first, second, first]);
          })
          .toEqual([200, 200, 200, 429, 429]);
      await countsAcrossNodes();

      relay.cut();
      const [first, second] = onBoth();
      expect(await statusesOf([first, first, first, first, second])).toEqual([
        200, 200, 200, 429, 200,
      ]);

      relay.restore();
      await countsAcrossNodes();
    },
  );
});

describe('one client', () => {
  it.each([
    ['203.0.113.7', '::ffff:203.0.113.7'],
    ['203.0.113.7', '203.0.113.7:51234'],
    ['2001:db8:1:2::1', '2001:DB8:1:2:aaaa:bbbb:cccc:dddd'],
    ['2001:db8:1:2::1', '[2001:db8:1:2::9]:443'],
    ['unknown', 'qualquer coisa'],
  ])('is behind %s and %s', (one, other) => {
    expect(clientNetworkOf(one)).toBe(clientNetworkOf(other));
  });

  it.each([
    ['203.0.113.7', '203.0.113.8'],
    ['::ffff:203.0.113.7', '::ffff:203.0.113.8'],
    ['2001:db8:1:2::1', '2001:db8:1:3::1'],
  ])('is not behind %s and %s', (one, other) => {
    expect(clientNetworkOf(one)).not.toBe(clientNetworkOf(other));
  });
});

it.each([
  ['CRIVO_TRUSTED_PROXIES', 'proxy.example'],
  ['CRIVO_TRUSTED_PROXIES', '10.0.0.0/33'],
  ['CRIVO_RATE_PER_CREDENTIAL', '0'],
  ['CRIVO_COST_PER_OPERATION', '1000'],
  ['CRIVO_VISITOR_MESSAGES', 'muitas'],
])('%s of %s is refused by name', (name, value) => {
  expect(() => readConfig({ [name]: value })).toThrow(new RegExp(`^${name} must be`));
});
