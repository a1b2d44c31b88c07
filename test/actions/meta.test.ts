import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { hashedUserData, phoneForms } from '../../src/integrations/meta/user-data.js';
import { callIn, startActingChat } from '../support/actions.js';
import { CreateIntegrationDocument } from '../support/generated/graphql.js';
import { META_TOKEN, metaError, PIXEL_ID, startMeta } from '../support/meta/server.js';
import { builtIn } from '../support/service.js';
import { sql } from '../support/server.js';
import { newWorkspace } from '../support/workspace.js';

const sha256 = (text) => createHash('sha256').update(text).digest('hex');

const CONTACT = { name: 'Cliente de Exemplo', email: 'c@example.com', phone: '(21) 3000-1234' };

async function start({ config, token, trigger, conversation = { contact: CONTACT } } = {}) {
  const meta = await startMeta();
  const triggers = [builtIn('META_ADS', 'SEND_EVENT', trigger)];
  const chat = await startActingChat({ triggers, conversation });
  await meta.connect(chat.team, config, token);
  return { meta, chat, send: (args?) => callIn(chat, 'send_event', args) };
}

describe('user data', () => {
  it.each(['João', ' JOÃO. ', 'João'.normalize('NFD')])('matches known hashes, from %j', (name) => {
    const person = { id: null, name, email: 'Ana.Souza@Example.com', phone: '+55 (11) 90000-1234' };
    expect(hashedUserData(person)).toEqual({
      em: ['7fd726011aa08d90d14a923ea0e5e3edf63bfe14b51ee6f6429483118d197c9b'],
      ph: ['39f676d933c14d0db0c526edbf822029854463949283d7dfefe3e17fd97d0338'],
      fn: ['d147147c3dcbe0ac2756b42297dd7f013f8b2fa6178e209c3f74dc7d752243ef'],
      country: ['885036a0da3dff3c3e05bc79bf49382b12bc5098514ed57ce0875aba1aa2c40d'],
    });
  });

  it.each([
    ['(11) 90000-1234', ['5511900001234']],
    ['011 90000-1234', ['5511900001234']],
    ['0 21 11 90000-1234', ['5511900001234']],
    ['0055 11 90000-1234', ['5511900001234']],
    ['(55) 90000-1234', ['5555900001234']],
    ['(55) 3000-1234', ['555530001234']],
    ['553188001234', ['5531988001234', '553188001234']],
    ['+1 (212) 555-0100', ['12125550100']],
    ['+51 912 345 678', ['51912345678']],
    ['351912345678', ['351912345678']],
    ['90000-1234', []],
    ['+55 90000-1234', []],
    ['+55 3300-1234', []],
    ['não tenho', []],
  ])('reads the phone %s', (phone, forms) => {
    expect(phoneForms(phone)).toEqual(forms);
  });
});

