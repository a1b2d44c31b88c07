import { expect, it } from 'vitest';
import { checkAccessible, openConsole, see } from '../support/browser.js';
import { startChat } from '../support/chat.js';
import {
  attendantOf,
  queueRowsOf,
  replyFieldOf,
  threadOf,
  typeReplies,
} from '../support/chatcenter.js';
import { press } from '../support/forms.js';
import { intercept, loseAnswer } from '../support/intercept.js';
import { says } from '../support/model.js';
import { openBeside, openOnSlowLink } from '../support/slow-link.js';

const SOON = { timeout: 30_000 };

const storedIn = (page) =>
  page.evaluate(`Object.keys(localStorage).filter((name) => name.startsWith('crivo.outbox.'))`);

async function choose(page, menu, name) {
  await page.getByRole('button', { name: menu }).click();
  await page.getByRole('menuitem', { name }).click();
}

/** A conversation that Ana has, open on her screen. */
async function openForAna() {
  const chat = await startChat({ conversation: { contact: { name: 'Cliente Um' } } });
  const [ana, bia] = [await attendantOf(chat.team, 'Ana'), await attendantOf(chat.team, 'Bia')];
  await chat.teamSays('Olá', ana);
  const replies = async () => (await chat.delivered()).slice(1);
  return { chat, ana, bia, replies, ...(await openOnSlowLink(ana, chat.id)) };
}

const GIVING_AWAY = {
  resolving: { status: 'RESOLVED', act: (page) => press(page, 'Resolver') },
  'passing on': {
    status: 'TEAM',
    holder: 'Bia',
    async act(page) {
      await choose(page, 'Mais ações', 'Passar para um colega');
      await page.getByRole('radio', { name: 'Bia' }).check();
      await press(page, 'Passar');
    },
  },
  'returning many': {
    status: 'AGENT',
    async act(page) {
      await page.getByText('Minhas').click();
      await queueRowsOf(page).hover();
      await page.getByRole('list', { name: 'Conversas' }).getByRole('checkbox').check();
      await page.getByRole('button', { name: /^Devolver/ }).click();
      await press(page.getByRole('dialog'), 'Devolver');
    },
  },
};

it.each(Object.keys(GIVING_AWAY))('%s is not undone by a reply on its way', async (name) => {
  const { act, status, holder } = GIVING_AWAY[name];
  const { chat, page, replies } = await openForAna();
  let resolve;
  const acted = new Promise((done) => (resolve = done));
  await intercept(page, 'SendTeamMessage', (route) => acted.then(() => route.fallback()));

  await typeReplies(page, 'Obrigada', 'Até logo');
  await act(page);
  resolve();

  await expect.poll(replies, SOON).toEqual(['Obrigada', 'Até logo']);
  await expect
    .poll(async () => {
      const now = await chat.state();
      return [now.status, now.assignee?.name];
    }, SOON)
    .toEqual([status, holder]);
});

it('resolves nothing over a reply that cannot go, and signing out asks and leaves none behind', async () => {
  const { chat, page, link, replies } = await openForAna();
  link.isDead = true;
  await typeReplies(page, 'Até logo');

  await press(page, 'Resolver');
  await see(page.getByText('sua resposta para Cliente Um ainda não saiu')).toBeVisible();
  expect((await chat.state()).status).toBe('TEAM');

  const asked = page.waitForEvent('dialog').then((dialog) => dialog.dismiss());
  await page.close({ runBeforeUnload: true });
  await asked;

  await choose(page, /^A?\s*Ana$/, 'Sair');
  await see(page.getByRole('dialog')).toContainText('não foram enviadas, para Cliente Um');
  expect(await storedIn(page)).toHaveLength(1);
  await press(page.getByRole('dialog'), 'Sair');
  await see(page.getByRole('heading', { name: 'Entrar no Crivo' })).toBeVisible();
  expect(await storedIn(page)).toEqual([]);
  expect(await replies()).toEqual([]);
});

