/** Each test does what a page tells its reader to do, with the page's own text. */
import { exec } from 'node:child_process';
import { promisify } from 'node:util';
import { parse } from 'graphql';
import { expect, it } from 'vitest';
import { priceOf } from '../../src/api/cost.js';
import { SIGN_INS_PER_ADDRESS } from '../../src/workspaces/members/sign-in-limits.js';
import { callIn, startActingChat } from '../support/actions.js';
import { Chat, setUpAgent, startChat } from '../support/chat.js';
import { Client } from '../support/client.js';
import { startFeegow } from '../support/feegow/server.js';
import * as api from '../support/generated/graphql.js';
import { day, startCalendarChat } from '../support/google/chat.js';
import { startGoogle } from '../support/google/server.js';
import { textsFor } from '../support/knowledge.js';
import { buy, openShop, TO_PAULISTA } from '../support/orders.js';
import { isSignedIn, newEmail, newMember, PASSWORD } from '../support/members.js';
import { calls, says, scriptModel } from '../support/model.js';
import { inDays } from '../support/outreach.js';
import { sharedServer, sql } from '../support/server.js';
import { startService } from '../support/service.js';
import { BUSINESS_ACCOUNT_ID } from '../support/whatsapp/cloud/account.js';
import { cloudDialect } from '../support/whatsapp/cloud/index.js';
import { evolutionDialect } from '../support/whatsapp/evolution/index.js';
import { FakeProvider } from '../support/whatsapp/fake-provider.js';
import { startNumber, WhatsAppNumber } from '../support/whatsapp/number.js';
import { newAgent, newKey, newWorkspace } from '../support/workspace.js';
import { blocksOf, follow, operationsOf, replaceIn, textOf } from './pages.js';

const description = 'Use quando o contato pedir.';

it('README: a first agent answers', async () => {
  const run = follow('README.md');
  const admin = await newWorkspace();
  const { name } = scriptModel({ model: [says('O frete é R$ 15,00.')] });

  const withModel = { 'name:': `model: "${name}", name:` };
  const agentId = (await run(admin, 'CreateAgent', {}, withModel)).agentCreate.agent.id;
  const { conversation } = (await run(admin, 'GuardAndStart', { agentId })).conversationStart;
  const { messageSend } = await run(admin, 'Ask', { conversationId: conversation.id });

  expect(messageSend.replies).toEqual([{ text: 'O frete é R$ 15,00.' }]);
});

it("API: a message's structure holds the buttons of the actions page", async () => {
  const run = follow('docs/api.md');
  const action = JSON.parse(blocksOf('docs/actions.md', 'json')[1]);
  const chat = await startChat({
    triggers: [{ name: 'menu', description, action }],
    model: [calls('menu', { text: 'Como posso ajudar?' }), says('Olá!')],
  });
  await chat.contactSays('Oi');

  const { conversation } = await run(chat.contact, 'Messages', { id: chat.id });
  const { options } = conversation.messages.nodes.at(-1).content;
  expect(options.map(({ title }) => title)).toEqual(action.config.inputs.buttons);

  const conversationId = chat.id;
  await chat.team.change(api.CreateSavedReplyDocument, {
    input: { shortcut: 'oi', text: 'Oi, {{nome}}!' },
  });
  await run(chat.team, 'WriteNote', { conversationId, key: 'nota-1' });
  const { savedReplies } = await run(chat.team, 'Replies', { conversationId });
  expect(savedReplies.nodes).toEqual([{ shortcut: 'oi', filledText: 'Oi!' }]);
  expect(await chat.events('NoteAdded')).toHaveLength(1);
});

