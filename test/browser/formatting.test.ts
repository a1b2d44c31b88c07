import { expect, it } from 'vitest';
import { checkAccessible, openConsole, see } from '../support/browser.js';
import { startChat } from '../support/chat.js';
import { attendantOf, queueRowsOf, threadOf } from '../support/chatcenter.js';
import { errs, says } from '../support/model.js';
import { visit } from '../support/webchat-site.js';

const REPLY =
  '## Trocas\n- Veja [a política](https://loja.example/trocas)\n- [x](javascript:go()) <b>já</b>';
const SHOWN = 'Trocas\n• Veja a política (loja.example)\n• x (javascript:go()) <b>já</b>';

it("formats a model's Markdown for the visitor and for the team, and not the visitor's words", async () => {
  const chat = await visit({ model: [says(REPLY)] });
  await chat.says('# 12 [a](b)');
  await see(chat.messages).toHaveText(['# 12 [a](b)', SHOWN]);
  const { id } = await chat.teamSide();
  const page = await openConsole(await attendantOf(chat.team), `/chatcenter/${id}`);
  await page.getByText(/^Todas/).click();
  await see(queueRowsOf(page)).toContainText(['Trocas • Veja a política']);

  for (const log of [chat.panel.getByRole('log'), threadOf(page)]) {
    await see(log).toContainText('# 12 [a](b)');
    await see(log).toContainText(SHOWN);
    await see(log.locator('strong')).toHaveText(['Trocas']);
    await see(log.getByRole('link')).toHaveAttribute('href', 'https://loja.example/trocas');
  }
  await checkAccessible(chat.page);
});

it("says what a summary covers, and does not offer the copilot's failure as a reply", async () => {
  const answers = [says('Quer trocar.'), errs(401), says('Claro!')];
  const chat = await startChat({ model: answers });
  await chat.setStatus('WAITING_TEAM');
  for (let count = 0; count < 62; count += 1) await chat.send(`Mensagem ${count}`);
  const page = await openConsole(await attendantOf(chat.team), `/chatcenter/${chat.id}`);

  await page.getByRole('button', { name: 'Resumir' }).click();
  await see(page.getByText(/^Cobre só as últimas 60 de 62 mensagens, de /)).toBeVisible();

  await page.getByRole('tab', { name: 'Copiloto' }).click();
  await page.getByRole('button', { name: 'O que falta resolver?' }).click();
  await see(page.getByText(/^Não consegui responder/)).toBeVisible();
  const use = page.getByRole('button', { name: 'Usar como resposta' });
  expect(await use.count()).toBe(0);
  await page.getByLabel('Pergunte ao copiloto').fill('E agora?');
  await page.keyboard.press('Enter');
  await use.click();
  await see(page.getByLabel('Escreva para o contato')).toHaveValue('Claro!');
});
