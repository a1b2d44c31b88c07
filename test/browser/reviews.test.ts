import { expect, it } from 'vitest';
import { checkAccessible, openConsole, see } from '../support/browser.js';
import { startChat } from '../support/chat.js';
import { calls, says } from '../support/model.js';
import { sql } from '../support/server.js';
import { lookupTrigger, startService } from '../support/service.js';

it('goes from the statistics to the reviews, filters them and marks one', async () => {
  const drafts = [
    'Antes era (11) 91234-5678.',
    'Olá!',
    'Escreva para a@loja.example',
    '<b>Ligue</b> (11) 98765-4321.',
  ];
  const chat = await startChat({
    log: ['OUTPUT_PHONE', 'OUTPUT_EMAIL'],
    model: drafts.map((draft) => says(draft)),
  });
  for (const number of drafts.keys()) await chat.contactSays(`Pergunta ${number}`);
  const [oldest] = await chat.reviews();
  await sql(`update review set created_at = now() - interval '8 days' where id = ?`, [oldest.id]);
  const page = await openConsole(chat.team, '/reviews');
  const cards = page.getByRole('article');
  await see(cards).toContainText([drafts[3], drafts[2], drafts[0]]);
  await see(cards).toHaveCount(3);
  await checkAccessible(page);

  await page.goto(`${chat.team.url}/agents/${chat.agentId}/guardrails`);
  await page.getByRole('link', { name: 'Telefone não permitido' }).click();
  await see(cards).toContainText(drafts[3]);
  await see(cards.getByRole('link')).toHaveAttribute('href', `/chatcenter/${chat.id}`);
  await cards.getByRole('button', { name: 'Errou' }).click();
  await see(cards.getByRole('button', { name: 'Errou', pressed: true })).toBeVisible();
  expect((await chat.reviews()).at(-1).findings).toMatchObject([{ mark: 'WRONG' }]);

  await page.getByRole('combobox', { name: 'Mostrar' }).click();
  await page.getByRole('option', { name: 'Sem avaliação' }).click();
  await page.reload();
  await see(page.getByText('Nenhuma resposta com estes filtros')).toBeVisible();

  await page.getByRole('link', { name: 'Limpar filtros' }).click();
  await page.getByRole('combobox', { name: 'Resultado' }).click();
  await page.getByRole('option', { name: 'Aprovada' }).click();
  await see(cards).toHaveCount(1);
  await see(cards).toContainText('Olá!');
});

it("applies a finding's remedy in one click, and the same reply then leaves", async () => {
  const reply = 'Ligue (11) 3333-4444.';
  const service = await startService({ body: { telefone: '1133334444' } });
  const chat = await startChat({
    enforce: ['OUTPUT_PHONE'],
    triggers: [lookupTrigger(service)],
    model: ({ messages }) => (messages.at(-1).role === 'tool' ? says(reply) : calls('consultar')),
  });
  expect(await chat.contactSays('Qual o telefone?')).not.toEqual([reply]);
  const page = await openConsole(chat.team, '/reviews');
  const share = page.getByRole('button', { name: 'Compartilhar os resultados de consultar' });
  const add = page.getByRole('button', { name: 'Adicionar (**) ****-**44 a Pode compartilhar' });
  await see(add).toHaveCount(2);
  await checkAccessible(page);

  await share.first().click();

  await see(page.getByText('Agente atualizado')).toBeVisible();
  await see(share.or(add)).toHaveCount(0);
  expect(await (await chat.another()).contactSays('Qual o telefone?')).toEqual([reply]);
});

it('keeps a filter that the page has not drawn yet when the next is chosen', async () => {
  const { team } = await startChat();
  const page = await openConsole(team, '/reviews?check=OUTPUT_PHONE');
  const clear = await page.getByRole('link', { name: 'Limpar filtros' }).elementHandle();
  await page.getByRole('combobox', { name: 'Resultado' }).click();
  const option = await page.getByRole('option', { name: 'Aprovada' }).elementHandle();

  // Within one task, as on a slow device: the address changes, and React has no turn to draw it.
  await page.evaluate(
    async ([first, second]) => {
      first.click();
      for (let wait = 0; wait < 1_000 && location.search !== ''; wait++) await Promise.resolve();
      second.click();
    },
    [clear, option],
  );

  await see(page).toHaveURL(`${team.url}/reviews?outcome=PASSED`);
});
