import { describe, expect, it } from 'vitest';
import { HOLDING_MESSAGE, startChat } from '../support/chat.js';
import { calls, callsAll, held, says, toolResultsOf, toolsOf } from '../support/model.js';
import { bookingTrigger, lookupTrigger, startService } from '../support/service.js';

describe('the budget of calls', () => {
  it('once spent, has the model asked for text with no tools', async () => {
    const service = await startService();
    const chat = await startChat({
      triggers: [lookupTrigger(service)],
      model: [calls('consultar'), calls('consultar'), says('Pronto.')],
    });

    expect(await chat.contactSays('Consulte')).toEqual(['Pronto.']);
    expect(chat.model.requests.map(toolsOf)).toEqual([['consultar'], ['consultar'], []]);
  });

  it('counts parallel and invalid calls, and runs none past it', async () => {
    const service = await startService();
    const chat = await startChat({
      triggers: [lookupTrigger(service)],
      model: [callsAll(['inventado'], ['consultar'], ['consultar']), says('Pronto.')],
    });

    await chat.contactSays('Consulte');
    expect(service.requests).toHaveLength(1);
    expect(toolResultsOf(chat.model.requests[1])).toEqual([
      expect.stringContaining('Unknown trigger'),
      '{"ok":true}',
      expect.stringContaining('limit of trigger calls'),
    ]);
  });

  it('is fresh for a rerun', async () => {
    const service = await startService();
    const chat = await startChat({
      agent: { maxInteractions: 1 },
      enforce: ['OUTPUT_PHONE'],
      triggers: [lookupTrigger(service)],
      model: [calls('consultar'), says('É (11) 98765-4321.'), calls('consultar'), says('Pronto.')],
    });

    await chat.contactSays('Consulte');
    expect(service.requests).toHaveLength(2);
  });

  it('ends in a handoff when the model will only ever call', async () => {
    const service = await startService();
    const call = {
      id: 'call_1',
      type: 'function',
      function: { name: 'consultar', arguments: '{}' },
    };
    const body = JSON.stringify({ choices: [{ message: { tool_calls: [call] } }] });
    const chat = await startChat({
      enforce: ['OUTPUT_PHONE'],
      triggers: [lookupTrigger(service)],
      model: () => ({ kind: 'raw', body }),
    });

    expect(await chat.contactSays('Consulte')).toEqual([HOLDING_MESSAGE]);
    expect(service.requests).toHaveLength(2);
  });
});

describe('a call', () => {
  it.each([
    ['broken JSON', '{"hora": ', 'not a valid JSON'],
    ['a missing field', '{}', "required property 'hora'"],
    ['a wrong type', '{"hora": 14}', 'hora must be string'],
    ['a number too long to keep', '{"hora": "14h", "n": 2000003508419013123}', 'as text'],
    ['a NUL character', '{"hora": "\\u0000"}', 'not a valid JSON'],
  ])('with %s runs nothing, and goes back to the model', async (_name, args, error) => {
    const service = await startService();
    const chat = await startChat({
      triggers: [bookingTrigger(service)],
      model: [calls('agendar', args), says('Qual horário?')],
    });

    expect(await chat.contactSays('Marque')).toEqual(['Qual horário?']);
    expect(service.requests).toEqual([]);
    expect(toolResultsOf(chat.model.requests[1])[0]).toContain(error);
  });

  it('is offered with the root type that the operator left out', async () => {
    const chat = await startChat({
      triggers: [bookingTrigger(await startService())],
      model: [says('Olá!')],
    });

    await chat.contactSays('Oi');
    expect(chat.model.requests[0].tools[0].function.parameters).toEqual({
      type: 'object',
      properties: { hora: { type: 'string' } },
      required: ['hora'],
    });
  });

  it('never sends the text that came beside it', async () => {
    const chat = await startChat({
      triggers: [lookupTrigger(await startService())],
      model: [{ ...calls('consultar'), text: 'Já resolvi tudo!' }, says('Consultei.')],
    });

    await chat.contactSays('Consulte');
    expect(await chat.delivered()).toEqual(['Consultei.']);
  });

  it('is followed by its directive after a success, and not after a failure', async () => {
    const service = await startService((_request, count) => ({ status: count === 1 ? 200 : 404 }));
    const chat = await startChat({
      triggers: [lookupTrigger(service, { responseDirective: 'Comemore.' })],
      model: [calls('consultar'), calls('consultar'), says('Pronto.')],
    });

    await chat.contactSays('Consulte');
    expect(toolsOf(chat.model.requests[0])).toEqual(['consultar']);
    expect(JSON.stringify(chat.model.requests[0])).not.toContain('Comemore');
    const [success, failure] = toolResultsOf(chat.model.requests[2]);
    expect(success).toContain('Comemore.');
    expect(failure).not.toContain('Comemore.');
  });
});

describe('a silent trigger', () => {
  const SILENT = { interpretResponse: false };
  const script = () => [calls('agendar', { hora: '14h' }), says('Pedido registrado.')];

  it('does not hold the reply up, and the model learns only that it was requested', async () => {
    const slow = held({ body: 'protocolo secreto' });
    const service = await startService(slow);
    const chat = await startChat({
      triggers: [bookingTrigger(service, {}, SILENT)],
      model: script(),
    });

    expect(await chat.contactSays('Marque')).toEqual(['Pedido registrado.']);
    expect(toolResultsOf(chat.model.requests[1])[0]).toMatch(/^Requested\./);

    slow.release();
    await expect
      .poll(() => chat.runs())
      .toMatchObject([{ status: 'SUCCEEDED', inBackground: true }]);
    expect(service.requests).toHaveLength(1);
  });

  it('is tried again with the same key where that is safe', async () => {
    const service = await startService((_request, count) => ({ status: count < 3 ? 503 : 200 }));
    const trigger = bookingTrigger(service, { idempotent: true }, SILENT);
    const chat = await startChat({ triggers: [trigger], model: script() });

    await chat.contactSays('Marque');
    await expect.poll(() => chat.runs()).toMatchObject([{ status: 'SUCCEEDED' }]);
    const keys = service.requests.map(({ headers }) => headers['idempotency-key']);
    expect(keys).toEqual([expect.any(String), keys[0], keys[0]]);
  });

  it.each([
    [422, 'FAILED'],
    [500, 'UNCONFIRMED'],
  ])('that gets a %i is on the timeline as %s, and is not repeated', async (status, shown) => {
    const service = await startService({ status });
    const chat = await startChat({
      triggers: [bookingTrigger(service, {}, SILENT)],
      model: script(),
    });

    await chat.contactSays('Marque');
    await expect.poll(() => chat.runs()).toMatchObject([{ status: shown }]);
    expect(service.requests).toHaveLength(1);
  });
});
