import { expect, it } from 'vitest';
import { checkAccessible, openConsole, see } from '../support/browser.js';
import { setUpAgent } from '../support/chat.js';
import { choose, field, pickFromMenu, press, submitDialog, upload } from '../support/forms.js';
import * as api from '../support/generated/graphql.js';
import { startGoogle } from '../support/google/server.js';
import { newMember } from '../support/members.js';
import { builtIn } from '../support/service.js';
import { evolutionDialect } from '../support/whatsapp/evolution/index.js';
import { FakeProvider } from '../support/whatsapp/fake-provider.js';
import { addProvider, WhatsAppNumber } from '../support/whatsapp/number.js';
import { newWorkspace } from '../support/workspace.js';

async function integrationsOf(team) {
  const query = '{ integrations { nodes { name config } } }';
  return (await team.post({ query })).data.integrations.nodes;
}

/** Gives the new item. A list's own button comes after those of the lists in its items. */
async function addTo(scope, label, number = 1) {
  const list = scope.getByRole('group', { name: label, exact: true }).first();
  await list.getByRole('button', { name: 'Adicionar' }).last().click();
  return list.getByRole('group', { name: `${label} ${number}` });
}

it('creates a calendar integration from a key file, with errors on their fields', async () => {
  const [team, google] = [await newWorkspace(), await startGoogle()];
  google.addCalendar('recepcao@loja.example');
  const page = await openConsole(await newMember(team, 'OWNER'), '/settings/integrations');
  await press(page, 'Nova integração');
  await choose(page, 'Serviço', 'Google Agenda');
  await page.getByText('Opções avançadas').first().click();
  await field(page, 'Endereço do servidor').fill(google.config.baseUrl);
  await field(page, 'Endereço de autenticação').fill(google.config.tokenUrl);
  await upload(page, google.auth.keyFile);
  await see(field(page, 'E-mail da conta de serviço')).toHaveValue(
    google.auth.keyFile.client_email,
  );
  await see(page.getByLabel('Remover: Horários de atendimento 1')).toBeDisabled();
  await addTo(page, 'Horários de atendimento');
  const saturday = page.getByRole('group', { name: 'Horários de atendimento 2' });
  await saturday.getByText('Sáb').click();
  await saturday.getByLabel('Das').fill('09:00');
  await saturday.getByLabel('Até').fill('08:00');
  await press(page, 'Criar');
  await see(saturday.getByLabel('Até')).toHaveAccessibleDescription('Deve ser depois do início.');
  await checkAccessible(page);
  await saturday.getByLabel('Até').fill('12:00');
  await press(page, 'Criar');
  await see(field(page, 'ID da agenda')).toHaveAccessibleDescription(/que a equipe não vê/);
  await field(page, 'ID da agenda').fill('recepcao@loja.example');
  await press(page, 'Criar');

  await see(page.getByRole('dialog')).toBeHidden();
  const [{ config }] = await integrationsOf(team);
  expect(config.workingHours).toMatchObject([
    { to: '18:00' },
    { days: ['SAT'], from: '09:00', to: '12:00' },
  ]);
  await setUpAgent({ team, triggers: [builtIn('GOOGLE_CALENDAR', 'SCHEDULE')] });
  await pickFromMenu(page, 'Google Agenda', 'Excluir');
  await see(page.getByRole('dialog')).toContainText('schedule, do agente Atendente');
  await checkAccessible(page);
  await press(page, 'Excluir');
  await see(page.getByText('Nenhuma integração ainda')).toBeVisible();
  expect(await integrationsOf(team)).toEqual([]);
});

it('sets up professionals, each with a calendar, hours and kinds of appointment', async () => {
  const [team, google] = [await newWorkspace(), await startGoogle()];
  await google.connect(team);
  google.addCalendar('ana@example.com');
  const page = await openConsole(await newMember(team, 'OWNER'), '/settings/integrations');
  await pickFromMenu(page, 'GOOGLE_CALENDAR', 'Editar');
  const ana = await addTo(page, 'Profissionais');
  await ana.getByLabel('Nome').fill('Dra. Ana');
  await ana.getByLabel('ID da agenda').fill('ana@example.com');
  const shift = await addTo(ana, 'Horários de atendimento');
  await shift.getByText('Ter').click();
  await shift.getByLabel('Das').fill('09:00');
  await shift.getByLabel('Até').fill('12:00');
  const kind = await addTo(ana, 'Tipos de atendimento');
  await kind.getByLabel('Nome').fill('Retorno');
  await kind.getByLabel('Duração').fill('20');
  const bruno = await addTo(page, 'Profissionais', 2);
  await bruno.getByLabel('Nome').fill('Dr. Bruno');
  await bruno.getByLabel('ID da agenda').fill('ana@example.com');
  await press(page, 'Salvar');
  await see(bruno.getByLabel('ID da agenda')).toHaveAccessibleDescription(/só seus/);
  await checkAccessible(page);
  await bruno.getByLabel('ID da agenda').fill('bruno@example.com');
  await press(page, 'Salvar');
  await see(page.getByRole('dialog')).toContainText(/Dr\. Bruno: A agenda não foi encontrada/);
  await submitDialog(page, 'Salvar mesmo assim');

  await see(page.getByText('Dra. Ana, Dr. Bruno')).toBeVisible();
  expect((await integrationsOf(team))[0].config.professionals).toEqual([
    {
      name: 'Dra. Ana',
      calendarId: 'ana@example.com',
      workingHours: [{ days: ['TUE'], from: '09:00', to: '12:00' }],
      appointmentKinds: [{ name: 'Retorno', durationMinutes: 20 }],
    },
    { name: 'Dr. Bruno', calendarId: 'bruno@example.com' },
  ]);
  await press(page, 'Testar conexão');
  await see(page.getByText(/Dr\. Bruno: A agenda não foi encontrada/)).toBeVisible();
});

