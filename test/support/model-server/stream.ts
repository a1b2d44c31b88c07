import type { ServerResponse } from 'node:http';
import type { ErrorAnswer, MessageAnswer } from './answer.js';
import type { ChatRequest } from './chat-request.js';
import { serverError } from './errors.js';
import { errorBodyOf, type Provider } from './providers/provider.js';
import { buildReply, usageBody, type Reply } from './reply.js';
import type { ToolCall } from './wire-types.js';

export function openStream(response: ServerResponse, preamble = ''): void {
  response.writeHead(200, { 'content-type': 'text/event-stream; charset=utf-8' });
  response.write(preamble);
}

/** The 200 has left already, so the failure travels as one last event. */
export function endWithError(
  response: ServerResponse,
  error: ErrorAnswer,
  provider: Provider,
): void {
  response.end(`data: ${JSON.stringify(errorBodyOf(provider, error))}\n\n`);
}

/** Sends the answer as server-sent events, and stops early if the client hangs up. */
export async function streamAnswer(
  response: ServerResponse,
  request: ChatRequest,
  answer: MessageAnswer,
  provider: Provider,
): Promise<void> {
  const reply = buildReply(request, answer);
  const includeUsage = request.stream_options?.include_usage === true;

  const sendChunk = (choices: object[], usage: object | null = null): void => {
    const chunk = { ...reply.header, object: 'chat.completion.chunk', choices };
    const data = includeUsage || usage ? { ...chunk, usage } : chunk;
    response.write(`data: ${JSON.stringify(data)}\n\n`);
  };

  openStream(response, provider.streamPreamble);
  try {
    for await (const delta of deltas(reply, answer, provider)) {
      if (response.destroyed) return;
      sendChunk([{ index: 0, delta, finish_reason: null }]);
    }
    const usage = usageBody(reply, provider);
    const finish = { index: 0, delta: {}, finish_reason: reply.finishReason };
    sendChunk([finish], provider.usageWithFinish ? usage : null);
    if (includeUsage && !provider.usageWithFinish) sendChunk([], usage);
    response.end('data: [DONE]\n\n');
  } catch (error) {
    endWithError(response, serverError(error), provider);
  }
}

async function* deltas(
  reply: Reply,
  answer: MessageAnswer,
  { showReasoning, wholeCall }: Provider,
): AsyncGenerator<object> {
  yield { role: 'assistant', content: reply.content === null ? null : '', refusal: null };

  if (showReasoning) {
    for (const word of splitIntoWords(reply.reasoning)) yield showReasoning(word, null);
  }
  for await (const content of textPieces(answer)) {
    yield { content, ...(reply.reasoning ? showReasoning?.(null, content) : {}) };
  }
  for (const refusal of splitIntoWords(reply.refusal)) yield { refusal };
  for (const [index, call] of reply.calls.entries()) {
    yield* wholeCall ? [{ tool_calls: [wholeCall(call, index)] }] : callDeltas(call, index);
  }
}

/** The text at the script's pace. Throws where the script breaks the stream. */
export async function* textPieces(answer: MessageAnswer): AsyncGenerator<string> {
  const pieces = splitIntoWords(answer.text).slice(0, answer.breakAfterPieces);
  for (const [index, piece] of pieces.entries()) {
    await answer.beforePiece?.(index);
    yield piece;
  }
  if (answer.breakAfterPieces !== undefined) throw new Error('the stream broke.');
}

export function splitIntoFragments(json: string): string[] {
  return json.match(/.{1,8}/gsu) ?? [];
}

/** Only a call's first delta names it; the others carry its index and a fragment of arguments. */
function* callDeltas(call: ToolCall, index: number): Generator<object> {
  const opening = { index, ...call, function: { name: call.function.name, arguments: '' } };
  yield { tool_calls: [opening] };

  for (const fragment of splitIntoFragments(call.function.arguments)) {
    yield { tool_calls: [{ index, function: { arguments: fragment } }] };
  }
}

function splitIntoWords(text?: string | null): string[] {
  return text?.match(/\s*\S+\s*|\s+/g) ?? [];
}
