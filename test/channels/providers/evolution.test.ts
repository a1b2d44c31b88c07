import { describe, expect, it } from 'vitest';
import { MAX_FILE_BYTES } from '../../../src/channels/providers/calls.js';
import { evolutionProvider as provider } from '../../../src/channels/providers/evolution/provider.js';
import { evolutionDialect as dialect } from '../../support/whatsapp/evolution/index.js';
import { failure } from '../../support/whatsapp/evolution/routes.js';
import { startLine } from '../../support/whatsapp/line.js';

const MARINA = { phone: '5511970000002', opaqueId: null };
const HELLO = { kind: 'TEXT', text: 'Olá!' };
const LINK = 'https://clinic.example/file';
const UNLICENSED = { status: 503, body: { error: 'Not activated', code: 'LICENSE_REQUIRED' } };

const start = (settings) => startLine(provider, dialect, settings);
const problemOf = (promise) =>
  promise.then(
    () => 'none',
    (error) => error.problem,
  );
const media = (mediaType, more) => ({
  kind: 'MEDIA',
  mediaType,
  url: LINK,
  caption: null,
  fileName: null,
  ...more,
});

function options(style, description = null) {
  const both = [
    { title: 'Manhã', description },
    { title: 'Tarde', description: null },
  ];
  return { kind: 'OPTIONS', style, body: 'Quando?', options: both, listLabel: 'Horários' };
}

describe('sending through Evolution', () => {
  const place = { kind: 'LOCATION', latitude: -23.5, longitude: -46.6, name: null, address: null };

  it.each([
    [HELLO, { kind: 'text', text: 'Olá!' }],
    [options('BUTTONS'), { kind: 'buttons', text: 'Quando?', options: ['Manhã', 'Tarde'] }],
    [options('LIST'), { kind: 'list', text: 'Quando?', options: ['Manhã', 'Tarde'] }],
    [media('IMAGE', { caption: 'Mapa' }), { kind: 'image', url: LINK, text: 'Mapa' }],
    [media('DOCUMENT', { fileName: 'guia.pdf' }), { kind: 'document', fileName: 'guia.pdf' }],
    [media('VIDEO'), { kind: 'video', url: LINK }],
    [media('AUDIO'), { kind: 'audio', url: LINK }],
    [place, { kind: 'location', latitude: -23.5, name: 'Localização', address: '-23.5, -46.6' }],
    [
      { ...place, name: 'Clínica', address: 'Rua A, 1' },
      { name: 'Clínica', address: 'Rua A, 1' },
    ],
  ])('sends message %#, and knows its echo', async (message, expected) => {
    const { fake, line } = await start();
    const id = await provider.send(line, MARINA, message, 'ref');

    expect(fake.sent).toMatchObject([{ id, to: MARINA.phone, ...expected }]);
    expect(provider.read(line, dialect.payloads.echo(fake.sent[0]))).toMatchObject([
      { kind: 'own message', id, party: MARINA, isFromApi: true },
    ]);
  });

  it('numbers rows from 1, and leaves out empty descriptions', async () => {
    const { fake, line } = await start();
    await provider.send(line, MARINA, options('LIST', 'Até 12h'), 'ref');

    expect(fake.requests[0].body.buttonText).toBe('Horários');
    expect(fake.requests[0].body.sections[0].rows).toEqual([
      { rowId: '1', title: 'Manhã', description: 'Até 12h' },
      { rowId: '2', title: 'Tarde' },
    ]);
  });

  it.each([
    [{ phone: '5531980000002', opaqueId: null }, '5531980000002'],
    [{ phone: '553180000002', opaqueId: dialect.opaqueId }, '553180000002'],
    [{ phone: null, opaqueId: dialect.opaqueId }, dialect.opaqueId],
  ])('writes and types to %j as it was received', async (party, address) => {
    const { fake, line } = await start();
    await provider.showTyping(line, party, 'last');
    await provider.send(line, party, HELLO, 'ref');

    expect(fake.typing).toEqual([address]);
    expect(fake.sent[0].to).toBe(address);
  });

  it("does not try a template, or another provider's opaque id", async () => {
    const { fake, line } = await start();
    const template = { kind: 'TEMPLATE', name: 'aviso', language: 'pt_BR', parameters: [] };
    const stranger = { phone: null, opaqueId: 'BR.1000000001' };

    expect(await problemOf(provider.send(line, MARINA, template, 'ref'))).toBe('UNSUPPORTED');
    expect(await problemOf(provider.send(line, stranger, HELLO, 'ref'))).toBe('UNDELIVERABLE');
    expect(fake.requests).toEqual([]);
  });

  it.each([
    ['UNDELIVERABLE', dialect.refusal],
    ['REFUSED', failure(400, [[`"connection closed" is not ${dialect.credentials.apiKey}`]])],
    ['REFUSED', failure(400, ['TypeError: this.isZero is not a function'])],
    ['DISCONNECTED', failure(400, ['Error: Connection Closed'])],
    ['UNAVAILABLE', failure(500, `Lookup failed for ${dialect.credentials.apiKey}`)],
    ['NO_ANSWER', { status: 502, body: 'Bad Gateway' }],
    ['ACCOUNT_RESTRICTED', UNLICENSED],
    ['NO_ANSWER', failure(400, ['Error: Timed Out'])],
    ['NO_ANSWER', { status: 500, body: 'Proxy error' }],
    ['NO_ANSWER', { status: 504, body: 'Gateway Timeout' }],
    ['NO_ANSWER', { status: 200, body: '<html></html>' }],
    ['NO_ANSWER', { status: 201, body: {} }],
    ['NO_ANSWER', 'hang up'],
  ])('says %s for %j, and quotes none of it', async (problem, fault) => {
    const { fake, line } = await start();
    fake.sendFault = fault;
    const error = await provider.send(line, MARINA, HELLO, 'ref').catch((thrown) => thrown);

    expect(error.problem).toBe(problem);
    expect(error.message).not.toContain(dialect.credentials.apiKey);
    expect(error.message).not.toContain(MARINA.phone);
  });

  it('gives null for a message that was taken without an id', async () => {
    const { fake, line } = await start();
    fake.sendFault = { status: 201, body: { key: { fromMe: true }, status: 'PENDING' } };
    expect(await provider.send(line, MARINA, HELLO, 'ref')).toBeNull();
  });
});

