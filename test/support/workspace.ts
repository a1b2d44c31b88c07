import { Client } from './client.js';
import { CreateAgentDocument, CreateKeyDocument } from './generated/graphql.js';
import { sharedServer } from './server.js';

/** A client with every permission in a new workspace. */
export async function newWorkspace() {
  const { url, services } = await sharedServer();
  const { adminKey } = await services.workspaces.create('Loja de teste');
  return new Client(url, adminKey);
}

export async function newKey(admin, permissions, options = {}) {
  const input = { name: 'Chave de teste', permissions, ...options };
  const { apiKey, secret } = await admin.change(CreateKeyDocument, { input });
  return Object.assign(new Client(admin.url, secret), { id: apiKey.id });
}

export async function newAgent(admin, settings = {}) {
  const input = { name: 'Atendente', instructions: 'Você atende a Loja de teste.', ...settings };
  return (await admin.change(CreateAgentDocument, { input })).agent.id;
}
