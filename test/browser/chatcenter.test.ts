import { expect, it } from 'vitest';
import { checkAccessible, openConsole, PHONE, see } from '../support/browser.js';
import { startChat } from '../support/chat.js';
import { Client } from '../support/client.js';
import * as api from '../support/generated/graphql.js';
import { newMember } from '../support/members.js';
import { calls, says } from '../support/model.js';
import { startRelay } from '../support/relay.js';
import { bookingTrigger, startService } from '../support/service.js';
import { DIALECTS, startNumber } from '../support/whatsapp/number.js';

const TO_TEAM = [{ when: 'Pede uma pessoa', keywords: ['atendente'], route: 'TEAM' }];

const named = (name) => ({ contact: { name } });
const attendantOf = (team, name = 'Recepção') => newMember(team, 'ATTENDANT', { name });
const rowsOf = (page) => page.getByRole('list', { name: 'Conversas' }).getByRole('link');
const threadOf = (page) => page.getByRole('log', { name: 'Mensagens' }).first();

async function reply(page, text) {
  await page.getByLabel('Escreva para o contato').fill(text);
  await page.keyboard.press('Enter');
}

it('lists the longest wait first, live, and counts what is unread', async () => {
  const first = await startChat({ rules: TO_TEAM, conversation: named('Cliente Um') });
  const second = await first.another(named('Cliente Dois'));
  const page = await openConsole(await attendantOf(first.team), '/chatcenter');
  await see(page.getByText('Ninguém aguardando')).toBeVisible();
  await page.getByRole('button', { name: /^Avisar quando/ }).click();

  await first.contactSays('Quero um atendente');
  await second.contactSays('Um atendente, sobre a troca');
  await first.send('Alguém aí?');

  await see(page.getByText('Cliente Dois está aguardando a equipe.')).toBeVisible();
  await see(rowsOf(page)).toHaveText([
    /Cliente Um.*Alguém aí\?.*2 não lidas.*Pré-decisão/,
    /Cliente Dois/,
  ]);
  await see(page).toHaveTitle('(2) Chatcenter · Crivo');
  await rowsOf(page).first().click();
  await see(page).toHaveTitle('(1) Chatcenter · Crivo');
  await checkAccessible(page);

  await page.getByRole('searchbox').fill('troca');
  await see(rowsOf(page)).toHaveText([/Cliente Dois/]);
  await page.getByRole('button', { name: 'Filtros' }).click();
  await page.getByRole('combobox', { name: 'Etiqueta' }).fill('Nenhuma');
  await see(page.getByText('Nenhuma conversa encontrada')).toBeVisible();
});

it('takes over, replies, tags, returns and resolves', async () => {
  const chat = await startChat({ rules: TO_TEAM });
  await chat.contactSays('Quero um atendente');
  await chat.teamSays('Um momento.', await attendantOf(chat.team, 'Balcão'));
  const page = await openConsole(await attendantOf(chat.team), `/chatcenter/${chat.id}`);

  await page.getByRole('button', { name: 'Assumir' }).click();
  await see(page.getByRole('dialog')).toContainText('Balcão está atendendo');
  await page.getByRole('dialog').getByRole('button', { name: 'Assumir' }).click();
  await see(page.getByText('Com você')).toBeVisible();
  await reply(page, 'Como posso ajudar?');
  await page.getByLabel('Adicionar etiqueta').fill('Troca');
  await page.keyboard.press('Enter');

  await see(threadOf(page)).toContainText('Etiqueta adicionada: Troca');
  await see(page.getByLabel('Escreva para o contato')).toHaveValue('');
  expect((await chat.delivered()).at(-1)).toBe('Como posso ajudar?');

  await page.getByRole('button', { name: 'Mais ações' }).click();
  await page.getByRole('menuitem', { name: 'Devolver ao agente' }).click();
  await see(threadOf(page)).toContainText('A conversa voltou para o agente');
  await page.getByRole('button', { name: 'Assumir' }).click();
  await page.getByRole('button', { name: 'Resolver' }).click();
  await see(threadOf(page)).toContainText('Conversa resolvida');
  expect(await chat.state()).toMatchObject({ status: 'RESOLVED', tags: ['Troca'] });
});

