import { describe, expect, it, onTestFinished } from 'vitest';
import { startApp } from '../../src/app/app.js';
import { qrCodeOf } from '../../src/channels/providers/qr-code.js';
import { readConfig } from '../../src/platform/config.js';
import { Client } from '../support/client.js';
import * as api from '../support/generated/graphql.js';
import { held, says } from '../support/model.js';
import { serverSettings, sql } from '../support/server.js';
import { timingSettings } from '../support/timings.js';
import { cloudDialect } from '../support/whatsapp/cloud/index.js';
import { QR_CODE } from '../support/whatsapp/fake-provider.js';
import { CUSTOMER, DIALECTS, GATEWAYS, startNumber } from '../support/whatsapp/number.js';

const [evolution, zApi, myZap] = GATEWAYS;

async function stateOf({ team, channel }) {
  return (await team.get(`{ channel(id: "${channel.id}") { state } }`)).state;
}

function check({ team, channel }, withQrCode = false) {
  return team.change(api.CheckChannelDocument, { id: channel.id, withQrCode });
}

function connect({ team, channel }) {
  return team.change(api.ConnectChannelDocument, { id: channel.id });
}

function replaceSecret({ team, channel }, reconnect?) {
  return team.change(api.ReplaceChannelSecretDocument, { id: channel.id, reconnect });
}

/** Crivo sets the webhook, and the provider then posts to the test's server in place of the public address. */
async function startConnected(dialect) {
  const number = await startNumber(dialect, { model: () => says('Olá!') });
  const { url } = number.fake.webhook;
  number.fake.webhook = null;
  expect((await connect(number)).channel.state).toBe('CONNECTED');
  const postLocally = () => (number.fake.webhook.url = url);
  postLocally();
  return Object.assign(number, { postLocally });
}

describe.each(GATEWAYS)('a number on $type', (dialect) => {
  it('that is disconnected says so on connecting, and is paired by its QR code', async () => {
    const number = await startNumber(dialect);
    Object.assign(number.fake, { webhook: null, isConnected: false });

    const connected = await connect(number);
    expect(connected).toMatchObject({ works: true, channel: { state: 'DISCONNECTED' } });
    expect(connected.detail).toContain('the number is not working');
    expect((await check(number)).qrCode).toBeNull();
    await expect.poll(async () => (await check(number, true)).qrCode).toBe(QR_CODE);

    number.fake.isConnected = true;
    expect(await check(number, true)).toMatchObject({
      channel: { state: 'CONNECTED' },
      qrCode: null,
    });
  });

  it('is known to have dropped once the gateway tells, and reading that asks nobody', async () => {
    const number = await startConnected(dialect);
    number.fake.isConnected = false;

    await number.post(number.payloads.dropped());
    await expect.poll(() => stateOf(number)).toBe('DISCONNECTED');

    number.fake.requests = [];
    expect([await stateOf(number), number.fake.requests]).toEqual(['DISCONNECTED', []]);
  });

  it('must reconnect after a new secret, until a webhook brings that secret', async () => {
    const number = await startConnected(dialect);

    const { channel, secret } = await replaceSecret(number);
    expect(channel.state).toBe('MUST_RECONNECT');
    expect(await number.fake.post(number.payloadOf('Oi'))).toBe(401);
    expect((await check(number)).channel.state).toBe('MUST_RECONNECT');

    number.fake.webhook.secret = secret;
    await number.post(number.payloads.forAnotherNumber(CUSTOMER));
    expect(await stateOf(number)).toBe('MUST_RECONNECT');
    await number.contactSays('Oi');
    expect(await stateOf(number)).toBe('CONNECTED');
  });
});

describe('a new secret, with reconnect', () => {
  it.each([evolution, zApi])('reaches $type, whose messages go on', async (dialect) => {
    const number = await startConnected(dialect);

    const { channel, secret } = await replaceSecret(number, true);
    number.postLocally();
    await number.contactSays('Oi');

    expect([channel.state, number.fake.webhook.secret]).toEqual(['CONNECTED', secret]);
    expect(number.texts).toEqual(['Olá!']);
  });

  it('is still owed to a running MyZap session, which keeps its old address', async () => {
    const number = await startConnected(myZap);
    expect((await replaceSecret(number, true)).channel.state).toBe('MUST_RECONNECT');
  });

  it('is told even when the gateway is down, and is owed once it is back', async () => {
    const number = await startConnected(evolution);
    number.fake.outage = { status: 503, body: '' };

    const { channel, secret } = await replaceSecret(number, true);
    expect([channel.state, secret]).toEqual(['UNREACHABLE', expect.stringContaining('crivo_')]);

    number.fake.outage = null;
    expect((await check(number)).channel.state).toBe('MUST_RECONNECT');
  });

  it('changes nothing on the Cloud API, which is set up by its handshake', async () => {
    const number = await startNumber(cloudDialect);
    expect((await check(number)).channel.state).toBe('NOT_SET_UP');
    const { url, secret } = number.fake.webhook;
    await fetch(`${url}?hub.mode=subscribe&hub.challenge=7&hub.verify_token=${secret}`);

    expect((await replaceSecret(number, true)).channel.state).toBe('CONNECTED');
  });
});

