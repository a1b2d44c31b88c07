import { expect, it } from 'vitest';
import { checkAccessible, newPage, see } from '../support/browser.js';
import { setUpAgent } from '../support/chat.js';
import { Client } from '../support/client.js';
import * as api from '../support/generated/graphql.js';
import { loseAnswer } from '../support/intercept.js';
import { costing } from '../support/model.js';
import { startRelay } from '../support/relay.js';
import { sharedServer } from '../support/server.js';
import { echoes, startSite, visit } from '../support/webchat-site.js';

const isSend = (route) => route.request().postData()?.includes('messageSend');

it('catches up after a lost connection, and sends what was written meanwhile, in order', async () => {
  const relay = await startRelay((await sharedServer()).url);
  const chat = await visit({ model: echoes }, { crivoUrl: new URL(relay.url).origin });
  await chat.says('Oi');
  await see(chat.messages).toHaveCount(2);

  relay.cut();
  await (await chat.teamSide()).teamSays('Ainda aí?');
  await chat.says('Sim');
  await chat.says('Sim');
  await chat.says('Estou');
  await see(chat.panel.getByRole('status')).toHaveText(/Sem conexão/);
  await see(chat.panel.getByText('Enviando…')).toHaveCount(3);
  relay.restore();

  await see(chat.messages).toHaveText(['Oi', 'Recebi: Oi', 'Ainda aí?', 'Sim', 'Sim', 'Estou']);
  await see(chat.panel.getByText(/Sem conexão|Enviando/)).toHaveCount(0);
  expect(await chat.stored()).toEqual([['Oi', 'Sim', 'Sim', 'Estou']]);
});

it('stores and shows a message once when its answer is lost, over a reload too', async () => {
  const chat = await visit();
  await chat.page.route('**/graphql', (route) =>
    isSend(route) ? loseAnswer(route) : route.continue(),
  );
  await chat.says('Oi');
  await see(chat.panel.getByRole('status')).toHaveText(/Sem conexão/);
  await see(chat.messages).toHaveText(['Oi', 'Recebi: Oi']);

  await chat.page.unrouteAll({ behavior: 'wait' });
  await chat.page.reload();
  await chat.says('Tchau');

  await see(chat.messages).toHaveText(['Oi', 'Recebi: Oi', 'Tchau', 'Recebi: Tchau']);
  expect(await chat.stored()).toEqual([['Oi', 'Tchau']]);
});

it('starts afresh when its token is dead', async () => {
  const chat = await visit();
  await chat.says('Oi');
  await see(chat.messages).toHaveCount(2);

  const { id } = await chat.teamSide();
  await chat.team.change(`mutation { contactTokenReplace(id: "${id}") { userErrors { code } } }`);
  await see(chat.panel.getByRole('status')).toHaveText(/não está mais disponível/);
  await chat.says('Voltei');

  await see(chat.messages).toHaveText(['Voltei', 'Recebi: Voltei']);
  expect((await chat.stored()).sort()).toEqual([['Oi'], ['Voltei']]);
});

it('says when a message that a rate limit holds will be sent, and sends it then', async () => {
  const chat = await visit();
  await chat.says('Oi');
  await see(chat.messages).toHaveCount(2);
  const side = await chat.teamSide();
  await side.setStatus('TEAM');
  const session = await chat.page.evaluate(
    `JSON.parse(localStorage['crivo.webchat.${chat.agentId}.session'])`,
  );
  side.contact = new Client(chat.team.url, session.token);
  for (let count = 1; count < 20; count++) await side.send(`Mensagem ${count}`);

  await chat.page.clock.install();
  await chat.says('A mais');

  await see(chat.panel.getByRole('status')).toHaveText(/Muitas mensagens.*enviada às \d\d:\d\d/);
  await see(chat.panel.getByRole('article').last()).toHaveText('A maisEnviando…');

  const limit = { name: 'visitor-conversation', count: 20, seconds: 60 };
  await (await sharedServer()).services.rateLimits.reset(limit, side.id);
  await chat.page.clock.fastForward('01:00');
  await see(chat.panel.getByText(/Muitas mensagens|Enviando/)).toHaveCount(0);
  expect((await chat.stored())[0].slice(-2)).toEqual(['Mensagem 19', 'A mais']);
});

it('says that the allowance is spent, and sends the message once the team has joined', async () => {
  const chat = await visit({ log: ['OUTPUT_PHONE'], model: () => costing(500_000, 0) });
  await chat.says('Oi');
  await see(chat.messages).toHaveCount(2);

  await chat.says('E o preço?');

  await see(chat.panel.getByText(/o chat atingiu o limite de uso/)).toBeVisible();
  await (await chat.teamSide()).teamSays('Posso ajudar?');
  await chat.panel.getByRole('button', { name: 'Tentar de novo' }).click();
  await see(chat.messages).toHaveText(['Oi', 'Olá!', 'Posso ajudar?', 'E o preço?']);
});

it('keeps a refused message, to try again or to edit', async () => {
  const chat = await visit();
  const { team, agentId, panel } = chat;
  const turn = (enabled) => team.change(api.SaveWebchatDocument, { agentId, input: { enabled } });
  await chat.open();
  await turn(false);
  await chat.says('Oi');
  await see(panel.getByText('Não enviada: o chat está desativado.')).toBeVisible();
  await checkAccessible(chat.page);
  await turn(true);
  await panel.getByRole('button', { name: 'Tentar de novo' }).click();
  await see(chat.messages).toHaveText(['Oi', 'Recebi: Oi']);

  const tooLong = 'café '.repeat(14_000).trim();
  await chat.says(tooLong);
  await see(panel.getByText('a mensagem é longa demais')).toBeVisible();
  await panel.getByRole('button', { name: 'Editar' }).click();
  await see(chat.field).toHaveValue(tooLong);
  await see(chat.messages).toHaveCount(2);
});

it.each([
  ['a site that is not listed', (agent) => ({ agent }), /is not among its sites/],
  ['a malformed agent', () => ({ agent: 'ID' }), /data-agent="ID" was refused/],
  ['no agent', () => ({}), /needs data-agent/],
])('shows no launcher for %s, and logs why once', async (_case, datasetFor, cause) => {
  const { team, agentId } = await setUpAgent();
  const input = { enabled: true, allowedOrigins: ['loja.example'] };
  await team.change(api.SaveWebchatDocument, { agentId, input });
  const page = await newPage();
  const warnings = [];
  page.on('console', (line) => line.type() === 'warning' && warnings.push(line.text()));

  await page.goto((await startSite(team.url, datasetFor(agentId))).url);

  await expect.poll(() => warnings).toEqual([expect.stringMatching(cause)]);
  await see(page.locator('crivo-webchat')).toHaveCount(0);
});

it('shows its button once the server is back, however long after a reload that is', async () => {
  const chat = await visit();
  await chat.says('Oi');
  await see(chat.messages).toHaveCount(2);
  let tries = 0;
  await chat.page.route('**/graphql', (route) => ((tries += 1), route.abort()));
  await chat.page.clock.install();

  await chat.page.reload();
  await expect
    .poll(async () => (await chat.page.clock.fastForward(20_000), tries))
    .toBeGreaterThan(10);
  await chat.page.unrouteAll({ behavior: 'wait' });
  await chat.page.clock.fastForward(20_000);

  await chat.open();
  await see(chat.messages).toHaveText(['Oi', 'Recebi: Oi']);
});
