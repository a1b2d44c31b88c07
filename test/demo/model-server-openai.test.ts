import { describe, expect, it } from 'vitest';
import { question } from './model-client.js';
import {
  hello,
  lookUp,
  schema,
  start,
  tools,
  verdict,
  withSchema,
} from './model-server-support.js';

describe('the Responses API', () => {
  const request = {
    model: 'gpt-6-astra',
    store: false,
    input: [question],
    tools: [{ type: 'function', name: 'find_order', parameters: schema, strict: true }],
  };
  const calling = { ...hello, calls: [lookUp], cachedTokens: 7 };
  const resultOf = ({ call_id }) => ({ type: 'function_call_output', call_id, output: 'ok' });

  it('takes its own output back, and shows the script a chat request', async () => {
    const { client, seen } = await start('openai', calling);

    const { output, output_text, usage } = await client.responses.create(request);
    await client.responses.create({
      ...request,
      instructions: 'Be brief.',
      input: [question, ...output, resultOf(output[2])],
      text: { format: { type: 'json_schema', ...verdict } },
      reasoning: { effort: 'max' },
    });

    expect(output.map(({ type }) => type)).toEqual(['reasoning', 'message', 'function_call']);
    expect([output_text, usage.input_tokens_details.cached_tokens]).toEqual([hello.text, 7]);
    expect(seen[1]).toMatchObject({
      api: 'responses',
      tools,
      ...withSchema,
      messages: [
        { role: 'system' },
        question,
        { tool_calls: [{ function: lookUp }] },
        { role: 'tool', content: 'ok' },
      ],
    });
  });

  it.each([
    [
      'not persisted',
      (thinking, call) => [{ ...thinking, encrypted_content: null }, call, resultOf(call)],
    ],
    [
      'could not be verified',
      (thinking, call) => [{ ...thinking, encrypted_content: 'x' }, call, resultOf(call)],
    ],
    ["required 'reasoning' item", (_, call) => [call, resultOf(call)]],
    ['required following item', (thinking) => [thinking, question]],
    ['have no response', (thinking, call) => [thinking, call]],
  ])('refuses a replay: %s', async (reason, replay) => {
    const { client } = await start('openai', { kind: 'message', calls: [lookUp] });
    const { output } = await client.responses.create(request);

    const again = client.responses.create({ ...request, input: [question, ...replay(...output)] });

    await expect(again).rejects.toThrow(reason);
  });

  it.each([
    ['response_format', withSchema],
    ['tools[0].name', { tools }],
    ['reasoning.effort', { reasoning: { effort: 'none' } }],
    ['max_output_tokens', { max_output_tokens: 5 }],
    ['input[0]', { input: [{ role: 'assistant', content: [{ type: 'input_text', text: 'Hi' }] }] }],
  ])('refuses a bad %s', async (param, fields) => {
    const { client } = await start('openai');

    await expect(client.responses.create({ ...request, ...fields })).rejects.toMatchObject({
      status: 400,
      param: expect.stringContaining(param),
    });
  });

  it('streams text and arguments in pieces', async () => {
    const { client } = await start('openai', calling);
    const pieces = [];

    const { status } = await client.responses
      .stream(request)
      .on('response.output_text.delta', ({ delta }) => pieces.push(delta))
      .on('response.function_call_arguments.delta', ({ delta }) => pieces.push(delta))
      .finalResponse();

    expect(pieces).toEqual(['On ', 'its ', 'way.', '{"code":', '"A7"}']);
    expect(status).toBe('completed');
  });

  it.each([
    ['response.failed', { breakAfterPieces: 1 }],
    ['response.incomplete', { finishReason: 'length' }],
  ])('ends a stream in %s', async (type, fault) => {
    const { client } = await start('openai', { ...hello, ...fault });
    const events = [];

    for await (const event of await client.responses.create({ ...request, stream: true }))
      events.push(event);

    expect(events.at(-1).type).toBe(type);
  });

  it('is absent from Gemini', async () => {
    const { client } = await start('gemini');

    await expect(client.responses.create(request)).rejects.toMatchObject({ status: 404 });
  });
});

it.each([
  ['gpt-transcribe', { languages: ['pt'] }, { language: 'pt' }],
  ['whisper-1', { language: 'pt' }, { languages: ['pt'] }],
])('%s transcribes with %o and refuses %o', async (model, taken, refused) => {
  const transcribe = ({ languages }) => ({ kind: 'transcript', text: languages.join() });
  const { client } = await start('openai', hello, { transcribe });
  const send = (fields) =>
    client.audio.transcriptions.create({ model, file: new File(['OggS'], 'a.ogg'), ...fields });

  expect((await send(taken)).text).toBe('pt');
  await expect(send(refused)).rejects.toMatchObject({
    status: 400,
    param: Object.keys(refused)[0],
  });
});
