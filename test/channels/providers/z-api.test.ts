import { describe, expect, it } from 'vitest';
import { zApiProvider as provider } from '../../../src/channels/providers/z-api/provider.js';
import { startLine } from '../../support/whatsapp/line.js';
import { zApiDialect as dialect } from '../../support/whatsapp/z-api/index.js';

const marina = { phone: '551170000002', opaqueId: dialect.opaqueId };
const hidden = { phone: null, opaqueId: dialect.opaqueId };
const hello = { kind: 'TEXT', text: 'Olá!' };
const url = 'https://example.com/files/arquivo';

const start = (settings) => startLine(provider, dialect, settings);
const failureOf = (promise) =>
  promise.then(
    () => null,
    (error) => error,
  );
const media = (mediaType, rest) => ({
  kind: 'MEDIA',
  mediaType,
  url,
  caption: null,
  fileName: null,
  ...rest,
});
const choices = (style) => ({
  kind: 'OPTIONS',
  style,
  body: 'Qual dia?',
  listLabel: 'Ver dias',
  options: [
    { title: 'Sexta', description: null },
    { title: 'Sábado', description: null },
  ],
});

describe('sending through Z-API', () => {
  const place = { latitude: -23.5, longitude: -46.6 };

  it.each([
    [{ kind: 'text', text: 'Olá!' }, hello],
    [{ kind: 'buttons', text: 'Qual dia?', options: ['Sexta', 'Sábado'] }, choices('BUTTONS')],
    [{ kind: 'list', text: 'Qual dia?', options: ['Sexta', 'Sábado'] }, choices('LIST')],
    [{ kind: 'image', url, text: 'Fachada' }, media('IMAGE', { caption: 'Fachada' })],
    [{ kind: 'video', url }, media('VIDEO')],
    [{ kind: 'audio', url }, media('AUDIO')],
    [{ kind: 'document', url, fileName: 'a.pdf' }, media('DOCUMENT', { fileName: 'a.pdf' })],
    [
      { kind: 'location', ...place },
      { kind: 'LOCATION', ...place, name: null, address: null },
    ],
  ])('sends $kind to the phone as it was received', async (expected, message) => {
    const { fake, line } = await start();
    const id = await provider.send(line, marina, message, 'ref');
    expect(fake.sent).toMatchObject([{ id, to: marina.phone, ...expected }]);
  });

  it('sends to the LID when there is no phone', async () => {
    const { fake, line } = await start();
    await provider.send(line, hidden, hello, 'ref');
    expect(fake.sent).toMatchObject([{ to: dialect.opaqueId }]);
  });

  it("takes a document's extension from its name, or else from its address", async () => {
    const { fake, line } = await start();
    await provider.send(line, marina, media('DOCUMENT', { url: `${url}.php`, fileName: 'a.PDF' }));
    await provider.send(
      line,
      marina,
      media('DOCUMENT', { url: `${url}.xlsx?v=1`, fileName: 'v1.2' }),
    );
    expect(fake.requests.map((request) => request.url.split('/').at(-1))).toEqual(['pdf', 'xlsx']);
  });

  it.each([
    ['a template', { kind: 'TEMPLATE', name: 'aviso', language: 'pt_BR', parameters: [] }],
    ['a document of no known type', media('DOCUMENT')],
  ])('cannot send %s', async (_what, message) => {
    const { fake, line } = await start();
    expect(await failureOf(provider.send(line, marina, message))).toMatchObject({
      problem: 'UNSUPPORTED',
    });
    expect(fake.requests).toEqual([]);
  });

  it.each([
    [400, { error: 'Invalid phone' }, 'UNDELIVERABLE'],
    [400, { error: 'null not allowed' }, 'CREDENTIALS'],
    [400, { error: '203.0.113.7 not allowed' }, 'CREDENTIALS'],
    [400, { error: 'Buttons are not allowed' }, 'REFUSED'],
    [400, { error: 'You must subscribe to this instance again' }, 'ACCOUNT_RESTRICTED'],
    [400, { error: 'The queue is full' }, 'DISCONNECTED'],
    [415, '', 'REFUSED'],
    [429, '', 'RATE_LIMITED'],
    [503, '<html>', 'UNAVAILABLE'],
    [500, { error: 'The queue is full' }, 'NO_ANSWER'],
    [200, { error: 'Something is wrong' }, 'REFUSED'],
    [200, { error: 'The queue is full', messageId: '3EB0EXAMPLE' }, 'NO_ANSWER'],
    [200, { zaapId: 'QUEUE1' }, 'NO_ANSWER'],
    [200, '<html>', 'NO_ANSWER'],
  ])('takes %i %j for %s', async (status, body, problem) => {
    const { fake, line } = await start();
    fake.sendFault = { status, body };
    expect(await failureOf(provider.send(line, marina, hello))).toMatchObject({ problem });
  });

  it('is in doubt when the connection breaks after the message left', async () => {
    const { fake, line } = await start();
    fake.afterSend = () => 'hang up';
    expect(await failureOf(provider.send(line, marina, hello))).toMatchObject({
      problem: 'NO_ANSWER',
    });
  });

  it.each([
    { instanceToken: 'wrong-secret' },
    { clientToken: 'wrong-secret' },
    { clientToken: undefined },
  ])('reports the credentials %o without quoting them', async (credentials) => {
    const { line } = await start({ credentials });
    const error = await failureOf(provider.send(line, marina, hello));
    expect(error.problem).toBe('CREDENTIALS');
    expect(error.stack + JSON.stringify(error)).not.toMatch(/wrong-secret|EXAMPLEINSTANCETOKEN/);
  });
});

