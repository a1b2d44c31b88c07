/** Leaves each kind of work half done on a server, and checks that a later server finishes it once. */
import { expect } from 'vitest';
import { addEventWebhook } from '../privacy/history.js';
import { Chat, startChat } from '../support/chat.js';
import { Client } from '../support/client.js';
import * as api from '../support/generated/graphql.js';
import { calls, fails, held, passes, says } from '../support/model.js';
import { bookingTrigger, startService } from '../support/service.js';
import { evolutionDialect } from '../support/whatsapp/evolution/index.js';
import { startNumber } from '../support/whatsapp/number.js';

/** The release's leases and pauses cannot be shortened, and must run out first. */
const eventually = (read) => expect.poll(read, { timeout: 180_000, interval: 250 });
const at = ({ url }, { team, contact, agentId, id, model }) =>
  new Chat(new Client(url, team.secret), new Client(url, contact.secret), agentId, id, model);
const hasCalled = ({ messages }) => messages.some(({ role }) => role === 'tool');
const booksAndThen = (step) => (request) =>
  hasCalled(request) ? step(request) : calls('agendar', { hora: '10h' });

async function replyBeingWritten(team) {
  const writing = held(says('Abrimos às 8h.'));
  const chat = await startChat({ team, model: writing });
  await chat.send('Que horas abre?');
  await writing.reached;
  return {
    letGo: writing.release,
    check: (server) => eventually(() => at(server, chat).delivered()).toEqual(['Abrimos às 8h.']),
  };
}

async function replyAfterWithheldDraft(team) {
  const second = held(says('Não posso passar esse número.'));
  let drafts = 0;
  const chat = await startChat({
    team,
    enforce: ['OUTPUT_PHONE'],
    model: (request) => (++drafts === 1 ? says('Ligue: (11) 98765-4321.') : second(request)),
  });
  await chat.send('Qual o celular?');
  await second.reached;
  return {
    letGo: second.release,
    async check(server) {
      const delivered = () => at(server, chat).delivered();
      await eventually(delivered).toEqual(['Não posso passar esse número.']);
      expect(await at(server, chat).outcomes()).toEqual(['RERUN', 'PASSED']);
    },
  };
}

async function lateRuling(team) {
  const ruling = held(passes);
  // The scripted model knows a judge by today's prompt, and takes the release's for the agent.
  const model = (request) => (request.response_format ? ruling(request) : says('Bom dia!'));
  const chat = await startChat({
    team,
    log: ['OUTPUT_BREAKS_RULE'],
    model,
    judge: fails('OUTPUT_BREAKS_RULE'),
  });
  await chat.contactSays('Oi');
  await ruling.reached;
  return {
    letGo: ruling.release,
    check: (server) => eventually(() => at(server, chat).outcomes()).toEqual(['LOGGED']),
  };
}

async function replyAfterWrite(team) {
  const agenda = await startService();
  const writing = held(says('Marcado.'));
  const chat = await startChat({
    team,
    triggers: [bookingTrigger(agenda)],
    model: booksAndThen(writing),
  });
  await chat.send('Marque às 10h');
  await writing.reached;
  return {
    letGo: writing.release,
    async check(server) {
      await eventually(() => at(server, chat).delivered()).toEqual(['Marcado.']);
      expect(agenda.requests).toHaveLength(1);
    },
  };
}

async function writeUnderWay(team) {
  const answer = held({ body: { ok: true } });
  const agenda = await startService(answer);
  const chat = await startChat({
    team,
    triggers: [bookingTrigger(agenda, { timeoutMs: 60_000 })],
    model: booksAndThen(() => says('Vou conferir.')),
  });
  await chat.send('Marque às 10h');
  await answer.reached;
  return {
    letGo: answer.release,
    async check(server) {
      await eventually(() => at(server, chat).delivered()).toHaveLength(1);
      expect(await at(server, chat).runs()).toMatchObject([{ status: 'UNCONFIRMED' }]);
      expect(agenda.requests).toHaveLength(1);
    },
  };
}

async function writeToRetry(team) {
  const state = { isBusy: true, booked: 0 };
  const agenda = await startService(() =>
    state.isBusy ? { status: 429 } : { body: { booked: ++state.booked } },
  );
  const chat = await startChat({
    team,
    triggers: [bookingTrigger(agenda, {}, { interpretResponse: false })],
    model: booksAndThen(() => says('Vou marcar.')),
  });
  await chat.contactSays('Marque às 10h');
  await expect.poll(() => agenda.requests).not.toEqual([]);
  return {
    letGo: () => (state.isBusy = false),
    async check(server) {
      await eventually(() => at(server, chat).runs()).toMatchObject([{ status: 'SUCCEEDED' }]);
      expect(state.booked).toBe(1);
    },
  };
}

async function whatsAppMessage(team, { isGatewayDown, quietMs }) {
  const number = await startNumber(evolutionDialect, {
    team,
    agent: { quietMs },
    model: () => says('Olá.'),
  });
  const { fake } = number;
  fake.afterAnswer = null;
  if (isGatewayDown) fake.outage = { status: 503, body: {} };
  await number.contactWrites('Oi');
  const messages = async () =>
    (await team.get(api.ChannelConversationsDocument)).nodes.find(
      ({ channel }) => channel?.id === number.channel.id,
    )?.messages.nodes;
  const failedOnce = { delivery: 'QUEUED', deliveryError: expect.any(String) };
  await expect.poll(messages).toMatchObject(isGatewayDown ? [{}, failedOnce] : [{}]);
  return {
    letGo: () => (fake.outage = null),
    check: () => eventually(() => number.texts).toEqual(['Olá.']),
  };
}

async function eventsForPartner(team) {
  const state = { isDown: true, taken: [] };
  const partner = await startService(({ body }) =>
    state.isDown ? { status: 503 } : (state.taken.push(body), { body: {} }),
  );
  await addEventWebhook(team, partner);
  const chat = await startChat({ team });
  const after = await team.get(api.EventCursorDocument);
  await chat.teamSays('Seu pedido saiu.');
  await expect.poll(() => partner.requests).not.toEqual([]);
  return {
    letGo: () => (state.isDown = false),
    async check(server) {
      const theirs = () => state.taken.filter((event) => JSON.stringify(event).includes(chat.id));
      await eventually(() => theirs().map(({ type }) => type)).toContain('MessageAdded');
      const { items } = at(server, chat).team.subscribe(api.ChatcenterEventsDocument, { after });
      await eventually(() => items.map(({ message }) => message?.text)).toContain(
        'Seu pedido saiu.',
      );
    },
  };
}

/** In the order in which to begin them: those that wait least come last. */
export const PENDING_WORK = [
  eventsForPartner,
  replyBeingWritten,
  replyAfterWithheldDraft,
  replyAfterWrite,
  writeUnderWay,
  lateRuling,
  (team) => whatsAppMessage(team, { isGatewayDown: false, quietMs: 30_000 }),
  // Not last, since a kill before its refusal is stored leaves the write unconfirmed.
  writeToRetry,
  (team) => whatsAppMessage(team, { isGatewayDown: true, quietMs: 0 }),
];
