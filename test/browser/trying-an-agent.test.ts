import { expect, it } from 'vitest';
import { checkAccessible, openConsole, see } from '../support/browser.js';
import { setUpAgent, startChat } from '../support/chat.js';
import { field, press, submitDialog, upload } from '../support/forms.js';
import * as api from '../support/generated/graphql.js';
import { calls, errs, held, says, toolResultsOf } from '../support/model.js';
import { lookupTrigger, startService } from '../support/service.js';
import { CATALOG_TRIGGERS, stock } from '../support/shop.js';

async function write(page, text) {
  await field(page, 'Escreva como um contato').fill(text);
  await page.keyboard.press('Enter');
}

it('has a cart that works, streams the reply, and asks before real actions wipe the chat', async () => {
  const pause = held();
  const beforePiece = (index) => (index === 3 ? pause() : undefined);
  const { team, agentId, model } = await setUpAgent({
    triggers: CATALOG_TRIGGERS,
    model: [
      calls('add_cart', { product: '007', quantity: 2 }),
      says('Anotado.'),
      calls('view_cart'),
      says('<think>Hum.</think> São dois pacotes torrados', { beforePiece }),
    ],
  });
  await stock(team);
  const page = await openConsole(team, `/agents/${agentId}/test`);
  const log = page.getByRole('log');

  await write(page, 'Quero dois cafés');
  await see(log).toContainText('Anotado.');
  await write(page, 'O que tem no carrinho?');
  await see(log).toContainText('São');
  await see(log).not.toContainText('torrados');
  pause.release();
  await see(log.getByText('São dois pacotes torrados')).toHaveCount(1);
  expect(toolResultsOf(model.requests.at(-1)).at(-1)).toMatch(/Café torrado 500g.*59,80/s);

  const live = page.getByRole('switch', { name: 'Executar ações de verdade' });
  await live.click();
  await submitDialog(page, 'Cancelar');
  await see(log).toContainText('Anotado.');
  await see(live).not.toBeChecked();
  await live.click();
  await submitDialog(page, 'Apagar e recomeçar');
  await see(live).toBeChecked();
  await see(page.getByText('Converse com o seu agente')).toBeVisible();
});

it("shows a test's tags, and a service's failure in the reader's language", async () => {
  const service = await startService(() => ({ status: 500 }));
  const { team, agentId } = await setUpAgent({
    enforce: ['OUTPUT_PHONE'],
    triggers: [lookupTrigger(service)],
    model: [calls('consultar'), says('Ligue (11) 98765-4321.'), says('Ligue (11) 98765-4321.')],
  });
  const page = await openConsole(team, `/agents/${agentId}/test`);

  await write(page, 'Qual o celular?');

  await see(page.getByRole('group', { name: 'Etiquetas' })).toContainText('Atendimento Humano');
  await see(page.getByText('O serviço respondeu com erro (HTTP 500).')).toBeVisible();
  await see(page.getByText('The service answered')).toHaveCount(0);
  await checkAccessible(page);
});

it.each([
  ['at the credit cap', 'Parou no limite de créditos'],
  ['with the judge down', 'O juiz falhou em todas as consultas'],
])('says that a backtest %s checked nothing', async (situation, cause) => {
  const chat = await startChat({
    log: ['OUTPUT_EMAIL'],
    model: [says('Dou 10% de desconto.')],
    judge: () => errs(400),
  });
  await chat.contactSays('Tem desconto?');
  if (situation.includes('cap')) {
    await chat.team.change(api.UpdateWorkspaceDocument, { input: { monthlyCreditCap: 0 } });
  }
  const page = await openConsole(chat.team, `/agents/${chat.agentId}/guardrails`);
  const dialog = page.getByRole('dialog');

  await press(page, 'Editar decisão: Contradiz regra das instruções');
  await press(dialog, 'Simular no histórico');
  await press(dialog, 'Simular');

  await see(dialog.getByRole('alert')).toContainText(`Nenhuma resposta foi conferida${cause}`);
  await see(dialog).not.toContainText('teria outro resultado');
});

it('imports one trigger that has no `triggers` key, and says what another file lacks', async () => {
  const { team, agentId } = await setUpAgent();
  const page = await openConsole(team, `/agents/${agentId}/triggers`);
  await press(page, 'Importar');

  await upload(page, { gatilhos: [] });
  await press(page.getByRole('dialog'), 'Importar');
  await see(page.getByRole('dialog')).toContainText('O arquivo deve ter um gatilho');
  await upload(page, lookupTrigger({ url: 'https://loja.example' }));
  await submitDialog(page, 'Importar');

  await see(page.getByRole('button', { name: 'Ações: consultar' })).toBeVisible();
});

it("lists what was found in contacts' messages, and marks it", async () => {
  const chat = await startChat({ log: ['INPUT_PERSONAL_DATA'], model: [says('Certo.')] });
  await chat.contactSays('Meu CPF é 529.982.247-25');
  const page = await openConsole(chat.team, '/reviews/messages');

  await press(page.getByRole('article'), 'Errou');

  await see(page.getByRole('button', { name: 'Errou', pressed: true })).toBeVisible();
  const { nodes } = await chat.team.get('{ screenings { nodes { findings { mark } } } }');
  expect(nodes).toEqual([{ findings: [{ mark: 'WRONG' }] }]);
});
