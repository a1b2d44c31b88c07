import { expect, it } from 'vitest';
import { checkAccessible, see } from '../support/browser.js';
import { startChat } from '../support/chat.js';
import {
  attendantOf,
  queueRowsOf,
  replyFieldOf,
  threadOf,
  typeReplies,
} from '../support/chatcenter.js';
import { intercept, loseAnswer } from '../support/intercept.js';
import { openOnSlowLink } from '../support/slow-link.js';

const TO_TEAM = [{ when: 'Pede uma pessoa', keywords: ['atendente'], route: 'TEAM' }];
const SOON = { timeout: 30_000 };

const button = (page, name) => page.getByRole('button', { name, exact: true });

async function choose(page, name) {
  await button(page, 'Mais ações').click();
  await page.getByRole('menuitem', { name }).click();
}

/** A conversation that waits for the team, open on Ana's screen and on Bia's. */
async function openForTwo() {
  const chat = await startChat({
    rules: TO_TEAM,
    conversation: { contact: { name: 'Cliente Um' } },
  });
  await chat.contactSays('Quero um atendente');
  const [ana, bia] = await Promise.all(
    ['Ana', 'Bia'].map(async (name) => {
      const member = await attendantOf(chat.team, name);
      return { name, member, ...(await openOnSlowLink(member, chat.id)) };
    }),
  );
  return { chat, ana, bia, replies: async () => (await chat.delivered()).slice(1) };
}

it('two attendants see each other, and of their two answers the second is held and asked', async () => {
  const { ana, bia, replies } = await openForTwo();
  await see(ana.page.getByText('Bia também está vendo esta conversa')).toBeVisible();
  const texts = new Map([
    [ana, 'Vamos reembolsar'],
    [bia, 'Não fazemos reembolso'],
  ]);
  for (const [{ page }, text] of texts) await replyFieldOf(page).fill(text);
  await see(ana.page.getByText('Bia está digitando…')).toBeVisible();

  await Promise.all([ana, bia].map(({ page }) => replyFieldOf(page).press('Enter')));

  await expect.poll(replies, SOON).not.toEqual([]);
  const [first, second] = (await replies())[0] === texts.get(ana) ? [ana, bia] : [bia, ana];
  await see(second.page.getByRole('alert')).toContainText(`${first.name} respondeu`);
  await see(threadOf(second.page)).toContainText(texts.get(first));
  await checkAccessible(second.page);
  await button(second.page, 'Editar').click();
  await see(replyFieldOf(second.page)).toHaveValue(texts.get(second));
  expect(await replies()).toEqual([texts.get(first)]);

  await second.page.keyboard.type(' do frete');
  await second.page.keyboard.press('Enter');
  await expect.poll(replies, SOON).toEqual([texts.get(first), `${texts.get(second)} do frete`]);
  await second.page.close();
  await see(first.page.getByText(/está (vendo|digitando)/)).toBeHidden();
});

it("replies begun before a colleague's Assumir are held, though the takeover is on the screen", async () => {
  const { chat, ana, bia, replies } = await openForTwo();
  await replyFieldOf(bia.page).fill('Oi');

  await button(ana.page, 'Assumir').click();
  await see(replyFieldOf(ana.page)).toBeFocused();
  await see(threadOf(bia.page)).toContainText('Ana assumiu a conversa');
  await typeReplies(bia.page, '', 'Tudo bem?');

  await see(bia.page.getByRole('alert')).toContainText(/Ana assumiu.*suas 2 mensagens/);
  expect(await replies()).toEqual([]);
  expect((await chat.state()).assignee.name).toBe('Ana');
  await button(bia.page, 'Enviar mesmo assim').click();
  await expect.poll(replies, SOON).toEqual(['Oi', 'Tudo bem?']);

  await button(ana.page, 'Assumir').click();
  await button(ana.page.getByRole('dialog'), 'Assumir').click();
  await see(replyFieldOf(ana.page)).toBeFocused();
});

it("resolving or returning a colleague's conversation asks, and the timeline says who did", async () => {
  const { chat, ana, bia } = await openForTwo();

  for (const [move, confirmation, note] of [
    ['Resolver', 'Resolver mesmo assim', 'Conversa resolvida por Bia'],
    ['Devolver ao agente', 'Devolver mesmo assim', 'devolvida por Bia'],
  ]) {
    await chat.teamSays(`Antes de ${move}`, ana.member);
    await see(bia.page.getByText('Com Ana').first()).toBeVisible();
    await see(threadOf(bia.page)).toContainText(`Antes de ${move}`);
    await choose(bia.page, move);
    await see(bia.page.getByRole('dialog')).toContainText('Ana está atendendo');
    expect((await chat.state()).status).toBe('TEAM');

    await button(bia.page, confirmation).click();
    await see(threadOf(ana.page)).toContainText(note);
    await see(bia.page.getByText('Com Ana')).toHaveCount(0);
  }
});

