import { expect, it } from 'vitest';
import { checkAccessible, newPage, openConsole, see } from '../support/browser.js';
import * as api from '../support/generated/graphql.js';
import { newMember, PASSWORD } from '../support/members.js';
import { newWorkspace } from '../support/workspace.js';

async function signIn(page, email, password) {
  await page.getByLabel('E-mail').fill(email);
  await page.getByLabel('Senha', { exact: true }).fill(password);
  await page.getByRole('button', { name: 'Entrar' }).click();
}

it('signs in, back to the page that was asked for, and out', async () => {
  const member = await newMember(await newWorkspace(), 'OWNER', { name: 'Recepção' });
  const page = await newPage();
  await page.goto(`${member.url}/agents`);

  await signIn(page, member.email, 'uma senha errada');
  await see(page.getByRole('alert')).toHaveText('E-mail ou senha incorretos.');
  await checkAccessible(page);
  await signIn(page, member.email, PASSWORD);

  await see(page.getByRole('heading', { name: 'Agentes' })).toBeVisible();
  await checkAccessible(page);
  await page.getByRole('button', { name: 'Recepção' }).click();
  await page.getByRole('menuitem', { name: 'Sair' }).click();
  await see(page.getByRole('heading', { name: 'Entrar no Crivo' })).toBeVisible();
});

it('takes an invitation once, and shows an attendant only their pages', async () => {
  const admin = await newWorkspace();
  const input = { email: 'convite@loja.example', role: 'ATTENDANT' };
  const { token } = await admin.change(api.CreateInvitationDocument, { input });
  const page = await newPage();
  await page.goto(`${admin.url}/invitation#token=${token}`);

  await page.getByLabel('Seu nome').fill('Balcão');
  await page.getByLabel('Senha', { exact: true }).fill(PASSWORD);
  await checkAccessible(page);
  expect(page.url()).not.toContain(token);
  await page.getByRole('button', { name: 'Criar minha conta' }).click();

  const menu = page.getByRole('navigation', { name: 'Navegação' });
  const daily = ['Chatcenter', 'Lembretes', 'Pedidos', 'Envios', 'Contatos'];
  await see(menu.getByRole('link')).toHaveText(daily);
  await menu.getByText('Aprendizados').click();
  await see(menu.getByRole('link')).toHaveText([...daily, 'Sem resposta', 'Respostas revisadas']);
  await page.goto(`${admin.url}/invitation#token=${token}`);
  await see(page.getByText('Este link já foi usado ou expirou')).toBeVisible();
});

it('sets a new password from a reset link', async () => {
  const admin = await newWorkspace();
  const member = await newMember(admin, 'MANAGER');
  const { id } = await member.get(api.ViewerDocument);
  const { token } = await admin.change(api.CreatePasswordResetDocument, { id });
  const page = await newPage();
  await page.goto(`${admin.url}/reset#token=${token}`);

  await page.getByLabel('Nova senha').fill('outra senha comprida');
  await page.getByRole('button', { name: 'Salvar e entrar' }).click();

  await see(page.getByRole('link', { name: 'Chatcenter' })).toBeVisible();
  await admin.change(api.SignInDocument, {
    input: { email: member.email, password: 'outra senha comprida' },
  });
});

it('puts a removed member out, without a reload', async () => {
  const admin = await newWorkspace();
  const member = await newMember(admin, 'ATTENDANT');
  const page = await openConsole(member, '/chatcenter');
  await see(page.getByRole('link', { name: 'Chatcenter' })).toBeVisible();

  await admin.change(api.RemoveMemberDocument, { id: (await member.get(api.ViewerDocument)).id });

  await see(page.getByRole('heading', { name: 'Entrar no Crivo' })).toBeVisible();
});

it('follows a change of role, even one that no socket was open to notice', async () => {
  const admin = await newWorkspace();
  const member = await newMember(admin, 'ATTENDANT');
  const { id } = await member.get(api.ViewerDocument);
  const page = await openConsole(member, '/settings/contacts');
  await page.routeWebSocket('**/graphql', (socket) =>
    socket.onMessage((message) => {
      const answer = { connection_init: 'connection_ack', ping: 'pong' }[JSON.parse(message).type];
      if (answer) socket.send(JSON.stringify({ type: answer }));
    }),
  );
  await page.goto(`${admin.url}/chatcenter`);
  await see(page.getByText('Ninguém aguardando')).toBeVisible();

  await admin.change(api.UpdateMemberDocument, { id, input: { role: 'MANAGER' } });

  await see(page.getByRole('link', { name: 'Agentes' })).toBeVisible();
});

it("speaks the browser's language, until the member picks the other", async () => {
  const member = await newMember(await newWorkspace(), 'OWNER', { name: 'Recepção' });
  const page = await openConsole(member, '/agents', { locale: 'en-US' });
  await see(page.getByRole('heading', { name: 'Agents' })).toBeVisible();

  await page.getByRole('button', { name: 'Recepção' }).click();
  await page.getByRole('menuitem', { name: 'Português' }).click();
  await page.reload();

  await see(page.getByRole('heading', { name: 'Agentes' })).toBeVisible();
  await see(page.locator('html')).toHaveAttribute('lang', 'pt-BR');
});
