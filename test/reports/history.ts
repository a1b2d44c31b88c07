/** Four days of a clinic, its shop and an external agent, lived by a real program on a fake clock. */
import { expect } from 'vitest';
import { Chat, setUpAgent } from '../support/chat.js';
import { Client } from '../support/client.js';
import { startClock } from '../support/clock.js';
import { setUpExternal } from '../support/external.js';
import * as api from '../support/generated/graphql.js';
import { startGoogle } from '../support/google/server.js';
import { newMember } from '../support/members.js';
import { calls, errs, says } from '../support/model.js';
import { serveProgram } from '../support/program.js';
import { RemoteClient } from '../support/remote-client.js';
import { builtIn } from '../support/service.js';
import { CATALOG_TRIGGERS, stock } from '../support/shop.js';
import { evolutionDialect } from '../support/whatsapp/evolution/index.js';
import { startNumber } from '../support/whatsapp/number.js';
import { ONE_CREDIT } from './support.js';

const ADMIN_KEY = 'key-for-this-test';
const SITE = 'https://loja.example';
const SLOW = { timeout: 90_000, interval: 50 };
const WORKDAYS = ['MON', 'TUE', 'WED', 'THU', 'FRI'];
const DAYS = { Tue: '2027-03-30', Wed: '2027-03-31', Thu: '2027-04-01', Fri: '2027-04-02' };
const [ALICE, BENTO, CAIO, FABIO] = [1, 2, 3, 4].map((n) => ({ phone: `553198888200${n}` }));

const asking = (name, args = {}) => JSON.stringify([name, args]);
const BREAKS = 'Isto derruba o modelo';

/** Calls what the contact's message names, and otherwise greets. Each answer costs one credit. */
function model({ messages }) {
  const { role, content } = messages.at(-1);
  if (content === BREAKS) return errs(400);
  const isCall = role === 'user' && content.startsWith('["');
  return { ...(isCall ? calls(...JSON.parse(content)) : says('Pois não.')), ...ONE_CREDIT };
}

async function open(team) {
  const google = await startGoogle();
  const calendar = google.addCalendar('agenda@clinica.example');
  await google.connect(team, { calendarId: 'agenda@clinica.example', durationMinutes: 30 });
  const number = await startNumber(evolutionDialect, {
    team,
    model,
    agent: {
      name: 'Clínica',
      hours: { weekly: [{ days: WORKDAYS, from: '08:00', to: '18:00' }] },
    },
    channel: { name: 'Recepção' },
    triggers: [
      builtIn('GOOGLE_CALENDAR', 'SCHEDULE'),
      builtIn('GOOGLE_CALENDAR', 'CONFIRM'),
      builtIn('CHAT_INTEGRATION', 'CHANGE_STATUS'),
    ],
  });
  const agent = { name: '=Loja; "a"', ratingQuestion: 'Como foi o atendimento?' };
  const shop = await setUpAgent({ team, model, agent, triggers: CATALOG_TRIGGERS });
  const input = { enabled: true, allowedOrigins: [SITE] };
  await team.change(api.SaveWebchatDocument, { agentId: shop.agentId, input });
  await stock(team);
  const external = await setUpExternal({ team, agent: { name: 'Externo' } });
  const ana = await newMember(team, 'ATTENDANT', { name: 'Ana' });
  const bia = await newMember(team, 'MANAGER', { name: 'Bia' });
  return { calendar, number, shop, external, ana, bia };
}

