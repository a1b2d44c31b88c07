import { describe, expect, it } from 'vitest';
import { startChat } from '../support/chat.js';
import { Client } from '../support/client.js';
import * as api from '../support/generated/graphql.js';
import { held, says } from '../support/model.js';
import { POSTGRES_URL, REDIS_URL } from '../support/postgres.js';
import { serveProgram } from '../support/program.js';
import { startRelay } from '../support/relay.js';
import { serverSettings } from '../support/server.js';
import { runSideBySide } from '../support/side-by-side.js';
import { SHORT_LEASES } from '../support/timings.js';

runSideBySide();

const textsOf = (events) => events.flatMap((event) => event.message?.text ?? []);

async function serveBehindRelay(setting, defaultPort) {
  const settings = { ...(await serverSettings()), ...SHORT_LEASES, CRIVO_ADMIN_KEY: 'my-key' };
  const relay = await startRelay(settings[setting], defaultPort);
  const { url, output } = await serveProgram({ ...settings, [setting]: relay.url });
  return { relay, output, team: new Client(url, 'my-key') };
}

// The embedded database cannot go away by itself.
describe.runIf(POSTGRES_URL && REDIS_URL)('an outage', () => {
  it('of PostgreSQL refuses messages as retryable, and work resumes by itself', async () => {
    const { relay, output, team } = await serveBehindRelay('DATABASE_URL', 5432);
    const writing = held(says('Perdida na queda'));
    const chat = await startChat({ team, model: [writing, says('Primeira'), says('Segunda')] });
    const after = await team.get(api.EventCursorDocument);
    const feed = team.subscribe(api.ChatcenterEventsDocument, { after });
    await chat.send('Antes');
    await writing.reached;
    await expect.poll(() => feed.items).toHaveLength(1);

    relay.cut();
    writing.release();
    const message = { conversationId: chat.id, input: { text: 'Durante' } };
    expect(await chat.contact.send(api.SendMessageDocument, message)).toMatchObject({
      status: 503,
      errors: [{ extensions: { code: 'UNAVAILABLE', retryable: true } }],
    });
    expect((await fetch(`${team.url}/readyz`)).status).toBe(503);
    await expect.poll(() => output.stderr).toContain('A turn broke off');
    relay.restore();

    await expect
      .poll(() => textsOf(feed.items), { timeout: 60_000 })
      .toEqual(['Antes', 'Primeira']);
    expect(await chat.contactSays('Depois')).toEqual(['Segunda']);
  });

  it('of Redis stops neither turns nor subscribers', async () => {
    const { relay, team } = await serveBehindRelay('REDIS_URL', 6379);
    const chat = await startChat({ team, model: [says('Olá!')] });
    const after = await team.get(api.EventCursorDocument);
    const feed = team.subscribe(api.ChatcenterEventsDocument, { after });

    relay.cut();

    expect(await chat.contactSays('Oi')).toEqual(['Olá!']);
    await expect.poll(() => textsOf(feed.items)).toEqual(['Oi', 'Olá!']);
  });
});
