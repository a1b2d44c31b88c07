import { Client } from './client.js';
import * as api from './generated/graphql.js';
import { newAgent } from './workspace.js';

const PROBLEMS = 'userErrors { code field message }';

export const GRANTS = `query ($id: ID!, $role: MemberRole) {
  memberGrants(id: $id, role: $role) { id kind name destination } }`;
export const REMOVE_ADOPTING = `mutation ($id: ID!, $adopt: [ID!]) {
  memberRemove(id: $id, adopt: $adopt) { ${PROBLEMS} } }`;
export const RESUME = `mutation ($ids: [ID!]!) { grantsResume(ids: $ids) { ${PROBLEMS} } }`;
export const SUSPENDED = '{ suspendedGrants { id kind } }';

export function changeWebhook(client, id, input) {
  const update = `mutation ($id: ID!, $input: EventWebhookUpdateInput!) {
    eventWebhookUpdate(id: $id, input: $input) { ${PROBLEMS} } }`;
  return client.change(update, { id, input });
}

export async function isPaused(client, id) {
  return (await client.get(`{ eventWebhook(id: "${id}") { isPaused } }`)).isPaused;
}

/** A new external agent that forwards to `url`, and its key. */
export async function addForwarding(client, url) {
  const agentId = await newAgent(client, { kind: 'EXTERNAL', name: 'Externo' });
  await client.change(
    `mutation { forwardingSave(agentId: "${agentId}", input: { url: "${url}" }) { ${PROBLEMS} } }`,
  );
  const { secret } = await client.change(api.ReplaceExternalKeyDocument, { agentId });
  return { agentId, key: new Client(client.url, secret) };
}

export async function forwardUrlOf(client, agentId) {
  const agent = await client.get(`{ agent(id: "${agentId}") { externalSetup { forwardUrl } } }`);
  return agent.externalSetup.forwardUrl;
}

/** A client with a new token for the conversation. */
export async function replaceToken(client, id) {
  const { contactToken } = await client.change(
    `mutation { contactTokenReplace(id: "${id}") { contactToken ${PROBLEMS} } }`,
  );
  return new Client(client.url, contactToken);
}
