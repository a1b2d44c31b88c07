/** What makes a model's calls fit to be sent back, to it or to another model. */
import { randomBytes } from 'node:crypto';
import { isJsonObject, parseJson } from '../../text/json.js';
import { toStorable } from '../../text/text.js';
import type { Model, RawReply, Replay, ToolCall } from '../types.js';

export function authorOf({ provider, name }: Model): string {
  return `${provider.id ?? new URL(provider.baseUrl).host} ${name}`;
}

function replayOf({ calls, replay }: RawReply, model: Model): Replay | undefined {
  const signature = calls[0]?.extraContent;
  const hasExtras = calls.some((call) => call.extraContent !== undefined);
  if (!hasExtras && !replay.fields && !replay.items) return undefined;
  return { author: authorOf(model), ...replay, signature };
}

/** A missing, repeated or long id would be refused in later requests. */
export function toReplayable(reply: RawReply, model: Model): ToolCall[] {
  const replay = replayOf(reply, model);
  const seen = new Set<string>();
  return reply.calls.map((call) => {
    const isUsable = /^[\w-]{1,40}$/.test(call.id) && !seen.has(call.id);
    seen.add(call.id);
    return {
      ...call,
      id: isUsable ? call.id : `call_${randomBytes(12).toString('hex')}`,
      name: toStorable(call.name).slice(0, 128),
      arguments: toStorable(call.arguments),
      replay,
    };
  });
}

/** The call as this model may be sent it. */
export function asSentTo(model: Model, call: ToolCall): ToolCall {
  const isOwn = !call.replay || call.replay.author === authorOf(model);
  return {
    ...(isOwn && call),
    id: call.id,
    // A name that the model invented can break the rule for names.
    name: /^[\w-]{1,64}$/.test(call.name) ? call.name : 'unknown',
    // Ollama refuses a replayed call whose arguments are not JSON.
    arguments: isJsonObject(parseJson(call.arguments)) ? call.arguments : '{}',
  };
}
