import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { startChat } from '../support/chat.js';
import { sourceOf } from '../support/source.js';
import * as api from '../support/generated/graphql.js';
import { RemoteClient } from '../support/remote-client.js';
import { newWorkspace } from '../support/workspace.js';

const PADDING = 'x'.repeat(1_100_000);
const TOO_LARGE = [
  { message: expect.stringContaining('1 MB'), extensions: { code: 'LIMIT_EXCEEDED' } },
];

async function post(client, path, body, headers = {}) {
  const response = await fetch(client.url + path, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...client.credential, ...headers },
    body,
  });
  return { status: response.status, ...(await response.json()) };
}

describe('more than 1 MB is refused', () => {
  it('on a REST route', async () => {
    const body = JSON.stringify({ contactId: 'c1', message: 'Oi', reply: PADDING });

    expect(await post(await newWorkspace(), '/v1/reviews', body)).toMatchObject({
      status: 413,
      errors: TOO_LARGE,
    });
  });

  it('however small it was compressed', async () => {
    const body = gzipSync(JSON.stringify({ query: `{ eventCursor } #${PADDING}` }));

    const response = await post(await newWorkspace(), '/graphql', body, {
      'content-encoding': 'gzip',
    });

    expect(response).toMatchObject({ status: 413, errors: TOO_LARGE });
  });

  it('in a WebSocket message', async () => {
    const { url, secret } = await newWorkspace();

    const { closed } = await new RemoteClient(url, {}, secret)
      .connect()
      .send(`{ eventCursor } #${PADDING}`);

    expect(closed).toEqual({ code: 1009, reason: 'A WebSocket message has at most 1 MB.' });
  });
});

describe('a connection', () => {
  async function connectToChat() {
    const chat = await startChat();
    const after = await chat.team.get(api.EventCursorDocument);
    await chat.team.change(api.AddTagDocument, { id: chat.id, tag: 'VIP' });
    const socket = new RemoteClient(chat.team.url, {}, chat.team.secret).connect();
    const payload = { query: sourceOf(api.ChatcenterEventsDocument), variables: { after } };

    /** Resolves with the subscription once its first event has come. */
    async function subscribe() {
      const events = socket.client.iterate(payload);
      expect((await events.next()).value.data.chatcenterEvents.tag).toBe('VIP');
      return events;
    }
    return { chat, socket, subscribe };
  }

  it('holds 100 subscriptions, and another once one ends', async () => {
    const { chat, socket, subscribe } = await connectToChat();
    const [first, second] = await Promise.all(Array.from({ length: 100 }, subscribe));

    await expect(subscribe()).rejects.toMatchObject([
      {
        message: expect.stringContaining('100 subscriptions'),
        extensions: { code: 'LIMIT_EXCEEDED' },
      },
    ]);
    expect((await socket.send(api.EventCursorDocument)).errors).toBeUndefined();
    await chat.team.change(api.AddTagDocument, { id: chat.id, tag: 'Ainda aqui' });
    expect((await second.next()).value.data.chatcenterEvents.tag).toBe('Ainda aqui');

    await first.return();
    await subscribe();
  });

  it('does not count the subscriptions that failed to start', async () => {
    const { socket, subscribe } = await connectToChat();

    for (let i = 0; i < 100; i++) {
      const { errors } = await socket.send(api.ChatcenterEventsDocument, { after: 'x' });
      expect(errors[0].extensions.code).toBe('BAD_USER_INPUT');
    }

    await subscribe();
  });
});
