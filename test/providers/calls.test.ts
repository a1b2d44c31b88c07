import { describe, expect, it } from 'vitest';
import { HOLDING_MESSAGE, startChat } from '../support/chat.js';
import { calls, callsAll, errs, says, toolsOf } from '../support/model.js';
import { bookingTrigger, builtIn, startService } from '../support/service.js';
import { newWorkspace } from '../support/workspace.js';
import { chatOn, connect, startProvider, STREAMED, streams, WAYS } from './support.js';

const book = (hora, fields = {}) => ({ ...calls('agendar', { hora }), ...fields });
const hoursOf = (service) => service.requests.map(({ body }) => body.hora);
const callMessagesIn = (request) => request.messages.filter(({ tool_calls }) => tool_calls);

async function startBooking(provider, { triggers = [], ...options }) {
  const service = await startService();
  const started = await chatOn(provider, {
    triggers: [bookingTrigger(service), ...triggers],
    ...options,
  });
  return { ...started, service };
}

describe.each(WAYS)('in a $how reply', ({ log }) => {
  it("DeepSeek gets a call's reasoning back for as long as the call is in the prompt", async () => {
    const reasoning = 'O horário está livre, então reservo.';
    const { chat, server, service } = await startBooking('deepseek', {
      log,
      model: [book('9h', { reasoning }), says('Reservado.'), says('De nada.')],
    });

    expect(await chat.contactSays('Reserve às 9h')).toEqual(['Reservado.']);
    expect(await chat.contactSays('Obrigada')).toEqual(['De nada.']);

    for (const request of server.requests.slice(1)) {
      expect(callMessagesIn(request)).toMatchObject([{ reasoning_content: reasoning }]);
    }
    expect(server.refusals).toEqual([]);
    expect(hoursOf(service)).toEqual(['9h']);
  });

  it("OpenRouter gets a call's reasoning details back whole", async () => {
    const text = 'Primeiro reservo, depois confirmo.';
    const { chat, server } = await startBooking('openrouter', {
      log,
      model: [book('9h', { reasoning: text }), says('Reservado.')],
    });

    await chat.contactSays('Reserve às 9h');

    expect(callMessagesIn(server.requests[1])).toMatchObject([{ reasoning_details: [{ text }] }]);
  });

  it.each(['a\u0000b', 'a\ud83d b'])(
    'reasoning with %j does not break the next turn',
    async (reasoning) => {
      const { chat } = await startBooking('openrouter', {
        log,
        model: [book('9h', { reasoning }), says('Reservado.'), says('De nada.')],
      });

      await chat.contactSays('Reserve às 9h');
      await chat.contactSays('Obrigada');

      expect(await chat.delivered()).toEqual(['Reservado.', 'De nada.']);
    },
  );

  it.each(['gemini', 'groq', 'mistral', 'ollama'])("%s's parallel calls all run", async (name) => {
    const { chat, service } = await startBooking(name, {
      log,
      model: [callsAll(['agendar', { hora: '9h' }], ['agendar', { hora: '10h' }]), says('Feito.')],
    });

    expect(await chat.contactSays('Reserve às 9h e às 10h')).toEqual(['Feito.']);
    expect(hoursOf(service).sort()).toEqual(['10h', '9h']);
  });

  it.each([
    ['broken arguments', calls('agendar', '{"hora": ')],
    ['a name that was not offered', calls('reservar', { hora: '9h' })],
  ])('Groq is asked again after refusing its own call with %s', async (_what, badCall) => {
    const { chat, service } = await startBooking('groq', {
      log,
      model: [badCall, book('9h'), says('Reservado.')],
    });

    expect(await chat.contactSays('Reserve às 9h')).toEqual(['Reservado.']);
    expect(hoursOf(service)).toEqual(['9h']);
  });

  it.each([
    ['gpt-6-astra', null],
    ['gpt-6-astra', 'HIGH'],
    ['gpt-5.4-mini', 'MEDIUM'],
  ])('%s at effort %s calls through the Responses API', async (name, reasoningEffort) => {
    const { chat, server, service } = await startBooking('openai', {
      log,
      name,
      agent: { reasoningEffort },
      model: [book('9h'), says('Reservado.'), says('De nada.')],
    });

    expect(await chat.contactSays('Reserve às 9h')).toEqual(['Reservado.']);
    const refusals = [...server.refusals];
    expect(await chat.contactSays('Obrigada')).toEqual(['De nada.']);

    for (const request of server.requests) {
      expect(request).toMatchObject({ api: 'responses', store: false });
      expect(request.reasoning_effort).toBe(reasoningEffort?.toLowerCase());
      expect(toolsOf(request)).toEqual(['agendar']);
    }
    expect(refusals.length).toBeLessThanOrEqual(2);
    expect(server.refusals).toEqual(refusals);
    expect(hoursOf(service)).toEqual(['9h']);
  });
});

