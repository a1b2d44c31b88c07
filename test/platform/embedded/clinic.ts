import { spawnSync } from 'node:child_process';
import { startChat } from '../../support/chat.js';
import { Client } from '../../support/client.js';
import * as api from '../../support/generated/graphql.js';
import { serveUnder } from '../../support/program.js';
import { storageSettings } from '../../support/server.js';

const KEY = 'the-key-of-this-test';

export const works = (command, ...args) => spawnSync(command, args).status === 0;

export async function clinicSettings(more = {}) {
  return { ...(await storageSettings()), CRIVO_ADMIN_KEY: KEY, ...more };
}

/** A program with one conversation, which the team holds, so that a message is all that is stored. */
export async function serveClinic(settings, under = []) {
  const server = await serveUnder(under, settings);
  const chat = await startChat({ team: new Client(server.url, KEY) });
  await chat.setStatus('WAITING_TEAM');
  /** The whole response, since it may be a refusal. */
  const send = (text) =>
    chat.contact.send(api.SendMessageDocument, {
      conversationId: chat.id,
      input: { text },
      wait: false,
    });
  return { server, chat, send };
}

export async function textsIn({ url }, { id }) {
  const { messages } = await new Client(url, KEY).get(
    `{ conversation(id: "${id}") { messages(first: 100) { nodes { text } } } }`,
  );
  return messages.nodes.map(({ text }) => text);
}
