import { parseJson } from '../../src/platform/text/json.js';
import { startChat } from './chat.js';
import { CreateIntegrationDocument } from './generated/graphql.js';
import { calls, says, toolResultsOf } from './model.js';

/**
 * A chat whose model calls whatever `callIn` asks for, and then says "Pronto.". The contact's
 * message carries the call, so any number of conversations can share the agent.
 */
export function startActingChat(options) {
  return startChat({ ...options, model: actingModel });
}

export function actingModel({ messages }) {
  const { role, content } = messages.at(-1);
  return role === 'user' ? calls(...JSON.parse(content)) : says('Pronto.');
}

/** Runs one call through a whole turn. Gives what the model was told, parsed where it is JSON. */
export async function callIn(chat, name, args = {}) {
  const text = JSON.stringify([name, args, chat.id]);
  await chat.contactSays(text);
  // Not by the whole text, in which the model reads tokens for any documents.
  const request = chat.model.requests.findLast(({ messages }) =>
    messages.findLast(({ role }) => role === 'user').content.endsWith(`"${chat.id}"]`),
  );
  const told = toolResultsOf(request).at(-1);
  return parseJson(told) ?? told;
}

export async function addIntegration(team, type, config, credentials) {
  const input = { type, name: type, config, credentials };
  return (await team.change(CreateIntegrationDocument, { input })).integration.id;
}
