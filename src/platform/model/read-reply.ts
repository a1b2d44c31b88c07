import type { ChatCompletionChunk } from 'openai/resources/chat/completions';
import { z } from 'zod';
import { toStorable } from '../text.js';
import { unreadableReply } from './model-error.js';
import type { RawReply, ToolCall } from './types.js';

/** As loose as the compatible servers are: a call may lack its id or index. */
const wireCall = z.object({
  index: z.number().nullish(),
  id: z.string().nullish(),
  function: z.object({ name: z.string().nullish(), arguments: z.unknown() }).partial().nullish(),
  extra_content: z.unknown().optional(),
});

const wirePart = z.object({
  content: z.string().nullish(),
  refusal: z.string().nullish(),
  tool_calls: z.array(wireCall).nullish(),
});

const wireUsage = z
  .object({ prompt_tokens: z.int().optional(), completion_tokens: z.int().optional() })
  .nullish();

const wireCompletion = z.object({
  choices: z.array(z.object({ message: wirePart, finish_reason: z.string().nullish() })).min(1),
  usage: wireUsage,
});

const wireChunk = z.object({
  choices: z.array(z.object({ delta: wirePart.nullish(), finish_reason: z.string().nullish() })),
  usage: wireUsage,
});

type WireCall = z.infer<typeof wireCall>;

function addToCall(call: ToolCall, piece: WireCall): ToolCall {
  const args = piece.function?.arguments ?? '';
  call.id ||= piece.id ?? '';
  call.name ||= piece.function?.name ?? '';
  // Some llama.cpp builds give the arguments as an object.
  call.arguments += typeof args === 'string' ? args : JSON.stringify(args);
  call.extraContent ??= piece.extra_content;
  return call;
}

function emptyCall(): ToolCall {
  return { id: '', name: '', arguments: '' };
}

export function readCompletion(body: unknown): RawReply {
  const completion = wireCompletion.safeParse(body).data;
  const choice = completion?.choices[0];
  if (!choice) throw unreadableReply();
  return {
    text: choice.message.content ?? '',
    refusal: choice.message.refusal ?? '',
    calls: (choice.message.tool_calls ?? []).map((call) => addToCall(emptyCall(), call)),
    finishReason: choice.finish_reason ?? null,
    usage: completion.usage ?? null,
  };
}

export async function readStream(
  stream: AsyncIterable<ChatCompletionChunk>,
  onText: (piece: string) => void,
): Promise<RawReply> {
  const reply: RawReply = { text: '', refusal: '', calls: [], finishReason: null, usage: null };
  const calls = new Map<number, ToolCall>();

  for await (const body of stream) {
    const { choices, usage } = wireChunk.parse(body);
    const { delta, finish_reason: finishReason } = choices[0] ?? {};
    reply.usage = usage ?? reply.usage;
    reply.finishReason = finishReason ?? reply.finishReason;
    reply.refusal += delta?.refusal ?? '';
    if (delta?.content) {
      reply.text += delta.content;
      onText(toStorable(delta.content));
    }
    for (const piece of delta?.tool_calls ?? []) {
      // Gemini leaves the index out: there a name starts a call, and the rest extends the last.
      const index = piece.index ?? (piece.function?.name ? calls.size : calls.size - 1);
      calls.set(index, addToCall(calls.get(index) ?? emptyCall(), piece));
    }
  }

  // The SDK ends a dropped or aborted stream as if it were complete.
  if (reply.finishReason === null) throw unreadableReply();
  return { ...reply, calls: [...calls.values()] };
}
