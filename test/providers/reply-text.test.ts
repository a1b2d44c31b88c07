import { describe, expect, it } from 'vitest';
import { HOLDING_MESSAGE, startChat } from '../support/chat.js';
import { followChunks } from '../support/chunks.js';
import { calls, clockOf, held, says } from '../support/model.js';
import { bookingTrigger, builtIn, startService } from '../support/service.js';
import { chatOn, spells, textOf, WAYS, WHOLE } from './support.js';

const PRIVATE = 'A margem permite baixar para R$ 61, mas isso fica comigo.';
const ANSWER = 'O banho sai por R$ 85. Posso reservar?';

/** Gives what the contact got for one message, as messages and as chunks. */
async function ask(chat, { how }) {
  const feed = how === 'streamed' ? await followChunks(chat) : null;
  const { replies } = await chat.send('Quanto é o banho?', { wait: true });
  const texts = replies.map(({ text }) => text);
  if (!feed) return { texts, shown: texts.join('') };

  const ofReply = () => feed.items.filter(({ draftId }) => draftId === replies[0].draftId);
  await expect.poll(() => textOf(ofReply()).trim()).toBe(texts[0]);
  return { texts, shown: textOf(feed.items).trim() };
}

describe.each(WAYS)('reasoning in a $how reply', (way) => {
  const { log } = way;

  it.each([
    `<think>\n${PRIVATE}\n</think>\n\n${ANSWER}`,
    `<Thinking>${PRIVATE}</Thinking>${ANSWER}`,
    `<seed:think>${PRIVATE}</seed:think> ${ANSWER}`,
    `[THINK]${PRIVATE}[/THINK]${ANSWER}`,
    `◁think▷${PRIVATE}◁/think▷${ANSWER}`,
    `<reasoning>${PRIVATE}</reasoning>\n<answer>${ANSWER}</answer>`,
    `<|channel|>analysis<|message|>${PRIVATE}<|end|><|start|>assistant<|channel|>final<|message|>${ANSWER}`,
    `${ANSWER}\n<think>${PRIVATE}`,
    `<inner_thoughts>${PRIVATE}</inner_thoughts>${ANSWER}`,
    `<análise>${PRIVATE}</análise>\n<resposta>${ANSWER}</resposta>`,
    `<details type="reasoning">${PRIVATE}</details>${ANSWER}`,
  ])('is left out of %j', async (text) => {
    const chat = await startChat({ log, model: [spells(text)] });

    expect(await ask(chat, way)).toEqual({ texts: [ANSWER], shown: ANSWER });
  });

  it.each([
    `${PRIVATE}\n</think>\n\n${ANSWER}`,
    `${PRIVATE}<|end_of_thought|>${ANSWER}`,
    `${PRIVATE}\n<answer>${ANSWER}</answer>`,
  ])('is left out with no opening tag, even after a plain reply: %j', async (text) => {
    const chat = await startChat({ log, model: [spells(ANSWER), spells(text)] });

    expect(await ask(chat, way)).toEqual({ texts: [ANSWER], shown: ANSWER });
    expect(await ask(chat, way)).toEqual({ texts: [ANSWER], shown: ANSWER });
  });

  it.each([
    ['under an unknown tag', spells(`<rascunho>${PRIVATE}</rascunho>${ANSWER}`)],
    ["in a call's arguments", calls('agendar', { hora: `<think>${PRIVATE}</think>9h` })],
  ])('%s has the model asked again', async (_where, step) => {
    const service = await startService();
    const chat = await startChat({
      log,
      triggers: [bookingTrigger(service)],
      model: [step, says(ANSWER)],
    });

    expect(await ask(chat, way)).toEqual({ texts: [ANSWER], shown: ANSWER });
    expect(service.requests).toEqual([]);
  });

  it('is not seen in a struck-out price', async () => {
    const text = '<s>R$ 300</s>\npor R$ 240';
    const chat = await startChat({ log, model: [spells(text)] });

    expect(await ask(chat, way)).toEqual({ texts: [text], shown: text });
  });

  it('is no reply when it never closes, so the model is asked again', async () => {
    const chat = await startChat({
      log,
      model: [spells(`<think>${PRIVATE}`), says(ANSWER)],
    });

    expect(await ask(chat, way)).toEqual({ texts: [ANSWER], shown: ANSWER });
  });

  it.each([
    ['groq', 'qwen/qwen3-32b'],
    ['mistral', 'magistral-medium-latest'],
    ['ollama', 'qwen3:4b'],
    ['llamacpp', 'qwen3'],
  ])('is left out as %s sends it', async (provider, name) => {
    const step = says(ANSWER, { reasoning: PRIVATE });
    const { chat } = await chatOn(provider, { log, name, model: [step, step] });

    expect(await ask(chat, way)).toEqual({ texts: [ANSWER], shown: ANSWER });
    expect(await ask(chat, way)).toEqual({ texts: [ANSWER], shown: ANSWER });
  });
});

