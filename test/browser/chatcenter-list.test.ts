import { expect, it } from 'vitest';
import { checkAccessible, openConsole, see } from '../support/browser.js';
import { startChat } from '../support/chat.js';
import { attendantOf, queueRowsOf, threadOf } from '../support/chatcenter.js';
import * as api from '../support/generated/graphql.js';
import { says } from '../support/model.js';
import { sql } from '../support/server.js';

const TO_TEAM = [{ when: 'Pede uma pessoa', keywords: ['atendente'], route: 'TEAM' }];
const LATENCY_MS = 400;

const named = (name) => ({ contact: { name } });

async function openOnSlowLink(member, path) {
  const page = await openConsole(member, path);
  await page.route('**/graphql', async (route) => {
    await new Promise((resolve) => setTimeout(resolve, LATENCY_MS));
    await route.fallback();
  });
  return page;
}

async function choose(page, menu, item) {
  await page.getByRole('button', { name: menu }).click();
  await page.getByRole('menuitem', { name: item }).click();
}

it("keeps one attendant's unread mark while another has the conversation open, on a slow link", async () => {
  const chat = await startChat({ conversation: named('Cliente Um') });
  const [ana, bia] = [await attendantOf(chat.team, 'Ana'), await attendantOf(chat.team, 'Bia')];
  await chat.teamSays('Olá, sou a Ana.', ana);
  const anas = await openOnSlowLink(ana, '/chatcenter?queue=mine');
  const bias = await openOnSlowLink(bia, `/chatcenter/${chat.id}?queue=team`);
  await see(threadOf(bias)).toContainText('sou a Ana');
  const unreadFor = async (member) =>
    (await member.get(api.OwnUnreadDocument, { id: chat.id })).myUnreadCount;

  // Ana's list is read again for the second, after Bia has read the first.
  for (const text of ['Cadê meu pedido?', 'É o 77']) {
    await chat.send(text);
    await expect.poll(() => unreadFor(bia), { timeout: 30_000 }).toBe(0);
  }
  await see(queueRowsOf(anas)).toHaveText([/É o 77.*2 não lidas/]);
  await see(anas).toHaveTitle('(1) Chatcenter · Crivo');
  await see(bias).toHaveTitle('Chatcenter · Crivo');

  await queueRowsOf(anas).click();
  await see(anas).toHaveTitle('Chatcenter · Crivo');
  await choose(anas, 'Mais ações', 'Marcar como não lida');
  await see(queueRowsOf(anas)).toHaveText([/1 não lida/]);
  await see(anas.getByText('Escolha uma conversa')).toBeVisible();
  expect([await unreadFor(ana), await unreadFor(bia)]).toEqual([1, 0]);
  await queueRowsOf(anas).click();
  await see(anas).toHaveTitle('Chatcenter · Crivo');
});

it("shows a handoff with one unread and its tag, passes it on, and frees a removed member's", async () => {
  const model = Array.from({ length: 6 }, (_, index) => says(`Resposta ${index}.`));
  const chat = await startChat({ rules: TO_TEAM, model, conversation: named('Cliente Um') });
  const [ana, bia] = [await attendantOf(chat.team, 'Ana'), await attendantOf(chat.team, 'Bia')];
  for (let count = 1; count <= 6; count += 1) await chat.contactSays(`Pergunta ${count}`);
  await chat.contactSays('Quero um atendente');
  const anas = await openConsole(ana, '/chatcenter');
  const bias = await openConsole(bia, '/chatcenter?queue=mine');
  await see(queueRowsOf(anas)).toHaveText([/1 não lida.*Atendimento Humano/]);
  await see(bias).toHaveTitle('(1) Chatcenter · Crivo');
  await bia.change(api.MarkReadForDocument, { id: chat.id });

  await queueRowsOf(anas).click();
  await see(threadOf(anas)).toContainText('Etiqueta adicionada: Atendimento Humano');
  await choose(anas, 'Mais ações', 'Passar para um colega');
  await see(anas.getByRole('radio')).toHaveCount(1);
  await anas.getByRole('radio', { name: 'Bia' }).check();
  await checkAccessible(anas);
  await anas.getByRole('button', { name: 'Passar', exact: true }).click();

  await see(bias.getByText('Ana passou para você a conversa com Cliente Um.')).toBeVisible();
  await see(queueRowsOf(bias)).toHaveText([/1 não lida/]);
  await see(threadOf(anas)).toContainText(/Ana passou a conversa para Bia/);

  await chat.team.change(api.RemoveMemberDocument, { id: bia.id });
  await see(queueRowsOf(anas)).toHaveText([/Cliente Um/]);
  await see(threadOf(anas)).toContainText('Bia não pode mais atender');
});

