import { digitsOf } from '../detectors/scanning/patterns.js';
import { withoutOverlaps } from '../detectors/scanning/spans.js';
import { memoize } from '../platform/memoize.js';
import type { ChatMessage, ChatRequest } from '../platform/model/types.js';
import { findData, type FoundDatum } from './find-data.js';
import type { Datum, HiddenData } from './kinds.js';
import { replaceSpans, rewriteText, type Rewrite } from './rewrite-text.js';
import type { Tokens } from './tokens.js';

/** A text this short may be the bare answer to a question: "Qual a sua senha?", "Sol2024". */
const MAX_ANSWER_LENGTH = 80;
/** The judge and the summary get the conversation as JSON. */
const SAID_KEYS = new Set(['', 'text']);
const LAST_QUESTION = /([^.!?\n]{3,120})\?[^?]{0,80}$/;
/** A shorter value, such as a security code, may also be a price or a street number. */
const MIN_UNMISTAKABLE_LENGTH = 6;
const NUMBER = /(?<!\d)\d(?:[ ./-]?\d){5,18}(?!\d)/g;
const WORD = /[^\s:=,;?()"'“”]*[^\s:=,;?()"'“”.]/g;

export function textsOf(message: ChatMessage): string[] {
  return message.role === 'calls' ? message.calls.map((call) => call.arguments) : [message.text];
}

/** Reads the texts of a request in order, each in the light of its key or of the question before it. */
function reader(kinds: readonly HiddenData[]): (prose: string, key: string) => FoundDatum[] {
  let question = '';
  return (prose, key) => {
    const isShort = prose.length <= MAX_ANSWER_LENGTH;
    const mayAnswer = isShort && question !== '' && SAID_KEYS.has(key) && /\d/.test(prose);
    const asAnswer = mayAnswer ? findData(prose, kinds, question) : [];
    const found = [
      ...findData(prose, kinds, isShort ? key : ''),
      ...asAnswer.filter(({ value }) => /\d/.test(value)),
    ];
    const asked = prose.includes('?') ? LAST_QUESTION.exec(prose.slice(-200))?.[1] : undefined;
    // It lasts, since a clock's note or a field of JSON may stand between it and its answer.
    if (asked) question = asked;
    return found.length > 1 ? withoutOverlaps(found) : found;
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
function dataInMessages(messages: ChatMessage[], kinds: readonly HiddenData[]): Datum[] {
  const data: Datum[] = [];
  let talk: string[] = [];
  for (const message of messages) {
    if (message.role === 'tool') {
      data.push(...dataIn(talk, kinds), ...dataInResult(message.text, kinds.join()));
      talk = [];
    } else if (message.role !== 'system') talk.push(...textsOf(message));
  }
  return [...data, ...dataIn(talk, kinds)];
}

function spellingsOf({ value, written }: Datum): string[] {
  return /\p{L}/u.test(value)
    ? [value, written]
    : [value, written, digitsOf(written)].filter(Boolean);
}

function noteOn(example: string): string {
  return `Personal data appears as tokens such as ${example}. A token stands for a real value that was given in full, so never ask for that value again. Wherever the value is needed, in a function's arguments too, write its token exactly as it is, and the system puts the value back. Never make a token up.`;
}

/** Gives each datum a token, and the messages with the tokens in place. */
export function hideMessages(
  { messages, operatorTexts = [] }: ChatRequest,
  kinds: readonly HiddenData[],
  tokens: Tokens,
): ChatMessage[] {
  const data = dataInMessages(messages, kinds);
  if (data.length === 0) return messages;
  const ofOperator = new Set(dataIn(operatorTexts, kinds).map(({ value }) => value));
  const bySpelling = new Map<string, string>();
  for (const datum of data.filter(({ value }) => !ofOperator.has(value))) {
    tokens.add(datum);
    for (const spelling of spellingsOf(datum)) {
      bySpelling.set(spelling, tokens.tokenOf(datum.value) ?? '');
    }
  }
  const example = tokens.first;
  if (example === undefined) return messages;

  /** A value that was told by its label once needs none where it comes again. */
  const hideKnown = (prose: string): string => {
    const known = (found: string, spelling = found): string =>
      (found.length >= MIN_UNMISTAKABLE_LENGTH &&
        /[^\p{L}]/u.test(found) &&
        bySpelling.get(spelling)) ||
      found;
    return prose
      .replace(NUMBER, (number) => known(number, digitsOf(number)))
      .replace(WORD, (word) => known(word));
  };
  const read = reader(kinds);
  const hide: Rewrite = (prose, key) => {
    const found = read(prose, key).filter(({ value }) => tokens.tokenOf(value));
    return hideKnown(replaceSpans(prose, found, ({ value }) => tokens.tokenOf(value) ?? ''));
  };
  // The arguments of an earlier call hold, whole, the values that were put back in them.
  const hideArgument: Rewrite = (prose, key) => bySpelling.get(prose) ?? hide(prose, key);

  return messages.map((message) => {
    if (message.role !== 'system') {
      return rewriteMessage(message, message.role === 'calls' ? hideArgument : hide);
    }
    // A rerun's guidance may quote the withheld draft.
    return { ...message, text: `${hideKnown(message.text)}\n\n${noteOn(example)}` };
  });
}
