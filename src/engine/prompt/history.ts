import { neverLeft, wordsOf, type Message } from '../../conversations/messages/message.js';
import type { Utterance } from '../../guardrails/evidence.js';
import { groupBy } from '../../platform/database/batching.js';
import { fitMessages, fitText, tokensIn } from '../../platform/model/fit-text.js';
import { cutToCharacters, isLongerThan } from '../../platform/text/text.js';
import { noteOn } from './content-notes.js';
import { isSaid, type AnsweredCall, type Entry, type Said } from './entries.js';
import { MAX_EARLIER_MESSAGES, type Past } from './load-past.js';
import { CUT_NOTE, NO_TEXT } from './markers.js';

const ROLES = { CONTACT: 'contact', AGENT: 'agent', TEAM: 'team' } as const;
/** What a provider spends on a message besides its text. */
const TOKENS_PER_MESSAGE = 4;
const MIN_CHARACTERS_KEPT = 1_000;
/** What a burst may take beside any budget: room for the longest message that WhatsApp sends. */
const FREE_BURST_TOKENS = 1_500;
/** Of the budget, what a large burst leaves for the history. */
const HISTORY_SHARE = 0.25;

/** What the agent knows of the conversation as a turn begins. */
export interface Memory {
  history: Entry[];
  burst: Said[];
  subject: Said[];
}

type Stored = Message | AnsweredCall[];

/** Null for a message that must not reach the agent. */
function toSaid(message: Message): Said | null {
  const { author, position, screened } = message;
  if (screened?.isKeptFromAgent || neverLeft(message)) return null;
  const words = screened?.text ?? wordsOf(message);
  const note = noteOn(message);
  const readable = note ? `${words}\n(${note})` : words;
  return {
    role: ROLES[author],
    position,
    text: readable.trim() === '' ? NO_TEXT : readable,
    warnings: screened?.warnings ?? [],
  };
}

/** So that one long paste does not push all that came before it out of the budget. */
function shortened(said: Said | null, budget: number): Said | null {
  // As many characters as the budget has tokens is under a third of it.
  const maxCharacters = Math.max(budget, MIN_CHARACTERS_KEPT);
  if (!said) return null;
  const text = isLongerThan(said.text, maxCharacters)
    ? `${cutToCharacters(said.text, maxCharacters)}\n${CUT_NOTE}`
    : said.text;
  // One character can be an emoji, or carry hundreds of accents.
  return { ...said, text: fitText(text, maxCharacters / 2) };
}

/** Those of one second keep the order in which they came. */
function asWritten(burst: Message[]): Message[] {
  const timeOf = ({ writtenAt }: Message): number => writtenAt?.getTime() ?? 0;
  const isFromChannel = burst.every(({ writtenAt }) => writtenAt !== null);
  return isFromChannel ? burst.toSorted((a, b) => timeOf(a) - timeOf(b)) : burst;
}

/** A message that came during a turn is stored before that turn's reply, but belongs after it. */
function inOrderOfTurns({ earlier, stepsOfTurn }: Past): Stored[] {
  const turnOf = (message: Message): string => message.turnId ?? message.id;
  const messagesOf = groupBy(earlier, turnOf);
  return [...new Set(earlier.map(turnOf))].flatMap((turnId) => [
    ...asWritten(messagesOf(turnId).filter(({ author }) => author === 'CONTACT')),
    ...(stepsOfTurn.get(turnId) ?? []),
    ...messagesOf(turnId).filter(({ author }) => author !== 'CONTACT'),
  ]);
}

function tokensOf(entry: Entry): number {
  const texts = isSaid(entry)
    ? [entry.text]
    : entry.flatMap(({ call, report }) => [call.name + call.arguments, report]);
  return texts.reduce((sum, text) => sum + tokensIn(text) + TOKENS_PER_MESSAGE, 0);
}

/**
 * A history that lost its oldest message every turn could never be read from a provider's cache.
 * So it starts at the roundest position in its oldest quarter, which stays the same for many turns.
 */
function fromSteadyStart(entries: Entry[]): Entry[] {
  const roundness = (entry: Entry): number =>
    isSaid(entry) ? entry.position & -entry.position : 0;
  const oldest = entries.slice(0, Math.ceil(entries.length / 4)).map(roundness);
  return entries.slice(oldest.indexOf(Math.max(...oldest)));
}

/** The latest entries that fit the budget, with no gap among them. */
function keepLatest(stored: Stored[], budget: number, hasOlder = false): Entry[] {
  const kept: Entry[] = [];
  let spent = 0;
  for (const item of stored.toReversed()) {
    const entry = Array.isArray(item) ? item : shortened(toSaid(item), budget);
    if (!entry) continue;
    spent += tokensOf(entry);
    if (spent > budget) break;
    kept.push(entry);
  }
  // Gemini refuses a call that follows no message.
  const entries = kept.slice(0, kept.findLastIndex(isSaid) + 1).reverse();
  return hasOlder || spent > budget ? fromSteadyStart(entries) : entries;
}

function totalOf(entries: Entry[]): number {
  return entries.reduce((sum, entry) => sum + tokensOf(entry), 0);
}

/** An ordinary burst comes on top of the budget. A large one shares it with the history. */
export function recall(past: Past, budget: number): Memory {
  const historyWithin = (tokens: number): Entry[] =>
    keepLatest(inOrderOfTurns(past), tokens, past.earlier.length === MAX_EARLIER_MESSAGES);
  const history = historyWithin(budget);
  const reserved = Math.min(totalOf(history), Math.floor(budget * HISTORY_SHARE));
  const written = asWritten(past.burst).flatMap((message) => toSaid(message) ?? []);
  const burst = fitMessages(written, Math.max(budget - reserved, FREE_BURST_TOKENS));
  const spent = totalOf(burst);
  const fits = spent <= FREE_BURST_TOKENS || spent + totalOf(history) <= budget;
  return {
    history: fits ? history : historyWithin(budget - spent),
    burst,
    subject: keepLatest(past.subject, budget).filter(isSaid),
  };
}

/** For a conversation that an external agent reports. Its last messages from the contact are the burst. */
export function fitReported(said: Utterance[], budget: number): Utterance[] {
  const burstStart = said.findLastIndex(({ role }) => role !== 'contact') + 1;
  const forBurst = Math.max(budget * (1 - HISTORY_SHARE), FREE_BURST_TOKENS);
  const burst = fitMessages(said.slice(burstStart), forBurst);
  const spent = burst.reduce((sum, { text }) => sum + tokensIn(text), 0);
  const left = Math.max(budget + FREE_BURST_TOKENS - spent, FREE_BURST_TOKENS);
  return [...fitMessages(said.slice(0, burstStart), left), ...burst];
}
