import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { checkAccessible, openConsole, see, untilLoaded } from '../support/browser.js';
import { startChat } from '../support/chat.js';
import { Client } from '../support/client.js';
import * as api from '../support/generated/graphql.js';
import {
  accept,
  canSignIn,
  isSignedIn,
  newEmail,
  newMember,
  PASSWORD,
  signIn,
} from '../support/members.js';
import { sql } from '../support/server.js';
import { startService } from '../support/service.js';
import {
  chooseFile,
  pickFromMenu,
  press,
  rowsOf,
  submitDialog,
  takeSecret,
} from '../support/forms.js';
import { newAgent, newKey, newWorkspace } from '../support/workspace.js';

async function invite(page, email) {
  await press(page, 'Convidar');
  await page.getByLabel('E-mail').fill(email);
  await page.getByLabel('Gerente').check();
  await press(page, 'Criar convite');
  return takeSecret(page, 'Link do convite');
}

it('invites a member, changes their role, resets their password and removes them', async () => {
  const admin = await newWorkspace();
  const page = await openConsole(
    await newMember(admin, 'OWNER', { name: 'Direção' }),
    '/settings/members',
  );
  const [address, token] = (await invite(page, newEmail())).split('#token=');
  expect(address).toBe(`${admin.url}/invitation`);
  const member = await accept(admin.url, token, { name: 'Recepção' });
  expect((await member.get(api.ViewerDocument)).member.role).toBe('MANAGER');
  await page.reload();

  await invite(page, 'engano@loja.example');
  await checkAccessible(page);
  await pickFromMenu(page, 'engano@loja.example', 'Revogar convite');
  await submitDialog(page, 'Revogar convite');
  expect((await admin.get(api.InvitationsDocument)).nodes).toEqual([]);

  await pickFromMenu(page, 'Recepção', 'Mudar papel');
  await page.getByLabel('Atendente').check();
  await checkAccessible(page);
  await submitDialog(page, 'Salvar');
  expect((await member.get(api.ViewerDocument)).member.role).toBe('ATTENDANT');

  await pickFromMenu(page, 'Recepção', 'Gerar link de nova senha');
  const [resetAddress, resetToken] = (await takeSecret(page, 'Link de nova senha')).split(
    '#token=',
  );
  expect(resetAddress).toBe(`${admin.url}/reset`);
  await admin.change(api.ResetPasswordDocument, {
    input: { token: resetToken, newPassword: 'outra senha comprida' },
  });

  await pickFromMenu(page, 'Recepção', 'Remover');
  await submitDialog(page, 'Remover');
  expect((await admin.get(api.MembersDocument)).nodes).toMatchObject([{ name: 'Direção' }]);
});

it("adopts one of a removed owner's keys, and resumes it after a restore", async () => {
  const admin = await newWorkspace();
  const leaver = await newMember(admin, 'OWNER', { name: 'Sócio' });
  const site = await newKey(leaver, ['CONVERSATIONS_READ'], { name: 'Site' });
  const personal = await newKey(leaver, ['CONVERSATIONS_READ'], { name: 'Pessoal' });
  const page = await openConsole(await newMember(admin, 'OWNER'), '/settings/members');

  await pickFromMenu(page, 'Sócio', 'Remover');
  await page.getByLabel('Chave: Site').check();
  await checkAccessible(page);
  await submitDialog(page, 'Remover');
  expect([await isSignedIn(site), await isSignedIn(personal)]).toEqual([true, false]);

  await sql('update api_key set suspended_at = now() where id = ?', [site.id]);
  await page.goto(`${admin.url}/settings/keys`);
  await see(page.getByText('Aguardando retomada')).toBeVisible();
  await checkAccessible(page);
  await press(page, 'Revisar');
  await page.getByLabel('Chave: Site').check();
  await submitDialog(page, 'Retomar');
  await see(page.getByText(/restaurados de um backup|Aguardando retomada/)).toHaveCount(0);
  expect(await isSignedIn(site)).toBe(true);
});

it('offers the export of contacts to a manager, and not to an attendant', async () => {
  const { team } = await startChat();
  for (const [role, count] of [
    ['MANAGER', 1],
    ['ATTENDANT', 0],
  ]) {
    const page = await openConsole(await newMember(team, role), '/settings/contacts');
    await see(page.getByRole('heading', { name: 'Contatos' })).toBeVisible();
    await see(page.getByRole('button', { name: /^Exportar/ })).toHaveCount(count);
  }
});

