/** Contacts on WhatsApp, all writing to one number, and the Evolution server between them and Crivo. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { Pool } from 'undici';
import { CreateChannelDocument, CreateIntegrationDocument } from '../support/generated/graphql.js';
import { evolutionDialect as dialect } from '../support/whatsapp/evolution/index.js';
import { sendReply } from '../support/whatsapp/evolution/payloads.js';
import { QUESTION, REPLY } from './clinic.js';

const FIRST_PHONE = 5511_97000_0000;
/** After 25 instant answers in a row, Crivo takes the contact for a program and stops replying. */
const TURNS_PER_PHONE = 24;
const { payloads } = dialect;

let phonesTaken = 0;

/** It checks nothing, since it shares the machine with what is measured. */
async function startProvider(onSend) {
  async function answerTo(request) {
    if (request.method === 'GET') return { instance: { state: 'open' } };
    const { number, text } = await json(request);
    if (!request.url.startsWith('/message/sendText/')) return {};
    const party = { phone: number.split('@')[0] };
    const sent = { id: dialect.newId(), party, kind: 'text', text };
    onSend(sent);
    return sendReply(sent);
  }
  const server = createServer({ keepAliveTimeout: 65_000 }, async (request, response) => {
    response.end(JSON.stringify(await answerTo(request)));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

/** Gives the agent a channel, and resolves with the function that posts a webhook to it. */
async function connectChannel(node, agentId, providerUrl) {
  const { type, config, credentials } = dialect;
  const { integration } = await node.api.get(CreateIntegrationDocument, {
    input: { type, name: `WhatsApp ${providerUrl}`, config: config(providerUrl), credentials },
  });
  const { channel, secret } = await node.api.get(CreateChannelDocument, {
    input: { agentId, integrationId: integration.id },
  });
  const pool = new Pool(node.url);
  const path = new URL(channel.webhookUrl).pathname;
  const headers = { 'content-type': 'application/json', ...dialect.call({ secret }).headers };

  return async (payload) => {
    const body = JSON.stringify(payload);
    const response = await pool.request({ path, method: 'POST', headers, body });
    await response.body.dump();
    if (response.statusCode !== 200) throw new Error(`A webhook got ${response.statusCode}.`);
  };
}

/**
 * `ask` runs from the webhook until the provider has the reply. With `withReceipts`, the provider
 * then posts the reply's echo and two receipts, as a real one does.
 */
export async function newPhones(node, agentId, count, { withReceipts = false } = {}) {
  const waiting = new Map();
  const providerUrl = await startProvider((sent) => waiting.get(sent.party.phone)(sent));
  const post = await connectChannel(node, agentId, providerUrl);

  async function ask(party) {
    const arrived = new Promise((resolve) => waiting.set(party.phone, resolve));
    const message = { id: dialect.newId(), party, name: 'Marina', body: { text: QUESTION } };
    const [sent] = await Promise.all([arrived, post(payloads.message(message))]);
    // A handoff would be quick, and no reply.
    if (sent.text !== REPLY) throw new Error(`The contact got: ${sent.text}`);
    if (!withReceipts) return;
    await post(payloads.echo(sent));
    for (const status of ['DELIVERED', 'READ']) await post(payloads.receipt(sent, status));
  }
  return Array.from({ length: count }, () => {
    let party;
    let turns = 0;
    function askAsSomeone() {
      if (turns++ % TURNS_PER_PHONE === 0) party = { phone: String(FIRST_PHONE + phonesTaken++) };
      return ask(party);
    }
    return { ask: askAsSomeone, leave: () => {} };
  });
}
