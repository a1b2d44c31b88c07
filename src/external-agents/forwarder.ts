/** Sends a turn's screened messages to an EXTERNAL agent's URL, and takes its answer as the draft. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { ConfiguredAgent } from '../agents/agent-version.js';
import type { ConversationStore } from '../conversations/conversation-store.js';
import type { Forwarding } from '../engine/dependencies.js';
import type { HeldTurn } from '../engine/held-turn.js';
import { isSaid, type Said } from '../engine/prompt/entries.js';
import { recall, type Memory } from '../engine/prompt/history.js';
import { toUtterance } from '../engine/prompt/prompt.js';
import { Timeline } from '../engine/prompt/timeline.js';
import { attemptOf, correctionText, type TurnRecord } from '../engine/turn.js';
import type { TurnState, Writer, Written } from '../engine/loop/ports.js';
import { newId } from '../platform/ids.js';
import { retryPause } from '../platform/jobs/backoff.js';
import { OutboundError, type OutboundResponse } from '../platform/outbound/http.js';
import { signatureHeaders } from '../platform/outbound/signature.js';
import type { Platform } from '../platform/platform.js';
import { toSources } from './requests/fields.js';
import { readAnswer } from './agent-answer.js';
import type { ExternalAgents } from './external-agents.js';
import type { ExternalSettings } from './external-settings.js';

const PAUSES_MS = [300, 1_000];
const NOT_TAKEN = [429, 503];
const ASKED_FOR_TEAM = 'O agente passou a conversa para a equipe.';

interface Dependencies extends Pick<Platform, 'http' | 'timings'> {
  conversations: ConversationStore;
  externalAgents: ExternalAgents;
}

/** The agent may act on what it is sent, so it is asked again only if that cannot happen twice. */
function mayAskAgain(outcome: OutboundResponse | OutboundError, idempotent: boolean): boolean {
  if (outcome instanceof OutboundError) {
    return outcome.reason !== 'blocked' && (!outcome.mayHaveArrived || idempotent);
  }
  // After a redirect to its result, the agent has taken the message, whatever that page says.
  if (outcome.isFollowUp && !idempotent) return false;
  return NOT_TAKEN.includes(outcome.status) || (idempotent && outcome.status >= 500);
}

type Asked = Pick<TurnState, 'record' | 'ending'>;

function failed(record: TurnRecord, detail: string): Asked {
  return { record, ending: { handoff: { reason: 'EXTERNAL_AGENT', detail } } };
}

/** A message as the request documents it, without the review's marks. */
function toLine({ role, text }: Said): object {
  return { role, text };
}

class Forwarder {
  constructor(
    private readonly deps: Dependencies,
    private readonly turn: HeldTurn,
    private readonly agent: ConfiguredAgent,
  ) {}

  readonly write: Writer = async (state) => {
    const now = { at: new Date().toISOString(), timeZone: this.agent.timeZone };
    const timeline = new Timeline(now, this.turn.conversation.resolvedAt);
    const memory = recall(state.past, this.agent.historyTokens, timeline);
    const { record, ending }: Asked = state.record.draft
      ? state
      : await this.forward(state.record, memory);
    if (!record.draft) return { record, ending };

    const { sources = [], asksForTeam = false } = record.forwarded ?? {};
    const written: Written = {
      draft: record.draft,
      parts: asksForTeam ? [{ status: 'WAITING_TEAM', reason: ASKED_FOR_TEAM }] : [],
      evidence: {
        now,
        conversation: [...memory.history.filter(isSaid), ...memory.burst].map(toUtterance),
        directives: [],
        sources,
      },
    };
    return { record, written };
  };

  /** Gives a record with the draft, or an ending. */
  private async forward(before: TurnRecord, memory: Memory): Promise<Asked> {
    const settings = await this.deps.externalAgents.settingsOf(this.agent.id);
    if (settings.url === null)
      return failed(before, 'O agente externo não tem um endereço configurado.');

    const attempt = attemptOf(before);
    const earlier = before.forwarded;
    if (earlier?.attempt === attempt && !settings.idempotent) {
      return failed(
        before,
        'O servidor parou enquanto esperava o agente externo, que pode já ter agido.',
      );
    }
    const begun = { attempt, sources: earlier?.sources ?? [], asksForTeam: false };
    const record = { ...before, forwarded: begun };
    // Stores that the request is about to leave.
    if (!(await this.turn.confirm(record))) return { record, ending: {} };

    const text = JSON.stringify(await this.request(record, memory));
    const outcome = await this.post(
      settings,
      new URL(settings.url),
      `${this.turn.id}_${attempt}`,
      text,
    );
    const answer = readAnswer(outcome);
    if ('failure' in answer) {
      // A message that never got there may be sent again, if the conversation comes back.
      const neverArrived = outcome instanceof OutboundError && !outcome.mayHaveArrived;
      return failed(neverArrived ? before : record, answer.failure);
    }
    const { reply, sources, handOff } = answer;
    if (!reply)
      return { record, ending: { handoff: { reason: 'AGENT_REQUEST', detail: ASKED_FOR_TEAM } } };
    const forwarded = {
      attempt,
      sources: toSources(sources, begun.sources),
      asksForTeam: handOff === true,
    };
    return { record: { ...record, forwarded, draft: { id: newId(), text: reply } } };
  }

  private async post(
    settings: ExternalSettings,
    url: URL,
    id: string,
    text: string,
  ): Promise<OutboundResponse | OutboundError> {
    const { http, externalAgents, timings } = this.deps;
    const deadline = Date.now() + settings.timeoutMs;

    for (let tries = 1; ; tries += 1) {
      const headers = signatureHeaders(externalAgents.secretOf(settings), id, text);
      const body = { type: 'application/json', text };
      const timeoutMs = Math.max(deadline - Date.now(), 1);
      const outcome = await http
        .send({ method: 'POST', url, headers, body, timeoutMs })
        .catch((error: unknown) => {
          if (error instanceof OutboundError) return error;
          throw error;
        });
      const pauseMs = mayAskAgain(outcome, settings.idempotent)
        ? retryPause(timings, PAUSES_MS, tries)
        : undefined;
      if (pauseMs === undefined || Date.now() + pauseMs >= deadline) return outcome;
      await sleep(pauseMs);
    }
  }

  private async request(record: TurnRecord, { history, burst, subject }: Memory): Promise<object> {
    const { conversation } = this.turn;
    const earlier = history.filter(isSaid);
    const contact = await this.deps.conversations.contactOf(conversation);
    const { id, externalId, name, phone, email } = contact ?? {};
    return {
      agentId: this.agent.id,
      conversationId: conversation.id,
      mode: conversation.mode,
      test: conversation.mode === 'TEST',
      contact: contact && { id, externalId, name, phone, email },
      message: burst.map(({ text }) => text).join('\n'),
      history: earlier.map(toLine),
      about: conversation.aboutId === null ? undefined : subject.map(toLine),
      warnings: [...new Set([...earlier, ...burst].flatMap(({ warnings }) => warnings))],
      attempt: attemptOf(record),
      guidance: record.corrections?.map(correctionText).join('\n') ?? null,
    };
  }
}

export function forwarding(deps: Dependencies): Forwarding {
  return (turn, { agent }) => new Forwarder(deps, turn, agent).write;
}
