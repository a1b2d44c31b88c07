import { describe, expect, it } from 'vitest';
import { myZapProvider as provider } from '../../../src/channels/providers/myzap/provider.js';
import { startLine } from '../../support/whatsapp/line.js';
import { myZapDialect as dialect } from '../../support/whatsapp/myzap/index.js';

const MARINA = { phone: '5511970000002', opaqueId: null };
const HIDDEN = { phone: null, opaqueId: dialect.opaqueId };
const TEXT = { kind: 'TEXT', text: 'Temos às 14h.' };
const options = [
  { title: 'Manhã', description: null },
  { title: 'Tarde', description: null },
];
const BUTTONS = { kind: 'OPTIONS', style: 'BUTTONS', body: 'Quando?', options, listLabel: null };
const LIST = { ...BUTTONS, style: 'LIST', listLabel: 'Horários' };
const PLACE = { kind: 'LOCATION', latitude: -23.5, longitude: -46.6, name: null, address: null };
const media = (mediaType, name) => {
  const url = `https://files.example/${name}`;
  return { kind: 'MEDIA', mediaType, url, caption: 'Segue', fileName: name };
};

async function start(state = {}, settings = {}) {
  const { fake, line } = await startLine(provider, dialect, settings);
  Object.assign(fake, state);
  return {
    fake,
    line,
    send: (message = TEXT, to = MARINA) => provider.send(line, to, message, 'r'),
  };
}

const failure = (call) =>
  call.then(
    () => expect.unreachable(),
    (error) => error,
  );
const problem = async (call) => (await failure(call)).problem;

describe('sending through MyZap', () => {
  it.each([
    [TEXT, { kind: 'text', text: TEXT.text }],
    [BUTTONS, { kind: 'buttons', text: 'Quando?', options: ['Manhã', 'Tarde'] }],
    [LIST, { kind: 'list', text: 'Quando?', options: ['Manhã', 'Tarde'] }],
    [PLACE, { kind: 'location', latitude: -23.5, longitude: -46.6, name: 'Localização' }],
    [media('IMAGE', 'a.png'), { kind: 'image', url: 'https://files.example/a.png', text: 'Segue' }],
    [media('DOCUMENT', 'a.pdf'), { kind: 'document', text: 'Segue', fileName: 'a.pdf' }],
    [media('AUDIO', 'a.ogg'), { kind: 'audio' }],
    [media('VIDEO', 'a.mp4'), { kind: 'video', text: 'Segue' }],
  ])('sends each kind under the id that its echo has (%#)', async (message, expected) => {
    const { fake, line, send } = await start();
    const id = await send(message);
    expect(fake.sent).toMatchObject([{ id, to: MARINA.phone, ...expected }]);
    const echo = provider.read(line, dialect.payloads.echo(fake.sent[0]));
    expect(echo).toMatchObject([{ kind: 'own message', id, party: MARINA, isFromApi: false }]);
  });

  it.each([
    ['v3', media('DOCUMENT', 'a.pdf')],
    ['V', LIST],
    ['V', PLACE],
    ['J', { kind: 'TEMPLATE', name: 'oi', language: 'pt_BR', parameters: [], text: null }],
  ])('says what build %s lacks, and sends text there (%#)', async (build, message) => {
    const { fake, send } = await start({ build });
    expect(await problem(send(message))).toBe('UNSUPPORTED');
    await send();
    expect(fake.sent).toMatchObject([{ kind: 'text' }]);
  });

  it.each([dialect.opaqueId, '5511970000002@lid'])('never sends to %s', async (opaqueId) => {
    const { fake, send } = await start();
    expect(await problem(send(TEXT, { phone: null, opaqueId }))).toBe('UNDELIVERABLE');
    expect(fake.requests).toEqual([]);
  });

  it('sends to the phone of a contact who also has a LID', async () => {
    const { fake, send } = await start();
    await send(TEXT, { ...HIDDEN, phone: MARINA.phone });
    expect(fake.requests.map(({ body }) => body.number)).toEqual([MARINA.phone]);
  });

  it.each([
    ['UNDELIVERABLE', dialect.refusal],
    ['UNDELIVERABLE', { status: 400, body: { error: true, message: 'Número inválido.' } }],
    ['UNSUPPORTED', { status: 404, body: { error: 'Not found' } }],
    ['UNAVAILABLE', { status: 500, body: { response: false, status: 'error', message: 'Erro' } }],
    ['NO_ANSWER', { status: 502, body: 'Bad Gateway' }],
    ['NO_ANSWER', { status: 500, body: { response: false } }],
    ['NO_ANSWER', { status: 400, body: { status: 400, error: 'Falta algo' } }],
    ['NO_ANSWER', { status: 200, body: '<html>' }],
    ['NO_ANSWER', { status: 200, body: { ok: true } }],
    ['NO_ANSWER', 'hang up'],
  ])('gives %s for %j', async (expected, sendFault) => {
    const { send } = await start({ sendFault });
    expect(await problem(send())).toBe(expected);
  });

  it.each([
    [{ id: { _serialized: 'true_x_1' } }, 'true_x_1'],
    [undefined, null],
  ])('reads the id of %j', async (data, id) => {
    const { send } = await start({ sendFault: { body: { result: 200, data } } });
    expect(await send()).toBe(id);
  });

  it.each(['apiToken', 'sessionKey'])('keeps a wrong %s out of the error', async (key) => {
    const { line, send } = await start({}, { credentials: { [key]: 'wrong-secret' } });
    await provider.checkReady(line);
    const error = await failure(send());
    expect(error.problem).toBe('CREDENTIALS');
    expect(error.message).not.toContain('wrong-secret');
  });

  it('shows typing on the build that has it', async () => {
    const { fake, line } = await start({ build: 'V' });
    await provider.showTyping(line, MARINA, 'id');
    expect(fake.typing).toEqual([MARINA.phone]);
    fake.build = 'J';
    expect(await problem(provider.showTyping(line, MARINA, 'id'))).toBe('UNSUPPORTED');
  });
});

