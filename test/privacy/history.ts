import { randomInt } from 'node:crypto';
import { expect } from 'vitest';
import { Chat, setUpAgent } from '../support/chat.js';
import { Client } from '../support/client.js';
import * as api from '../support/generated/graphql.js';
import { calls, rules, says } from '../support/model.js';
import { sql } from '../support/server.js';
import { bookingTrigger, builtIn, startService } from '../support/service.js';
import { CATALOG_TRIGGERS, stock } from '../support/shop.js';
import { Suite } from '../support/suites.js';
import { upload } from '../support/uploads.js';
import { evolutionDialect } from '../support/whatsapp/evolution/index.js';
import { startNumber } from '../support/whatsapp/number.js';
import { inDays, Writer } from '../support/outreach.js';

const SITE = 'https://loja.example';
const PRIVATE_PHONE = '(11) 98765-4321';
export const BUSINESS_SECRET = 'segredo-da-loja';

const letters = () => String.fromCharCode(...Array.from({ length: 12 }, () => randomInt(97, 123)));

/** Someone whose details occur nowhere else in the database, which all tests share. */
export function newPerson() {
  const mobile = `9${randomInt(60_000_000, 100_000_000)}`;
  const [name, word, mailbox, externalId] = ['Nome', 'palavra', 'caixa', 'cliente'].map(
    (prefix) => prefix + letters(),
  );
  return {
    name,
    word,
    externalId,
    email: `${mailbox}@example.com`,
    party: { phone: `5531${mobile}` },
    typedPhone: `(31) ${mobile}`,
    marks: [mobile, name, word, mailbox, externalId],
  };
}

export async function erase(client, id) {
  return (await client.change(api.EraseContactDocument, { id })).deletedId;
}

export async function contactIdOf({ team, id }) {
  return (await team.get(api.ContactOfConversationDocument, { id })).contact.id;
}

export async function askReview({ team, externalAgentId: agentId }, input) {
  const request = `mutation ($input: ReviewRequestInput!) {
    reviewRequest(input: $input) { reviewId verdict conversationId userErrors { code } } }`;
  return team.change(request, { input: { agentId, ...input } });
}

export async function addEventWebhook(team, receiver) {
  const create = `mutation ($input: EventWebhookCreateInput!) {
    eventWebhookCreate(input: $input) { eventWebhook { id } userErrors { code } } }`;
  const input = { name: 'Parceiro', url: `${receiver.url}/eventos` };
  return (await team.change(create, { input })).eventWebhook.id;
}

/** As judges do, it repeats the words that it objects to. */
function quotingJudge(request) {
  const reason = `Disse ${/palavra[a-z]{12}/.exec(request.messages.at(-1).content)}.`;
  return rules({ OUTPUT_BREAKS_RULE: { reason, guidance: reason } })(request);
}

/** A business that uses everything which stores something about a contact. */
export async function openBusiness() {
  const steps = [];
  // The write fails, so that something waits for the team.
  const agenda = await startService(({ body }) => ({ status: 409, body: { ocupado: body } }));
  const number = await startNumber(evolutionDialect, {
    agent: { instructions: `Você atende a loja. ${BUSINESS_SECRET}`, maxInteractions: 3 },
    model: () => steps.shift(),
    judge: quotingJudge,
    enforce: ['OUTPUT_PHONE'],
    log: ['OUTPUT_BREAKS_RULE', 'INPUT_PERSONAL_DATA'],
    triggers: [
      ...CATALOG_TRIGGERS,
      bookingTrigger(agenda, { headers: { 'x-chave': BUSINESS_SECRET } }),
      builtIn('CRM', 'UPSERT_CONTACT'),
      builtIn('CHAT_INTEGRATION', 'SUMMARIZE'),
    ],
  });
  const { team, agentId } = number;
  await stock(team);
  await team.change(
    `mutation ($agentId: ID!, $input: WebchatInput!) {
      webchatSave(agentId: $agentId, input: $input) { userErrors { code } } }`,
    { agentId, input: { enabled: true, allowedOrigins: [SITE] } },
  );
  const external = await setUpAgent({
    team,
    agent: { kind: 'EXTERNAL', instructions: BUSINESS_SECRET },
    enforce: ['OUTPUT_PHONE'],
  });
  const receiver = await startService();
  await addEventWebhook(team, receiver);
  return { team, agentId, number, steps, receiver, externalAgentId: external.agentId };
}

