import { describe, expect, it } from 'vitest';
import { myZapProvider as provider } from '../../../src/channels/providers/myzap/provider.js';
import { myZapDialect as dialect } from '../../support/whatsapp/myzap/index.js';

const { payloads, credentials } = dialect;
const MARINA = { phone: '5511970000002', opaqueId: null };
const HIDDEN = { phone: null, opaqueId: dialect.opaqueId };
const line = { config: dialect.config('http://127.0.0.1'), credentials };

const read = (payload) => provider.read(line, JSON.parse(JSON.stringify(payload)))[0];
const message = (body = { text: 'Olá' }, party = MARINA, more = {}) =>
  payloads.message({ id: dialect.newId(party), party, body, ...more });
const changed = (fields) => ({ ...message(), ...fields });
const receipt = (status) => ({
  ...payloads.receipt({ id: 'sent', party: MARINA }, 'SENT'),
  status,
});
const unsupported = (providerType) => ({ kind: 'UNSUPPORTED', providerType });

describe("MyZap's webhook", () => {
  it('gives who wrote what, when, and from which ad', () => {
    const referral = { sourceUrl: 'https://ads.example/1', headline: 'Avaliação' };
    const at = 1_790_000_000_000;
    const payload = message({ text: 'Olá' }, MARINA, { name: 'Marina', at, referral });
    expect(read(payload)).toEqual({
      kind: 'contact message',
      id: payload.id,
      party: MARINA,
      name: 'Marina',
      writtenAt: at,
      body: { kind: 'TEXT', text: 'Olá' },
      referral: { ...referral, sourceId: null, clickId: null, businessAccountId: null },
    });
  });

  const place = { latitude: 0, longitude: -46.6, name: 'Praça', address: 'Rua Exemplo, 1' };
  const pdf = { mimeType: 'application/pdf', caption: 'Exame', fileName: 'exame.pdf' };
  it.each([
    [changed({ type: 'link', url: 'Veja a.example', data: {} }), { text: 'Veja a.example' }],
    [message({ button: 'Manhã' }), { kind: 'CHOICE', title: 'Manhã' }],
    [message({ row: 'Tarde\nDas 13h às 18h' }), { kind: 'CHOICE', title: 'Tarde' }],
    [message({ location: place }), { kind: 'LOCATION', ...place }],
    [message({ file: { type: 'document', ...pdf } }), { mediaType: 'DOCUMENT', ...pdf }],
    [changed({ type: 'sticker', base64: 'data:image/webp;base64,AAAA' }), { mediaType: 'IMAGE' }],
    [changed({ name: 7, timestamp: 'x', fromMe: null, data: 3 }), { text: 'Olá' }],
    [message({ unsupported: true }), unsupported('vcard')],
    [message({ text: '' }), unsupported('text')],
    [changed({ type: 'image' }), unsupported('image')],
    [changed({ type: 'location', lat: null, lng: '' }), unsupported('location')],
    [changed({ type: { odd: true } }), unsupported('unknown')],
  ])('reads each kind of message (%#)', (payload, body) => {
    expect(read(payload)).toMatchObject({ kind: 'contact message', party: MARINA, body });
  });

  it('never takes the digits of a LID for a phone', () => {
    const payload = message({ text: 'Olá' }, HIDDEN);
    const bare = { ...payload, data: { from: payload.from } };
    expect(read(payload).party).toEqual(HIDDEN);
    expect(read(bare).party).toEqual(HIDDEN);
    expect(read({ ...bare, id: 'odd' })).toMatchObject({ kind: 'skipped', isExpected: false });
  });

  it('gives whom the phone wrote to', () => {
    const typed = payloads.typedOnPhone({ id: 'typed', party: MARINA, text: 'Já vou ver.' });
    expect(read(typed)).toMatchObject({ kind: 'own message', party: MARINA });
  });

  it('knows the session by its key too', () => {
    const payload = payloads.message(
      { id: 'a', party: MARINA, body: { text: 'Olá' } },
      { build: 'V' },
    );
    expect(payload.session).toBe(credentials.sessionKey);
    expect(read(payload).kind).toBe('contact message');
  });

  it.each([
    ['SENT', 'SENT', null],
    ['RECEIVED', 'DELIVERED', null],
    ['PLAYED', 'READ', null],
    ['EXPIRED', 'FAILED', { problem: 'UNDELIVERABLE', code: 'EXPIRED' }],
    ['CONTENT_TOO_BIG', 'FAILED', { problem: 'FILE_TOO_LARGE', code: 'CONTENT_TOO_BIG' }],
  ])('reads the status %s as %s', (code, status, failure) => {
    const expected = { kind: 'receipt', id: 'sent', status, reference: null, failure };
    expect(read(receipt(code))).toEqual(expected);
  });

  it.each([
    payloads.group(),
    payloads.forAnotherNumber(MARINA),
    message({ text: 'Olá' }, { opaqueId: 'status@broadcast' }),
    message({ text: 'Olá' }, { opaqueId: '120363000000000002@newsletter' }),
    changed({ type: 'revoked' }),
    changed({ wook: 'E2E_NOTIFICATION' }),
    receipt('CLOCK'),
    { wook: 'QRCODE', session: 'clinica', qrcode: 'data:image/png;base64,AAAA' },
  ])('ignores what is no business of an agent (%#)', (payload) => {
    expect(read(payload)).toMatchObject({ kind: 'skipped', isExpected: true });
  });

  const version2 = { id: dialect.newId(MARINA), session: 'clinica', phone: MARINA.phone };
  it.each([
    [null],
    [[]],
    [{ ...version2, wook: 'RECEIVE_MESSAGE', type: 'text', content: 'Olá' }],
    [{ ...version2, wook: 'MESSAGE_STATUS', status: 'READ' }],
    [changed({ wook: `Olá ${MARINA.phone}` })],
    [changed({ id: null })],
    [changed({ session: null })],
    [receipt('constructor')],
  ])('does not know other payloads, and quotes nobody (%#)', (payload) => {
    const skipped = read(payload);
    expect(skipped).toMatchObject({ kind: 'skipped', isExpected: false });
    expect(skipped.what).not.toMatch(/Olá|5511/);
  });
});
