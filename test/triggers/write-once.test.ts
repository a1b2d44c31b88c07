import { describe, expect, it } from 'vitest';
import { startChat } from '../support/chat.js';
import * as model from '../support/model.js';
import { bookingTrigger, lookupTrigger, startService } from '../support/service.js';
import { runSideBySide } from '../support/side-by-side.js';

runSideBySide();

const { calls, callsAll, held, says, toolResultsOf, toolsOf } = model;
const book = (hora) => calls('agendar', { hora });
const WITHHELD = says('Agendado! Dúvidas: (11) 98765-4321.');
const bodiesOf = (service) => service.requests.map(({ body }) => body);

describe('a rerun that calls a write again', () => {
  it.each([
    ['the same', '14h', 'REPEATED'],
    ['reworded', '14:00', 'REFUSED'],
  ])('with %s arguments makes one request', async (_name, hora, status) => {
    const service = await startService({ body: 'reserva 77' });
    const chat = await startChat({
      enforce: ['OUTPUT_PHONE'],
      triggers: [bookingTrigger(service), lookupTrigger(service)],
      model: [book('14h'), WITHHELD, book(hora), says('Agendado!')],
    });

    expect(await chat.contactSays('Marque às 14h')).toEqual(['Agendado!']);
    expect(bodiesOf(service)).toEqual([{ hora: '14h' }]);
    expect(await chat.runs()).toMatchObject([{ status: 'SUCCEEDED' }, { status }]);
    expect(toolsOf(chat.model.requests[2])).toEqual(['consultar']);
    expect(toolResultsOf(chat.model.requests[3])[1]).toContain('reserva 77');
  });

  it('does not queue a silent one twice', async () => {
    const service = await startService();
    const chat = await startChat({
      enforce: ['OUTPUT_PHONE'],
      triggers: [bookingTrigger(service, {}, { interpretResponse: false }), lookupTrigger(service)],
      model: [book('14h'), WITHHELD, book('às 14'), says('Pedido feito.')],
    });

    await chat.contactSays('Marque às 14h');
    await expect
      .poll(async () => (await chat.state()).writes)
      .toEqual([{ triggerName: 'agendar', status: 'SUCCEEDED' }]);
    expect(service.requests).toHaveLength(1);
  });

  it('may, when the first call plainly failed', async () => {
    const service = await startService((_request, count) => ({ status: count === 1 ? 422 : 200 }));
    const chat = await startChat({
      enforce: ['OUTPUT_PHONE'],
      triggers: [bookingTrigger(service)],
      model: [book('25h'), WITHHELD, book('14h'), says('Agendado!')],
    });

    await chat.contactSays('Marque');
    expect(bodiesOf(service)).toEqual([{ hora: '25h' }, { hora: '14h' }]);
  });
});