it('actions: contacts, knowledge, the catalog and two integrations', async () => {
  const run = follow('docs/actions.md');
  const { team } = await startChat({ conversation: { contact: { phone: '+5511987654321' } } });
  const [google, feegow] = [await startGoogle(), await startFeegow()];

  expect((await run(team, 'FindContacts')).contactsExport.csv).toContain('"55 11 98765-4321"');
  await follow('docs/knowledge.md')(team, 'AddFaq');
  expect(await textsFor(team, 'posso pagar no pix?')).toEqual([expect.stringContaining('Sim.')]);
  const catalog = follow('docs/catalog.md');
  const loaded = await catalog(team, 'LoadProducts');
  expect(loaded.productsImport.created).toBe(1);
  const { product } = (await catalog(team, 'AddVariant')).productCreate;
  expect(product).toEqual({ name: 'Camiseta - Azul / M', isAvailable: true });
  expect((await catalog(team, 'RemoveShirts')).productsDelete.deletedCount).toBe(1);
  expect((await catalog(team, 'AbandonedCarts')).carts.nodes).toEqual([]);

  const { calendarId, baseUrl, tokenUrl } = google.config;
  const toGoogle = `"${calendarId}", baseUrl: "${baseUrl}", tokenUrl: "${tokenUrl}"`;
  const credentials = google.auth.keyFile;
  await run(team, 'ConnectCalendar', { credentials }, { '"agenda@example.com"': toGoogle });
  const toFeegow = {
    'type: FEEGOW': `type: FEEGOW, config: { baseUrl: "${feegow.baseUrl}" }`,
    'eyJ...': feegow.token,
  };
  await run(team, 'ConnectFeegow', {}, toFeegow);

  const tested = [];
  for (const { id } of (await team.get('{ integrations { nodes { id } } }')).nodes) {
    tested.push(await team.get(`mutation { integrationTest(id: "${id}") { works } }`));
  }
  expect(tested).toEqual([{ works: true }, { works: true }]);
});

it("actions: a trigger's own parameters fill the inputs by template", async () => {
  const action = JSON.parse(blocksOf('docs/actions.md', 'json')[0]);
  const parameters = { properties: { dia: { type: 'string' }, hora: { type: 'string' } } };
  const triggers = [{ name: 'agendar', description, parameters, action }];
  const { chat, calendar } = await startCalendarChat({ triggers });

  await callIn(chat, 'agendar', { dia: day(), hora: '14:00' });

  expect(calendar.events).toMatchObject([
    { description: expect.stringContaining('Aula experimental') },
  ]);
});

it('external agents: a key, and a review by curl', async () => {
  const page = 'docs/external-agents.md';
  const { team, agentId } = await setUpAgent({
    agent: { kind: 'EXTERNAL' },
    enforce: ['OUTPUT_PHONE'],
  });
  const { secret } = (await follow(page)(team, 'Connect', { agentId })).externalKeyReplace;

  const curl = replaceIn(blocksOf(page, 'sh')[0], { 'http://127.0.0.1:4000': team.url });
  const env = { PATH: process.env.PATH, CRIVO_KEY: secret };
  const { stdout } = await promisify(exec)(curl, { env });

  expect(JSON.parse(stdout)).toMatchObject({ verdict: 'RERUN', text: null });
});

it('guardrails: own checks are saved, and a backtest shows what enforcing would withhold', async () => {
  const run = follow('docs/guardrails.md');
  const chat = await startChat({ log: ['OUTPUT_PHONE'], model: [says('Ligue: (11) 98765-4321.')] });
  await chat.contactSays('Qual o celular?');

  await run(chat.team, 'AddOwnChecks', { agentId: chat.agentId });
  const started = await run(chat.team, 'TryEnforcing', { agentId: chat.agentId });

  await expect
    .poll(async () => (await run(chat.team, 'Progress', started.backtestStart.backtest)).backtest)
    .toMatchObject({ status: 'DONE', summary: { newlyWithheld: 1 } });
});

it('limits: the query costs what the page says', async () => {
  const page = 'docs/limits.md';
  const { schema } = await sharedServer();
  const { team } = await startChat();
  const document = parse(operationsOf(page).get('Inbox'));

  const { cost } = priceOf(schema, { document, operation: document.definitions[0] });

  expect(textOf(page)).toContain(`= ${cost.toLocaleString('en')}:`);
  expect((await follow(page)(team, 'Inbox')).conversations.nodes).toHaveLength(1);
});