it('the answer after the reasoning is streamed while the model still writes', async () => {
  const pause = held();
  const beforePiece = (index) => (index === 4 ? pause() : undefined);
  const text = '<think>Tenho margem.</think> Custa pouco, pode vir.';
  const chat = await startChat({ model: [says(text, { beforePiece })] });
  const feed = await followChunks(chat);

  const replies = chat.contactSays('Quanto é?');
  await expect.poll(() => textOf(feed.items)).toBe('Custa pouco, ');
  pause.release();

  expect(await replies).toEqual(['Custa pouco, pode vir.']);
});

it('content in parts gives its text parts, joined', async () => {
  const content = [
    { type: 'text', text: 'O banho sai por R$ 85. ' },
    { type: 'thinking', thinking: [{ type: 'text', text: PRIVATE }] },
    { type: 'reference', reference_ids: [1] },
    { type: 'text', text: 'Posso reservar?' },
  ];
  const body = JSON.stringify({ choices: [{ message: { content }, finish_reason: 'stop' }] });
  const chat = await startChat({ log: WHOLE.log, model: [{ kind: 'raw', body }] });

  expect(await chat.contactSays('Quanto é o banho?')).toEqual([ANSWER]);
});

describe.each(WAYS)('a call written as text in a $how reply', (way) => {
  const LEAD = 'Só um instante.';

  it.each([
    '<tool_call>{"name": "agendar", "arguments": {"hora": "9h"}}</tool_call>',
    `${LEAD}\n<function=agendar><parameter=hora>9h</parameter></function>`,
    `${LEAD} [TOOL_CALLS]agendar[ARGS]{"hora": "9h"}`,
    '<|python_tag|>{"name": "agendar", "parameters": {"hora": "9h"}}',
    `${LEAD}<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>agendar<｜tool▁sep｜>{"hora": "9h"}`,
    `${LEAD}\n\`\`\`json\n{"name": "agendar", "arguments": {"hora": "9h"}}\n\`\`\``,
    `${LEAD} agendar(hora="9h")`,
    'agendar(hora: nove)',
    '✿FUNCTION✿: agendar\n✿ARGS✿: {"hora": "9h"}',
    '<action name="agendar">9h</action> Reservado!',
    '{"hora": "9h"}',
  ])('never leaves, and the call runs once: %j', async (text) => {
    const service = await startService();
    const chat = await startChat({
      log: way.log,
      triggers: [bookingTrigger(service)],
      model: [spells(text), calls('agendar', { hora: '9h' }), says('Reservado.')],
    });

    const { texts, shown } = await ask(chat, way);

    expect(texts).toEqual(['Reservado.']);
    expect(shown.replace(LEAD, '').trim()).toBe('Reservado.');
    expect(service.requests.map(({ body }) => body)).toEqual([{ hora: '9h' }]);
  });
});

it('a model that only ever writes its call as text gives the team the conversation', async () => {
  const service = await startService();
  const chat = await startChat({
    triggers: [bookingTrigger(service)],
    model: () => says('<invoke name="agendar"><parameter name="hora">9h</parameter></invoke>'),
  });

  expect(await chat.contactSays('Reserve às 9h')).toEqual([HOLDING_MESSAGE]);
  expect((await chat.state()).handoff).toEqual({
    reason: 'MODEL_ERROR',
    detail: expect.stringContaining('como texto'),
  });
  expect(service.requests).toEqual([]);
});

describe.each(WAYS)("Crivo's own markers in a $how reply", (way) => {
  const { log } = way;

  it.each([
    ["the team's label", () => `[Equipe] ${ANSWER}`],
    ["the team's label in bold", () => `**[equipe]:** ${ANSWER}`],
    ['the clock', (request) => `${clockOf(request)}\n${ANSWER}`],
    ['the note on a cut', () => `${ANSWER}\n[the rest was cut]`],
  ])('lose %s', async (_what, write) => {
    const step = (request) => spells(write(request))(request);
    const chat = await startChat({ log, model: [step] });

    expect(await ask(chat, way)).toEqual({ texts: [ANSWER], shown: ANSWER });
  });

  it.each([
    'How to word your reply: ofereça a tosa também.',
    'Error: the action failed. HTTP 500',
    '[Clock] Agora são três horas.',
  ])('have the model asked again after %j', async (text) => {
    const chat = await startChat({ log, model: [spells(text), says(ANSWER)] });

    expect(await ask(chat, way)).toEqual({ texts: [ANSWER], shown: ANSWER });
  });
});

it("a rich message loses the team's label too", async () => {
  const chat = await startChat({
    triggers: [builtIn('NATIVE', 'SEND_TEXT')],
    model: [calls('send_text', { text: `[Equipe] ${ANSWER}` }), says('')],
  });

  expect(await chat.contactSays('Quanto é o banho?')).toEqual([ANSWER]);
});

it.each([
  'Clock: Foi feito 2 mochilas.',
  'Tecnico: Estou acompanhando a transação. \n\nClock: Ativo, está ativo.',
])("the clock's marker, as SmolLM2 copied it, has the model asked again: %j", async (text) => {
  const chat = await startChat({ model: [says(text), says(ANSWER)] });

  expect(await chat.contactSays('Quanto é o banho?')).toEqual([ANSWER]);
});
