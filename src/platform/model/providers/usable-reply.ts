/** The one place where a model's output becomes something that Crivo may act on or send. */
import { escapeRegExp, toStorable } from '../../text.js';
import { ModelError, unreadableReply } from '../model-error.js';
import type { ChatRequest, Markers, Model, ModelReply, RawReply } from '../types.js';
import { hasCallMarkup } from './call-text.js';
import { withoutReasoning } from './reasoning-text.js';
import { toReplayable } from './replay.js';

/** Models copy a label in bold, in another case or with a colon. */
function withoutLabels(text: string, { labels }: Markers): string {
  if (labels.length === 0) return text;
  const label = `(?:${labels.map(escapeRegExp).join('|')})`;
  return text.replace(new RegExp(`([*_]{1,2})${label}:?\\1:? ?|${label}:? ?`, 'gi'), '');
}

function hasHeading(text: string, { headings }: Markers): boolean {
  const lowered = text.toLowerCase();
  return headings.some((heading) => lowered.includes(heading.toLowerCase()));
}

/** The names that a call written as text could have. A rerun is not offered those it has used. */
export function toolNamesIn({ tools = [], messages }: ChatRequest): string[] {
  const called = messages.flatMap((message) => (message.role === 'calls' ? message.calls : []));
  return [...new Set([...tools, ...called].map(({ name }) => name))].filter(Boolean);
}

function throwIfUnfinished({ refusal, finishReason }: RawReply): void {
  if (refusal !== '' || finishReason === 'content_filter') {
    throw new ModelError('O modelo se recusou a responder.', false, 'refusal');
  }
  if (finishReason === 'length' || finishReason === 'model_length') {
    const message = 'A resposta do modelo foi cortada pelo limite de tokens.';
    throw new ModelError(message, false, 'cut_off');
  }
  if (finishReason === 'error' || finishReason === 'insufficient_system_resource') {
    throw unreadableReply();
  }
}

/** A verdict may quote markup, which must not be taken for the model's own. */
function jsonText(text: string): string {
  return text.trimStart().startsWith('{') ? text : withoutReasoning(text);
}

/** Throws a ModelError unless the reply has text or calls. */
export function toUsableReply(raw: RawReply, request: ChatRequest, model: Model): ModelReply {
  throwIfUnfinished(raw);
  const { markers = { labels: [], headings: [] }, format, mayBeEmpty } = request;
  // A rich message's text is among its call's arguments.
  const calls = toReplayable(raw, model).map((call) => ({
    ...call,
    arguments: withoutLabels(call.arguments, markers),
  }));
  const stored = toStorable(raw.text);
  const text = withoutLabels(format ? jsonText(stored) : withoutReasoning(stored), markers).trim();
  if (calls.length > 0) return { text: '', calls };

  if (text === '' && !mayBeEmpty) {
    throw new ModelError('O modelo deu uma resposta vazia.', true, 'empty');
  }
  if (!format && hasCallMarkup(text, toolNamesIn(request))) {
    throw new ModelError('O modelo escreveu a chamada de um gatilho como texto.', true, 'markup');
  }
  if (hasHeading(text, markers)) {
    throw new ModelError('O modelo repetiu instruções internas na resposta.', true, 'markup');
  }
  return { text, calls };
}