describe('SEND_EVENT', () => {
  it("sends a Lead with the contact's hashed data, under the run's id", async () => {
    const { meta, chat, send } = await start();

    expect(await send()).toEqual({ sent: 'Lead' });

    const [run] = await sql('select id from trigger_run where conversation_id = ?', [chat.id]);
    const [contact] = await sql('select contact_id from conversation where id = ?', [chat.id]);
    expect(meta.requests[0].url).toBe(`/v26.0/${PIXEL_ID}/events`);
    expect(meta.requests[0].body).not.toHaveProperty('test_event_code');
    expect(meta.events).toEqual([
      {
        event_id: run.id,
        event_name: 'Lead',
        event_time: expect.any(Number),
        action_source: 'chat',
        user_data: {
          em: [sha256('c@example.com')],
          ph: [sha256('552130001234')],
          fn: [sha256('cliente')],
          ln: [sha256('exemplo')],
          country: [sha256('br')],
          external_id: [sha256(contact.contact_id)],
        },
      },
    ]);
  });

  it("prefers the inputs, and then the channel's number, to the contact's data", async () => {
    const conversation = { contact: CONTACT, verifiedPhone: '+12125550100' };
    const { meta, send } = await start({ conversation });

    await send({ email: 'Outro@example.com', phone: '11 90000-1234' });
    await send();

    expect(meta.events.map(({ user_data }) => user_data)).toMatchObject([
      { em: [sha256('outro@example.com')], ph: [sha256('5511900001234')] },
      { em: [sha256('c@example.com')], ph: [sha256('12125550100')] },
    ]);
  });

  it.each([
    [149.9, 149.9, 'R$ 149,90'],
    ['149.90', 149.9, 'R$ 149,90'],
    ['R$ 1.234,56', 1234.56, 'R$ 1.234,56'],
    ['1.500', 1500, 'R$ 1.500,00'],
  ])('sends a Purchase of %j in reais', async (valor, value, shown) => {
    const parameters = { properties: { evento: { type: 'string' }, valor: {} } };
    const { meta, send } = await start({ trigger: { parameters } });

    expect(await send({ evento: 'purchase', valor })).toEqual({ sent: 'Purchase', value: shown });
    expect(meta.events[0].custom_data).toEqual({ value, currency: 'BRL' });
  });

  it.each([
    [{}, 'TEST1'],
    [{ testEventCode: 'TEST2' }, 'TEST2'],
  ])('takes the event and the test code from config, given %o', async (fields, code) => {
    const trigger = { config: { eventName: 'Schedule', ...fields } };
    const { meta, send } = await start({ config: { testEventCode: 'TEST1' }, trigger });

    expect(await send({ eventName: 'Purchase' })).toEqual({ sent: 'Schedule' });
    expect(meta.requests[0].body.test_event_code).toBe(code);
  });

  it.each([
    [{ eventName: 'Purchase' }, 'needs its value'],
    [{ value: -1 }, 'value'],
    [{ phone: '1234' }, 'area code'],
    [{ email: 'sem arroba' }, 'email'],
  ])('sends %o back to the model', async (args, message) => {
    const { meta, send } = await start();

    expect(await send(args)).toMatch(new RegExp(`^Error.*${message}`));
    expect(meta.requests).toEqual([]);
  });

  it('sends nothing about nobody', async () => {
    const { meta, send } = await start({ conversation: { mode: 'COPILOT' } });

    expect(await send({ name: 'Cliente' })).toContain('Nothing identifies the person');
    expect(meta.requests).toEqual([]);
  });

  it('keeps a refused token out of the result, though Meta quotes it', async () => {
    const { chat, send } = await start({ token: 'EAAtokenErrado' });

    expect(await send()).toContain('The access token is invalid');
    expect(JSON.stringify([await chat.state(), chat.model.requests])).not.toContain('EAA');
  });

  it.each([
    ['did not take the event', { body: { events_received: 0, messages: [] } }],
    ['pixel was not found', metaError(100, 33)],
    ['clock', metaError(100, 2804004)],
    ['needs more about the contact', metaError(100, 2804050)],
    ['code 100/99', metaError(100, 99)],
    ['no permission', metaError(200)],
    ['blocked', metaError(368)],
    ['HTTP 404', { status: 404, body: 'Not Found' }],
  ])('fails with "%s", and does not try again', async (message, answer) => {
    const { meta, send } = await start();
    meta.answers.push(answer);

    expect(await send()).toMatch(new RegExp(`^Error.*${message}`));
    expect(meta.requests).toHaveLength(1);
  });

  it.each([2, 17, 80004])('tries again after code %i', async (code) => {
    const { meta, send } = await start();
    meta.answers.push(metaError(code));

    expect(await send()).toEqual({ sent: 'Lead' });
    expect(meta.events).toHaveLength(1);
  });

  it.each(['hang up', { status: 500, body: {} }, { body: '<html>' }])(
    'never repeats an event that may have arrived: %j',
    async (answer) => {
      const { meta, send } = await start();
      meta.answers.push(answer);

      expect(await send()).toMatch(/^Unconfirmed/);
      await send();
      expect(meta.requests).toHaveLength(1);
    },
  );

  it('needs an integration whose pixel id is digits', async () => {
    const [team, meta] = [await newWorkspace(), await startMeta()];
    const config = { ...meta.config, pixelId: 'meu/pixel' };
    const credentials = { accessToken: META_TOKEN };
    const input = { type: 'META_ADS', name: 'Meta', config, credentials };

    expect(await team.problems(CreateIntegrationDocument, { input })).toEqual([
      'INVALID input.config.pixelId',
    ]);
  });
});
