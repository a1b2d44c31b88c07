/** Sends a turn's screened messages to an EXTERNAL agent's URL, and takes its answer as the draft. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { ConversationStore } from '../conversations/conversation-store.js';
import type { HeldTurn } from '../engine/held-turn.js';
import { isSaid } from '../engine/prompt/entries.js';
import { recall, type Memory } from '../engine/prompt/history.js';
import type { Past } from '../engine/prompt/load-past.js';
import { toUtterance } from '../engine/prompt/prompt.js';
import { attemptOf, correctionText } from '../engine/turn.js';
import { NoDraft, type Forwarding, type Writer, type Written } from '../engine/writer.js';
import { newId } from '../platform/ids.js';
import {
  OutboundError,
  type OutboundHttp,
  type OutboundResponse,
} from '../platform/outbound/http.js';
import { signatureHeaders } from '../platform/outbound/signature.js';
import { toSources } from './requests/fields.js';
import { failure, readAnswer } from './agent-answer.js';
import type { ExternalAgents } from './external-agents.js';
import type { ExternalSettings } from './external-settings.js';

const PAUSES_MS = [300, 1_000];
const NOT_TAKEN = [429, 503];
const ASKED_FOR_TEAM = 'O agente passou a conversa para a equipe.';

interface Dependencies {
  http: OutboundHttp;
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

class ForwardingWriter implements Writer {
  constructor(
    private readonly deps: Dependencies,
    private readonly turn: HeldTurn,
    private readonly memory: Memory,
  ) {}

  async write(): Promise<Written> {
    const { turn, memory } = this;
    const draft = turn.record.draft ?? (await this.forward());
    const { sources = [], asksForTeam = false } = turn.record.forwarded ?? {};
    return {
      draft,
      parts: asksForTeam ? [{ status: 'WAITING_TEAM', reason: ASKED_FOR_TEAM }] : [],
      evidence: {
        now: { at: new Date().toISOString(), timeZone: turn.agent.timeZone },
        conversation: [...memory.history.filter(isSaid), ...memory.burst].map(toUtterance),
        directives: [],
        sources,
      },
    };
  }

  private async forward(): Promise<Written['draft']> {
    const { turn } = this;
    const settings = await this.deps.externalAgents.settingsOf(turn.agent.id);
    if (settings.url === null) throw failure('O agente externo não tem um endereço configurado.');

    const attempt = attemptOf(turn.record);
    const earlier = turn.record.forwarded;
    if (earlier?.attempt === attempt && !settings.idempotent) {
      throw failure('O servidor parou enquanto esperava o agente externo, que pode já ter agido.');
    }
    const begun = { attempt, sources: earlier?.sources ?? [], asksForTeam: false };
    turn.record = { ...turn.record, forwarded: begun };
    // Stores that the request is about to leave, or throws after a takeover.
    await turn.act(() => {});

    const outcome = await this.post(settings, new URL(settings.url));
    // A message that never got there may be sent again, if the conversation comes back.
    if (outcome instanceof OutboundError && !outcome.mayHaveArrived && !earlier) {
      turn.record = { ...turn.record, forwarded: undefined };
    }
    const { reply, sources, handOff } = readAnswer(outcome);
    if (!reply) throw new NoDraft({ reason: 'AGENT_REQUEST', detail: ASKED_FOR_TEAM });
    const answered = { sources: toSources(sources, begun.sources), asksForTeam: handOff === true };
    turn.record = { ...turn.record, forwarded: { attempt, ...answered } };
    return { id: newId(), text: reply };
  }

  private async post(
    settings: ExternalSettings,
    url: URL,
  ): Promise<OutboundResponse | OutboundError> {
    const { http, externalAgents } = this.deps;
    const id = `${this.turn.id}_${attemptOf(this.turn.record)}`;
    const text = JSON.stringify(await this.request());
    const deadline = Date.now() + settings.timeoutMs;

    for (let tries = 0; ; tries += 1) {
      const headers = signatureHeaders(externalAgents.secretOf(settings), id, text);
      const body = { type: 'application/json', text };
      const timeoutMs = Math.max(deadline - Date.now(), 1);
      const outcome = await http
        .send({ method: 'POST', url, headers, body, timeoutMs })
        .catch((error: unknown) => {
          if (error instanceof OutboundError) return error;
          throw error;
        });
      const pauseMs = mayAskAgain(outcome, settings.idempotent) ? PAUSES_MS[tries] : undefined;
      if (pauseMs === undefined || Date.now() + pauseMs >= deadline) return outcome;
      await sleep(pauseMs);
    }
  }

  private async request(): Promise<object> {
    const { agent, conversation, record } = this.turn;
    const { history, burst, subject } = this.memory;
    const earlier = history.filter(isSaid);
    const contact = await this.deps.conversations.contactOf(conversation);
    const { id, externalId, name, phone, email } = contact ?? {};
    return {
      agentId: agent.id,
      conversationId: conversation.id,
      mode: conversation.mode,
      test: conversation.mode === 'TEST',
      contact: contact && { id, externalId, name, phone, email },
      message: burst.map(({ text }) => text).join('\n'),
      history: earlier.map(toUtterance),
      about: conversation.aboutId === null ? undefined : subject.map(toUtterance),
      warnings: [...new Set([...earlier, ...burst].flatMap(({ warnings }) => warnings))],
      attempt: attemptOf(record),
      guidance: record.corrections?.map(correctionText).join('\n') ?? null,
    };
  }
}

export function forwarding(deps: Dependencies): Forwarding {
  return {
    writerFor: (turn: HeldTurn, past: Past) =>
      new ForwardingWriter(deps, turn, recall(past, turn.agent.historyTokens)),
  };
}
