import { expect, it } from 'vitest';
import { checkAccessible, openConsole, see } from '../support/browser.js';
import { attendantOf, threadOf } from '../support/chatcenter.js';
import { visit } from '../support/webchat-site.js';

it('an attendant redacts a message after a confirmation, and the webchat follows', async () => {
  const guardrails = [{ kind: 'INPUT_OFFENSIVE', action: 'HAND_OFF' }];
  const visitor = await visit({ guardrails });
  await visitor.launcher.click();
  await visitor.field.fill('Seu filho da puta');
  await visitor.field.press('Enter');
  await see(visitor.messages).toHaveCount(2);
  const { id } = await visitor.teamSide();
  const page = await openConsole(await attendantOf(visitor.team), `/chatcenter/${id}`);
  const buttons = threadOf(page).getByRole('button', { name: 'Apagar mensagem' });
  const dialog = page.getByRole('dialog', { name: 'Apagar mensagem' });

  await buttons.first().click();
  await see(dialog).toContainText('para sempre');
  await checkAccessible(page);
  await page.keyboard.press('Escape');
  await see(dialog).toBeHidden();
  expect(await visitor.stored()).toEqual([['Seu filho da puta']]);

  await buttons.first().click();
  await dialog.getByRole('button', { name: 'Apagar mensagem' }).click();

  await see(threadOf(page).getByText('Mensagem apagada', { exact: true })).toBeVisible();
  await see(buttons).toHaveCount(1);
  await see(page.getByText(/puta/)).toHaveCount(0);
  await see(visitor.messages.first()).toHaveText('[Mensagem apagada]');
  await checkAccessible(page);
});
