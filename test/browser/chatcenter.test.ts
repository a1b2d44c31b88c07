import { expect, it } from 'vitest';
import { checkAccessible, openConsole, see } from '../support/browser.js';
import { startChat } from '../support/chat.js';
import { attendantOf, queueRowsOf, threadOf } from '../support/chatcenter.js';
import { Client } from '../support/client.js';
import * as api from '../support/generated/graphql.js';
import { intercept, loseAnswer } from '../support/intercept.js';
import { calls, says } from '../support/model.js';
import { startRelay } from '../support/relay.js';
import { bookingTrigger, startService } from '../support/service.js';

const TO_TEAM = [{ when: 'Pede uma pessoa', keywords: ['atendente'], route: 'TEAM' }];

const named = (name) => ({ contact: { name } });

async function reply(page, text) {
  await page.getByLabel('Escreva para o contato').fill(text);
  await page.keyboard.press('Enter');
}

/** Two conversations that wait for the team, with the first one open. */
async function openFirstOfTwo() {
  const first = await startChat({ rules: TO_TEAM, conversation: named('Cliente Um') });
  const second = await first.another(named('Cliente Dois'));
  await first.contactSays('Quero um atendente');
  await second.contactSays('Um atendente');
  const page = await openConsole(await attendantOf(first.team), `/chatcenter/${first.id}`);
  await see(queueRowsOf(page)).toHaveCount(2);
  return { first, second, page, field: page.getByLabel('Escreva para o contato') };
}

