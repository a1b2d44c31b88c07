import { expect, it } from 'vitest';
import { checkAccessible, openConsole, see } from '../support/browser.js';
import { threadOf } from '../support/chatcenter.js';
import { field, press, submitDialog } from '../support/forms.js';
import { ratingsOf, THANKS } from '../support/ratings.js';
import { visit } from '../support/webchat-site.js';

it('is turned on in the panel, answered with a tap in the webchat, and seen by the team', async () => {
  const visitor = await visit();
  const page = await openConsole(visitor.team, `/agents/${visitor.agentId}`);
  await page.getByLabel('Pedir uma avaliação').check();
  await field(page, 'Pergunta de satisfação').fill('Gostou do atendimento?');
  await press(page, 'Salvar');
  await see(page.getByText('Tudo salvo')).toBeVisible();
  await press(page, 'Publicar');
  await see(page.getByRole('dialog')).toContainText(/Pergunta de satisfação.*Gostou/);
  await submitDialog(page, 'Publicar');

  await visitor.says('Oi');
  await see(visitor.messages).toHaveText(['Oi', 'Recebi: Oi']);
  const chat = await visitor.teamSide();
  await page.goto(`${chat.team.url}/chatcenter/${chat.id}`);
  await chat.setStatus('RESOLVED');
  await see(visitor.messages.last()).toHaveText('Gostou do atendimento?');
  await checkAccessible(visitor.page);
  await visitor.panel.getByRole('button', { name: 'Bom' }).click();

  await see(visitor.messages.last()).toHaveText(THANKS);
  await see(visitor.panel.getByRole('button', { name: 'Ruim' })).toBeDisabled();
  await see(threadOf(page)).toContainText('O contato avaliou o atendimento: 4 de 5');
  expect(await ratingsOf(chat.id)).toMatchObject([{ score: 4 }]);
  expect((await chat.state()).status).toBe('RESOLVED');
});
