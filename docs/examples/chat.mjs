// A contact's chat in the terminal, which loses and repeats nothing when the connection drops.
import { randomUUID } from 'node:crypto';
import process from 'node:process';
import { createInterface } from 'node:readline';
import { setTimeout as pause } from 'node:timers/promises';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws'; // A browser has its own.

const client = createClient({
  url: `${process.argv[2].replace(/^http/, 'ws')}/graphql`,
  connectionParams: { authorization: `Bearer ${process.env.CONTACT_TOKEN}` },
  webSocketImpl: WebSocket,
  // The library would subscribe again from the first cursor, and not from the latest.
  retryAttempts: 0,
});

const WRONG_TOKEN = 4403;

/** Runs `work` until a connection lasts long enough for it to finish. */
async function retry(work) {
  for (;;) {
    try {
      return await work();
    } catch (error) {
      // An array holds the server's own errors, which a repeat would only meet again.
      if (Array.isArray(error) || error.code === WRONG_TOKEN) throw error;
      await pause(1000);
    }
  }
}

function request(query, variables) {
  return retry(async () => {
    const { value } = await client.iterate({ query, variables }).next();
    if (value.errors?.[0].extensions?.code === 'UNAVAILABLE') throw new Error('Try again.');
    if (value.errors) throw value.errors;
    return value.data;
  });
}

const shown = new Set();
function show({ id, author, text }) {
  if (!shown.has(id)) process.stdout.write(`${author}: ${text}\n`);
  shown.add(id);
}

let after = (await request('{ eventCursor }')).eventCursor;
const { currentConversation } = await request(
  '{ currentConversation { id messages(last: 50) { nodes { id author text } } } }',
);
const { id, messages } = currentConversation;
messages.nodes.forEach(show);

void retry(async () => {
  const query = `subscription ($id: ID!, $after: String) {
    conversationEvents(conversationId: $id, after: $after) {
      cursor ... on MessageAdded { message { id author text } } } }`;
  for await (const { data, errors } of client.iterate({ query, variables: { id, after } })) {
    if (errors) throw errors;
    const { cursor, message } = data.conversationEvents;
    if (message) show(message);
    after = cursor;
  }
  throw new Error('The server is stopping.');
});

for await (const text of createInterface({ input: process.stdin })) {
  const { messageSend } = await request(
    `mutation ($id: ID!, $input: MessageInput!) {
      messageSend(conversationId: $id, input: $input) { userErrors { message } } }`,
    { id, input: { text, idempotencyKey: randomUUID() } },
  );
  for (const { message } of messageSend.userErrors) process.stderr.write(`${message}\n`);
}