it("resolves many, asks about a colleague's, and reports one that changed", async () => {
  const first = await startChat({ conversation: named('Cliente Um') });
  const [second, third] = [
    await first.another(named('Cliente Dois')),
    await first.another(named('Cliente Três')),
  ];
  const ana = await attendantOf(first.team, 'Ana');
  for (const chat of [first, second]) await chat.teamSays('Olá', ana);
  await third.teamSays('Olá', await attendantOf(first.team, 'Bia'));
  const statuses = () =>
    Promise.all([first, second, third].map(async (chat) => (await chat.state()).status));
  const page = await openConsole(ana, '/chatcenter?queue=team');
  const dialog = page.getByRole('dialog');

  await page.getByRole('checkbox', { name: 'Selecionar Cliente Um' }).check();
  await page.getByRole('checkbox', { name: 'Selecionar todas' }).check();
  await see(page.getByText('3 selecionadas')).toBeVisible();
  await checkAccessible(page);
  await page.getByRole('button', { name: 'Resolver' }).click();
  await see(dialog).toContainText('Resolver 2 conversas?');
  await second.send('Espere, falta uma coisa');
  await see(page.getByText('Espere, falta uma coisa')).toBeAttached();
  await dialog.getByRole('button', { name: 'Resolver' }).click();

  await see(dialog).toContainText(
    /1 conversa ficou como estava.*1 conversa resolvida.*Cliente Dois/,
  );
  expect(await statuses()).toEqual(['RESOLVED', 'TEAM', 'TEAM']);
  await dialog.getByRole('button', { name: 'Entendi' }).click();

  await choose(page, 'Opções de Cliente Três', 'Selecionar');
  await page.getByRole('button', { name: 'Devolver ao agente' }).click();
  await see(dialog.getByRole('button', { name: 'Devolver' })).toBeDisabled();
  await dialog.getByLabel('Incluir 1 conversa em atendimento por Bia').check();
  await dialog.getByRole('button', { name: 'Devolver' }).click();
  await see(queueRowsOf(page)).toHaveText([/Cliente Dois/]);
  expect(await statuses()).toEqual(['RESOLVED', 'TEAM', 'AGENT']);
});

it('finds by phone, shown name, tag and day, and shows what narrows the list', async () => {
  const visitor = await startChat();
  const tagged = await visitor.another(named('Cliente Dois'));
  await visitor.setStatus('TEAM');
  const { message } = await visitor.send('Pode ligar no (11) 98765-4321 à tarde');
  for (let count = 1; count <= 30; count += 1) await visitor.teamSays(`Mensagem ${count}.`);
  await tagged.team.change(api.AddTagDocument, { id: tagged.id, tag: 'Garantia Estendida' });
  await sql(`update conversation set created_at = '2026-03-31 23:30-03' where id = ?`, [tagged.id]);
  const page = await openConsole(await attendantOf(visitor.team), '/chatcenter');
  const rows = queueRowsOf(page);

  await page.getByRole('searchbox').fill('11987654321');
  await see(rows.locator('mark')).toHaveText('(11) 98765-4321');
  await rows.click();
  await see(page).toHaveURL(new RegExp(`at=${message.id}`));
  await see(threadOf(page).getByText('à tarde')).toBeInViewport();
  await page.getByLabel('Adicionar etiqueta').fill('garan');
  await see(page.getByRole('option')).toHaveText(['Garantia Estendida']);
  const shownName = await page.getByRole('heading', { name: /^Visitante / }).innerText();
  await page.getByRole('searchbox').fill('garantia estendida');
  await see(rows).toHaveText([/Cliente Dois.*Garantia Estendida/]);
  await see(rows).not.toHaveAttribute('href', /at=/);
  await page.getByRole('searchbox').fill(shownName);
  await see(rows).toHaveText([new RegExp(shownName)]);

  await page.goto(`${visitor.team.url}/chatcenter`);
  await page.getByRole('button', { name: 'Filtros' }).click();
  await page.getByRole('combobox', { name: 'Etiqueta' }).click();
  await page.getByRole('option', { name: 'Garantia Estendida' }).click();
  await page.getByLabel('De', { exact: true }).fill('2026-03-31');
  await page.getByLabel('Até', { exact: true }).fill('2026-03-31');
  await see(page).toHaveURL(/from=2026-03-31&to=2026-03-31/);
  await page.reload();
  await page.getByRole('button', { name: 'Procurar em Todas' }).click();
  const active = page.getByRole('group', { name: 'Filtros ativos' });
  await see(active).toHaveText(/Etiqueta: Garantia Estendida.*31\/03\/2026/);
  await active.getByRole('button', { name: /Etiqueta/ }).click();
  await see(active).toHaveText('31/03/2026');
  await see(rows).toHaveText([/Cliente Dois/]);
  await checkAccessible(page);
  await active.getByRole('button').click();
  await see(rows).toHaveCount(2);
});