describe('streamed calls', () => {
  const piece = (fields, name, args) => ({
    tool_calls: [{ ...fields, function: { name, arguments: args } }],
  });

  it.each([
    [
      'under one index, in fragments',
      [
        piece({ index: 0, id: 'x1' }, 'agendar', '{"hora":'),
        piece({ index: 0 }, undefined, '"9h"}'),
        piece({ index: 0, id: 'x2' }, 'agendar', '{"hora":'),
        piece({ index: 0, id: 'x2' }, undefined, '"10h"}'),
      ],
    ],
    [
      'with no index and no id',
      [piece({}, 'agendar', '{"hora":"9h"}'), piece({}, 'agendar', '{"hora":"10h"}')],
    ],
    [
      'interleaved',
      [
        piece({ index: 0, id: 'x1' }, 'agendar', '{"hora":'),
        piece({ index: 1, id: 'x2' }, 'agendar', '{"hora":'),
        piece({ index: 0 }, undefined, '"9h"}'),
        piece({ index: 1 }, undefined, '"10h"}'),
      ],
    ],
  ])('are told apart %s', async (_how, deltas) => {
    const service = await startService();
    const chat = await startChat({
      log: STREAMED.log,
      triggers: [bookingTrigger(service)],
      model: [streams(deltas, 'tool_calls'), says('Feito.')],
    });

    expect(await chat.contactSays('Reserve às 9h e às 10h')).toEqual(['Feito.']);
    expect(hoursOf(service).sort()).toEqual(['10h', '9h']);
  });
});

it("Gemini's signature passes to the first call that a rerun keeps", async () => {
  const extraContent = { google: { thought_signature: 'assinatura-1' } };
  const both = callsAll(
    ['send_text', { text: 'Ligue (21) 97654-3210' }],
    ['agendar', { hora: '9h' }],
  );
  both.calls[0].extraContent = extraContent;
  const { chat, server, service } = await startBooking('gemini', {
    enforce: ['OUTPUT_PHONE'],
    triggers: [builtIn('NATIVE', 'SEND_TEXT')],
    model: [both, says('Pronto.'), says('Reservado.')],
  });

  expect(await chat.contactSays('Reserve às 9h')).toEqual(['Reservado.']);

  expect(callMessagesIn(server.requests[2])).toMatchObject([
    { tool_calls: [{ function: { name: 'agendar' }, extra_content: extraContent }] },
  ]);
  expect(server.refusals).toEqual([]);
  expect(hoursOf(service)).toEqual(['9h']);
});

it('Groq refusing every call of its own ends in a handoff', async () => {
  const { chat, service } = await startBooking('groq', { model: () => calls('agendar', '{') });

  expect(await chat.contactSays('Reserve às 9h')).toEqual([HOLDING_MESSAGE]);
  expect(service.requests).toEqual([]);
});

it.each([
  ['deepseek', 'gemini'],
  ['gemini', 'deepseek'],
  ['deepseek', 'groq'],
  ['gemini', 'mistral'],
])(
  "a call that %s wrote is taken up by a fallback on %s, and doesn't run again",
  async (from, to) => {
    const service = await startService();
    const first = await startProvider(from, { model: [book('9h'), errs(402)] });
    const second = await startProvider(to, { model: [says('Reservado.')] });
    const team = await newWorkspace();
    const agent = {
      model: null,
      providerId: await connect(team, first),
      fallbackProviderId: await connect(team, second),
    };
    const chat = await startChat({ team, agent, triggers: [bookingTrigger(service)] });

    expect(await chat.contactSays('Reserve às 9h')).toEqual(['Reservado.']);
    expect(callMessagesIn(second.requests[0])).toHaveLength(1);
    expect(hoursOf(service)).toEqual(['9h']);
  },
);
