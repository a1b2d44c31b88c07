import type { Message } from '../../conversations/message.js';
import type { InputCheck } from '../../guardrails/checks/check.js';
import { screenLocally, toScreened } from '../../guardrails/screening/screen-message.js';
import type { Active } from '../../guardrails/settings/guardrail.js';
import { groupBy } from '../../platform/database/batching.js';
import { estimateTokens } from '../../platform/model/model-client.js';
import { isSaid, type AnsweredCall, type Entry, type Said } from './entries.js';
import type { Past } from './load-past.js';

const ROLES = { CONTACT: 'contact', AGENT: 'agent', TEAM: 'team' } as const;
/** What a provider spends on a message besides its text. */
const TOKENS_PER_MESSAGE = 4;
/** Providers refuse an empty message, which is what stripping HTML can leave. */
const NO_TEXT = '(a message with no text)';

/** What the agent knows of the conversation as a turn begins. */
export interface Memory {
  history: Entry[];
  burst: Said[];
  subject: Said[];
}

type Stored = Message | AnsweredCall[];

/** Null for a message that must not reach the agent. */
function toSaid(message: Message, guardrails: Active<InputCheck>[]): Said | null {
  const { author, position, text } = message;
  if (author !== 'CONTACT') return { role: ROLES[author], position, text, warnings: [] };

  // No turn screened the messages that the team handled.
  const screened = message.screened ?? toScreened(text, screenLocally(text, guardrails));
  if (screened.isKeptFromAgent) return null;
  const readable = screened.text ?? text;
  const { warnings } = screened;
  return { role: 'contact', position, text: readable.trim() === '' ? NO_TEXT : readable, warnings };
}

/** A message that came during a turn is stored before that turn's reply, but belongs after it. */
function inOrderOfTurns({ earlier, stepsOfTurn }: Past): Stored[] {
  const turnOf = (message: Message): string => message.turnId ?? message.id;
  const messagesOf = groupBy(earlier, turnOf);
  return [...new Set(earlier.map(turnOf))].flatMap((turnId) => [
    ...messagesOf(turnId).filter(({ author }) => author === 'CONTACT'),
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

/** The latest entries that fit the budget, with no gap among them. */
function keepLatest(stored: Stored[], guardrails: Active<InputCheck>[], budget: number): Entry[] {
  const kept: Entry[] = [];
  let spent = 0;
  for (const item of stored.toReversed()) {
    const entry = Array.isArray(item) ? item : toSaid(item, guardrails);
    if (!entry) continue;
    spent += tokensOf(entry);
    if (spent > budget) break;
    kept.push(entry);
  }
  // Gemini refuses a call that follows no message.
  return kept.slice(0, kept.findLastIndex(isSaid) + 1).reverse();
}

/** The budget is for what came before. The turn's own messages are always whole. */
export function recall(past: Past, guardrails: Active<InputCheck>[], budget: number): Memory {
  return {
    history: keepLatest(inOrderOfTurns(past), guardrails, budget),
    burst: past.burst.flatMap((message) => toSaid(message, guardrails) ?? []),
    subject: keepLatest(past.subject, guardrails, budget).filter(isSaid),
  };
}
