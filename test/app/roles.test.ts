import { describe, expect, it } from 'vitest';
import { startChat } from '../support/chat.js';
import * as api from '../support/generated/graphql.js';
import { held, says } from '../support/model.js';
import { nodeSettings, serveNode, statusOf } from '../support/monitoring.js';
import { POSTGRES_URL, REDIS_URL } from '../support/postgres.js';
import { runProgram } from '../support/program.js';
import { startService } from '../support/service.js';

const ofQueue = (metric, queue) => `crivo_queue_${metric}{queue="${queue}"}`;

it.each([
  [['--role', 'worker'], {}, 'The worker role needs DATABASE_URL: only one process can open'],
  [[], { CRIVO_ROLE: 'api' }, 'The api role needs DATABASE_URL'],
  [['--role', 'web'], {}, '--role must be one of all, api, worker.'],
])('serve %j with %j is refused in one line', async (args, settings, line) => {
  const { exitCode, stderr } = await runProgram(['serve', ...args], settings);

  expect(exitCode).toBe(1);
  expect(stderr.split('\n')).toEqual([expect.stringContaining(`crivo: ${line}`), '']);
});

describe.runIf(POSTGRES_URL && REDIS_URL)('an API node and a worker', () => {
  it('without Redis: work waits and shows its age until a worker starts', async () => {
    const settings = await nodeSettings({ REDIS_URL: '' });
    const front = await serveNode(settings, 'api');
    const { team } = front;
    const partner = await startService();
    await team.change(api.CreateEventWebhookDocument, { input: { url: partner.url } });
    const chat = await startChat({ team, model: [says('Primeira'), says('Segunda')] });
    const notDue = await startChat({ team, agent: { quietMs: 60_000 }, model: () => says('Oi') });
    await notDue.send('Ainda escrevendo');
    await chat.send('Oi');
    await chat.send('Tem alguém?');

    // Longer than a sweep, which must not run here either.
    const ageOfTurn = async () => (await front.scrape())[ofQueue('age_seconds', 'turn')];
    await expect.poll(ageOfTurn, { interval: 250 }).toBeGreaterThan(1.5);
    expect(await front.scrape()).toMatchObject({
      [ofQueue('pending', 'turn')]: 1,
      [ofQueue('pending', 'event-webhook')]: 1,
    });
    await notDue.teamSays('Eu assumo.');

    const worker = await serveNode(settings, 'worker');
    await expect.poll(() => chat.delivered()).toEqual(['Primeira']);
    expect(await chat.contactSays('E agora?')).toEqual(['Segunda']);
    await expect
      .poll(() => front.scrape(), { interval: 250 })
      .toMatchObject({
        [ofQueue('age_seconds', 'turn')]: 0,
        [ofQueue('pending', 'event-webhook')]: 0,
      });
    expect(JSON.stringify(partner.requests)).toContain('Primeira');
    expect(worker.logLines('A turn ended')[0].stageMs.queue).toBeGreaterThan(1_500);

    const outside = await startService({ body: { reply: 'De fora' } });
    const forwarded = await startChat({ team, agent: { kind: 'EXTERNAL' } });
    const forwarding = { agentId: forwarded.agentId, input: { url: outside.url } };
    await team.change(api.SaveForwardingDocument, forwarding);
    expect(await forwarded.contactSays('Oi')).toEqual(['De fora']);

    const paths = ['/healthz', '/readyz', '/graphql', '/v1/reviews', '/metrics', '/'];
    const statuses = await Promise.all(paths.map((path) => statusOf(worker.url + path)));
    expect(statuses).toEqual([200, 200, 404, 404, 404, 404]);
    expect(front.logLines('A turn ended')).toEqual([]);
    for (const { output } of [front, worker]) expect(output.stderr).toContain('Without REDIS_URL');
  });

  it('with Redis: chunks cross, and both finish a waiting request as they stop', async () => {
    const settings = await nodeSettings();
    const [front, worker] = await Promise.all(['api', 'worker'].map((r) => serveNode(settings, r)));
    const { team } = front;

    // The protocol confirms no subscription, so the first reply may come before it stands.
    const streamed = await startChat({ team, model: () => says('Aos poucos') });
    const chunks = streamed.contact.subscribe(api.ReplyChunksDocument, {
      conversationId: streamed.id,
    });
    await expect
      .poll(() =>
        streamed.contactSays('Oi').then(() => chunks.items.map(({ text }) => text).join('')),
      )
      .toContain('Aos poucos');

    const writing = held(says('Última resposta.'));
    const replies = (await startChat({ team, model: [writing] })).contactSays('Oi');
    await writing.reached;
    const stopped = Promise.all([front.stop('SIGTERM'), worker.stop('SIGTERM')]);
    for (const url of [worker.url, worker.monitorUrl, front.monitorUrl]) {
      await expect.poll(() => statusOf(`${url}/readyz`)).toBe(503);
      expect(await statusOf(`${url}/healthz`)).toBe(200);
    }
    await expect(fetch(`${front.url}/readyz`)).rejects.toThrow();
    writing.release();

    expect(await replies).toEqual(['Última resposta.']);
    expect(await stopped).toMatchObject([{ exitCode: 0 }, { exitCode: 0 }]);
  });
});
