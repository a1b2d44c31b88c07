import { describe, expect, it } from 'vitest';
import { question } from './model-client.js';
import { hello, lookUp, start, tools, withSchema } from './model-server-support.js';

const thought = { ...hello, reasoning: 'Look it up.' };
const twoCalls = { kind: 'message', calls: [lookUp, lookUp] };
const withJson = { response_format: { type: 'json_object' } };
const effort = (reasoning_effort) => ({ reasoning_effort });
const signed = (thought_signature) => ({ extra_content: { google: { thought_signature } } });

function deltasOf(chunks) {
  return chunks.flatMap(({ choices }) => choices.map(({ delta }) => delta));
}

function replaying(onMessage = {}, onCall = {}, ...later) {
  const call = { id: 'a', type: 'function', function: lookUp, ...onCall };
  const result = { role: 'tool', tool_call_id: 'a', content: 'ok' };
  return {
    messages: [question, { role: 'assistant', tool_calls: [call], ...onMessage }, result, ...later],
  };
}

describe('a request', () => {
  const brokenCall = { function: { ...lookUp, arguments: '{' } };

  it.each([
    ['openai', 'gpt-4.1-mini', 'not supported with this model', effort('low')],
    ['openai', 'gpt-5-mini', "does not support 'none'", effort('none')],
    ['openai', 'gpt-5.4-mini', "does not support 'minimal'", effort('minimal')],
    ['openai', 'gpt-6-astra', 'use /v1/responses', { tools, ...effort('low') }],
    ['openai', 'gpt-6-astra', "'low', 'medium', 'high', and 'xhigh'", { tools, ...effort('none') }],
    ['azure', 'gpt-6-astra', 'use /v1/responses', { tools }],
    ['gemini', 'gemini-flash-latest', 'missing a thought_signature', replaying()],
    ['gemini', 'gemini-flash-latest', "does not support 'none'", effort('none')],
    ['gemini', 'any', 'Cannot find field', { store: false }],
    ['anthropic', 'any', "should be 'json_schema'", withJson],
    ['groq', 'any', "'reasoning_content' is unsupported", replaying({ reasoning_content: '' })],
    ['groq', 'any', "'extra_content' is unsupported", replaying({}, signed('abc'))],
    ['groq', 'qwen/qwen3.6-27b', 'json_schema', withSchema],
    ['groq', 'openai/gpt-oss-120b', "does not support 'none'", effort('none')],
    ['deepseek', 'any', 'response_format type is unavailable', withSchema],
    ['deepseek', 'any', "the word 'json'", withJson],
    ['deepseek', 'any', 'must be passed back', replaying()],
    ['ollama', 'llama3.2', 'does not support thinking', effort('low')],
    ['ollama', 'any', 'Invalid tool call arguments', replaying({}, brokenCall)],
    ['mistral', 'any', 'extra_forbidden', { max_completion_tokens: 50 }],
    ['mistral', 'any', 'stream_options', { stream: true, stream_options: {} }],
    ['mistral', 'any', 'reasoning_content', replaying({ reasoning_content: '' })],
  ])('is refused by %s for %s: %s', async (provider, model, reason, fields) => {
    const { post, seen, server } = await start(provider);

    const response = await post({ model, ...fields });

    expect(response.status).toBe(provider === 'mistral' ? 422 : 400);
    expect(await response.text()).toContain(reason);
    expect(server.refusals).toHaveLength(1);
    expect(seen).toEqual([]);
  });

  it.each([
    ['gemini', 'a skipped signature', replaying({}, signed('skip_thought_signature_validator'))],
    ['gemini', 'an unsigned call in an earlier turn', replaying({}, {}, question)],
    ['groq', 'a schema for gpt-oss', { model: 'openai/gpt-oss-120b', ...withSchema }],
    ['deepseek', 'empty reasoning', replaying({ reasoning_content: '' })],
    ['deepseek', 'thinking off', { ...replaying(), thinking: { type: 'disabled' } }],
    ['ollama', 'an effort for a thinking model', { model: 'qwen3:8b', ...effort('low') }],
    ['ollama', 'no effort for another', { model: 'llama3.2', ...effort('none') }],
    ['openrouter', 'a field of its own', { provider: { require_parameters: true } }],
  ])('is accepted by %s with %s', async (provider, _, fields) => {
    const { chat } = await start(provider);

    expect((await chat(fields)).choices[0].message.content).toBe(hello.text);
  });

  it.each([
    ['anthropic', 'response_format', withSchema],
    ['ollama', 'tool_choice', { tools, tool_choice: 'none' }],
  ])('to %s loses its %s', async (provider, field, fields) => {
    const { chat, seen } = await start(provider);

    await chat(fields);

    expect(seen[0][field]).toBeUndefined();
  });

  it('to Azure may carry its key in api-key', async () => {
    const { post, server } = await start('azure');

    expect((await post({}, { 'api-key': server.apiKey })).status).toBe(200);
    expect((await post({}, { 'api-key': 'wrong' })).status).toBe(401);
  });
});

describe('a long prompt', () => {
  const system = { role: 'system', content: 'Be brief.' };
  const recent = { role: 'assistant', content: 'Hello.' };
  const messages = [system, { role: 'user', content: 'x'.repeat(20_000) }, recent, question];

  it('loses its oldest messages to Ollama, which counts only the rest', async () => {
    const { chat, seen } = await start('ollama');

    const { usage } = await chat({ messages });

    expect(seen[0].messages).toEqual([system, recent, question]);
    expect(usage.prompt_tokens).toBeLessThan(100);
  });

  it('stays whole in a larger context', async () => {
    const { chat, seen } = await start('ollama', hello, { contextTokens: 8_192 });

    await chat({ messages });

    expect(seen[0].messages).toEqual(messages);
  });

  it('is refused by llama.cpp', async () => {
    const { chat } = await start('llamacpp');

    await expect(chat({ messages })).rejects.toMatchObject({
      code: 400,
      type: 'exceed_context_size_error',
      error: { n_ctx: 4_096 },
    });
  });
});