it.each(DIALECTS)('wrong credentials show in the state of $type', async (dialect) => {
  const number = await startNumber(dialect);
  const credentials = Object.fromEntries(
    Object.keys(dialect.credentials).map((key) => [key, 'errada']),
  );
  const { id } = number.channel.integration;
  await number.team.change(api.UpdateIntegrationDocument, { id, input: { credentials } });

  expect((await check(number)).channel.state).toBe('CREDENTIALS_REFUSED');
});

it('another instance must be connected, and another name need not', async () => {
  const number = await startConnected(evolution);
  const { id } = number.channel.integration;
  const update = (input) => number.team.change(api.UpdateIntegrationDocument, { id, input });

  await update({ name: 'Recepção' });
  expect(await stateOf(number)).toBe('CONNECTED');
  await update({ config: { ...number.fake.config, instance: 'outra' } });
  expect(await stateOf(number)).toBe('MUST_RECONNECT');
});

it('a number that drops or returns with no notice is found by the regular check', async () => {
  const settings = { ...(await serverSettings()), ...timingSettings({ channelCheckMs: 100 }) };
  const app = await startApp(readConfig(settings));
  onTestFinished(() => app.close());
  const { adminKey } = await app.services.workspaces.create('Loja de teste');
  const number = await startNumber(evolution, { team: new Client(app.url, adminKey) });
  await connect(number);

  number.fake.isConnected = false;
  await expect.poll(() => stateOf(number)).toBe('DISCONNECTED');
  number.fake.isConnected = true;
  await expect.poll(() => stateOf(number)).toBe('CONNECTED');
});

describe('connecting a MyZap session', () => {
  it('that was pointed at another system shows that it must reconnect', async () => {
    const number = await startConnected(myZap);
    number.fake.webhook = { url: `${number.fake.url}/outro-sistema`, secret: 'dele' };

    expect((await connect(number)).channel.state).toBe('MUST_RECONNECT');
  });

  it('works when MyZap does not know the session just after starting it', async () => {
    const unknown = { status: 404, body: { response: false, status: 'NOT FOUND' } };
    const route = (request, fake) =>
      request.url === '/getConnectionStatus' ? unknown : myZap.route(request, fake);
    const number = await startNumber({ ...myZap, route });
    number.fake.webhook = null;

    expect((await connect(number)).works).toBe(true);
  });
});

it('a slow answer does not replace that of a later check', async () => {
  const pause = held();
  let isSlow = false;
  async function route(request, fake) {
    const answer = evolution.route(request, fake);
    if (isSlow) await pause();
    return answer;
  }
  const number = await startConnected({ ...evolution, route });
  Object.assign(number.fake, { isConnected: false, requests: [] });
  isSlow = true;
  const slow = check(number);
  await expect.poll(() => number.fake.requests).toHaveLength(1);

  isSlow = false;
  number.fake.isConnected = true;
  await check(number);
  pause.release();
  await slow;

  expect(await stateOf(number)).toBe('CONNECTED');
});

it('a number whose credentials were sealed with another key does not stay connected', async () => {
  const number = await startConnected(evolution);
  const { id, integration } = number.channel;
  await sql(
    `update integration set sealed_credentials = (select sealed_secret from channel where id = ?)
     where id = ?`,
    [id, integration.id],
  );

  await expect(check(number)).rejects.toThrow();

  expect(await stateOf(number)).toBe('CREDENTIALS_REFUSED');
});

it('only a picture passes for a QR code', () => {
  expect(qrCodeOf(QR_CODE.split(',')[1])).toBe(QR_CODE);
  const others = [
    'https://gateway.example/qr.png',
    'data:image/svg+xml;base64,PHN2Zy8+PHN2Zy8+',
    7,
  ];
  expect(others.map(qrCodeOf)).toEqual([null, null, null]);
});
