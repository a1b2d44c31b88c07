/** The one place where a model's output becomes something that Crivo may act on or send. */
import { isJsonObject, parseJson } from '../../text/json.js';
import { escapeRegExp, toStorable } from '../../text/text.js';
import { ModelError, unreadableReply } from '../model-error.js';
import type { ChatRequest, Markers, Model, ModelReply, RawReply } from '../types.js';
import { hasCallMarkup } from './call-text.js';
import { markersIn, withoutReasoning } from './reasoning-text.js';
import { toReplayable } from './replay.js';

/** Models copy a label in bold, in another case or with a colon. */
function withoutLabels(text: string, { labels }: Markers): string {
  if (labels.length === 0) return text;
  const label = `(?:${labels.map(escapeRegExp).join('|')})`;
  return text.replace(new RegExp(`([*_]{1,2})${label}:?\\1:? ?|${label}:? ?`, 'gi'), '');
}

function hasHeading(text: string, { headings }: Markers): boolean {
  // A heading may be one only at the start of a line.
  const lowered = `\n${text.toLowerCase()}`;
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

/** A verdict may quote markup, which is escaped so that it is not taken for the model's own. */
function jsonText(text: string): string {
  if (text.trimStart().startsWith('{')) return text;
  const escape = (value: string): string =>
    value.replaceAll('<', '\\u003c').replaceAll('[', '\\u005b');
  return withoutReasoning(text.replace(/": ?"(?:[^"\\\n]|\\.)*"/g, escape));
}

const HTML_TAGS =
  'a|b|i|u|s|p|q|h\\d|em|strong|small|mark|del|ins|su[bp]|span|div|code|pre|blockquote|[ou]l|li|' +
  't(?:able|head|body|[rhd]|itle)|script|style|svg|iframe|form|button|html|head|body';
/** Whatever such a tag holds, it is not written for a contact. */
const UNKNOWN_CLOSING_TAG = new RegExp(`</(?!(?:${HTML_TAGS})>)\\p{L}[\\p{L}\\d_:-]{0,40}>`, 'iu');

function hasInternalText(text: string, markers: Markers): boolean {
  return UNKNOWN_CLOSING_TAG.test(text) || hasHeading(text, markers);
}

/** Arguments may hold any markup that a service takes, but a rich message's reach the contact. */
function hasInternalArgument(json: string, markers: Markers): boolean {
  return hasHeading(json, markers) || [...markersIn(json)].some(({ role }) => role === 'CLOSE');
}

function repeatedInternalText(): ModelError {
  return new ModelError('O modelo repetiu instruções internas na resposta.', true, 'markup');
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
  if (calls.some((call) => hasInternalArgument(call.arguments, markers)))
    throw repeatedInternalText();
  if (calls.length > 0) return { text: '', calls };

  if (text === '' && !mayBeEmpty) {
    throw new ModelError('O modelo deu uma resposta vazia.', true, 'empty');
  }
  if (format) return { text, calls };

  const toolNames = toolNamesIn(request);
  const isBareArguments = toolNames.length > 0 && isJsonObject(parseJson(text));
  if (isBareArguments || hasCallMarkup(text, toolNames)) {
    throw new ModelError('O modelo escreveu a chamada de um gatilho como texto.', true, 'markup');
  }
  if (hasInternalText(text, markers)) throw repeatedInternalText();
  return { text, calls };
}
