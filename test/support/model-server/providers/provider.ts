import type { IncomingHttpHeaders } from 'node:http';
import type { ErrorAnswer, MessageAnswer, ModelAnswer } from '../answer.js';
import type { ChatRequest } from '../chat-request.js';
import { errorBody, type ErrorBody } from '../errors.js';
import type { ToolCall, Usage } from '../wire-types.js';

/** How a provider departs from plain Chat Completions. */
export interface Provider {
  path: string;
  servesResponses?: boolean;
  /** Ways in other than the right key as a bearer token. */
  takesKey?: (headers: IncomingHttpHeaders, apiKey: string) => boolean;
  /** Throws `RefusedRequest`. */
  check?: (request: ChatRequest, contextTokens: number) => void;
  /** Takes out what the provider drops without a word, so that the script cannot see it. */
  trim?: (request: ChatRequest, contextTokens: number) => ChatRequest;
  rewrite?: (answer: MessageAnswer, request: ChatRequest) => ModelAnswer;
  /** The fields of a message, or of a delta, in a reply that has reasoning. */
  showReasoning?: (reasoning: string | null, content: string | null) => object;
  cacheUsage?: (cachedTokens: number, usage: Usage) => object;
  streamPreamble?: string;
  /** Streams each call as this one delta, instead of in fragments. */
  wholeCall?: (call: ToolCall, index: number) => object;
  /** Streamed usage comes with the finish reason, asked for or not. */
  usageWithFinish?: boolean;
  errorBody?: (error: ErrorBody['error'], status: number) => unknown;
  failsUnder200?: (error: ErrorAnswer, request: ChatRequest) => boolean;
}

export function errorBodyOf(provider: Provider, answer: ErrorAnswer): unknown {
  const body = errorBody(answer);
  return provider.errorBody?.(body.error, answer.status) ?? body;
}

const MESSAGE_FIELDS = ['role', 'content', 'name', 'tool_calls', 'tool_call_id'];
const CALL_FIELDS = ['id', 'type', 'function', 'index'];

/** The path to the first field of a message or a call that a strict provider does not know. */
export function findUnknownMessageField(
  { messages }: ChatRequest,
  own: string[],
): (string | number)[] | undefined {
  for (const [index, message] of messages.entries()) {
    const calls = message.role === 'assistant' ? (message.tool_calls ?? []) : [];
    const field =
      Object.keys(message).find((key) => ![...MESSAGE_FIELDS, ...own].includes(key)) ??
      calls.flatMap((call) => Object.keys(call)).find((key) => !CALL_FIELDS.includes(key));
    if (field) return ['messages', index, field];
  }
  return undefined;
}
