import type { ChatCompletionChunk } from 'openai/resources';
import { describe, expect, it } from 'vitest';
import type { ChatRequest } from '../support/model-server/index.js';
import { question, startModel } from './model-client.js';

const request = { model: 'gpt-4.1-mini', messages: [question] };
const streamed = { ...request, stream: true as const };
const signature = { google: { thought_signature: 'abc' } };
const calls = [
  { name: 'find_order', arguments: '{"code":"A7","note":"olá 🙂"}', extraContent: signature },
  { name: 'find_order', arguments: '{"code":"B8"}' },
];

async function collect(stream: AsyncIterable<ChatCompletionChunk>) {
  const chunks = [];
  for await (const chunk of stream) chunks.push(chunk);
  return chunks;
}

function gate() {
  let open = () => {};
  const opened = new Promise<void>((resolve) => (open = resolve));
  return { open, opened };
}

describe('a whole reply', () => {
  it('carries the text, its usage and a request id', async () => {
    const { completions } = await startModel(() => ({ kind: 'message', text: 'On its way.' }));

    const reply = await completions.create(request);

    expect(reply.choices).toMatchObject([
      { finish_reason: 'stop', message: { role: 'assistant', content: 'On its way.' } },
    ]);
    expect(reply.usage?.completion_tokens).toBe(3);
    expect(reply.usage?.total_tokens).toBe(reply.usage!.prompt_tokens + 3);
    expect(reply._request_id).toMatch(/^req_/);
  });

  it('gives calls distinct ids and takes them back, extra content included', async () => {
    const received: ChatRequest[] = [];
    const { completions } = await startModel((body) => {
      received.push(body);
      return { kind: 'message', calls };
    });

    const { message, finish_reason } = (await completions.create(request)).choices[0]!;
    const ids = message.tool_calls!.map((call) => call.id);
    const results = ids.map((id) => ({ role: 'tool' as const, tool_call_id: id, content: 'ok' }));
    await completions.create({ ...request, messages: [question, message, ...results] });

    expect(finish_reason).toBe('tool_calls');
    expect(new Set(ids).size).toBe(2);
    expect(received[1]?.messages[1]).toMatchObject({
      tool_calls: [{ id: ids[0], extra_content: signature }, { id: ids[1] }],
    });
  });

  it('can be a safety refusal with its own finish reason', async () => {
    const { completions } = await startModel(() => ({
      kind: 'message',
      refusal: 'I cannot help.',
      finishReason: 'content_filter',
    }));

    const whole = await completions.create(request);
    const joined = await completions.stream(request).finalChatCompletion();

    const expected = [
      { finish_reason: 'content_filter', message: { content: null, refusal: 'I cannot help.' } },
    ];
    expect(whole.choices).toMatchObject(expected);
    expect(joined.choices).toMatchObject(expected);
  });
});

describe('a stream', () => {
  it('sends the role, each word, the finish reason and [DONE], with no usage', async () => {
    const { completions } = await startModel(() => ({ kind: 'message', text: ' On its\n\nway.' }));

    const chunks = await collect(await completions.create(streamed));
    const response = await completions.create(streamed).asResponse();

    expect(chunks.map((chunk) => chunk.choices[0])).toMatchObject([
      { delta: { role: 'assistant', content: '' } },
      { delta: { content: ' On ' } },
      { delta: { content: 'its\n\n' } },
      { delta: { content: 'way.' } },
      { finish_reason: 'stop' },
    ]);
    expect(chunks.filter((chunk) => 'usage' in chunk)).toEqual([]);
    expect(await response.text()).toMatch(/\n\ndata: \[DONE\]\n\n$/);
  });

  it('ends with usage and no choices when asked to', async () => {
    const { completions } = await startModel(() => ({ kind: 'message', text: 'Soon' }));

    const stream = await completions.create({
      ...streamed,
      stream_options: { include_usage: true },
    });
    const chunks = await collect(stream);

    expect(chunks.pop()).toMatchObject({ choices: [], usage: { completion_tokens: 1 } });
    expect(chunks.map((chunk) => chunk.usage)).toEqual([null, null, null]);
  });

  it('sends arguments in fragments that the SDK joins by index', async () => {
    const { completions } = await startModel(() => ({ kind: 'message', calls }));
    const fragments: string[] = [];

    const reply = await completions
      .stream(request)
      .on('tool_calls.function.arguments.delta', (event) => fragments.push(event.arguments_delta))
      .finalChatCompletion();

    expect(fragments).toContain('{"code":');
    expect(reply.choices[0]?.message.tool_calls).toMatchObject([
      { function: { arguments: calls[0]?.arguments }, extra_content: signature },
      { function: { arguments: calls[1]?.arguments } },
    ]);
  });

  it('holds a piece until the script lets it go', async () => {
    const { open, opened } = gate();
    const events: unknown[] = [];
    const { completions } = await startModel(() => ({
      kind: 'message',
      text: 'one two',
      async beforePiece(index) {
        if (index === 1) await opened;
        events.push(index);
      },
    }));

    for await (const chunk of await completions.create(streamed)) {
      const piece = chunk.choices[0]?.delta.content;
      if (!piece) continue;
      events.push(piece);
      open();
    }

    expect(events).toEqual([0, 'one ', 1, 'two']);
  });

  it('breaks with an error chunk after the given number of pieces', async () => {
    const { completions } = await startModel(() => ({
      kind: 'message',
      text: 'one two three',
      breakAfterPieces: 2,
    }));
    const pieces: string[] = [];

    const stream = completions.stream(request).on('content', (piece) => pieces.push(piece));

    await expect(stream.done()).rejects.toMatchObject({ status: undefined, type: 'server_error' });
    expect(pieces).toEqual(['one ', 'two ']);
  });

  it('leaves the server working when a client hangs up', async () => {
    const { open, opened } = gate();
    const { completions } = await startModel(() => ({
      kind: 'message',
      text: 'one two',
      beforePiece: () => opened,
    }));

    const abandoned = await completions.create(streamed);
    abandoned.controller.abort();
    await completions.create(request);
    open();

    expect(await completions.stream(request).finalContent()).toBe('one two');
  });

  it('is dropped when the server closes', async () => {
    const { server, completions } = await startModel(() => ({
      kind: 'message',
      text: 'never sent',
      beforePiece: () => gate().opened,
    }));
    const stream = await completions.create(streamed);

    await server.close();

    await expect(collect(stream)).rejects.toThrow('terminated');
  });
});

describe('a scripted failure', () => {
  it('has its status, code and headers, and is not counted as a refusal', async () => {
    const { server, completions } = await startModel(() => ({
      kind: 'error',
      status: 429,
      code: 'rate_limit_exceeded',
      headers: { 'retry-after': '7' },
    }));

    const error = await completions.create(request).catch((error) => error);

    expect(error).toMatchObject({ status: 429, code: 'rate_limit_exceeded', param: null });
    expect(error.headers.get('retry-after')).toBe('7');
    expect(server.refusals).toEqual([]);
  });

  it('is a 500 when the script throws', async () => {
    const { completions } = await startModel(() => Promise.reject(new Error('out of lines')));

    await expect(completions.create(request)).rejects.toMatchObject({
      status: 500,
      message: expect.stringContaining('out of lines'),
    });
  });

  it('can be nonsense under a 200', async () => {
    const { completions } = await startModel(() => ({ kind: 'raw', body: '<html>' }));

    await expect(completions.create(request)).rejects.toThrow(SyntaxError);
  });
});
