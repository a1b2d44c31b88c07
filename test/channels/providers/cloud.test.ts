import { describe, expect, it } from 'vitest';
import { isMetaAddress } from '../../../src/channels/providers/cloud/download.js';
import { cloudProvider } from '../../../src/channels/providers/cloud/provider.js';
import { cloudDialect } from '../../support/whatsapp/cloud/index.js';
import { graphError } from '../../support/whatsapp/cloud/routes.js';
import { FakeProvider } from '../../support/whatsapp/fake-provider.js';
import { startLine } from '../../support/whatsapp/line.js';

const { payloads, opaqueId } = cloudDialect;
const MARINA = { phone: '5511970000002', opaqueId: null };
const HELLO = { kind: 'TEXT', text: 'Olá!' };
const FILE_URL = 'https://files.example/preparo';
const OPTIONS = [
  { title: 'Manhã', description: 'Das 8h às 12h' },
  { title: 'Tarde', description: null },
];
const REMINDER = {
  kind: 'TEMPLATE',
  name: 'lembrete_consulta',
  language: 'pt_BR',
  parameters: [
    { name: null, value: 'Marina' },
    { name: null, value: '14h' },
  ],
  text: null,
};

async function start(settings) {
  const { fake, line } = await startLine(cloudProvider, cloudDialect, settings);
  const send = (message = HELLO, to = MARINA) => cloudProvider.send(line, to, message, 'ref-1');
  return { fake, line, send };
}

function media(mediaType) {
  return { kind: 'MEDIA', mediaType, url: FILE_URL, caption: 'Veja', fileName: 'preparo.pdf' };
}

describe('sending through the Cloud API', () => {
  const choices = { kind: 'OPTIONS', body: 'Quando?', options: OPTIONS, listLabel: 'Horários' };
  const place = { latitude: -23.55, longitude: -46.63, name: 'Clínica' };

  it.each([
    ['text', HELLO, { text: 'Olá!' }],
    ['buttons', { ...choices, style: 'BUTTONS' }, { text: 'Quando?', options: ['Manhã', 'Tarde'] }],
    ['list', { ...choices, style: 'LIST' }, { text: 'Quando?', options: ['Manhã', 'Tarde'] }],
    ['image', media('IMAGE'), { url: FILE_URL, text: 'Veja' }],
    ['video', media('VIDEO'), { url: FILE_URL, text: 'Veja' }],
    ['audio', media('AUDIO'), { url: FILE_URL }],
    ['document', media('DOCUMENT'), { url: FILE_URL, text: 'Veja', fileName: 'preparo.pdf' }],
    ['location', { kind: 'LOCATION', ...place, address: null }, place],
    ['template', REMINDER, { name: 'lembrete_consulta', parameters: ['Marina', '14h'] }],
  ])('sends %s', async (kind, message, shown) => {
    const { fake, send } = await start();
    const id = await send(message);
    expect(fake.sent).toMatchObject([{ id, to: MARINA.phone, reference: 'ref-1', kind, ...shown }]);
  });

  it('numbers the rows of a list, under its label', async () => {
    const { fake, send } = await start();
    await send({ ...choices, style: 'LIST' });
    const rows = [
      { id: '1', title: 'Manhã', description: 'Das 8h às 12h' },
      { id: '2', title: 'Tarde' },
    ];
    expect(fake.requests[0].body.interactive.action).toEqual({
      button: 'Horários',
      sections: [{ rows }],
    });
  });

  it('names the variables of a template that has names', async () => {
    const { fake, send } = await start();
    await send({
      ...REMINDER,
      name: 'confirmacao',
      header: { format: 'TEXT', name: 'nome', value: 'Ana' },
      parameters: [
        { name: 'dia', value: 'sexta' },
        { name: 'profissional', value: 'Dra. Lia' },
      ],
      buttons: [{ index: 1, value: 'jejum' }],
    });
    expect(fake.requests[0].body.template.components[1].parameters).toEqual([
      { type: 'text', text: 'sexta', parameter_name: 'dia' },
      { type: 'text', text: 'Dra. Lia', parameter_name: 'profissional' },
    ]);
  });

  it('writes to the phone as it was received, and else to the user id', async () => {
    const { fake, send } = await start();
    await send(HELLO, { phone: '551170000002', opaqueId });
    await send(HELLO, { phone: null, opaqueId });
    expect(fake.sent.map(({ to }) => to)).toEqual(['551170000002', opaqueId]);
  });

  it('gets only an approved template through a closed window', async () => {
    const { fake, send } = await start();
    fake.isWindowClosed = true;
    await expect(send()).rejects.toMatchObject({ problem: 'WINDOW_CLOSED', code: '131047' });
    for (const wrong of [{ language: 'en_US' }, { parameters: [] }]) {
      await expect(send({ ...REMINDER, ...wrong })).rejects.toMatchObject({
        problem: 'TEMPLATE_REFUSED',
      });
    }
    await send(REMINDER);
    expect(fake.sent).toMatchObject([{ kind: 'template' }]);
  });

  it("shows typing after the contact's last message", async () => {
    const { fake, line } = await start();
    await cloudProvider.showTyping(line, MARINA, 'wamid.EXAMPLE0001');
    expect(fake.typing).toEqual(['wamid.EXAMPLE0001']);
  });
});

