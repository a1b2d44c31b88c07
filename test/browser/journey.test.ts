import { expect, it } from 'vitest';
import { checkAccessible, newPage, see } from '../support/browser.js';
import { HOLDING_MESSAGE } from '../support/chat.js';
import { queueRowsOf } from '../support/chatcenter.js';
import { choose, field, press, submitDialog } from '../support/forms.js';
import { newEmail, PASSWORD } from '../support/members.js';
import { calls, says, scriptModel } from '../support/model.js';
import { serveProgram } from '../support/program.js';
import { serverSettings, storageSettings } from '../support/server.js';
import { startService } from '../support/service.js';
import { startSite, widgetOn } from '../support/webchat-site.js';
import { publishOnPage } from '../support/drafts.js';

const HTML = '<img src=x onerror="document.title=`ran`"><b>Oi</b><script>alert(1)</script>';

/** Follows the link that a first start prints. */
async function setUpOwner({ output }) {
  const page = await newPage();
  await page.goto(/\S+\/welcome#token=\S+/.exec(output.stdout)[0]);
  await field(page, 'Seu nome').fill('Gerência');
  await field(page, 'E-mail').fill(newEmail());
  await field(page, 'Senha').fill(PASSWORD);
  await press(page, 'Criar minha conta');
  await see(page.getByRole('heading', { name: 'Primeiros passos' })).toBeVisible();
  return page;
}

const openTab = (page, name) => page.getByRole('link', { name, exact: true }).click();

async function createAgent(page) {
  await press(page, 'Criar agente');
  await field(page, 'Nome').fill('Atendente');
  await field(page, 'Instruções').fill('Você atende a Loja de teste.');
  // Once something is typed, this asks before it closes anything.
  await page.keyboard.press('Escape');
  await press(page, 'Continuar editando');
  await submitDialog(page, 'Criar');
}

async function createTrigger(page, url) {
  await openTab(page, 'Gatilhos');
  await press(page, 'Novo gatilho');
  await choose(page, 'Ação', 'Chamar um webhook');
  await field(page, 'Nome').fill('consultar_pedido');
  await field(page, 'Descrição').fill('Use quando o contato perguntar do pedido.');
  await field(page, 'URL').fill(url);
  await submitDialog(page, 'Criar');
}

async function enforce(page, guardrail) {
  await openTab(page, 'Guardrails');
  await page.getByRole('switch', { name: guardrail }).check();
  await choose(page, `Ação: ${guardrail}`, 'Reprovar e reexecutar');
  await press(page, 'Salvar');
  await see(page.getByText('Tudo salvo')).toBeVisible();
}

/** Puts the webchat on a site, by the address and the agent in the panel's own snippet. */
async function visitWebchat(page, crivoUrl) {
  const agent = /agents\/([^/]+)/.exec(page.url())[1];
  const site = await startSite(crivoUrl, { agent });
  await openTab(page, 'Painel');
  await press(page, 'Configurar');
  await field(page, 'Sites permitidos').fill(site.url);
  await submitDialog(page, 'Salvar');
  await see(page.getByRole('group', { name: 'Código para colar no site' })).toHaveText(
    `<script src="${crivoUrl}/webchat.js" data-agent="${agent}" async></script>`,
  );
  await see(page.getByText('Este endereço só funciona neste computador.')).toBeVisible();
  return { site, visitor: widgetOn(await newPage()) };
}

/** Every byte that the visitor's browser is sent by the API. */
function overhear(page) {
  const heard = [];
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => heard.push(payload)),
  );
  page.on(
    'response',
    (response) =>
      response.url().includes('/graphql') && heard.push(response.text().catch(() => '')),
  );
  return async () => (await Promise.all(heard)).join('\n');
}

it('goes from an empty server to a handoff that the team answers', async () => {
  const orders = await startService({ body: 'Pedido enviado.' });
  const model = scriptModel({
    model: [
      calls('consultar_pedido'),
      says('Seu pedido foi enviado.'),
      says('RASCUNHO: ligue para (11) 98765-4321.'),
      says('RASCUNHO: o número é 11 98765-4321.'),
    ],
  });
  const settings = { ...(await serverSettings()), CRIVO_PUBLIC_URL: '', CRIVO_MODEL: model.name };
  const server = await serveProgram(settings);
  const page = await setUpOwner(server);
  await checkAccessible(page);
  await createAgent(page);
  await createTrigger(page, orders.url);
  await enforce(page, 'Telefone não permitido');
  await publishOnPage(page);
  const { site, visitor } = await visitWebchat(page, server.url);
  const heardByVisitor = overhear(visitor.page);
  await visitor.page.goto(site.url);
  await openTab(page, 'Chatcenter');
  await press(page, 'Todas');
  let reloads = 0;
  page.on('load', () => (reloads += 1));

  await visitor.says(HTML);
  await queueRowsOf(page).click();
  const thread = page.getByRole('log');
  await see(thread).toContainText('Seu pedido foi enviado.');
  await see(thread).toContainText('consultar_pedido');
  await see(thread.getByText(HTML, { exact: true })).toBeVisible();
  await see(thread.locator('img, b, script')).toHaveCount(0);
  expect(orders.requests).toHaveLength(1);

  await visitor.says('Qual o celular da gerente?');
  await see(thread).toContainText('Passou para a equipe');
  await see(page.getByRole('button', { name: 'Aguardando 1' })).toBeVisible();
  await checkAccessible(page);
  await thread.getByRole('button', { name: 'Resposta revisada' }).first().click();
  await see(page.getByRole('dialog')).toContainText(
    /RASCUNHO: ligue.*Telefone não permitido.*Orientação/s,
  );
  await checkAccessible(page);
  await press(page, 'Fechar');

  await field(page, 'Escreva para o contato').fill('A gerente liga para você hoje.');
  await page.keyboard.press('Enter');

  await see(visitor.messages).toHaveText([
    HTML,
    'Seu pedido foi enviado.',
    'Qual o celular da gerente?',
    HOLDING_MESSAGE,
    'A gerente liga para você hoje.',
  ]);
  await checkAccessible(visitor.page);
  expect(await heardByVisitor()).toContain('A gerente liga');
  expect(await heardByVisitor()).not.toMatch(/RASCUNHO|98765/);
  expect(reloads).toBe(0);
}, 300_000);

it('tells the owner of an empty workspace that no model is configured', async () => {
  const page = await setUpOwner(await serveProgram(await storageSettings()));

  await see(page.getByRole('alert')).toContainText('Nenhum modelo configurado');
  await see(page.getByRole('button', { name: 'Criar agente' })).toBeVisible();
  await checkAccessible(page);
});