it('resolving over a message that has not come, or has only just, shows it and asks', async () => {
  const { chat, ana, bia } = await openForTwo();
  await button(ana.page, 'Assumir').click();
  await see(button(ana.page, 'Resolver')).toBeEnabled();

  ana.events.stall();
  await chat.send('E o meu troco?');
  await button(ana.page, 'Resolver').click();
  await see(ana.page.getByRole('dialog')).toContainText('E o meu troco?');
  await checkAccessible(ana.page);
  await button(ana.page, 'Cancelar').click();
  ana.events.resume();

  // In the page, so that the click follows the message at once, however busy the machine is.
  await ana.page.evaluate(`new MutationObserver((_, observer) => {
    if (!document.querySelector('[role=log]').textContent.includes('Espera!')) return;
    observer.disconnect();
    setTimeout(() => [...document.querySelectorAll('button')].find((each) => each.textContent === 'Resolver').click(), 150);
  }).observe(document.body, { subtree: true, childList: true })`);
  await chat.send('Espera!');
  await see(ana.page.getByRole('dialog')).toContainText('Espera!');
  expect((await chat.state()).status).toBe('TEAM');

  await button(ana.page, 'Resolver mesmo assim').click();
  await see(threadOf(bia.page)).toContainText('Conversa resolvida por Ana');
});

it('quick replies leave in order, each marked, through a dead link, another conversation and a reload', async () => {
  const { chat, ana, bia, replies } = await openForTwo();
  const other = await chat.another({ contact: { name: 'Cliente Dois' } });
  await other.contactSays('Um atendente');
  const marks = threadOf(ana.page).getByText('Enviando…');
  const texts = ['Ok', 'Vou ver seu pedido', 'Um momento', 'Achei', 'Chega amanhã', 'Ok'];

  await typeReplies(ana.page, ...texts.slice(0, 3));
  await expect.poll(replies, SOON).toEqual(texts.slice(0, 3));
  await see(marks).toHaveCount(0);

  ana.link.isDead = true;
  await typeReplies(ana.page, ...texts.slice(3));
  await see(marks).toHaveCount(3);
  await ana.page.reload();
  await see(marks).toHaveCount(3);
  await queueRowsOf(ana.page).filter({ hasText: 'Cliente Dois' }).click();
  await see(ana.page.getByRole('heading', { name: 'Cliente Dois' })).toBeVisible();
  await see(marks).toHaveCount(0);
  ana.link.isDead = false;

  await see(threadOf(bia.page).getByText('Ok', { exact: true })).toHaveCount(2);
  expect(await replies()).toEqual(texts);
  expect((await other.delivered()).slice(1)).toEqual([]);
});

it('a reply that is held after its writer has moved on is pointed out until it is dealt with', async () => {
  const { chat, ana, bia, replies } = await openForTwo();
  await (await chat.another({ contact: { name: 'Cliente Dois' } })).contactSays('Um atendente');
  ana.link.isDead = true;
  await typeReplies(ana.page, 'Vamos reembolsar');
  await queueRowsOf(ana.page).filter({ hasText: 'Cliente Dois' }).click();
  await chat.teamSays('Não fazemos reembolso', bia.member);
  ana.link.isDead = false;

  await ana.page
    .getByRole('link', { name: 'Sua resposta para Cliente Um não foi enviada.' })
    .click();
  await button(ana.page, 'Descartar').click();

  await see(threadOf(ana.page)).not.toContainText('Vamos reembolsar');
  expect(await replies()).toEqual(['Não fazemos reembolso']);
});

it('a stored reply whose answer is lost shows as sent, once, whichever way the news comes', async () => {
  const { chat, ana, bia, replies } = await openForTwo();
  let losesAnswers = true;
  await intercept(ana.page, 'SendTeamMessage', (route) =>
    losesAnswers ? loseAnswer(route) : route.fallback(),
  );

  await typeReplies(ana.page, 'Já vejo');
  await see(threadOf(ana.page)).toContainText(/Já vejo\s*Ana ·/);
  await see(threadOf(ana.page).getByText('Já vejo')).toHaveCount(1);

  ana.events.stall();
  await typeReplies(ana.page, 'Achei');
  await see(threadOf(bia.page)).toContainText('Achei');
  await chat.teamSays('Eu também', bia.member);
  losesAnswers = false;
  await see(threadOf(ana.page)).toContainText(/Achei\s*Enviada/);
  ana.events.resume();

  await see(threadOf(ana.page)).toContainText('Eu também');
  await see(threadOf(ana.page).getByText('Achei')).toHaveCount(1);
  await see(replyFieldOf(ana.page)).toHaveValue('');
  expect(await replies()).toEqual(['Já vejo', 'Achei', 'Eu também']);
});