describe('a write', () => {
  it('that one response asks for twice runs once, and a different one runs too', async () => {
    const service = await startService();
    const [at14, at15] = [{ hora: '14h' }, { hora: '15h' }];
    const chat = await startChat({
      agent: { maxInteractions: 3 },
      triggers: [bookingTrigger(service)],
      model: [callsAll(['agendar', at14], ['agendar', at14], ['agendar', at15]), says('Feito.')],
    });

    await chat.contactSays('Marque às 14h e às 15h');
    expect(bodiesOf(service)).toEqual([at14, at15]);
    expect(toolResultsOf(chat.model.requests[1])[1]).toMatch(/^Not run again/);
  });

  it('runs again when the contact asks again in a later turn', async () => {
    const service = await startService();
    const chat = await startChat({
      triggers: [bookingTrigger(service)],
      model: [book('14h'), says('Feito.'), book('14h'), says('Feito de novo.')],
    });

    await chat.contactSays('Marque');
    await chat.contactSays('Marque outro igual');
    expect(new Set(service.requests.map(({ headers }) => headers['idempotency-key'])).size).toBe(2);
  });

  it.each([
    ['a dropped connection', 'hang up'],
    ['a 502', { status: 502 }],
    ['no answer in time', () => new Promise(() => {})],
  ])('is unconfirmed after %s, and is not repeated then or later', async (_name, answer) => {
    const service = await startService(answer);
    const chat = await startChat({
      triggers: [bookingTrigger(service, { timeoutMs: 2_000 })],
      model: [book('14h'), book('14:00'), says('Vou verificar.'), book('14h'), says('Aguarde.')],
    });

    await chat.contactSays('Marque');
    await chat.contactSays('Tente de novo');

    expect(service.requests).toHaveLength(1);
    expect(toolResultsOf(chat.model.requests[1])[0]).toMatch(/^Unconfirmed/);
    expect((await chat.state()).writes).toEqual([
      { triggerName: 'agendar', status: 'UNCONFIRMED' },
    ]);
  });

  it('that is still running in the background is not requested again by a later turn', async () => {
    const slow = held('hang up');
    const service = await startService(slow);
    const chat = await startChat({
      triggers: [bookingTrigger(service, {}, { interpretResponse: false })],
      model: [book('14h'), says('Pedi.'), book('14h'), says('Já pedi.')],
    });

    await chat.contactSays('Marque');
    await chat.contactSays('Deu certo?');
    slow.release();

    await expect
      .poll(() => chat.runs())
      .toMatchObject([{ status: 'REPEATED' }, { status: 'UNCONFIRMED' }]);
    expect(service.requests).toHaveLength(1);
  });

  it('that stayed unconfirmed is settled by a later turn, under its first key', async () => {
    const service = await startService((_request, count) => ({ status: count < 3 ? 503 : 200 }));
    const chat = await startChat({
      triggers: [bookingTrigger(service, { idempotent: true })],
      model: [book('14h'), says('Vou verificar.'), book('14h'), says('Confirmado.')],
    });

    await chat.contactSays('Marque');
    await chat.contactSays('E então?');

    const keys = service.requests.map(({ headers }) => headers['idempotency-key']);
    expect(keys).toEqual(Array(3).fill(keys[0]));
    expect(await chat.runs()).toMatchObject([{ status: 'UNCONFIRMED' }, { status: 'SUCCEEDED' }]);
  });

  it('is sent again with the same key to a service that honours it', async () => {
    const service = await startService((_request, count) => (count === 1 ? 'hang up' : {}));
    const chat = await startChat({
      triggers: [bookingTrigger(service, { idempotent: true })],
      model: [book('14h'), says('Feito.')],
    });

    await chat.contactSays('Marque');
    const [first, second] = service.requests.map(({ headers }) => headers['idempotency-key']);
    expect(second).toBe(first);
    expect(await chat.runs()).toMatchObject([{ status: 'SUCCEEDED' }]);
  });
});

describe('a message that is waiting just before the first write', () => {
  async function interrupt(chat, step, text) {
    await step.reached;
    await chat.send(text);
    step.release();
  }

  it('starts the turn over with it', async () => {
    const service = await startService();
    const first = held(book('14h'));
    const chat = await startChat({
      triggers: [bookingTrigger(service)],
      model: [first, book('15h'), says('Marcado às 15h.')],
    });

    const replies = chat.contactSays('14h');
    await interrupt(chat, first, 'não, 15h');

    expect(await replies).toEqual(['Marcado às 15h.']);
    expect(bodiesOf(service)).toEqual([{ hora: '15h' }]);
    expect(model.dialogueOf(chat.model.requests[1])).toEqual(['user: 14h', 'user: não, 15h']);
    await chat.turnsEnded(1);
  });

  it('does so once, and the next one gets the next turn', async () => {
    const service = await startService();
    const [first, second] = [held(book('14h')), held(book('15h'))];
    const chat = await startChat({
      triggers: [bookingTrigger(service)],
      model: [first, second, says('Marcado às 15h.'), says('Posso remarcar.')],
    });

    await chat.send('14h');
    await interrupt(chat, first, 'não, 15h');
    await interrupt(chat, second, 'ou 16h');
    await chat.turnsEnded(2);

    expect(bodiesOf(service)).toEqual([{ hora: '15h' }]);
    expect(await chat.delivered()).toEqual(['Marcado às 15h.', 'Posso remarcar.']);
  });

  it('is screened, and can hand the conversation off before the write', async () => {
    const service = await startService();
    const first = held(book('14h'));
    const chat = await startChat({
      rules: [{ when: 'Pede uma pessoa', keywords: ['atendente'], route: 'TEAM' }],
      triggers: [bookingTrigger(service)],
      model: [first],
    });

    await chat.send('14h');
    await interrupt(chat, first, 'Espera, quero um atendente');
    await chat.turnsEnded(1);

    expect(service.requests).toEqual([]);
    expect((await chat.state()).status).toBe('WAITING_TEAM');
  });
});
