import { expect } from 'vitest';
import { Chat } from './chat.js';
import { Client } from './client.js';
import * as api from './generated/graphql.js';
import { startGoogle } from './google/server.js';
import { calls, says } from './model.js';
import { sql } from './server.js';
import { bookingTrigger, startService } from './service.js';
import { CATALOG_TRIGGERS, stock } from './shop.js';
import { Suite } from './suites.js';
import { GATEWAYS, startNumber } from './whatsapp/number.js';
import { newAgent, newKey } from './workspace.js';
import { inDays, Writer } from './outreach.js';

/** In every name and text of the workspace that is not meant for its contact. */
export const CONFIDENTIAL = 'SIGILO';

/** A workspace with one of everything that has an id, and those ids by the thing's name. */
export async function furnishWorkspace() {
  const { url } = await startService();
  const number = await startNumber(GATEWAYS[0], {
    agent: { instructions: CONFIDENTIAL },
    enforce: ['OUTPUT_PHONE'],
    log: ['INPUT_PERSONAL_DATA'],
    guardrails: [{ kind: 'INPUT_OFFENSIVE', action: 'BLOCK' }],
    triggers: [...CATALOG_TRIGGERS, bookingTrigger({ url }, {}, { approval: {} })],
    model: [
      calls('add_cart', { product: '007' }),
      calls('checkout'),
      says(`${CONFIDENTIAL} (11) 98765-4321`),
      calls('agendar', { hora: CONFIDENTIAL }),
      says('Pedido feito. Não sei informar o prazo.'),
    ],
  });
  const { team, agentId, model } = number;
  const make = (field, thing) =>
    team.change(`mutation { ${field} { ${thing} userErrors { message } } }`);

  const [product] = await stock(team);
  const webhook = await make(`eventWebhookCreate(input: { url: "${url}" })`, 'eventWebhook { id }');
  const cursor = await team.get(api.EventCursorDocument);
  const chat = await Chat.start(team, agentId, model, { contact: { name: CONFIDENTIAL } });
  await chat.contactSays('Um café, CPF 529.982.247-25');
  await sql(
    `update cart set lines = sales_order.lines from sales_order
     where cart.conversation_id = ? and sales_order.conversation_id = cart.conversation_id`,
    [chat.id],
  );
  await team.change(api.AddTagDocument, { id: chat.id, tag: CONFIDENTIAL });
  const { message } = await chat.teamSays('Olá');
  const { note } = await make(
    `noteAdd(conversationId: "${chat.id}", input: { text: "${CONFIDENTIAL}" })`,
    'note { id }',
  );
  await make(`savedReplyCreate(input: { shortcut: "oi", text: "${CONFIDENTIAL}" })`, '');
  const blocked = await chat.another();
  await blocked.contactSays(`${CONFIDENTIAL}, vai se foder`);
  const { attentionItems } = await team.get(api.AttentionDocument, { id: blocked.id });
  const [review] = await chat.reviews();

  const invite = (email) =>
    team.change(api.CreateInvitationDocument, { input: { email, role: 'ATTENDANT' } });
  const { token } = await invite('membro@loja.example');
  const input = { token, name: CONFIDENTIAL, password: 'uma senha comprida' };
  await new Client(team.url).change(api.AcceptInvitationDocument, { input });
  await invite('convidado@loja.example');
  await make(
    `documentImport(input: { title: "${CONFIDENTIAL}", format: TEXT, text: "Texto" })`,
    '',
  );
  await make(`webchatSave(agentId: "${agentId}", input: { enabled: false })`, '');
  const guardrails = [{ kind: 'OUTPUT_PHONE', action: 'LOG' }];
  const started = await team.change(api.StartBacktestDocument, { agentId, input: { guardrails } });
  const backtest = started.backtest.id;
  await expect
    .poll(async () => (await team.get(api.BacktestDocument, { id: backtest })).status)
    .toBe('DONE');

  const suite = new Suite(team, agentId, model);
  // Screening blocks its message, so it asks nothing of the scripted model.
  const scenario = await suite.add({ name: CONFIDENTIAL, messages: ['Vai se foder'] });
  const suiteRun = await suite.run();

  const firstOf = async (list) => (await team.get(`{ ${list} { nodes { id } } }`)).nodes[0].id;
  const deliveries = async (status) =>
    (
      await team.get(
        `{ eventWebhook(id: "${webhook.eventWebhook.id}") { deliveries(status: ${status}) { nodes { id } } } }`,
      )
    ).deliveries.nodes;
  await expect.poll(() => deliveries('SUCCEEDED')).not.toEqual([]);

  // Read first, since the outreach makes a contact too.
  const contact = await firstOf('contacts');
  const outreach = await new Writer(number).queue({ text: CONFIDENTIAL, sendAt: inDays(30) });

  const { reminderRule } = await team.change(api.CreateReminderRuleDocument, {
    input: {
      integrationId: await (await startGoogle()).connect(team),
      channelId: number.channel.id,
      minutesBefore: 60,
    },
  });

  const ids = {
    agent: agentId,
    agentVersion: (await team.get(`{ agent(id: "${agentId}") { version { id } } }`)).version.id,
    externalAgent: await newAgent(team, { kind: 'EXTERNAL' }),
    apiKey: (await newKey(team, ['CONVERSATIONS_READ'], { persistedOnly: true })).id,
    approval: await firstOf('approvals'),
    attention: attentionItems[0].id,
    backtest,
    channel: number.channel.id,
    contact,
    conversation: chat.id,
    document: await firstOf('documents'),
    eventDelivery: (await deliveries('SUCCEEDED'))[0].id,
    eventWebhook: webhook.eventWebhook.id,
    finding: review.findings[0].id,
    integration: await firstOf('integrations'),
    invitation: await firstOf('invitations'),
    member: await firstOf('members'),
    message: message.id,
    note: note.id,
    order: await firstOf('orders'),
    outreach: outreach.id,
    product: product.id,
    question: (await team.get(api.LessonsDocument)).nodes[0].questionIds[0],
    reminderRule: reminderRule.id,
    review: review.id,
    savedReply: await firstOf('savedReplies'),
    scenario: scenario.id,
    suite: suiteRun.id,
    trigger: (await team.get(api.AgentDocument, { id: agentId })).triggers[0].id,
  };
  return { team, chat, ids, cursor, url };
}
