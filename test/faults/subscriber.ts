import { setTimeout as sleep } from 'node:timers/promises';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import * as api from '../support/generated/graphql.js';
import { sourceOf } from '../support/source.js';

const RECONNECT_PAUSE_MS = 250;

/**
 * Follows the workspace's events, or one conversation's. Whenever its socket closes it resumes on
 * the other node, after the last cursor. It drops no repeats, so the checker sees what was sent.
 */
export class Subscriber {
  events = [];
  turnsEnded = 0;
  resumptions = 0;
  /** Errors that came in place of an event, and that resuming is not the documented answer to. */
  surprises = [];
  #client;
  #isStopped = false;

  constructor(
    readonly name,
    readonly secret,
    readonly conversationId = null,
  ) {}

  async follow(nodes, firstCursor) {
    for (let visit = 0; !this.#isStopped; visit += 1) {
      const after = this.events.at(-1)?.cursor ?? firstCursor;
      await this.#listen(nodes[visit % nodes.length], after).catch((cause) => {
        // Anything else is the socket closing.
        if (Array.isArray(cause)) this.surprises.push(JSON.stringify(cause));
      });
      await sleep(RECONNECT_PAUSE_MS);
    }
  }

  stop() {
    this.#isStopped = true;
    this.#client.terminate();
  }

  async #listen(node, after) {
    const { conversationId } = this;
    this.#client = createClient({
      url: `ws://${node.fromClients.host}/graphql`,
      webSocketImpl: WebSocket,
      connectionParams: { authorization: `Bearer ${this.secret}` },
      retryAttempts: 0,
      on: { connected: () => (this.resumptions += this.events.length > 0 ? 1 : 0) },
    });
    const document = conversationId ? api.ConversationEventsDocument : api.ChatcenterEventsDocument;
    const variables = { after, ...(conversationId && { conversationId }) };
    for await (const result of this.#client.iterate({ query: sourceOf(document), variables })) {
      if (result.errors) throw result.errors;
      const [event] = Object.values(result.data);
      this.events.push(event);
      if (event.__typename === 'TurnEnded') this.turnsEnded += 1;
    }
  }
}