describe('a Z-API instance', () => {
  it('is ready, and passes its test, only while connected', async () => {
    const { fake, line } = await start();
    const test = () => provider.integration.test(line, line.http);
    await provider.checkReady(line);
    expect((await test()).message).toContain('is connected');

    fake.isConnected = false;
    expect(await failureOf(provider.checkReady(line))).toMatchObject({ problem: 'DISCONNECTED' });
    expect(await failureOf(test())).toMatchObject({ problem: 'DISCONNECTED' });
  });

  it.each([
    [500, 'UNAVAILABLE'],
    [429, 'RATE_LIMITED'],
    [403, undefined],
    [404, undefined],
    [200, undefined],
  ])('holds a send back only for a passing problem: %i gives %s', async (status, problem) => {
    const { fake, line } = await start();
    fake.outage = { status, body: '<html>' };
    expect((await failureOf(provider.checkReady(line)))?.problem).toBe(problem);
  });

  it('gets every webhook, own messages included, at an HTTPS address only', async () => {
    const { fake, line } = await start();
    const plain = provider.connect(line, 'http://crivo.example/hook', 'secret');
    await expect(plain).rejects.toThrow('only an HTTPS CRIVO_PUBLIC_URL');

    await provider.connect(line, 'https://crivo.example/hook', 'secret');
    expect(fake.webhook).toEqual({ url: 'https://crivo.example/hook', secret: 'secret' });
    expect(fake.requests.at(-1).body.notifySentByMe).toBe(true);
  });

  it('makes, lists, adds and removes labels', async () => {
    const { fake, line } = await start();
    const label = await provider.labels.create(line, 'Agendado');
    expect(await provider.labels.list(line)).toEqual([label]);

    await provider.labels.apply(line, marina, label.id, 'add');
    await provider.labels.apply(line, hidden, label.id, 'add');
    await provider.labels.apply(line, marina, label.id, 'remove');
    expect(fake.chatLabels.get(marina.phone)).toEqual(new Set());
    expect(fake.chatLabels.get(hidden.opaqueId)).toEqual(new Set([label.id]));
  });

  it('takes `value: false` for a refusal of the label', async () => {
    const { line } = await start();
    const error = await failureOf(provider.labels.apply(line, marina, 'no/such', 'add'));
    expect(error).toMatchObject({ problem: 'REFUSED', code: null });
  });

  it('hands over a file with no token sent, and tells when it is gone', async () => {
    const { fake, line } = await start();
    const download = (bytes) => {
      const body = { file: { type: 'audio', mimeType: 'audio/ogg', bytes } };
      const [event] = provider.read(line, dialect.payloads.message({ party: marina, body }, fake));
      return provider.download(line, event.body.source);
    };
    expect(await download(Buffer.from('voz'))).toEqual(Buffer.from('voz'));
    expect(JSON.stringify(fake.requests)).not.toMatch(/token/i);
    expect(await failureOf(download())).toMatchObject({ problem: 'FILE_UNAVAILABLE' });
    expect(await failureOf(provider.download(line, { url: null }))).toMatchObject({
      problem: 'FILE_UNAVAILABLE',
    });
  });
});
