/** Contacts who each write again as soon as they have their answer. */
import { setTimeout as sleep } from 'node:timers/promises';
import { createClient } from 'graphql-ws';
import OpenAI from 'openai';
import WebSocket from 'ws';
import { StartConversationDocument } from '../support/generated/graphql.js';
import { QUESTION, REPLY } from './clinic.js';

/** Few, so that the figures also hold for a node that has just started. */
const WARM_UP_TURNS = 100;

const SEND = `mutation ($id: ID!, $input: MessageInput!) {
  messageSend(conversationId: $id, input: $input) { message { id } userErrors { message } }
}`;
const FOLLOW = `subscription ($id: ID!, $after: String) {
  conversationEvents(conversationId: $id, after: $after) {
    cursor
    ... on MessageAdded { message { author text } }
  }
}`;

/** A new conversation, followed on a socket of its own. `ask` ends with the reply's event. */
export async function newContact(node, agentId) {
  const { conversation, contactToken } = await node.api.get(StartConversationDocument, { agentId });
  const { id } = conversation;
  const socket = createClient({
    url: `${node.url.replace('http', 'ws')}/graphql`,
    webSocketImpl: WebSocket,
    connectionParams: { authorization: `Bearer ${contactToken}` },
    retryAttempts: 0,
  });
  const after = await node.api.get('{ eventCursor }');
  const events = socket.iterate({ query: FOLLOW, variables: { id, after } });

  async function nextReply() {
    for (;;) {
      const { value } = await events.next();
      if (value.errors) throw new Error(JSON.stringify(value.errors));
      const { message } = value.data.conversationEvents;
      if (message?.author === 'AGENT') return message.text;
    }
  }

  async function ask(text = QUESTION) {
    const input = { text, idempotencyKey: crypto.randomUUID() };
    const [reply] = await Promise.all([nextReply(), node.api.get(SEND, { id, input })]);
    // A handoff would be quick, and no reply.
    if (reply !== REPLY) throw new Error(`The contact got: ${reply}`);
  }
  return { id, ask, leave: () => socket.dispose() };
}

export async function newContacts(node, agentId, count) {
  const contacts = [];
  while (contacts.length < count) contacts.push(await newContact(node, agentId));
  return contacts;
}

/** The SDK alone, sending the requests that Crivo sent, one after the other. */
export function sdkCallers(model, requests, count) {
  const openai = new OpenAI({ baseURL: model.baseUrl, apiKey: 'none', maxRetries: 0 });
  async function ask() {
    for (const request of requests) await openai.chat.completions.create(request);
  }
  return Array.from({ length: count }, () => ({ ask }));
}

/** The time of each turn. The callers' first turns begin evenly over `spreadMs`. */
export async function timeTurns(callers, turnsEach, spreadMs) {
  const times = [];
  await Promise.all(
    callers.map(async (caller, index) => {
      await sleep((spreadMs * index) / callers.length);
      for (let turn = 0; turn < turnsEach; turn++) {
        const start = performance.now();
        await caller.ask();
        times.push(performance.now() - start);
      }
    }),
  );
  return times;
}

/** As many whole turns for each caller as fit in `WARM_UP_TURNS`, or one for each of the first callers. */
export async function warmUp(callers, spreadMs) {
  const some = callers.slice(0, WARM_UP_TURNS);
  await timeTurns(some, Math.floor(WARM_UP_TURNS / some.length), spreadMs);
}

/** Takes the sides in turn, so that a drift in the machine's speed falls on all of them. */
export async function alternate(rounds, ...sides) {
  const samples = sides.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, side] of sides.entries()) samples[index].push(...(await side()));
  }
  return samples;
}