it('shows trigger runs, summarises, and asks the copilot in private', async () => {
  const chat = await startChat({
    triggers: [bookingTrigger(await startService({ body: 'reserva 77' }))],
    model: [
      calls('agendar', { hora: '14h' }),
      says('Agendado.'),
      says('Marcou para as 14h.'),
      says('Até amanhã!'),
    ],
  });
  await chat.contactSays('Marque às 14h');
  const page = await openConsole(await attendantOf(chat.team), `/chatcenter/${chat.id}`);

  await threadOf(page).getByText('agendar', { exact: true }).click();
  await see(threadOf(page).getByText('reserva 77')).toBeVisible();
  await page.getByRole('button', { name: 'Resumir' }).click();
  await see(page.getByText('Marcou para as 14h.')).toBeVisible();

  await page.getByRole('tab', { name: 'Copiloto' }).click();
  await page.getByRole('button', { name: 'Sugira uma resposta para o contato.' }).click();
  await page.getByRole('button', { name: 'Usar como resposta' }).click();

  await see(page.getByLabel('Escreva para o contato')).toHaveValue('Até amanhã!');
  expect(await chat.delivered()).toEqual(['Agendado.']);
  await checkAccessible(page);
});

it('catches up after a lost connection, with nothing missed, doubled or untyped', async () => {
  const chat = await startChat({ rules: TO_TEAM });
  await chat.contactSays('Quero um atendente');
  const relay = await startRelay(chat.team.url);
  const member = await attendantOf(chat.team);
  const page = await openConsole(
    new Client(new URL(relay.url).origin, member.secret),
    `/chatcenter/${chat.id}`,
  );
  await chat.send('Antes da queda');
  await see(threadOf(page)).toContainText('Antes da queda');

  relay.cut();
  await see(page.getByText('Sem conexão. Reconectando')).toBeVisible();
  await chat.send('Durante a queda');
  await (await chat.another(named('Cliente Novo'))).contactSays('Um atendente');
  await reply(page, 'Já vejo.');
  await see(page.getByText('Sem conexão com o servidor')).toBeVisible();
  relay.restore();

  await see(threadOf(page).getByText('Durante a queda')).toHaveCount(1);
  await see(threadOf(page).getByText('Antes da queda')).toHaveCount(1);
  await see(rowsOf(page).last()).toContainText('Cliente Novo');
  await see(page.getByText('Sem conexão. Reconectando')).toBeHidden();
  await page.getByRole('button', { name: 'Enviar' }).click();
  await expect.poll(async () => (await chat.delivered()).slice(1)).toEqual(['Já vejo.']);
});

it("shows a WhatsApp message's delivery as it changes, on a phone", async () => {
  const number = await startNumber(DIALECTS[0], { model: [says('Olá!')] });
  await number.contactSays('Oi');
  const page = await openConsole(await attendantOf(number.team), '/chatcenter?queue=agent', {
    viewport: PHONE,
  });

  await rowsOf(page).filter({ hasText: 'Agente: Olá!' }).click();
  await see(threadOf(page)).toContainText('Enviada');
  await number.post(number.payloads.receipt(number.fake.sent[0], 'READ'));

  await see(threadOf(page)).toContainText('Lida');
  await checkAccessible(page);
  await page.getByRole('button', { name: 'Detalhes e copiloto' }).click();
  await see(page.getByRole('dialog')).toContainText('(31) 98888-0002');
  await checkAccessible(page);
});

it('pages back through a long conversation, and notices its deletion', async () => {
  const chat = await startChat();
  for (let count = 1; count <= 110; count += 1) await chat.teamSays(`Mensagem ${count}.`);
  const page = await openConsole(await attendantOf(chat.team), `/chatcenter/${chat.id}`);
  await see(threadOf(page).getByText('Mensagem 110.')).toBeInViewport();
  await see(threadOf(page).getByText('Mensagem 1.')).toHaveCount(0);

  await page.getByRole('button', { name: 'Mostrar anteriores' }).click();
  await see(threadOf(page).getByText(/^Mensagem \d+\.$/)).toHaveCount(110);

  await chat.team.change(api.DeleteConversationDocument, { id: chat.id });
  await see(page.getByText('Conversa não encontrada')).toBeVisible();
});