describe('a reply', () => {
  const part = (text) => ({ type: 'text', text });
  const thinking = (text) => ({ type: 'thinking', thinking: [part(text)] });

  it.each([
    ['groq', 'qwen/qwen3.6-27b', (text) => ({ content: expect.stringContaining(text) })],
    ['groq', 'openai/gpt-oss-120b', (reasoning) => ({ reasoning })],
    ['ollama', 'qwen3:8b', (reasoning) => ({ reasoning })],
    ['deepseek', 'any', (reasoning_content) => ({ reasoning_content })],
    ['llamacpp', 'any', (reasoning_content) => ({ reasoning_content })],
    ['openrouter', 'any', (text) => ({ reasoning_details: [expect.objectContaining({ text })] })],
    ['mistral', 'any', (text) => ({ content: expect.arrayContaining([thinking(text)]) })],
  ])('from %s shows the reasoning of %s, whole and streamed', async (provider, model, showing) => {
    const { chat, stream } = await start(provider, thought);

    expect((await chat({ model })).choices[0].message).toMatchObject(showing(thought.reasoning));
    expect(deltasOf(await stream({ model }))).toContainEqual(
      expect.objectContaining(showing('Look ')),
    );
  });

  it.each([
    ['groq', `<think>\nLook it up.\n</think>\n\nOn its way.`, 'way.'],
    ['mistral', [thinking('Look it up.'), part('On its way.')], [part('way.')]],
  ])('from %s has the answer after the reasoning in its content', async (provider, whole, last) => {
    const { chat, stream } = await start(provider, thought);

    expect((await chat({ model: 'qwen' })).choices[0].message.content).toEqual(whole);
    expect(deltasOf(await stream({ model: 'qwen' })).at(-2).content).toEqual(last);
  });

  it.each(['openai', 'azure', 'gemini', 'anthropic'])('from %s hides it', async (provider) => {
    const { chat, stream } = await start(provider, thought);

    expect(JSON.stringify([await chat(), await stream()])).not.toContain('Look');
  });

  it.each([
    ['openai', { prompt_tokens_details: { cached_tokens: 7 } }],
    ['deepseek', { prompt_cache_hit_tokens: 7 }],
  ])('from %s reports cached tokens', async (provider, usage) => {
    const { chat, stream } = await start(provider, { ...hello, cachedTokens: 7 });

    expect((await chat()).usage).toMatchObject(usage);
    expect((await stream({ stream_options: { include_usage: true } })).at(-1).usage).toMatchObject(
      usage,
    );
  });

  it.each([
    ['azure', /^data: .*"choices":\[\],"prompt_filter_results"/],
    ['openrouter', /^: OPENROUTER PROCESSING\n\n/],
    ['mistral', /"finish_reason":"stop"\}\],"usage":\{/],
  ])('streamed by %s matches %s', async (provider, pattern) => {
    const { post } = await start(provider);

    expect(await (await post({ stream: true })).text()).toMatch(pattern);
  });

  it('from Gemini has parallel calls under one index, the first one signed', async () => {
    const { stream } = await start('gemini', twoCalls);

    const chunks = await stream({ tools });

    const call = { index: 0, id: expect.any(String), type: 'function', function: lookUp };
    expect(deltasOf(chunks).flatMap((delta) => delta.tool_calls ?? [])).toEqual([
      { ...call, ...signed(expect.any(String)) },
      call,
    ]);
    expect(chunks.at(-1).choices[0].finish_reason).toBe('stop');
  });

  it.each(['gemini', 'deepseek', 'openrouter'])(
    'from %s can go back as it came',
    async (provider) => {
      const { chat, seen } = await start(provider, twoCalls);

      const { message } = (await chat({ tools })).choices[0];
      const results = message.tool_calls.map(({ id }) => ({
        role: 'tool',
        tool_call_id: id,
        content: 'ok',
      }));
      await chat({ tools, messages: [question, message, ...results] });

      expect(seen[1].messages[1]).toEqual(message);
    },
  );
});

describe('an error', () => {
  const message = 'No.';

  it.each([
    ['gemini', { status: 429 }, 429, [{ error: { code: 429, status: 'RESOURCE_EXHAUSTED' } }]],
    ['mistral', { status: 429 }, 429, { object: 'error', message }],
    ['openrouter', { status: 402 }, 402, { error: { code: 402, message } }],
    ['openrouter', { status: 502 }, 200, { error: { code: 502, message } }],
    [
      'azure',
      { status: 400, code: 'content_filter' },
      400,
      { error: { innererror: { code: 'ResponsibleAIPolicyViolation' } } },
    ],
  ])('from %s for %o has status %i and its own body', async (provider, error, status, body) => {
    const { post } = await start(provider, { kind: 'error', message, ...error });

    const response = await post();

    expect(response.status).toBe(status);
    expect(await response.json()).toMatchObject(body);
  });

  it.each([{ arguments: '{"code":' }, { name: 'absent' }])(
    'is what Groq makes of a call with %o',
    async (fault) => {
      const { chat, stream, server } = await start('groq', {
        kind: 'message',
        calls: [{ ...lookUp, ...fault }],
      });
      const code = 'tool_use_failed';

      await expect(chat({ tools })).rejects.toMatchObject({ status: 400, code });
      await expect(stream({ tools })).rejects.toMatchObject({ status: undefined, code });
      expect(server.refusals).toEqual([]);
    },
  );
});