it('members: an invited owner signs in, and reads the audit trail', async () => {
  const run = follow('docs/members.md');
  const admin = await newWorkspace();
  const stranger = new Client(admin.url);
  const [email, password] = [newEmail(), PASSWORD];

  const { token } = (await run(admin, 'Invite', { email })).invitationCreate;
  await run(stranger, 'Accept', { token, name: 'Ana', password });
  const { services } = await sharedServer();
  await services.rateLimits.reset(SIGN_INS_PER_ADDRESS, '127.0.0.1');
  const { signIn } = await run(stranger, 'SignIn', { email, password });
  const owner = new Client(admin.url, signIn.token);
  const { auditEntries } = await run(owner, 'AgentHistory', { agentId: await newAgent(owner) });

  expect(auditEntries.nodes).toMatchObject([{ actorName: 'Ana', subjectName: 'Atendente' }]);

  const leaver = await newMember(admin, 'OWNER');
  const key = await newKey(leaver, ['CONVERSATIONS_READ']);
  const { memberGrants } = await run(owner, 'WhatStops', { id: leaver.id });
  await run(owner, 'Remove', { id: leaver.id, adopt: memberGrants.map(({ id }) => id) });
  expect(await isSignedIn(key)).toBe(true);
});

it('partners: a call by hash, and an event webhook', async () => {
  const page = 'docs/partners.md';
  const run = follow(page);
  const { team, agentId, model } = await setUpAgent();
  const crm = await startService();
  const manifest = JSON.parse(textOf('schema/partner/manifest.json'));

  const { apiKey, secret } = (await run(team, 'PartnerKey')).apiKeyCreate;
  await run(team, 'Register', { apiKeyId: apiKey.id, manifest });
  const made = await run(team, 'SendEvents', {}, { 'https://crm.example': crm.url });
  const chat = await Chat.start(team, agentId, model);
  await chat.teamSays('Olá');

  const { id } = manifest.operations.find(({ name }) => name === 'Conversations');
  const request = replaceIn(blocksOf(page, 'json')[0], { "<the operation's id>": id });
  const { data } = await new Client(team.url, secret).post(request);
  expect(data.conversations.nodes).toMatchObject([{ id: chat.id }]);
  await expect.poll(() => crm.requests.map(({ body }) => body.type)).toContain('MessageAdded');
  const { eventWebhook } = await run(team, 'Failed', made.eventWebhookCreate.eventWebhook);
  expect(eventWebhook).toEqual({ failingSince: null, deliveries: { nodes: [] } });
});

it('privacy: redacting, finding, exporting and erasing a person, and a retention period', async () => {
  const run = follow('docs/privacy.md');
  const contact = { email: 'ana@example.com' };
  const chat = await startChat({ conversation: { contact } });
  await chat.another({ contact });
  const { team } = chat;
  const [{ id }, other] = (await team.get('{ contacts { nodes { id } } }')).nodes;

  const { message } = await chat.teamSays('Olá');
  const { messageRedact } = await run(team, 'Redact', { id: message.id });
  expect(messageRedact.message.text).toBe('[Mensagem apagada]');
  expect((await run(team, 'SamePerson', { id })).contactLookalikes).toMatchObject([other]);
  const { data } = (await run(team, 'ExportContact', { id })).contactDataExport;
  expect(data.contacts).toMatchObject([contact]);
  expect((await run(team, 'EraseContact', { id })).contactErase.deletedId).toBe(id);
  expect((await run(team, 'KeepOneYear')).retentionPolicySave.retentionPolicy.days).toBe(365);

  const key = await newKey(team, ['CONVERSATIONS_READ']);
  await sql('update api_key set suspended_at = now() where id = ?', [key.id]);
  const { suspendedGrants } = await run(team, 'Waiting');
  await run(team, 'Resume', { ids: suspendedGrants.map((grant) => grant.id) });
  expect(await isSignedIn(key)).toBe(true);
});

