import type { ServerResponse } from 'node:http';
import type { MessageAnswer } from './answer.js';
import type { ChatRequest } from './chat-request.js';
import { errorBody, serverError } from './errors.js';
import { buildReply, type Reply, type ToolCall } from './reply.js';

/** Sends the answer as server-sent events, and stops early if the client hangs up. */
export async function streamAnswer(
  response: ServerResponse,
  request: ChatRequest,
  answer: MessageAnswer,
): Promise<void> {
  const reply = buildReply(request, answer);
  const includeUsage = request.stream_options?.include_usage === true;

  const send = (data: object): void => {
    response.write(`data: ${JSON.stringify(data)}\n\n`);
  };
  const sendChunk = (choices: object[], usage: object | null = null): void => {
    const chunk = { ...reply.header, object: 'chat.completion.chunk', choices };
    send(includeUsage ? { ...chunk, usage } : chunk);
  };

  response.writeHead(200, { 'content-type': 'text/event-stream; charset=utf-8' });
  try {
    for await (const delta of deltas(reply, answer)) {
      if (response.destroyed) return;
      sendChunk([{ index: 0, delta, finish_reason: null }]);
    }
    sendChunk([{ index: 0, delta: {}, finish_reason: reply.finishReason }]);
    if (includeUsage) sendChunk([], reply.usage);
    response.end('data: [DONE]\n\n');
  } catch (error) {
    // The 200 has left already, so the failure travels as one last event.
    send(errorBody(serverError(error)));
    response.end();
  }
}

async function* deltas(reply: Reply, answer: MessageAnswer): AsyncGenerator<object> {
  yield { role: 'assistant', content: reply.content === null ? null : '', refusal: null };

  const pieces = splitIntoWords(reply.content).slice(0, answer.breakAfterPieces);
  for (const [index, content] of pieces.entries()) {
    await answer.beforePiece?.(index);
    yield { content };
  }
  if (answer.breakAfterPieces !== undefined) throw new Error('the stream broke.');

  for (const refusal of splitIntoWords(reply.refusal)) yield { refusal };
  for (const [index, call] of reply.calls.entries()) yield* callDeltas(call, index);
}

/** Only a call's first delta names it; the others carry its index and a fragment of arguments. */
function* callDeltas(call: ToolCall, index: number): Generator<object> {
  const opening = { index, ...call, function: { name: call.function.name, arguments: '' } };
  yield { tool_calls: [opening] };

  for (const fragment of call.function.arguments.match(/.{1,8}/gsu) ?? []) {
    yield { tool_calls: [{ index, function: { arguments: fragment } }] };
  }
}

function splitIntoWords(text: string | null): string[] {
  return text?.match(/\s*\S+\s*|\s+/g) ?? [];
}
