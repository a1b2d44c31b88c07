import type { Brief } from '../../agents/agent.js';
import type { Conversation } from '../../conversations/conversation.js';
import type { Source, TurnEvidence, Utterance } from '../../guardrails/evidence.js';
import { describeMoment, type Moment } from '../../platform/time/local-time.js';
import type { ChatMessage, Markers } from '../../platform/model/types.js';
import type { Correction } from '../turn.js';
import { isSaid, type AnsweredCall, type Entry, type Said } from './entries.js';
import type { Memory } from './history.js';
import { CLOCK_PREFIX, HEADINGS, markersWith, TEAM_PREFIX } from './markers.js';
import { systemText } from './system-text.js';

interface Parts {
  agent: Brief;
  conversation: Pick<Conversation, 'mode' | 'returnedAtPosition'>;
  now: Moment;
  memory: Memory;
  /** This turn's trigger calls. */
  steps: AnsweredCall[][];
  corrections: Correction[];
}

/** Both are made from the same parts, so a draft is reviewed against just what its model saw. */
export interface Prompt {
  messages: ChatMessage[];
  markers: Markers;
  evidence: TurnEvidence;
}

function toResultMessage({ call, report, directive }: AnsweredCall): ChatMessage {
  const text = directive ? `${report}\n\n${HEADINGS.directive} ${directive}` : report;
  return { role: 'tool', callId: call.id, text };
}

function toMessages(entry: Entry): ChatMessage[] {
  if (!isSaid(entry)) {
    return [{ role: 'calls', calls: entry.map(({ call }) => call) }, ...entry.map(toResultMessage)];
  }
  const text = entry.role === 'team' ? `${TEAM_PREFIX} ${entry.text}` : entry.text;
  return [{ role: entry.role === 'contact' ? 'user' : 'assistant', text }];
}

export function toUtterance({ role, text }: Said): Utterance {
  return { role, text };
}

function quoteSubject(subject: Said[]): ChatMessage[] {
  if (subject.length === 0) return [];
  const quoted = JSON.stringify(subject.map(toUtterance));
  return [
    { role: 'user', text: `The conversation with the contact that I will ask about:\n${quoted}` },
  ];
}

function toSource({ call, arguments: args, report }: AnsweredCall): Source {
  return { trigger: call.name, arguments: args, result: report };
}

function toEvidence({ now, memory, steps }: Parts, said: Said[]): TurnEvidence {
  const earlierCalls = memory.history.flatMap((entry) => (isSaid(entry) ? [] : entry));
  const calls = steps.flat();
  return {
    now,
    conversation: said.map(toUtterance),
    directives: calls.flatMap(({ directive, configTexts }) =>
      [directive ?? [], configTexts].flat(),
    ),
    sources: [
      ...earlierCalls.map((call) => ({ ...toSource(call), isFromEarlierTurn: true })),
      ...calls.map(toSource),
    ],
  };
}

export function buildPrompt(parts: Parts): Prompt {
  const { agent, conversation, now, memory, steps, corrections } = parts;
  const said = [...memory.history.filter(isSaid), ...memory.burst];
  const clockNote = `${CLOCK_PREFIX} It is now ${describeMoment(now)}.`;

  const { mode, returnedAtPosition } = conversation;
  const oldestPosition = said[0]?.position ?? 0;
  const system = systemText(agent, {
    isCopilot: mode === 'COPILOT',
    // Said for as long as the handoff is, or borders on, what the model can see.
    isBackFromTeam: returnedAtPosition !== null && returnedAtPosition + 1 >= oldestPosition,
    // A warning lasts as long as its message: a datum not to be repeated stays in history.
    warnings: [...new Set(said.flatMap(({ warnings }) => warnings))],
    corrections,
  });
  return {
    messages: [
      { role: 'system', text: system },
      ...quoteSubject(memory.subject),
      ...memory.history.flatMap(toMessages),
      // After the history, since a provider caches a prompt only up to its first change.
      { role: 'user', text: clockNote },
      ...[...memory.burst, ...steps].flatMap(toMessages),
    ],
    markers: markersWith(clockNote),
    evidence: toEvidence(parts, said),
  };
}
