import { APIError } from 'openai';
import { z } from 'zod';
import { isJsonObject, type JsonObject } from '../../text/json.js';
import { unreadableReply } from '../model-error.js';
import type { RawReply, ToolCall } from '../types.js';

/** As loose as the compatible servers are: a call may lack its id or index. */
const wireCall = z.object({
  index: z.number().nullish(),
  id: z.string().nullish(),
  function: z.object({ name: z.string().nullish(), arguments: z.unknown() }).partial().nullish(),
  extra_content: z.unknown().optional(),
});

/** Mistral gives parts, and only those of type `text` are the answer. */
const textOfParts = z
  .array(z.object({ type: z.string(), text: z.unknown().optional() }))
  .transform((parts) =>
    parts
      .map(({ type, text }) => (type === 'text' && typeof text === 'string' ? text : ''))
      .join(''),
  );

const wirePart = z.object({
  content: z.union([z.string(), textOfParts]).nullish(),
  refusal: z.string().nullish(),
  tool_calls: z.array(wireCall).nullish(),
  reasoning_content: z.string().nullish().catch(null),
  reasoning_details: z.array(z.record(z.string(), z.unknown())).nullish().catch(null),
});

const count = z
  .int()
  .min(0)
  .max(2 ** 31 - 1)
  .optional()
  .catch(undefined);

const wireUsage = z
  .object({
    prompt_tokens: count,
    completion_tokens: count,
    prompt_tokens_details: z.object({ cached_tokens: count }).nullish(),
    prompt_cache_hit_tokens: count,
  })
  .transform((usage) => ({
    inputTokens: usage.prompt_tokens,
    cachedTokens: usage.prompt_tokens_details?.cached_tokens ?? usage.prompt_cache_hit_tokens,
    outputTokens: usage.completion_tokens,
  }))
  .nullish();

const wireChoice = z.object({ finish_reason: z.string().nullish(), error: z.unknown().optional() });

const wireCompletion = z.object({
  choices: z.array(wireChoice.extend({ message: wirePart })).min(1),
  usage: wireUsage,
});

const wireChunk = z.object({
  choices: z.array(wireChoice.extend({ delta: wirePart.nullish() })).nullish(),
  usage: wireUsage,
});

type WireCall = z.infer<typeof wireCall>;
type WirePart = z.infer<typeof wirePart>;

/** OpenRouter reports an error inside a 200 once the model has begun. */
function throwErrorIn(holder: unknown): void {
  if (isJsonObject(holder) && isJsonObject(holder.error)) {
    throw new APIError(undefined, holder.error, undefined, undefined);
  }
}

function addToCall(call: ToolCall, piece: WireCall): ToolCall {
  const args = piece.function?.arguments ?? '';
  call.id ||= piece.id ?? '';
  call.name ||= piece.function?.name ?? '';
  // Some llama.cpp builds give the arguments as an object.
  call.arguments += typeof args === 'string' ? args : JSON.stringify(args);
  call.extraContent ??= piece.extra_content ?? undefined;
  return call;
}

function emptyCall(): ToolCall {
  return { id: '', name: '', arguments: '' };
}

/** OpenRouter streams each block of reasoning in pieces, and wants it back whole. */
function addDetail(details: JsonObject[], piece: JsonObject): void {
  const last = details.at(-1);
  const field = piece.type === 'reasoning.summary' ? 'summary' : 'text';
  const isOfLast =
    last !== undefined &&
    last.type === piece.type &&
    last.index === piece.index &&
    piece.type !== 'reasoning.encrypted';
  if (!isOfLast) return void details.push(piece);
  const text = [last[field], piece[field]].filter((part) => typeof part === 'string').join('');
  Object.assign(last, piece, { [field]: text });
}

function addPart(reply: RawReply, part: WirePart): void {
  reply.text += part.content ?? '';
  reply.refusal += part.refusal ?? '';
  const { reasoning_content: reasoning, reasoning_details: details } = part;
  if (typeof reasoning !== 'string' && !details?.length) return;

  const fields: { reasoning_content?: string; reasoning_details?: JsonObject[] } =
    (reply.replay.fields ??= {});
  if (typeof reasoning === 'string') {
    fields.reasoning_content = (fields.reasoning_content ?? '') + reasoning;
  }
  for (const detail of details ?? []) addDetail((fields.reasoning_details ??= []), detail);
}

function emptyReply(): RawReply {
  return { text: '', refusal: '', calls: [], finishReason: null, usage: {}, replay: {} };
}

export function readCompletion(body: unknown): RawReply {
  throwErrorIn(body);
  const completion = wireCompletion.safeParse(body).data;
  const choice = completion?.choices[0];
  if (!choice) throw unreadableReply();
  throwErrorIn(choice);

  const reply = emptyReply();
  addPart(reply, choice.message);
  return {
    ...reply,
    calls: (choice.message.tool_calls ?? []).map((call) => addToCall(emptyCall(), call)),
    finishReason: choice.finish_reason ?? null,
    usage: completion.usage ?? {},
  };
}

/** Gemini streams parallel calls under one index, or under none, and may leave their ids out. */
function startsNewCall(piece: WireCall, open: ToolCall): boolean {
  if (piece.id && open.id) return piece.id !== open.id;
  const repeatsName = Boolean(piece.function?.name) && open.name !== '';
  return repeatsName && (piece.index == null || open.arguments.trimEnd().endsWith('}'));
}

export async function readStream(
  stream: AsyncIterable<unknown>,
  onText: (piece: string) => void,
): Promise<RawReply> {
  const reply = emptyReply();
  const openAt = new Map<number | null, ToolCall>();

  for await (const body of stream) {
    const { choices, usage } = wireChunk.parse(body);
    const [choice] = choices ?? [];
    throwErrorIn(choice);
    reply.usage = usage ?? reply.usage;
    reply.finishReason = choice?.finish_reason || reply.finishReason;
    if (!choice?.delta) continue;

    addPart(reply, choice.delta);
    if (choice.delta.content) onText(choice.delta.content);
    for (const piece of choice.delta.tool_calls ?? []) {
      const open = piece.index == null ? reply.calls.at(-1) : openAt.get(piece.index);
      const call = open && !startsNewCall(piece, open) ? open : emptyCall();
      if (call !== open) reply.calls.push(call);
      openAt.set(piece.index ?? null, addToCall(call, piece));
    }
  }

  // The SDK ends a dropped or aborted stream as if it were complete.
  if (reply.finishReason === null) throw unreadableReply();
  return reply;
}