it('triggers: the imported webhook is called with the stored token', async () => {
  const page = 'docs/triggers.md';
  const shop = await startService();
  const local = { 'https://loja.example': shop.url };
  const chat = await startActingChat({});

  await follow(page)(chat.team, 'StoreToken', {}, local);
  const document = JSON.parse(replaceIn(blocksOf(page, 'json')[0], local));
  await chat.team.change(api.ImportTriggersDocument, { agentId: chat.agentId, document });
  await callIn(chat, 'consultar_pedido', { numero: '1042' });

  expect(shop.requests).toMatchObject([
    { url: '/pedidos/1042?numero=1042', headers: { authorization: 'Bearer abc123' } },
  ]);
});

it('webchat: a visitor starts a conversation, and finds it again', async () => {
  const run = follow('docs/webchat.md');
  const { team, agentId } = await setUpAgent();
  const browser = new (class extends Client {
    get credential() {
      return { origin: 'https://www.loja.example' };
    }
  })(team.url);

  await run(team, 'OpenWebchat', { agentId });
  const { contactToken, conversation } = (await run(browser, 'Start', { agentId })).webchatStart;
  const { currentConversation } = await run(new Client(team.url, contactToken), 'Resume');

  expect(currentConversation.id).toBe(conversation.id);
});

it('WhatsApp: from credentials to a first reply, and a template', async () => {
  const run = follow('docs/whatsapp.md');
  const fake = await FakeProvider.start(evolutionDialect);
  const { team, agentId, model } = await setUpAgent({
    agent: { quietMs: 0 },
    model: [says('Olá!')],
  });
  const local = {
    'https://evolution.example.com': fake.url,
    recepcao: fake.config.instance,
    '…': evolutionDialect.credentials.apiKey,
  };

  const { integration } = (await run(team, 'StoreNumber', {}, local)).integrationCreate;
  const made = await run(team, 'CreateChannel', { agentId, integrationId: integration.id });
  expect(made.integrationTest.works).toBe(true);
  const { channel } = made.channelCreate;
  expect((await run(team, 'Connect', { channelId: channel.id })).channelConnect.works).toBe(true);
  // The server's public address is a placeholder.
  fake.webhook.url = team.url + new URL(fake.webhook.url).pathname;
  await new WhatsAppNumber(fake, team, agentId, model, channel).contactSays('Oi');
  const { conversations } = await run(team, 'WhatHappened');
  expect(conversations.nodes[0].messages.nodes[1]).toMatchObject({
    text: 'Olá!',
    delivery: 'SENT',
  });

  const cloud = await startNumber(cloudDialect, { model: [says('Até amanhã!')] });
  await run(cloud.team, 'Remind', { channelId: cloud.channel.id });
  await expect.poll(() => cloud.fake.sent).toMatchObject([{ name: 'lembrete_consulta' }]);
  await cloud.contactSays('Confirmo', { party: { phone: '5511955550123' } });
  expect(cloud.fake.sent.at(-1).text).toBe('Até amanhã!');
});

it('Writing first: schedules, lists, cancels and sends a template', async () => {
  const run = follow('docs/outreach.md');
  const config = { businessAccountId: BUSINESS_ACCOUNT_ID };
  const { team, channel, fake } = await startNumber(cloudDialect, { config });
  const channelId = channel.id;

  await run(team, 'WriteFirst', { channelId, sendAt: inDays(2) });
  const [{ id }] = (await run(team, 'Scheduled')).outreaches.nodes;
  await run(team, 'CallOff', { id });
  expect((await run(team, 'Scheduled')).outreaches.nodes).toEqual([]);

  expect((await run(team, 'Templates', { channelId })).approvedTemplates).not.toEqual([]);
  await run(team, 'Confirm', { channelId });
  await expect.poll(() => fake.sent).toMatchObject([{ name: 'confirmacao' }]);
});

it('orders: from the settings to a payment', async () => {
  const run = follow('docs/orders.md');
  const { chat, shop } = await openShop();

  await run(chat.team, 'SetUpShop');
  await buy(chat, 1, TO_PAULISTA);
  const { orderUpdate } = await run(chat.team, 'MarkPaid');

  expect(orderUpdate).toMatchObject({ order: { status: 'PAID' }, notice: 'QUEUED' });
  expect((await shop.order()).totalCentavos).toBe(3980);
});