describe("the Cloud API's errors", () => {
  it.each([
    [130429, 'RATE_LIMITED'],
    [131056, 'RATE_LIMITED'],
    [131016, 'UNAVAILABLE'],
    [0, 'CREDENTIALS'],
    [230, 'CREDENTIALS'],
    [131031, 'ACCOUNT_RESTRICTED'],
    [131042, 'PAYMENT_REQUIRED'],
    [133010, 'ACCOUNT_RESTRICTED'],
    [131026, 'UNDELIVERABLE'],
    [131047, 'WINDOW_CLOSED'],
    [132015, 'TEMPLATE_REFUSED'],
    [131051, 'UNSUPPORTED'],
    [131053, 'REFUSED'],
    [999999, 'REFUSED'],
  ])('takes %i as %s, in an answer and in a status alike', async (code, problem) => {
    const { fake, line, send } = await start();
    const failure = { problem, code: String(code) };
    fake.sendFault = graphError(code);
    await expect(send()).rejects.toMatchObject(failure);
    const receipt = payloads.receipt({ id: 'wamid.EXAMPLE0002' }, 'FAILED', code);
    expect(cloudProvider.read(line, receipt)).toMatchObject([{ status: 'FAILED', failure }]);
  });

  it.each([
    ['a broken connection', 'hang up', 'NO_ANSWER'],
    ['a page with 200', { body: '<html></html>' }, 'NO_ANSWER'],
    ['a success without an id', { body: { messages: [] } }, 'NO_ANSWER'],
    ['a bare 500', { status: 500, body: '' }, 'NO_ANSWER'],
    ['a 500 with a new code', graphError(999999, 500), 'NO_ANSWER'],
    ['a 500 with the code of an outage', graphError(2, 500), 'UNAVAILABLE'],
    ['a bare 503', { status: 503, body: '' }, 'UNAVAILABLE'],
  ])('classifies %s', async (_name, fault, problem) => {
    const { fake, send } = await start();
    fake.sendFault = fault;
    await expect(send()).rejects.toMatchObject({ problem });
  });

  it("keeps Meta's text out of an error", async () => {
    const { fake, send } = await start();
    fake.sendFault = graphError(100, 400, `Bad token ${cloudDialect.credentials.accessToken}`);
    await expect(send()).rejects.toMatchObject({
      message: 'The provider refused the request. (100)',
    });
  });
});

describe('downloading from the Cloud API', () => {
  const bytes = Buffer.from([0x4f, 0x67, 0x00, 0xff]);

  function download({ fake, line }, file) {
    const body = { file: { type: 'audio', mimeType: 'audio/ogg', ...file } };
    const [event] = cloudProvider.read(line, payloads.message({ party: MARINA, body }, fake));
    return cloudProvider.download(line, event.body.source);
  }

  it('fetches the file that a webhook announced', async () => {
    expect(await download(await start(), { bytes })).toEqual(bytes);
  });

  it('tells a file that is gone from an outage', async () => {
    const started = await start();
    await expect(download(started, {})).rejects.toMatchObject({ problem: 'FILE_UNAVAILABLE' });
    started.fake.outage = { status: 500, body: '' };
    await expect(download(started, { bytes })).rejects.toMatchObject({ problem: 'UNAVAILABLE' });
  });

  it('does not start on a file that is too large', async () => {
    const started = await start();
    started.fake.outage = { body: { url: `${started.fake.url}/file`, file_size: 20_000_000 } };
    await expect(download(started, {})).rejects.toMatchObject({ problem: 'FILE_TOO_LARGE' });
    expect(started.fake.requests).toHaveLength(1);
  });

  it('keeps a media id within its path segment', async () => {
    const { fake, line } = await start();
    await expect(cloudProvider.download(line, { mediaId: '1/2?3' })).rejects.toThrow();
    expect(fake.requests[0].url).toBe('/v23.0/1%2F2%3F3?phone_number_id=700100200300400');
  });

  it('sends no token to a file that is elsewhere', async () => {
    const started = await start();
    const elsewhere = await FakeProvider.start({ route: () => ({ body: bytes }) });
    started.fake.outage = { body: { url: `${elsewhere.url}/file` } };
    expect(await download(started, {})).toEqual(bytes);
    expect(elsewhere.requests[0].headers).not.toHaveProperty('authorization');
  });

  it.each([
    ['https://lookaside.fbsbx.com/file', true],
    ['http://lookaside.fbsbx.com/file', false],
    ['https://lookaside.fbsbx.com.example/file', false],
  ])("knows whether %s is Meta's", (address, isMetas) => {
    expect(isMetaAddress(address, 'http://127.0.0.1')).toBe(isMetas);
  });
});

describe('testing a Cloud API integration', () => {
  const check = ({ line }) => cloudProvider.integration.test(line, line.http);

  it('says whether the number is connected', async () => {
    const started = await start();
    expect((await check(started)).message).toBe('Connected to WhatsApp as +55 11 3000-0001.');
    started.fake.isConnected = false;
    await expect(check(started)).rejects.toMatchObject({ problem: 'DISCONNECTED' });
  });

  it.each([
    ['token', { credentials: { accessToken: 'expired' } }],
    ['phone number id', { config: { phoneNumberId: '1' } }],
  ])('fails with a wrong %s', async (_name, settings) => {
    await expect(check(await start(settings))).rejects.toMatchObject({ problem: 'CREDENTIALS' });
  });
});