it("makes a partner's key, registers and revokes its operation, and revokes the key", async () => {
  const admin = await newWorkspace();
  const agentId = await newAgent(admin, { name: 'Vendas' });
  const page = await openConsole(admin, '/settings/keys');
  await press(page, 'Nova chave');
  await page.getByLabel('Nome').fill('Agência');
  await press(page, 'Criar');
  await see(page.getByText('Marque pelo menos uma permissão.')).toBeVisible();
  await page.getByLabel('Ler conversas').check();
  await page.getByRole('combobox', { name: 'Agente' }).click();
  await page.getByRole('option', { name: 'Vendas' }).click();
  await page.getByLabel('Chave de parceiro').check();
  await checkAccessible(page);
  await press(page, 'Criar');
  const partner = new Client(admin.url, await takeSecret(page, 'Chave'));

  const body = 'query Quem { viewer { agentId permissions } }';
  const sha256Hash = createHash('sha256').update(body).digest('hex');
  const run = () => partner.post({ extensions: { persistedQuery: { version: 1, sha256Hash } } });
  await pickFromMenu(page, 'Agência', 'Operações permitidas');
  await chooseFile(page, 'manifesto.json', JSON.stringify({ [sha256Hash]: body }));
  await press(page, 'Registrar operações');
  await page.getByRole('button', { name: /^Quem/ }).click();
  await checkAccessible(page);
  expect((await run()).data.viewer).toEqual({ agentId, permissions: ['CONVERSATIONS_READ'] });
  await press(page, 'Revogar Quem');
  await see(page.getByText('Nenhuma operação registrada')).toBeVisible();
  expect((await run()).data).toBeUndefined();
  await submitDialog(page, 'Fechar');

  await pickFromMenu(page, 'Agência', 'Revogar');
  await submitDialog(page, 'Revogar');
  await see(rowsOf(page, 'Chaves de API').last()).toContainText('Revogada em');
  await checkAccessible(page);
  expect(await isSignedIn(partner)).toBe(false);
});

it('makes a webhook, tests it, sends an event again, pauses it and deletes it', async () => {
  const receiver = await startService((_, count) => ({ status: count === 1 ? 500 : 200 }));
  const chat = await startChat();
  const webhooks = async () =>
    (await chat.team.get('{ eventWebhooks { nodes { id name isPaused eventTypes } } }')).nodes;
  const page = await openConsole(chat.team, '/settings/keys?tab=webhooks');
  await press(page, 'Novo webhook');
  await page.getByLabel('Endereço').fill(receiver.url);
  await page.getByLabel('Nome').fill('CRM');
  await page.getByLabel('Nova mensagem').check();
  await checkAccessible(page);
  await press(page, 'Criar');
  expect(await takeSecret(page, 'Segredo')).toMatch(/^whsec_/);

  await pickFromMenu(page, 'CRM', 'Enviar um teste');
  await see(page.getByText('O teste falhou. O endereço respondeu com HTTP 500.')).toBeVisible();

  await chat.teamSays('Olá');
  await press(page, 'CRM');
  await see(rowsOf(page, 'Entregas')).toHaveText([/Nova mensagem.*Entregue/]);
  await checkAccessible(page);
  await press(page, 'Enviar de novo: Nova mensagem');
  await expect.poll(() => receiver.requests.length).toBe(3);
  expect(receiver.requests[2].body).toEqual(receiver.requests[1].body);
  await submitDialog(page, 'Fechar');

  await pickFromMenu(page, 'CRM', 'Pausar');
  await see(page.getByText('Pausado', { exact: true })).toBeVisible();
  await checkAccessible(page);
  expect(await webhooks()).toMatchObject([{ isPaused: true, eventTypes: ['MessageAdded'] }]);

  await pickFromMenu(page, 'CRM', 'Editar');
  const [{ id }] = await webhooks();
  const byColleague = { eventTypes: ['TagAdded'] };
  await chat.team.change(api.UpdateEventWebhookDocument, { id, input: byColleague });
  await page.getByLabel('Nome').fill('Vendas');
  await submitDialog(page, 'Salvar');
  expect(await webhooks()).toMatchObject([{ name: 'Vendas', ...byColleague }]);

  await pickFromMenu(page, 'Vendas', 'Excluir');
  await submitDialog(page, 'Excluir');
  expect(await webhooks()).toEqual([]);
});