async function talkOnWhatsApp({ number, steps, team }, { name, word, email, party }) {
  const say = (body, ...script) => {
    steps.push(...script);
    return number.contactSays(body, { party, name });
  };
  await say(
    `Sou ${name}, CPF 529.982.247-25. Qual o celular? ${word}`,
    says(`Rascunho ${word}: ligue ${PRIVATE_PHONE}.`),
    says(`Não posso informar, ${name}. ${word}`),
  );
  await say(
    `Quero marcar, ${word}`,
    calls('agendar', { hora: word }),
    calls('upsert_contact', { email }),
    calls('summarize', { summary: `${name} pediu ${word}.` }),
    says(`Marcado, ${word}.`),
  );
  await say(
    'Quero um café',
    calls('add_cart', { product: '007' }),
    calls('checkout', { notes: `Entregar a ${name} na rua ${word}` }),
    calls('add_cart', { product: 'CAF-1' }),
    says(`Pedido feito, ${word}.`),
  );
  const bytes = Buffer.concat([Buffer.from([0, 255]), Buffer.from(`Exame de ${name}`)]);
  const file = { type: 'document', mimeType: 'application/pdf', fileName: `${word}.pdf`, bytes };
  await say({ file }, says(`Recebi, ${word}.`));
  await say(`Vocês vendem ${word}?`, says(`Não tenho essa informação, ${word}.`));
  const later = { phone: party.phone, text: `Retorno de ${name}`, sendAt: inDays(300) };
  await team.change(api.CancelOutreachDocument, { id: (await new Writer(number).queue(later)).id });
  await team.get(api.LessonsDocument, { filter: {} });

  const [{ id }] = await number.conversations();
  await team.change(api.AddTagDocument, { id, tag: word });
  await team.change(api.AddNoteDocument, { id, input: { text: `${name} falou de ${word}.` } });
  return new Chat(team, team, number.agentId, id, number.model);
}

async function talkInWebchat({ team, agentId, number, steps }, { name, word, typedPhone }) {
  const query = `mutation ($agentId: ID!, $visitor: VisitorInput) {
    webchatStart(agentId: $agentId, visitor: $visitor) { conversation { id } contactToken } }`;
  const response = await fetch(`${team.url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', origin: SITE },
    body: JSON.stringify({ query, variables: { agentId, visitor: { name, phone: typedPhone } } }),
  });
  const { conversation, contactToken } = (await response.json()).data.webchatStart;
  const visitor = new Client(team.url, contactToken);
  const chat = new Chat(team, visitor, agentId, conversation.id, number.model);
  steps.push(says(`Olá de novo, ${word}.`));
  await chat.contactSays(`Aqui é ${name}, no site. ${word}`);
  await chat.teamSays(`Já vejo, ${name}.`);
  await upload(visitor, chat.id, Buffer.from(`%PDF-1.4 Nunca enviado por ${name}`), word);
  return chat;
}

async function talkToExternalAgent(business, { name, word, email, externalId }) {
  const request = {
    contactId: externalId,
    message: `Qual o celular? ${word}`,
    history: [{ role: 'CONTACT', text: `Só no histórico: ${word}` }],
    sources: [{ ficha: name }],
    idempotencyKey: `${externalId}-1`,
  };
  const withheld = await askReview(business, { ...request, reply: `${word} ${PRIVATE_PHONE}` });
  const rerun = { ...request, reply: `Não posso, ${name}.`, previousReviewId: withheld.reviewId };
  expect([withheld.verdict, (await askReview(business, rerun)).verdict]).toEqual(['RERUN', 'SEND']);

  const { team, externalAgentId } = business;
  const chat = new Chat(team, team, externalAgentId, withheld.conversationId, null);
  await team.change(api.UpdateContactDocument, { id: await contactIdOf(chat), input: { email } });
  return chat;
}

/** Waits for late rulings and for the event webhook. */
export async function quiet({ agentId }) {
  const pending = `
    select from review where agent_id = ? and postponed is not null
    union all select from screening where agent_id = ? and postponed is not null
    union all
    select from event_webhook webhook join event_counter counter using (workspace_id)
    where workspace_id = (select workspace_id from agent where id = ?) and (
      webhook.position < counter.position
      or exists (select from event_delivery where webhook_id = webhook.id and due_at is not null))`;
  await expect.poll(() => sql(pending, [agentId, agentId, agentId])).toEqual([]);
}

/** The person uses WhatsApp, the webchat and the external agent, and so is three contacts. */
export async function liveHistory(business, person) {
  const whatsapp = await talkOnWhatsApp(business, person);
  const webchat = await talkInWebchat(business, person);
  const external = await talkToExternalAgent(business, person);

  const copilot = await whatsapp.another({ mode: 'COPILOT', aboutConversationId: whatsapp.id });
  business.steps.push(says(`${person.name} quer ${person.word}.`));
  await copilot.contactSays(`O que ${person.name} quer?`);
  await quiet(business);
  expect(business.steps).toEqual([]);
  return { whatsapp, webchat, external, copilot };
}

/** Runs a backtest whose findings quote the drafts, and gives the function that reads it. */
export async function backtest({ team, agentId }) {
  const input = { guardrails: [{ kind: 'OUTPUT_BREAKS_RULE', action: 'REJECT_AND_RERUN' }] };
  const { id } = (await team.change(api.StartBacktestDocument, { agentId, input })).backtest;
  const read = () => team.get(api.BacktestDocument, { id });
  await expect.poll(async () => (await read()).status).toBe('DONE');
  return read;
}

/** Copies a withheld reply and a conversation. No stand-in replaces `word`, and both are played. */
export async function copyAndPlay({ team, agentId, steps }, { whatsapp, webchat }, { word }) {
  const [{ id }] = await whatsapp.reviews();
  const copies = [
    await team.change(api.CopyReviewDocument, { id }),
    await team.change(api.CopyConversationDocument, { id: webchat.id }),
  ];
  const scenarioIds = copies.map(({ scenario }) => scenario.id);
  steps.push(says(`Ensaio, ${word}.`), says(`Ensaio, ${word}.`));
  await new Suite(team, agentId, null).run({ scenarioIds });
  expect(steps).toEqual([]);
}
