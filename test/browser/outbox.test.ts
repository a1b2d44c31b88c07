import { expect, it } from 'vitest';
import { openConsole, see } from '../support/browser.js';
import { startChat } from '../support/chat.js';
import { attendantOf, threadOf, typeReplies } from '../support/chatcenter.js';
import { intercept } from '../support/intercept.js';
import { says } from '../support/model.js';
import { openOnSlowLink } from '../support/slow-link.js';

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