describe('an Evolution instance', () => {
  it('says whether the number is connected', async () => {
    const { fake, line } = await start();
    expect((await provider.integration.test(line, line.http)).message).toContain('is connected');
    expect(await problemOf(provider.checkReady(line))).toBe('none');

    fake.isConnected = false;
    expect(await problemOf(provider.integration.test(line, line.http))).toBe('DISCONNECTED');
    expect(await problemOf(provider.checkReady(line))).toBe('DISCONNECTED');
    expect(await problemOf(provider.send(line, MARINA, HELLO, 'ref'))).toBe('DISCONNECTED');
  });

  it.each([
    ['DISCONNECTED', { body: { instance: { state: 'connecting' } } }],
    ['UNAVAILABLE', { status: 504, body: 'Gateway Timeout' }],
    ['UNAVAILABLE', 'hang up'],
    ['none', { body: '<html></html>' }],
    ['none', { body: { instance: {} } }],
    ['none', UNLICENSED],
  ])('holds a send back with %s when the probe gets %j', async (problem, outage) => {
    const { fake, line } = await start();
    fake.outage = outage;
    expect(await problemOf(provider.checkReady(line))).toBe(problem);
  });

  it.each([{ credentials: { apiKey: 'wrong' } }, { config: { instance: 'missing' } }])(
    'lets the send tell of %j',
    async (settings) => {
      const { line } = await start(settings);
      expect(await problemOf(provider.checkReady(line))).toBe('none');
      expect(await problemOf(provider.send(line, MARINA, HELLO, 'ref'))).toBe('CREDENTIALS');
      expect(await problemOf(provider.labels.apply(line, MARINA, '7', 'add'))).toBe('CREDENTIALS');
    },
  );

  it('registers the webhook with the secret in a header, and without files', async () => {
    const { fake, line } = await start();
    const url = `${fake.url}/webhook`;

    const report = await provider.connect(line, url, 'the-secret');
    expect(JSON.stringify(report)).not.toContain('the-secret');
    expect(fake.webhook).toEqual({ url, secret: 'the-secret' });
    expect(fake.requests[0].body.webhook).toMatchObject({
      base64: false,
      byEvents: false,
      events: ['MESSAGES_UPSERT', 'MESSAGES_UPDATE', 'SEND_MESSAGE', 'CONNECTION_UPDATE'],
    });
  });

  it('lists, adds and removes labels', async () => {
    const { fake, line } = await start();
    fake.labels = [
      { id: '7', name: 'Agendado' },
      { id: '8', name: '' },
    ];
    expect(await provider.labels.list(line)).toEqual([{ id: '7', name: 'Agendado' }]);

    await provider.labels.apply(line, MARINA, '7', 'add');
    expect(fake.chatLabels.get(MARINA.phone)).toEqual(new Set(['7']));
    await provider.labels.apply(line, MARINA, '7', 'remove');
    expect(fake.chatLabels.get(MARINA.phone)).toEqual(new Set());
  });

  it('does not blame the credentials for a label on a number without WhatsApp', async () => {
    const route = (request, fake) =>
      request.url.startsWith('/label/')
        ? failure(404, ['Number is not on WhatsApp'])
        : dialect.route(request, fake);
    const { line } = await startLine(provider, { ...dialect, route });
    expect(await problemOf(provider.labels.apply(line, MARINA, '7', 'add'))).toBe('UNDELIVERABLE');
  });
});

