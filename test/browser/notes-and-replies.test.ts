import { expect, it } from 'vitest';
import { checkAccessible, openConsole, see } from '../support/browser.js';
import { startChat } from '../support/chat.js';
import { attendantOf, threadOf } from '../support/chatcenter.js';
import { press } from '../support/forms.js';
import * as api from '../support/generated/graphql.js';
import { loseAnswer } from '../support/intercept.js';

const replyOf = (page) => page.getByLabel('Escreva para o contato');
const open = async (chat, name = 'Ana') =>
  openConsole(await attendantOf(chat.team, name), `/chatcenter/${chat.id}`);

it('shows a note to a colleague at once, stores it once, and lets its author delete it', async () => {
  const chat = await startChat({ model: [] });
  const [ana, bia] = [await open(chat), await open(chat, 'Bia')];
  const field = ana.getByLabel('Escreva uma nota para a equipe');
  await replyOf(ana).fill('Meia resposta');
  await ana.route('**/graphql', (route) =>
    route.request().postData()?.includes('noteAdd') ? loseAnswer(route) : route.continue(),
  );

  await press(ana, 'Nota interna');
  await see(field).toBeFocused();
  await see(field).toHaveValue('');
  await ana.keyboard.type('Pediu <b>desconto</b>');
  await ana.keyboard.press('Enter');
  await see(threadOf(bia).getByRole('note')).toHaveText(
    /Nota interna · Ana.*Pediu <b>desconto<\/b>/,
  );
  // Its answer was lost, so it is back in the field.
  await see(field).toHaveValue('Pediu <b>desconto</b>');
  await ana.unrouteAll({ behavior: 'wait' });
  await field.press('Enter');
  await field.fill('Outra');
  await press(ana, 'Salvar nota');

  await see(threadOf(bia).getByRole('note')).toHaveText([/desconto/, /Outra/]);
  await see(bia.getByRole('button', { name: 'Apagar nota' })).toHaveCount(0);
  await checkAccessible(ana);
  await press(threadOf(ana).getByRole('note').first(), 'Apagar nota');
  await press(ana.getByRole('dialog'), 'Apagar nota');
  await see(threadOf(bia).getByText('Nota de Ana apagada')).toBeVisible();
  await see(threadOf(bia).getByRole('note')).toHaveText([/Outra/]);

  await ana.getByRole('button', { name: 'Resposta', exact: true }).click();
  await see(replyOf(ana)).toHaveValue('Meia resposta');
  expect([(await chat.state()).status, await chat.delivered()]).toEqual(['AGENT', []]);
});

it('finds a saved reply by keyboard and inserts it unsent, and leaves other slashes alone', async () => {
  const chat = await startChat({ model: [], conversation: { contact: { name: 'Maria Lima' } } });
  for (const [shortcut, text] of [
    ['Horário', 'Abrimos às 9h, {{nome}}.'],
    ['feriado', 'No feriado o horário muda. {{atendente}}'],
    ['troca', 'Trocamos no mesmo mês.'],
  ]) {
    await chat.team.change(api.CreateSavedReplyDocument, { input: { shortcut, text } });
  }
  const page = await open(chat);
  const { keyboard } = page;
  const options = page.getByRole('listbox', { name: 'Respostas prontas' }).getByRole('option');
  await see(replyOf(page)).toBeFocused();

  await keyboard.type('/HORA');
  await see(options).toHaveText([/^\/Horário/, /^\/feriado/, /Gerenciar/]);
  await checkAccessible(page);
  await keyboard.press('ArrowDown');
  const second = await options.nth(1).getAttribute('id');
  await see(replyOf(page)).toHaveAttribute('aria-activedescendant', second);
  await keyboard.press('Enter');
  await keyboard.type(' /horar');
  await see(options).toHaveCount(2);
  await keyboard.press('Tab');
  const both = 'No feriado o horário muda. Ana Abrimos às 9h, Maria.';
  await see(replyOf(page)).toHaveValue(both);
  expect(await chat.delivered()).toEqual([]);

  await keyboard.type(' 10/02, R$ 5 /mês');
  await keyboard.press('Enter');
  await keyboard.type('/troca');
  await see(options).toHaveCount(2);
  await keyboard.press('Escape');
  await keyboard.press('Enter');
  await expect.poll(() => chat.delivered()).toEqual([`${both} 10/02, R$ 5 /mês`, '/troca']);
});

it('makes, edits and deletes a saved reply from the picker', async () => {
  const page = await open(await startChat({ model: [] }));
  const dialog = page.getByRole('dialog');
  await press(page, 'Respostas prontas');
  await page.getByRole('option', { name: 'Gerenciar respostas prontas' }).click();

  await press(dialog, 'Nova resposta');
  await dialog.getByLabel('Atalho').fill('oi');
  await dialog.getByLabel('Texto', { exact: true }).fill('Olá, {{cliente}}');
  await press(dialog, 'Salvar');
  await see(dialog.getByText(/O campo {{cliente}} não existe/)).toBeVisible();
  await dialog.getByLabel('Texto', { exact: true }).fill('Olá, ');
  await press(dialog, 'Primeiro nome do contato');
  await page.keyboard.type('!');
  await checkAccessible(page);
  await press(dialog, 'Salvar');
  await dialog.getByRole('button', { name: '/oi', exact: true }).click();
  await dialog.getByLabel('Atalho').fill('ola');
  await press(dialog, 'Salvar');
  await see(dialog.getByRole('listitem')).toHaveText('/olaOlá, {{nome}}!');
  await press(dialog, 'Fechar');

  await see(replyOf(page)).toBeFocused();
  await page.getByRole('option', { name: '/ola' }).click();
  await see(replyOf(page)).toHaveValue('Olá!');

  await replyOf(page).fill('/nada');
  await see(page.getByText('Nenhuma resposta pronta encontrada')).toBeVisible();
  await page.keyboard.press('Enter');
  await press(dialog, 'Excluir: /ola');
  await press(dialog, 'Excluir resposta');
  await see(dialog.getByText('Nenhuma resposta pronta ainda')).toBeVisible();
});