it('edits an integration without its secrets, until the host changes', async () => {
  const team = await newWorkspace();
  const fake = await FakeProvider.start(evolutionDialect);
  await addProvider(team, fake);
  const page = await openConsole(await newMember(team, 'OWNER'), '/settings/integrations');
  await pickFromMenu(page, 'EVOLUTION', 'Editar');
  await field(page, 'Nome').fill('Recepção');
  await field(page, 'Endereço do servidor').fill('https://outro.example');
  await press(page, 'Salvar');
  await see(page.getByText('informe as credenciais de novo')).toBeVisible();
  await field(page, 'Endereço do servidor').fill(fake.url);
  await press(page, 'Salvar');
  await see(page.getByRole('dialog')).toBeHidden();
  await press(page, 'Testar conexão');
  await see(page.getByRole('main').getByText('o número está conectado ao WhatsApp')).toBeVisible();
  await checkAccessible(page);

  await pickFromMenu(page, 'Recepção', 'Editar');
  const [{ id }] = (await team.get('{ integrations { nodes { id } } }')).nodes;
  await team.change(api.UpdateIntegrationDocument, { id, input: { name: 'De um colega' } });
  await page.getByLabel('Substituir as credenciais').check();
  await field(page, 'Chave da API').fill('outra');
  await press(page, 'Salvar');
  await press(page, 'Salvar mesmo assim');
  await see(page.getByRole('dialog')).toBeHidden();
  await press(page, 'Testar conexão');
  await see(page.getByText('O provedor recusou as credenciais')).toBeVisible();
  expect(await integrationsOf(team)).toMatchObject([{ name: 'De um colega' }]);
});

it('takes a WhatsApp number from its credentials to its first event, and away again', async () => {
  const { team, agentId, model } = await setUpAgent();
  const fake = await FakeProvider.start(evolutionDialect);
  const page = await openConsole(await newMember(team, 'OWNER'), '/settings/channels');
  const channels = async () => (await team.get(api.ChannelsDocument)).nodes;
  await press(page, 'Novo canal');
  await choose(page, 'Agente', 'Atendente');
  await checkAccessible(page);
  await press(page, 'Adicionar integração');
  await choose(page, 'Serviço', 'Evolution API');
  await field(page, 'Nome').fill('Recepção');
  await field(page, 'Endereço do servidor').fill(fake.url);
  await field(page, 'Nome da instância').fill(fake.config.instance);
  await field(page, 'Chave da API').fill(evolutionDialect.credentials.apiKey);
  await press(page, 'Criar');
  await press(page.getByRole('dialog', { name: 'Novo canal' }), 'Criar');
  await press(page, 'Conectar agora');
  await see(page.getByText('as mensagens dele chegam ao Crivo')).toBeVisible();
  const { url, secret } = fake.webhook;
  await see(field(page, 'Endereço do webhook')).toHaveValue(`${url}/${secret}`);
  await checkAccessible(page);

  // The public address is not where the test server listens.
  fake.webhook = { url: team.url + new URL(url).pathname, secret };
  const number = new WhatsAppNumber(fake, team, agentId, model, (await channels())[0]);
  await number.phoneSays('Bom dia');
  await page.getByRole('button', { name: 'Fechar' }).last().click();
  await page.reload();
  await see(page.getByText('Último evento')).toBeVisible();
  await checkAccessible(page);

  await pickFromMenu(page, 'Recepção', 'Trocar o segredo');
  await press(page, 'Trocar o segredo');
  await see(field(page, 'Endereço do webhook')).toHaveValue(/crivo_channel_/);
  await see(page.getByRole('dialog').getByRole('alert')).toContainText('Conectado');
  await see(field(page, 'Endereço do webhook')).toHaveValue(`${url}/${fake.webhook.secret}`);
  expect(fake.webhook.secret).not.toBe(secret);
  await page.keyboard.press('Escape');
  await press(page, 'Já copiei');

  await pickFromMenu(page, 'Recepção', 'Editar');
  const [{ id, sendsButtons }] = await channels();
  const byColleague = { sendsButtons: !sendsButtons };
  await team.change(api.UpdateChannelDocument, { id, input: byColleague });
  await field(page, 'Nome').fill('Vendas');
  await submitDialog(page, 'Salvar');
  expect(await channels()).toMatchObject([{ name: 'Vendas', ...byColleague }]);
  await pickFromMenu(page, 'Vendas', 'Excluir');
  await press(page, 'Excluir');
  await see(page.getByText('Nenhum canal ainda')).toBeVisible();
  expect(await channels()).toEqual([]);
});
