import { neverLeft, wordsOf, type Message } from '../../conversations/message.js';
import { groupBy } from '../../platform/database/batching.js';
import { estimateTokens } from '../../platform/model/tokens.js';
import { cutToCharacters, isLongerThan } from '../../platform/text.js';
import { noteOn } from './content-notes.js';
import { isSaid, type AnsweredCall, type Entry, type Said } from './entries.js';
import { MAX_EARLIER_MESSAGES, type Past } from './load-past.js';
import { CUT_NOTE, NO_TEXT } from './markers.js';

const ROLES = { CONTACT: 'contact', AGENT: 'agent', TEAM: 'team' } as const;
/** What a provider spends on a message besides its text. */
const TOKENS_PER_MESSAGE = 4;
const MIN_CHARACTERS_KEPT = 1_000;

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
  if (!said || !isLongerThan(said.text, maxCharacters)) return said;
  return { ...said, text: `${cutToCharacters(said.text, maxCharacters)}\n${CUT_NOTE}` };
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
  return texts.reduce((sum, text) => sum + estimateTokens(text) + TOKENS_PER_MESSAGE, 0);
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

/** The budget is for what came before. The turn's own messages are always whole. */
export function recall(past: Past, budget: number): Memory {
  return {
    history: keepLatest(inOrderOfTurns(past), budget, past.earlier.length === MAX_EARLIER_MESSAGES),
    burst: asWritten(past.burst).flatMap((message) => toSaid(message) ?? []),
    subject: keepLatest(past.subject, budget).filter(isSaid),
  };
}
