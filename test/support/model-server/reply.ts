import { randomBytes } from 'node:crypto';
import type { MessageAnswer, ScriptedCall } from './answer.js';
import type { ChatRequest } from './chat-request.js';
import type { Provider } from './providers/provider.js';
import type { ToolCall, Usage } from './wire-types.js';

const CHARACTERS_PER_TOKEN = 4;

/** A scripted message with everything that the service adds, ready to send whole or streamed. */
export interface Reply {
  header: { id: string; created: number; model: string };
  content: string | null;
  reasoning: string | null;
  refusal: string | null;
  calls: ToolCall[];
  finishReason: string;
  usage: Usage;
  cachedTokens?: number;
}

export function buildReply(request: ChatRequest, answer: MessageAnswer): Reply {
  const calls = (answer.calls ?? []).map(toToolCall);
  return {
    header: {
      id: uniqueId('chatcmpl-'),
      created: Math.floor(Date.now() / 1000),
      model: request.model,
    },
    content: answer.text ?? null,
    reasoning: answer.reasoning ?? null,
    refusal: answer.refusal ?? null,
    calls,
    finishReason: answer.finishReason ?? (calls.length > 0 ? 'tool_calls' : 'stop'),
    usage: answer.usage ?? estimateUsage(request, answer),
    cachedTokens: answer.cachedTokens,
  };
}

export function usageBody({ usage, cachedTokens }: Reply, provider: Provider): object {
  if (provider.cacheUsage) return { ...usage, ...provider.cacheUsage(cachedTokens ?? 0, usage) };
  if (cachedTokens === undefined) return usage;
  return { ...usage, prompt_tokens_details: { cached_tokens: cachedTokens } };
}

export function completionBody(reply: Reply, provider: Provider): object {
  const { header, content, reasoning, refusal, calls, finishReason } = reply;
  const message = {
    role: 'assistant',
    content,
    ...(reasoning ? provider.showReasoning?.(reasoning, content) : {}),
    refusal,
    tool_calls: calls.length > 0 ? calls : undefined,
  };
  return {
    ...header,
    object: 'chat.completion',
    choices: [{ index: 0, message, logprobs: null, finish_reason: finishReason }],
    usage: usageBody(reply, provider),
  };
}

export function uniqueId(prefix: string): string {
  return prefix + randomBytes(12).toString('hex');
}

function toToolCall(call: ScriptedCall): ToolCall {
  return {
    id: call.id ?? uniqueId('call_'),
    type: 'function',
    function: { name: call.name, arguments: call.arguments },
    extra_content: call.extraContent,
  };
}

function estimateUsage(request: ChatRequest, answer: MessageAnswer): Usage {
  const calls = (answer.calls ?? []).map((call) => call.name + call.arguments);

  const promptTokens = countPromptTokens(request);
  const completionTokens = countTokens(
    [answer.reasoning, answer.text, answer.refusal, ...calls].join(''),
  );
  return {
    prompt_tokens: promptTokens,
    completion_tokens: completionTokens,
    total_tokens: promptTokens + completionTokens,
  };
}

export function countPromptTokens({ messages, tools, response_format }: ChatRequest): number {
  return countTokens(JSON.stringify({ messages, tools, response_format }));
}

export function countTokens(text: string): number {
  return Math.ceil(text.length / CHARACTERS_PER_TOKEN);
}