it('keeps the place, and the file, of a held reply that is edited', async () => {
  const { chat, bia, page, link, replies } = await openForAna();
  link.isDead = true;
  const buffer = Buffer.from('%PDF-1.4\n%%EOF');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'nota.pdf', mimeType: 'application/pdf', buffer });
  await see(page.getByText('nota.pdf')).toBeVisible();
  await typeReplies(page, 'Segue a nota', 'Confira o valor');
  await chat.teamSays('Já vejo', bia);
  link.isDead = false;

  await press(page, 'Editar a primeira');
  await page.getByLabel('Texto da primeira mensagem').fill('Segue a nota certa');
  await checkAccessible(page);
  await press(page, 'Enviar mesmo assim');

  await expect
    .poll(replies, SOON)
    .toEqual(['Já vejo', expect.stringContaining('Segue a nota certa'), 'Confira o valor']);
  await see(threadOf(page).getByText('Enviando…')).toHaveCount(0);
  await see(threadOf(page)).toContainText('nota.pdf');
  await see(replyFieldOf(page)).toHaveValue('');
});

it("two tabs send each of a member's replies once, in order, and another member sends none", async () => {
  const { chat, ana, bia, replies, ...first } = await openForAna();
  const second = await openBeside(first, ana, chat.id);
  const signIn = async ({ secret }) => {
    await second.page.evaluate(
      (token) => localStorage.setItem('crivo.token', token),
      JSON.stringify(secret),
    );
    await second.page.reload();
  };
  for (const { link } of [first, second]) link.isDead = true;
  await typeReplies(first.page, 'Um');
  await see(threadOf(second.page)).toContainText('Um');
  await typeReplies(second.page, 'Dois');
  await see(threadOf(first.page)).toContainText('Dois');
  await typeReplies(first.page, 'Três');

  await signIn(bia);
  await see(first.page.getByText('Ana está atendendo').first()).toBeVisible();
  for (const { link } of [first, second]) link.isDead = false;
  await typeReplies(first.page, 'Aqui é a Bia');
  await expect.poll(replies, SOON).toEqual(['Aqui é a Bia']);

  await signIn(ana);
  await see(first.page.getByRole('alert')).toContainText(/Bia respondeu.*suas 3 mensagens/);
  await press(second.page, 'Enviar mesmo assim');
  await expect.poll(() => storedIn(first.page), SOON).toEqual([]);
  expect(await replies()).toEqual(['Aqui é a Bia', 'Um', 'Dois', 'Três']);
});

it('knows an old reply as sent, if it was stored and only the answer was lost', async () => {
  const { ana, page, events, replies } = await openForAna();
  events.stall();
  await intercept(page, 'SendTeamMessage', loseAnswer);
  await typeReplies(page, 'Até amanhã');
  await expect.poll(replies, SOON).toEqual(['Até amanhã']);

  await page.goto(`${ana.url}/chatcenter`);
  expect(await storedIn(page)).toHaveLength(1);
  await page.clock.setSystemTime(Date.now() + 12 * 3_600_000);

  await expect.poll(() => storedIn(page), SOON).toEqual([]);
  await see(page.getByText('não foi enviada')).toHaveCount(0);
});

it('asks before sending a reply that has waited for over an hour', async () => {
  const chat = await startChat();
  const { page, link } = await openOnSlowLink(await attendantOf(chat.team), chat.id);
  link.isDead = true;
  await typeReplies(page, 'Abrimos em dez minutos');
  await see(threadOf(page)).toContainText('Enviando…');

  await page.clock.setSystemTime(Date.now() + 2 * 3_600_000);
  await see(page.getByRole('alert')).toContainText('mais de uma hora');
  link.isDead = false;
  expect(await chat.delivered()).toEqual([]);
  await page.getByRole('button', { name: 'Enviar mesmo assim' }).click();

  await expect
    .poll(() => chat.delivered(), { timeout: 30_000 })
    .toEqual(['Abrimos em dez minutos']);
});

it('keeps quick questions to the copilot apart and in order', async () => {
  const chat = await startChat({ model: () => says('Certo.') });
  const page = await openConsole(await attendantOf(chat.team), `/chatcenter/${chat.id}`);
  const starts = [];
  await intercept(page, 'StartPrivateChat', (route) => starts.push(route));
  await page.getByRole('tab', { name: 'Copiloto' }).click();
  const copilot = page.getByRole('tabpanel', { name: 'Copiloto' });

  for (const question of ['Pergunta 1', 'Pergunta 2', 'Pergunta 3']) {
    await copilot.getByRole('textbox').pressSequentially(question);
    await page.keyboard.press('Enter');
  }
  await expect.poll(() => starts.length).toBe(1);
  await starts[0].continue();

  await see(copilot.getByText(/^Pergunta \d$/)).toHaveText([
    'Pergunta 1',
    'Pergunta 2',
    'Pergunta 3',
  ]);
  expect(starts).toHaveLength(1);
});