/** Replies, and is in the next conversation before `answer` settles the request. */
async function replyAndMoveOn(page, text, answer) {
  const held = [];
  await intercept(page, 'SendTeamMessage', (route) => held.push(route));
  await reply(page, text);
  await expect.poll(() => held.length, { timeout: 15_000 }).toBe(1);
  await page.keyboard.press('Alt+ArrowDown');
  await see(page.getByRole('heading', { name: 'Cliente Dois' })).toBeVisible();
  await answer(held[0]);
  await page.unrouteAll();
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
  await see(queueRowsOf(page)).toHaveText([
    /Cliente Um.*Alguém aí\?.*2 não lidas.*Pré-decisão/,
    /Cliente Dois/,
  ]);
  await see(page).toHaveTitle('(2) Chatcenter · Crivo');
  await queueRowsOf(page).first().click();
  await see(page).toHaveTitle('(1) Chatcenter · Crivo');
  await checkAccessible(page);

  await page.getByRole('searchbox').fill('troca');
  await see(queueRowsOf(page)).toHaveText([/Cliente Dois/]);
  await page.getByRole('button', { name: 'Filtros' }).click();
  await page.getByRole('combobox', { name: 'Etiqueta', exact: true }).fill('Nenhuma');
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

it('lists as done only the writes that did not fail', async () => {
  const booking = bookingTrigger(await startService());
  const chat = await startChat({
    rules: TO_TEAM,
    triggers: [
      booking,
      { ...bookingTrigger(await startService({ status: 400 })), name: 'remarcar' },
    ],
    model: [calls('agendar', { hora: '14h' }), calls('remarcar', { hora: '15h' }), says('Às 14h.')],
  });
  await chat.contactSays('Marque às 14h, ou melhor, às 15h');
  await chat.contactSays('Quero um atendente');
  const page = await openConsole(await attendantOf(chat.team), `/chatcenter/${chat.id}`);

  await see(threadOf(page)).toContainText(/remarcar.*Falhou/);
  await see(queueRowsOf(page)).toContainText('agendar');
  await see(queueRowsOf(page)).not.toContainText('remarcar');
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
  await see(threadOf(page)).toContainText(/Já vejo\.\s*Sai quando a conexão voltar/);
  relay.restore();

  await see(threadOf(page).getByText('Durante a queda')).toHaveCount(1);
  await see(threadOf(page).getByText('Antes da queda')).toHaveCount(1);
  await see(queueRowsOf(page).last()).toContainText('Cliente Novo');
  await see(page.getByText('Sem conexão. Reconectando')).toBeHidden();
  await see(threadOf(page)).toContainText(/Já vejo\.\s*Recepção ·/);
  expect((await chat.delivered()).slice(1)).toEqual(['Já vejo.']);
});

it('moves on by keyboard while a reply is on its way, and leaves none of it behind', async () => {
  const { first, page, field } = await openFirstOfTwo();

  await replyAndMoveOn(page, 'Já vejo.', (route) => route.continue());
  await see(field).toBeFocused();
  await see(field).toHaveValue('');
  await see(queueRowsOf(page)).toHaveCount(1);
  await page.goBack();

  await see(threadOf(page)).toContainText('Já vejo.');
  await see(field).toHaveValue('');
  expect((await first.delivered()).slice(1)).toEqual(['Já vejo.']);
});

it('does not double a reply whose answer was lost, after moving on and a reload', async () => {
  const { first, page, field } = await openFirstOfTwo();

  await replyAndMoveOn(page, 'Já vejo.', loseAnswer);
  await page.goBack();
  await page.reload();

  await see(threadOf(page)).toContainText(/Já vejo\.\s*Recepção ·/);
  await see(threadOf(page).getByText('Já vejo.')).toHaveCount(1);
  await see(field).toHaveValue('');
  expect((await first.delivered()).slice(1)).toEqual(['Já vejo.']);
});

it('does not resolve with the second half of a double click that took over', async () => {
  const { first, page } = await openFirstOfTwo();

  await page.getByRole('button', { name: 'Assumir' }).click();
  const resolve = page.getByRole('button', { name: 'Resolver' });
  await see(resolve).toBeEnabled();
  await resolve.dispatchEvent('click', { detail: 2 });
  await page.getByLabel('Adicionar etiqueta').fill('Troca');
  await page.keyboard.press('Enter');

  await see(threadOf(page)).toContainText('Etiqueta adicionada: Troca');
  expect(await first.state()).toMatchObject({ status: 'TEAM' });
});

it('stops counting what a program has marked as read', async () => {
  const { second, page } = await openFirstOfTwo();
  await see(page).toHaveTitle('(1) Chatcenter · Crivo');

  await second.team.get(`mutation { conversationMarkRead(id: "${second.id}") { __typename } }`);

  await see(page).toHaveTitle('Chatcenter · Crivo');
});

it('reads the queue one request at a time, however much happens meanwhile', async () => {
  const { second, page } = await openFirstOfTwo();
  const held = [];
  await intercept(page, 'QueuePage', (route) => held.push(route));

  for (const count of [2, 3, 4]) {
    const refreshed = page.waitForResponse((answer) =>
      answer.request().postData()?.includes('UnreadCount'),
    );
    await second.send(`Mensagem ${count}`);
    await refreshed;
  }
  await expect.poll(() => held.length, { timeout: 15_000 }).toBe(1);
  await held[0].continue();
  await page.unrouteAll();

  await see(queueRowsOf(page).last()).toContainText('Mensagem 4');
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

it('queues what needs attention, and takes the answer on an unconfirmed write', async () => {
  const service = await startService({ status: 504 });
  const chat = await startChat({
    conversation: named('Cliente Um'),
    guardrails: [{ kind: 'INPUT_OFFENSIVE', action: 'BLOCK' }],
    triggers: [bookingTrigger(service)],
    model: [calls('agendar', { hora: '14h' }), says('Vou verificar.')],
  });
  const page = await openConsole(await attendantOf(chat.team), '/chatcenter?queue=attention');
  await see(page.getByText('Nada para conferir')).toBeVisible();
  await page.getByRole('button', { name: /^Avisar quando/ }).click();

  await chat.contactSays('Marque às 14h');
  await chat.contactSays('Tô com dor no peito, seus idiotas');

  await see(page.getByText('Cliente Um: Mensagem bloqueada')).toBeVisible();
  await see(queueRowsOf(page)).toHaveText([/Mensagem bloqueada.*Ação não confirmada/]);
  await queueRowsOf(page).click();
  const items = page.getByRole('list', { name: 'Precisa de atenção' }).getByRole('listitem');
  await see(items).toHaveText([/Ação não confirmada: agendar/, /dor no peito/]);
  await checkAccessible(page);

  await page.getByRole('button', { name: 'Aconteceu', exact: true }).click();
  await see(items).toHaveCount(1);
  await page.getByRole('button', { name: 'Já cuidei' }).click();
  await see(page.getByText('Nada para conferir')).toBeVisible();
  await see(threadOf(page)).toContainText('Ação não confirmada: conferido por');
  expect((await chat.state()).writes).toEqual([{ triggerName: 'agendar', status: 'SUCCEEDED' }]);
});
