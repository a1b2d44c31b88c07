import { expect, it } from 'vitest';
import { checkAccessible, openConsole, see } from '../support/browser.js';
import { HOLDING_MESSAGE, startChat } from '../support/chat.js';
import * as api from '../support/generated/graphql.js';
import { costing } from '../support/model.js';

function cached(tokens, answer) {
  const body = JSON.parse(answer.body);
  body.usage.prompt_tokens_details = { cached_tokens: tokens };
  return { ...answer, body: JSON.stringify(body) };
}

it("shows what was spent, and changes a model's rate and the monthly cap", async () => {
  const log = ['OUTPUT_PHONE'];
  const chat = await startChat({
    log,
    model: [cached(900, costing(1_200, 300)), costing(1_000, 0)],
  });
  const other = await startChat({
    team: chat.team,
    log,
    agent: { name: 'Vendas' },
    model: [costing(400, 100)],
  });
  await chat.contactSays('Oi');
  await other.contactSays('Oi');
  const page = await openConsole(chat.team, '/usage');
  const save = page.getByRole('button', { name: 'Salvar' });

  await see(page.getByRole('definition')).toHaveText(['2', '2', '1.600', '900', '400']);
  await see(page.getByRole('list', { name: 'Por agente' }).getByRole('listitem')).toHaveText([
    /^Atendente1,5.* · 900 do cache$/,
    /^Vendas0,5.* tokens$/,
  ]);
  await checkAccessible(page);
  await page.getByRole('combobox', { name: 'Agente' }).click();
  await page.getByRole('option', { name: 'Vendas' }).click();
  await see(page.getByRole('definition')).toHaveText(['0,5', '1', '400', '0', '100']);

  await page.getByRole('button', { name: `Editar: ${chat.model.name}` }).click();
  await page.getByLabel('Créditos a cada 1.000 tokens').pressSequentially('2,5');
  await checkAccessible(page);
  await save.click();
  await see(page.getByRole('dialog')).toBeHidden();
  await chat.contactSays('Oi');
  expect((await chat.team.data(api.UsageDocument)).usage.credits).toBe(4.5);

  await page.getByRole('button', { name: 'Definir limite' }).click();
  await page.getByLabel('Créditos por mês').pressSequentially('1.000');
  await save.click();
  await see(page.getByText('de 1.000 créditos')).toBeVisible();
  await page.getByRole('button', { name: 'Alterar limite' }).click();
  await page.getByLabel('Créditos por mês').fill('2');
  await see(page.getByText('O consumo do mês já chegou a esse valor.')).toBeVisible();
  await checkAccessible(page);
  await save.click();
  await see(page.getByText('Limite atingido.')).toBeVisible();
  expect(await chat.contactSays('Oi')).toEqual([HOLDING_MESSAGE]);
});