describe('a MyZap session', () => {
  const URL_OF_CHANNEL = 'http://127.0.0.1/channels/1';
  const test = (line) => provider.integration.test(line, line.http);

  it('is ready only while connected and reachable', async () => {
    const { fake, line, send } = await start();
    await provider.checkReady(line);
    expect((await test(line)).message).toBe('The MyZap session clinica is connected to WhatsApp.');
    fake.isConnected = false;
    for (const call of [() => provider.checkReady(line), () => test(line), send]) {
      expect(await problem(call())).toBe('DISCONNECTED');
    }
    fake.outage = { status: 503, body: '' };
    expect(await problem(provider.checkReady(line))).toBe('UNAVAILABLE');
  });

  it('lets a send try after an unclear answer, but fails the test', async () => {
    const { line } = await start({ outage: { body: { result: 200 } } });
    await provider.checkReady(line);
    await expect(test(line)).rejects.toThrow('no clear answer');
  });

  it("waits out a 404, which may be a proxy's, and names MyZap 2 in the test", async () => {
    const { line } = await start({ outage: { status: 404, body: 'Cannot POST' } });
    expect(await problem(provider.checkReady(line))).toBe('UNAVAILABLE');
    await expect(test(line)).rejects.toThrow('MyZap 2 is not supported');
  });

  it('is ready under the status that one fork adds', async () => {
    const { line } = await start({ outage: { body: { result: 200, status: 'CONNECTED' } } });
    await expect(provider.checkReady(line)).resolves.toBeUndefined();
  });

  it('takes the webhook when it starts, and keeps it while connected', async () => {
    const { fake, line } = await start();
    expect((await provider.connect(line, URL_OF_CHANNEL, 'first')).message).toContain(
      'is starting',
    );
    expect((await provider.connect(line, URL_OF_CHANNEL, 'second')).message).toContain(
      'keeps its old',
    );
    expect(fake.webhook).toEqual({ url: URL_OF_CHANNEL, secret: 'first' });
  });

  it('asks for the QR code to be scanned, and does not tell the secret', async () => {
    const { line } = await start({ isConnected: false });
    await provider.connect(line, URL_OF_CHANNEL, 'hush');
    const result = await provider.connect(line, URL_OF_CHANNEL, 'hush');
    expect(result.message).toContain('Scan its QR code');
    expect(JSON.stringify(result)).not.toContain('hush');
  });
});

describe("MyZap's labels", () => {
  it('makes, lists, adds and removes them', async () => {
    const { fake, line } = await start({ build: 'V', labels: [{ id: '1', name: 'Novo' }] });
    expect(await provider.labels.create(line, 'Agendado')).toEqual({ id: '2', name: 'Agendado' });
    expect(await provider.labels.list(line)).toEqual(fake.labels);
    await provider.labels.apply(line, MARINA, '1', 'add');
    await provider.labels.apply(line, MARINA, '2', 'add');
    await provider.labels.apply(line, MARINA, '1', 'remove');
    expect(fake.chatLabels.get(MARINA.phone)).toEqual(new Set(['2']));
  });

  it('tells a refusal from a LID and from a build without them', async () => {
    const { fake, line } = await start();
    expect(await problem(provider.labels.create(line, ''))).toBe('REFUSED');
    expect(await problem(provider.labels.apply(line, HIDDEN, '1', 'add'))).toBe('UNDELIVERABLE');
    fake.build = 'v3';
    expect(await problem(provider.labels.list(line))).toBe('UNSUPPORTED');
  });
});

describe("MyZap's files", () => {
  const bytes = Buffer.from('OggS voice');
  const file = { type: 'audio', mimeType: 'audio/ogg; codecs=opus' };
  const sourceOf = (line, file) => {
    const payload = dialect.payloads.message({ id: 'voice', party: MARINA, body: { file } });
    return provider.read(line, payload)[0].body.source;
  };

  it('come in the webhook', async () => {
    const { fake, line } = await start();
    expect(await provider.download(line, sourceOf(line, { ...file, bytes }))).toEqual(bytes);
    expect(fake.requests).toEqual([]);
  });

  it('are asked for when the webhook lacks them', async () => {
    const { fake, line } = await start({ build: 'J' });
    const download = () => provider.download(line, sourceOf(line, file));
    expect(await problem(download())).toBe('FILE_UNAVAILABLE');
    fake.files.set('voice', { ...file, bytes });
    expect(await download()).toEqual(bytes);
    fake.build = 'V';
    expect(await problem(download())).toBe('FILE_UNAVAILABLE');
  });

  it.each([
    ['FILE_UNAVAILABLE', 'data:audio/ogg;base64,'],
    ['FILE_UNAVAILABLE', 'Erro ao baixar.'],
    ['FILE_TOO_LARGE', Buffer.alloc(16 * 1024 * 1024 + 1).toString('base64')],
  ])('end as %s when unusable (%#)', async (expected, base64) => {
    const { line } = await start();
    expect(await problem(provider.download(line, { base64 }))).toBe(expected);
  });
});
