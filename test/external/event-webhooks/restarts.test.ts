import { describe, expect, it } from 'vitest';
import { startChat } from '../../support/chat.js';
import { Client } from '../../support/client.js';
import * as api from '../../support/generated/graphql.js';
import { held } from '../../support/model.js';
import { POSTGRES_URL } from '../../support/postgres.js';
import { serveProgram } from '../../support/program.js';
import { serverSettings } from '../../support/server.js';
import { SHORT_LEASES } from '../../support/timings.js';
import { ONLY_TAGS, Receiver, tag } from './receiver.js';

const ADMIN_KEY = 'key-for-this-test';

async function setUp() {
  const settings = { ...(await serverSettings()), ...SHORT_LEASES, CRIVO_ADMIN_KEY: ADMIN_KEY };
  const server = await serveProgram(settings);
  const chat = await startChat({ team: new Client(server.url, ADMIN_KEY) });
  const receiver = await Receiver.start(chat.team, ONLY_TAGS);

  async function restart(signal, changes = {}) {
    await server.stop(signal);
    const { url } = await serveProgram({ ...settings, ...changes });
    chat.team = receiver.team = new Client(url, ADMIN_KEY);
  }
  return { settings, chat, receiver, restart };
}

describe('after a restart', () => {
  it('a killed server sends what was under way and what was waiting, and nothing else', async () => {
    const { chat, receiver, restart } = await setUp();
    await tag(chat, 'Entregue');
    await receiver.logShows([{ status: 'SUCCEEDED' }]);
    const answer = (receiver.answer = held({ status: 200 }));
    await tag(chat, 'No caminho');
    await answer.reached;
    await tag(chat, 'Na fila');

    receiver.answerWith(200);
    await restart('SIGKILL');
    await tag(chat, 'Depois');

    await receiver.logShows(Array(4).fill({ status: 'SUCCEEDED' }), {
      timeout: 60_000,
      interval: 250,
    });
    expect(receiver.tags).toEqual(['Entregue', 'No caminho', 'No caminho', 'Na fila', 'Depois']);
    expect(receiver.requests[2].id).toBe(receiver.requests[1].id);
  });

  it('a private address that the operator no longer lists gets nothing', async () => {
    const { chat, receiver, restart } = await setUp();
    await restart('SIGTERM', { CRIVO_ALLOWED_HOSTS: '' });
    const blocked = expect.stringContaining('CRIVO_ALLOWED_HOSTS does not list it');

    await tag(chat, 'Lead');

    await receiver.logShows([{ status: 'PENDING', responseStatus: null, error: blocked }]);
    const tested = await chat.team.change(api.TestEventWebhookDocument, { id: receiver.id });
    expect(tested).toMatchObject({ works: false, detail: blocked });
    const input = { url: receiver.url };
    expect(await chat.team.problems(api.CreateEventWebhookDocument, { input })).toEqual([
      'INVALID input.url',
    ]);
    expect(receiver.requests).toEqual([]);
  });
});

describe.runIf(POSTGRES_URL)('two nodes', () => {
  it('send each event once, in order', async () => {
    const { settings, chat, receiver } = await setUp();
    const nodes = [chat.team, new Client((await serveProgram(settings)).url, ADMIN_KEY)];
    const tags = Array.from({ length: 16 }, (_, index) => `Etapa ${index}`);

    for (const [index, name] of tags.entries())
      await tag({ id: chat.id, team: nodes[index % 2] }, name);

    await receiver.logShows(tags.map(() => ({ status: 'SUCCEEDED' })));
    expect(receiver.tags).toEqual(tags);
  });
});
