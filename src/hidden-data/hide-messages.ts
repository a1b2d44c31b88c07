import {
  isInterjection,
  MAX_ANSWER_LENGTH,
  readAsSecret,
  secretsAskedIn,
} from '../detectors/personal-data/requests.js';
import { withoutOverlaps } from '../detectors/scanning/spans.js';
import { memoize } from '../platform/memoize.js';
import type { ChatMessage, ChatRequest } from '../platform/model/types.js';
import { findData, type FoundDatum } from './find-data.js';
import { type Datum, type HiddenData, KIND_OF_TYPE } from './kinds.js';
import { KnownData } from './known-data.js';
import { replaceSpans, rewriteText, type Rewrite } from './rewrite-text.js';
import type { Tokens } from './tokens.js';

const REQUEST_LENGTH = 120;
/** The judge and the summary get the conversation as JSON. */
const SAID_KEYS = new Set(['', 'text', 'message']);
/** Neither "ok" nor one of Crivo's own notes, which may stand between a request and its answer. */
const MAY_BE_REQUEST = /^(?!\[(?!Equipe))[^]*?\p{L}{2}(?: \p{L}{2}|[?:])/u;
const ASKS = /\b(?:qual|inform[ea]|digit[ea]|envi[ea]|mand[ea]|pass[ea]|diga|what|enter)\b/i;
const COURTESY = /(?:,? por (?:favor|gentileza))?[^\p{L}]{0,8}$/iu;

export function textsOf(message: ChatMessage): string[] {
  return message.role === 'calls' ? message.calls.map((call) => call.arguments) : [message.text];
}

/** Reads a conversation's texts in order, each in the light of its key or of what was last asked. */
function reader(kinds: readonly HiddenData[]): (prose: string, key: string) => FoundDatum[] {
  let request = '';
  let secretLabels: string[] = [];
  return (prose, key) => {
    if (key === 'role' && /^[a-z]+$/.test(prose)) return [];
    const isShort = prose.length <= MAX_ANSWER_LENGTH;
    const found = findData(prose, kinds, isShort ? key : '');
    if (!SAID_KEYS.has(key)) return found;

    // Any word could be a password, so one with no digit must stand alone, and have been asked for.
    const isOneWord = /^\S+$/.test(prose) && ASKS.test(request);
    const mayAnswer = isShort && request !== '' && (/\d/.test(prose) || isOneWord);
    const asAnswer = mayAnswer ? findData(prose, kinds, request.replace(COURTESY, '')) : [];
    const secrets = secretLabels
      .flatMap((label) => readAsSecret(label, prose))
      .filter(
        ({ type, certainty }) => certainty === 'certain' && kinds.includes(KIND_OF_TYPE[type]),
      );
    if (MAY_BE_REQUEST.test(prose.slice(0, 400))) {
      request = prose.slice(-REQUEST_LENGTH);
      const asked = secretsAskedIn(prose);
      if (asked.length > 0 || !isInterjection(prose)) secretLabels = asked;
    }
    const answers = [...asAnswer, ...secrets];
    return answers.length > 0 ? withoutOverlaps([...found, ...answers]) : found;
  };
}

function rewriteMessage(message: ChatMessage, rewrite: Rewrite): ChatMessage {
  if (message.role !== 'calls') return { ...message, text: rewriteText(message.text, rewrite) };
  const calls = message.calls.map((call) => {
    return { ...call, arguments: rewriteText(call.arguments, rewrite) };
  });
  return { ...message, calls };
}

function dataIn(texts: readonly string[], kinds: readonly HiddenData[]): Datum[] {
  const data: Datum[] = [];
  const read = reader(kinds);
  const collect: Rewrite = (prose, key) => {
    for (const { type, value, start, end } of read(prose, key)) {
      data.push({ type, value, written: prose.slice(start, end) });
    }
    return prose;
  };
  for (const text of texts) rewriteText(text, collect);
  return data;
}

/** A result has hundreds of fields, and comes again in each request of its conversation. */
const dataInResult = memoize((text: string, kinds: string) =>
  dataIn([text], kinds.split(',') as HiddenData[]),
);

/** In order of appearance. */
function dataInMessages(
  messages: ChatMessage[],
  kinds: readonly HiddenData[],
  earlierTexts: string[],
): Datum[] {
  const data: Datum[] = [];
  let talk = [...earlierTexts];
  for (const message of messages) {
    if (message.role === 'tool') {
      data.push(...dataIn(talk, kinds), ...dataInResult(message.text, kinds.join()));
      talk = [];
    } else if (message.role !== 'system') talk.push(...textsOf(message));
  }
  return [...data, ...dataIn(talk, kinds)];
}

function noteOn(example: string): string {
  return `Personal data appears as tokens such as ${example}. A token stands for a real value that was given in full, so never ask for that value again. Wherever the value is needed, in a function's arguments too, write its token exactly as it is, and the system puts the value back. Never make a token up.`;
}

/** Gives each datum a token, and the messages with the tokens in place. */
export function hideMessages(
  { messages, operatorTexts = [], earlierTexts = [] }: ChatRequest,
  kinds: readonly HiddenData[],
  tokens: Tokens,
): ChatMessage[] {
  const data = dataInMessages(messages, kinds, earlierTexts);
  if (data.length === 0) return messages;
  const ofOperator = new Set(dataIn(operatorTexts, kinds).map(({ value }) => value));
  const hidden = data.filter(({ value }) => !ofOperator.has(value));
  for (const datum of hidden) tokens.add(datum);
  const example = tokens.first;
  if (example === undefined) return messages;

  const known = new KnownData(hidden, tokens, operatorTexts);
  const read = reader(kinds);
  for (const text of earlierTexts) read(text, '');
  const hide: Rewrite = (prose, key) => {
    const found = read(prose, key).filter(({ value }) => tokens.tokenOf(value));
    return known.hideIn(replaceSpans(prose, found, ({ value }) => tokens.tokenOf(value) ?? ''));
  };
  // The arguments of an earlier call hold, whole, the values that were put back in them.
  const hideArgument: Rewrite = (prose, key) => known.tokenOf(prose) ?? hide(prose, key);

  return messages.map((message) => {
    if (message.role !== 'system') {
      return rewriteMessage(message, message.role === 'calls' ? hideArgument : hide);
    }
    // A rerun's guidance may quote the withheld draft.
    return { ...message, text: `${known.hideIn(message.text)}\n\n${noteOn(example)}` };
  });
}