it('changes the workspace and its retention period, and shows both in the audit trail', async () => {
  const owner = await newMember(await newWorkspace(), 'OWNER', { name: 'Direção' });
  const page = await openConsole(owner, '/settings/workspace');
  await page.getByLabel('Nome do negócio').fill('Clínica do Norte');
  await page.getByRole('combobox', { name: 'Fuso horário' }).fill('manaus');
  await page.getByRole('option', { name: 'Manaus' }).click();
  await checkAccessible(page);
  await press(page, 'Salvar');
  await expect
    .poll(() => owner.get('{ workspace { name timeZone } }'))
    .toEqual({ name: 'Clínica do Norte', timeZone: 'America/Manaus' });

  await press(page, 'Alterar prazo');
  await page.getByLabel('Apagar o que for antigo').check();
  await page.getByLabel('Prazo, em dias').fill('90');
  await press(page, 'Salvar e apagar');
  await checkAccessible(page);
  expect(await owner.get(api.RetentionPolicyDocument)).toBeNull();
  await page.getByLabel('Entendo que').check();
  await submitDialog(page, 'Salvar e apagar');
  expect(await owner.get(api.RetentionPolicyDocument)).toMatchObject({ days: 90 });

  await page.getByRole('link', { name: 'Auditoria' }).click();
  await see(rowsOf(page, 'Auditoria').filter({ hasText: 'Membro: Direção' })).toHaveCount(1);
  await page.getByRole('combobox', { name: 'Assunto' }).click();
  await page.getByRole('option', { name: 'Workspace' }).click();
  await see(rowsOf(page, 'Auditoria')).toHaveText([
    /^Workspace.*Direção/,
    /^Workspace.*Direção/,
    /^Workspace.*Operador do servidor/,
  ]);
  await press(page, '2 campos');
  await see(page.getByRole('definition').first()).toHaveText(
    /Antes.*Loja de teste.*Depois.*Clínica do Norte/,
  );
  await checkAccessible(page);
});

it("changes the member's own name and password, and signs out everywhere", async () => {
  const member = await newMember(await newWorkspace(), 'ATTENDANT', { name: 'Recepção' });
  const page = await openConsole(member, '/account');
  await page.getByLabel('Nome').fill('Balcão');
  await press(page, 'Salvar');
  await see(page.getByRole('button', { name: 'Balcão' })).toBeVisible();

  const newPassword = 'outra senha comprida';
  await page.getByLabel('Senha atual').fill('não é esta');
  await page.getByLabel('Nova senha').fill(newPassword);
  await press(page, 'Trocar a senha');
  await see(page.getByText('Esta não é a sua senha atual.')).toBeVisible();
  await checkAccessible(page);
  await page.getByLabel('Senha atual').fill(PASSWORD);
  await press(page, 'Trocar a senha');
  await see(page.getByLabel('Nova senha')).toHaveValue('');
  expect(await canSignIn(member, PASSWORD)).toBe(false);

  const elsewhere = await signIn(member, newPassword);
  await press(page, 'Sair de todos os aparelhos');
  await press(page, 'Sair de todos');
  await see(page.getByRole('heading', { name: 'Entrar no Crivo' })).toBeVisible();
  expect(await isSignedIn(elsewhere)).toBe(false);
});

const MAIN_QUERIES = {
  '/usage': 'UsageSummary',
  '/lessons': 'LessonsList',
  '/reviews': 'ReviewsList',
  '/settings/contacts': 'ContactsList',
  '/settings/knowledge': 'KnowledgeList',
  '/settings/catalog': 'CatalogProducts',
};

/** In a tab of its own, as Chromium forgets an answer's body when its tab goes elsewhere. */
async function errorsOnOpening(context, url, path) {
  const page = await context.newPage();
  const queries = [];
  page.on('requestfinished', (request) => {
    if (request.url().endsWith('/graphql')) queries.push(request);
  });

  await page.goto(url + path);
  const answered = () => queries.map((query) => query.postDataJSON().operationName);
  await expect.poll(answered).toContain(MAIN_QUERIES[path]);
  await see(page.getByRole('heading', { level: 1 })).toBeVisible();
  await untilLoaded(page);
  await page.waitForLoadState('networkidle');

  const answers = await Promise.all(queries.map(async (query) => (await query.response()).json()));
  await page.close();
  return answers.flatMap(({ errors = [] }) => errors);
}

it.each([
  ['MANAGER', Object.keys(MAIN_QUERIES)],
  ['ATTENDANT', ['/lessons', '/reviews', '/settings/contacts']],
])('refuses the role %s nothing on the pages of its menu', async (role, paths) => {
  const { team } = await startChat();
  const account = await openConsole(await newMember(team, role), '/account');

  for (const path of paths) {
    expect(await errorsOnOpening(account.context(), team.url, path), path).toEqual([]);
  }
});