describe('downloading from Evolution', () => {
  async function receive(bytes, extra = {}) {
    const { fake, line } = await start();
    const body = { file: { type: 'audio', mimeType: 'audio/ogg', bytes } };
    const payload = dialect.payloads.message({ id: 'A1', party: MARINA, body }, fake);
    Object.assign(payload.data.message, extra);
    const stored = JSON.stringify(provider.read(line, payload)[0].body.source);
    return { fake, stored, download: () => provider.download(line, JSON.parse(stored)) };
  }

  it('fetches a file of the largest size with the message, and keeps no key', async () => {
    const bytes = Buffer.alloc(MAX_FILE_BYTES, 'voice');
    const { stored, download } = await receive(bytes);

    expect((await download()).equals(bytes)).toBe(true);
    expect(stored).not.toContain(dialect.credentials.apiKey);
  });

  it('uses the file that a webhook carries', async () => {
    const { fake, download } = await receive(undefined, { base64: btoa('voice') });
    expect(String(await download())).toBe('voice');
    expect(fake.requests).toEqual([]);
  });

  it.each([1, 100_000])('refuses a file that is %i bytes too large', async (excess) => {
    const { download } = await receive(Buffer.alloc(MAX_FILE_BYTES + excess));
    expect(await problemOf(download())).toBe('FILE_TOO_LARGE');
  });

  it.each([
    ['FILE_UNAVAILABLE', null],
    ['FILE_UNAVAILABLE', { status: 201, body: 'null' }],
    ['UNAVAILABLE', { status: 502, body: 'Bad Gateway' }],
  ])('says %s for a missing file and the outage %j', async (problem, outage) => {
    const { fake, download } = await receive(undefined);
    fake.outage = outage;
    expect(await problemOf(download())).toBe(problem);
  });
});

describe('a file on Evolution', () => {
  const file = (url, fileName, mediaType = 'DOCUMENT') => media(mediaType, { url, fileName });

  it('goes under a name that tells its type, or is left to go as a link', async () => {
    const { fake, line } = await start();
    const send = (...given) => provider.send(line, MARINA, file(...given));

    await send('https://example.com/t.pdf?v=2', 'Tabela Dr.Ana');
    await send('https://example.com/guia.xlsx', null);
    await send('https://example.com/foto', 'Fachada', 'IMAGE');
    await expect(send('https://example.com/baixar.php', 'Tabela')).rejects.toMatchObject({
      problem: 'UNSUPPORTED',
    });

    expect(fake.sent.map(({ fileName }) => fileName)).toEqual([
      'Tabela Dr.Ana.pdf',
      'guia.xlsx',
      undefined,
    ]);
  });

  it.each([
    ['IMAGE', ['Error: Failed to fetch stream from https://example.com/a'], 'REFUSED'],
    ['AUDIO', 'Request failed with status code 404', 'REFUSED'],
    ['IMAGE', ['Error: Connection Closed'], 'UNAVAILABLE'],
    ['IMAGE', 'Lookup failed', 'UNAVAILABLE'],
  ])('of type %s that gets a 500 with %j is %s', async (type, message, problem) => {
    const { fake, line } = await start();
    fake.sendFault = failure(500, message);

    await expect(
      provider.send(line, MARINA, file('https://example.com/a', null, type)),
    ).rejects.toMatchObject({ problem });
  });
});
