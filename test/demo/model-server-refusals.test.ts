import { describe, expect, it } from 'vitest';
import { question, startModel } from './model-client.js';

const sayHello = () => ({ kind: 'message', text: 'Hello.' }) as const;

/** Resolves to the SDK's error, or to undefined when the request is accepted. */
async function refusalOf(fields: object) {
  const { server, completions } = await startModel(sayHello);
  const error = await completions
    .create({ model: 'gpt-4.1-mini', messages: [question], ...fields })
    .then(() => undefined)
    .catch((error) => error);

  expect(server.refusals).toEqual(error ? [error.error.message] : []);
  if (error) expect(error).toMatchObject({ status: 400, type: 'invalid_request_error' });
  return error;
}

function tool(fields: object = {}) {
  return { type: 'function', function: { name: 'find_order', ...fields } };
}

function calling(id: string, json = '{}') {
  return { role: 'assistant', tool_calls: [{ id, ...tool({ arguments: json }) }] };
}

function result(id: string, content: unknown = 'ok') {
  return { role: 'tool', tool_call_id: id, content };
}

function strictObject(properties: object) {
  const required = Object.keys(properties);
  return { type: 'object', properties, required, additionalProperties: false };
}

function nested(levels: number): object {
  return levels === 0 ? { type: 'string' } : strictObject({ inner: nested(levels - 1) });
}

function schemaFormat(schema: object, strict = true) {
  return { response_format: { type: 'json_schema', json_schema: { name: 'v', schema, strict } } };
}

describe('the request', () => {
  it('is refused with a wrong key', async () => {
    const { server, client } = await startModel(sayHello);
    const { completions } = client.withOptions({ apiKey: 'wrong' }).chat;

    const reply = completions.create({ model: 'gpt-4.1-mini', messages: [question] });

    await expect(reply).rejects.toMatchObject({ status: 401, code: 'invalid_api_key' });
    expect(server.refusals).toEqual(['Incorrect API key provided.']);
  });

  it.each([
    ['tool_choice', null, { tool_choice: 'none' }],
    ['tool_choice', null, { tools: [tool()], tool_choice: tool({ name: 'absent' }) }],
    ['parallel_tool_calls', null, { parallel_tool_calls: false }],
    ['tools', 'empty_array', { tools: [] }],
    ['tools', 'array_above_max_length', { tools: Array(129).fill(tool()) }],
    ['tools[0].function.name', 'invalid_value', { tools: [tool({ name: 'ver preço' })] }],
    [
      'tools[0].function.parameters',
      'invalid_function_parameters',
      { tools: [tool({ parameters: { type: 'array' } })] },
    ],
    ['stream_options', null, { stream_options: { include_usage: true } }],
    ['response_format', null, schemaFormat(strictObject({}), false)],
    ['messages', null, { response_format: { type: 'json_object' } }],
    ['maxTokens', 'unknown_parameter', { maxTokens: 5 }],
  ])('is refused for a bad %s with code %s', async (param, code, fields) => {
    expect(await refusalOf(fields)).toMatchObject({ param, code });
  });
});

describe('the history', () => {
  const longId = 'c'.repeat(41);

  it.each([
    ['a last call unanswered', [calling('a')], 'must be followed by tool messages'],
    ['a late result', [calling('a'), question, result('a')], 'must be followed by tool messages'],
    ['a result with no call', [result('a')], 'must be a response to'],
    ['a call answered twice', [calling('a'), result('a'), result('a')], 'must be a response to'],
    ['a result that is an object', [calling('a'), result('a', {})], 'messages[2].content'],
    ['an empty assistant message', [{ role: 'assistant', content: null }], "needs 'content'"],
    ['a long call id', [calling(longId), result(longId)], 'tool_calls[0].id'],
    ['broken arguments', [calling('a', '{"code":'), result('a')], 'not valid JSON'],
  ])('is refused with %s', async (_, messages, reason) => {
    const error = await refusalOf({ messages: [question, ...messages] });

    expect(error?.message).toContain(reason);
  });
});

describe('a strict schema', () => {
  const openObject = { type: ['object', 'null'], properties: {} };
  const manyValues = Array.from({ length: 1001 }, (_, index) => `value ${index}`);

  it.each([
    ["no 'anyOf'", { ...strictObject({}), anyOf: [] }],
    ["'required' must list 'a'", { ...strictObject({ a: { type: 'string' } }), required: [] }],
    ["items, 'additionalProperties'", strictObject({ a: { type: 'array', items: openObject } })],
    ["anyOf/0, 'additionalProperties'", strictObject({ a: { anyOf: [openObject] } })],
    ["'allOf' is not permitted", strictObject({ a: { allOf: [] } })],
    ["'uri' is not a valid format", strictObject({ a: { type: 'string', format: 'uri' } })],
    ['more than 10 levels', nested(11)],
    ['more than 1000 enum values', strictObject({ a: { type: 'string', enum: manyValues } })],
  ])('is refused in a tool and in a response format: %s', async (reason, schema) => {
    const inTool = await refusalOf({ tools: [tool({ parameters: schema, strict: true })] });
    const inFormat = await refusalOf(schemaFormat(schema));

    expect(inTool?.message).toContain(reason);
    expect(inFormat?.message).toContain(reason);
  });

  it('may nest ten levels and name a property after a refused keyword', async () => {
    const schema = strictObject({ not: { type: ['string', 'null'] }, deep: nested(9) });

    expect(await refusalOf(schemaFormat(schema))).toBeUndefined();
  });

  it('is not demanded of a tool that is not strict', async () => {
    const parameters = { type: 'object', properties: { a: { allOf: [] } } };

    expect(await refusalOf({ tools: [tool({ parameters })] })).toBeUndefined();
  });
});

describe('model settings', () => {
  const tools = [tool()];

  it.each([
    ['o3-mini', 'max_tokens', { max_tokens: 50 }],
    ['gpt-5-mini', 'temperature', { temperature: 0 }],
    ['gpt-5.1', 'temperature', { temperature: 0, reasoning_effort: 'low' }],
    ['gpt-5.4-mini', 'reasoning_effort', { tools, reasoning_effort: 'low' }],
    ['gpt-5.5', 'reasoning_effort', { tools }],
    ['gpt-6-luna', 'temperature', { temperature: 0, reasoning_effort: 'none' }],
  ])('are refused by %s for %s', async (model, param, fields) => {
    expect(await refusalOf({ model, ...fields })).toMatchObject({ param });
  });

  it.each([
    ['gpt-4o', { tools, temperature: 0, max_tokens: 50 }],
    ['gpt-5-mini', { tools, temperature: 1, max_completion_tokens: 50 }],
    ['gpt-5.4-mini', { tools, temperature: 0 }],
    ['gpt-6-luna', { tools, reasoning_effort: 'none' }],
  ])('are accepted by %s', async (model, fields) => {
    expect(await refusalOf({ model, ...fields })).toBeUndefined();
  });
});