/** `afterEachStep` is given the team's client. The comments name the visits, as the test does. */
export async function liveHistory(afterEachStep) {
  const clock = await startClock(`${DAYS.Tue}T09:00:00-03:00`);
  const server = await serveProgram({ ...clock.settings, CRIVO_ADMIN_KEY: ADMIN_KEY });
  const team = new Client(server.url, ADMIN_KEY);
  const { calendar, number, shop, external, ana, bia } = await open(team);

  async function at(when, step) {
    const [day, time] = when.split(' ');
    await clock.set(`${DAYS[day]}T${time}:00-03:00`);
    const result = await step();
    await afterEachStep(team);
    return result;
  }
  const sentTo = ({ phone }) => number.fake.sent.filter(({ to }) => to === phone).length;
  async function onWhatsApp(party, text, replies = 1) {
    const before = sentTo(party);
    await number.contactWrites(text, { party });
    await expect.poll(() => sentTo(party), SLOW).toBe(before + replies);
    const [{ id }] = await number.conversations();
    return new Chat(team, team, number.agentId, id, number.model);
  }
  async function byApi(text, input?) {
    const chat = await Chat.start(team, number.agentId, number.model, input);
    if (text) await chat.contactSays(text);
    return chat;
  }
  async function onSite(text) {
    const page = new RemoteClient(team.url, { origin: SITE });
    const started = await page.change(api.StartWebchatDocument, { agentId: shop.agentId });
    const contact = page.withSecret(started.contactToken);
    const chat = new Chat(team, contact, shop.agentId, started.conversation.id, shop.model);
    await chat.contactSays(text);
    return chat;
  }
  async function resolveAndRate(chat, score) {
    await chat.setStatus('RESOLVED');
    await expect.poll(async () => (await chat.delivered()).at(-1), SLOW).toMatch(/^Como foi/);
    if (score) await chat.send(String(score));
  }
  const take = (member, { id }) => member.change(api.SetStatusDocument, { id, status: 'TEAM' });
  const coffees = (quantity) => asking('add_cart', { product: '007', quantity });
  const mark = (number, status) =>
    team.change(api.UpdateOrderDocument, { number, input: { status } });

  // alice1 ends in silence, and external1 crosses midnight.
  await at('Tue 10:00', () => onWhatsApp(ALICE, 'Bom dia'));
  await at('Tue 23:50', () => external.review('Pois não.', { message: 'Oi' }));
  await at('Wed 00:10', () => external.review('Até mais.', { message: 'Tchau' }));

  // Neither of these is a visit.
  await at('Wed 09:00', async () => {
    const input = { channelId: number.channel.id, phone: CAIO.phone, text: 'Hora do retorno.' };
    await team.change(api.SendOutreachDocument, { input });
    await expect.poll(() => sentTo(CAIO), SLOW).toBe(1);
    await byApi(asking('change_status'), { mode: 'TEST' });
  });

  // alice2 books and confirms, each twice.
  const booking = asking('schedule', { dateTime: '2027-04-06T09:00', name: 'Alice' });
  await at('Wed 10:30', () => onWhatsApp(ALICE, booking));
  await at('Wed 10:35', () => onWhatsApp(ALICE, booking));
  expect(calendar.events).toHaveLength(1);
  const confirmation = asking('confirm', { eventId: calendar.events[0].id });
  await at('Wed 10:40', () => onWhatsApp(ALICE, confirmation));
  await at('Wed 10:45', () => onWhatsApp(ALICE, confirmation));

  // bento1 waits 20 minutes for Ana, and Bia ends it.
  const bento = await at('Wed 11:00', () => onWhatsApp(BENTO, asking('change_status')));
  await at('Wed 11:05', () => take(ana, bento));
  await at('Wed 11:20', () => bento.teamSays('Olá, sou a Ana.', ana));
  await at('Wed 11:25', () => bento.teamSays('Aqui é a Bia.', bia));
  await at('Wed 11:30', () => bento.setStatus('RESOLVED'));

  // davi waits 30 minutes of Wednesday's hours and 30 of Thursday's. eva buys across the month's end.
  const davi = await at('Wed 17:30', () => byApi(BREAKS));
  const eva = await at('Wed 23:50', () => onSite(coffees(2)));
  await at('Thu 00:05', () => eva.contactSays(asking('checkout')));
  await at('Thu 00:10', () => resolveAndRate(eva, 5));

  // fabio is handed off two hours before the opening, and waits 40 minutes after it.
  const fabio = await at('Thu 06:00', () => onWhatsApp(FABIO, asking('change_status'), 2));
  await at('Thu 08:30', async () => {
    await davi.teamSays('Bom dia.', bia);
    await davi.setStatus('RESOLVED');
    await expect.poll(async () => (await fabio.state()).status, SLOW).toBe('WAITING_TEAM');
  });
  await at('Thu 08:40', () => fabio.teamSays('Bom dia.', ana));
  await at('Thu 08:45', () => fabio.setStatus('RESOLVED'));

  // The clinic's next version. gil is Bia's from the start, and waits 30 minutes for a first reply.
  const gil = await at('Thu 09:00', async () => {
    await mark(1, 'PAID');
    const input = { instructions: 'Seja breve.' };
    await team.change(api.UpdateAgentDocument, { id: number.agentId, input });
    return byApi(null);
  });
  await at('Thu 09:05', () => take(bia, gil));
  await at('Thu 09:10', () => gil.send('Alguém aí?'));
  await at('Thu 09:40', () => gil.teamSays('Estou aqui.', bia));
  await at('Thu 09:45', () => gil.setStatus('RESOLVED'));

  // bento2 is put in the queue, and resolved without a word.
  await at('Thu 10:00', () => onWhatsApp(BENTO, 'Obrigado'));
  await at('Thu 10:05', () => bento.setStatus('WAITING_TEAM'));
  await at('Thu 10:15', () => bento.setStatus('RESOLVED'));

  // hugo has one order cancelled, and leaves another unpaid.
  await at('Thu 14:00', async () => {
    const hugo = await onSite(coffees(1));
    await hugo.contactSays(asking('checkout'));
    await mark(2, 'CANCELLED');
    await hugo.contactSays(coffees(3));
    await hugo.contactSays(asking('checkout'));
    await resolveAndRate(hugo, 2);
  });

  // external2 gets no reply, iris gives no score, alice3 is still open, and jonas is too late.
  await at('Thu 15:00', () => external.screen('Olá?', { contactId: 'outro' }));
  await at('Thu 15:10', async () => resolveAndRate(await onSite('Oi'), null));
  await at('Thu 23:30', () => onWhatsApp(ALICE, 'Boa noite'));
  await at('Fri 00:20', () => byApi('Oi'));
  await at('Fri 16:00', () => {});

  return { team, chats: { bento } };
}
