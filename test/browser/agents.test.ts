import { expect, it } from 'vitest';
import { checkAccessible, openConsole, see } from '../support/browser.js';
import { setUpAgent, startChat } from '../support/chat.js';
import { field, press, submitDialog } from '../support/forms.js';
import * as api from '../support/generated/graphql.js';
import { calls, says, systemOf } from '../support/model.js';
import { bookingTrigger, startService } from '../support/service.js';
import { publishOnPage } from '../support/drafts.js';

it("saves an agent's panel, and asks before leaving what is unsaved", async () => {
  const { team, agentId } = await setUpAgent();
  const page = await openConsole(team, `/agents/${agentId}`);

  await page.getByLabel('Objetivos').fill('Vender\n\nAgendar ');
  await page.getByLabel('Máximo de interações').fill('5');
  await page.getByLabel('Espera por outra mensagem').fill('1.5');
  await page.getByLabel('Telefones').check();
  await page.getByLabel('Senhas').uncheck();
  await page.getByRole('link', { name: 'Chatcenter' }).click();
  await page.getByRole('button', { name: 'Continuar editando' }).click();
  await team.change(api.UpdateAgentDocument, { id: agentId, input: { name: 'De um colega' } });
  await press(page, 'Salvar');

  await press(page, 'Juntar e salvar');
  await see(page.getByText('Tudo salvo')).toBeVisible();
  await publishOnPage(page);
  expect(
    await team.get(`{ agent(id: "${agentId}") { name goals maxInteractions quietMs hiddenData } }`),
  ).toEqual({
    name: 'De um colega',
    goals: ['Vender', 'Agendar'],
    maxInteractions: 5,
    quietMs: 1_500,
    hiddenData: ['DOCUMENTS', 'CARDS', 'BANK_DATA', 'PHONES'],
  });
  await checkAccessible(page);
});

it("changes the webchat's sites, and leaves it off as a colleague has just set it", async () => {
  const { team, agentId } = await setUpAgent();
  const save = (input) => team.change(api.SaveWebchatDocument, { agentId, input });
  await save({ enabled: true, allowedOrigins: ['loja.example'] });
  const page = await openConsole(team, `/agents/${agentId}/panel`);

  await press(page, 'Configurar');
  await field(page, 'Sites permitidos').fill('https://nova.example');
  await save({ enabled: false });
  await submitDialog(page, 'Salvar');

  const query = `{ agent(id: "${agentId}") { webchat { enabled allowedOrigins } } }`;
  expect((await team.get(query)).webchat).toEqual({
    enabled: false,
    allowedOrigins: ['https://nova.example'],
  });
});

it('refuses a number out of range, instead of saving the nearest one', async () => {
  const { team, agentId } = await setUpAgent();
  const timing = () => team.get(`{ agent(id: "${agentId}") { quietMs returnAfterMinutes } }`);
  const before = await timing();
  const page = await openConsole(team, `/agents/${agentId}`);

  await page.getByLabel('Espera por outra mensagem').fill('3000');
  await page.getByLabel('Volta ao agente após').fill('0');
  await page.getByRole('button', { name: 'Salvar', exact: true }).click();

  await see(page.getByText('O máximo é 60.')).toBeVisible();
  await see(page.getByLabel('Volta ao agente após')).toHaveAttribute('aria-invalid', 'true');
  expect(await timing()).toEqual(before);
});

it('deletes an agent that has conversations only when told to delete those too', async () => {
  const { team, agentId } = await startChat();
  const page = await openConsole(team, `/agents/${agentId}/panel`);
  await page.getByRole('button', { name: 'Excluir' }).click();
  const dialog = page.getByRole('dialog');

  await dialog.getByRole('button', { name: 'Excluir' }).click();
  await see(dialog).toContainText('Este agente tem conversas.');
  await dialog.getByRole('checkbox').check();
  await dialog.getByRole('button', { name: 'Excluir' }).click();

  await see(page.getByText('Nenhum agente ainda')).toBeVisible();
});

it('tests an agent, with the screening, trigger calls and reviews beside the chat', async () => {
  const service = await startService();
  const { team, agentId } = await setUpAgent({
    enforce: ['OUTPUT_PHONE'],
    log: ['INPUT_PERSONAL_DATA'],
    triggers: [bookingTrigger(service)],
    model: [
      calls('agendar', { hora: '14h' }),
      says('Ligue para (11) 98765-4321.'),
      says('Agendado.'),
    ],
  });
  const page = await openConsole(team, `/agents/${agentId}/test`);

  await page.getByLabel('Escreva como um contato').fill('Marque às 14h, CPF 529.982.247-25');
  await page.keyboard.press('Enter');

  await see(page.getByRole('log')).toContainText('Agendado.');
  await see(page.getByRole('log')).not.toContainText('98765');
  await see(page.getByRole('region', { name: 'Bastidores' })).toContainText(
    /Dados pessoais.*agendar.*Simulado.*Retida e refeita.*98765-4321.*Telefone não permitido.*Aprovada/s,
  );
  expect(service.requests).toEqual([]);
  await checkAccessible(page);

  await page.getByRole('button', { name: 'Nova conversa' }).click();
  await see(page.getByText('Converse com o seu agente')).toBeVisible();
});

it("says that an external agent's test reaches its live address", async () => {
  const { team, agentId } = await setUpAgent({ agent: { kind: 'EXTERNAL' } });
  const page = await openConsole(team, `/agents/${agentId}/test`);

  await see(page.getByRole('alert')).toContainText(/endereço real.*"test": true/);
});

it('shows what a version changed, and goes back to an earlier one in one click', async () => {
  const { team, agentId } = await setUpAgent({ agent: { instructions: 'Abrimos às nove.' } });
  const input = { instructions: 'Abrimos ao meio-dia.' };
  await team.change(api.UpdateAgentDocument, { id: agentId, input });
  const page = await openConsole(team, `/agents/${agentId}`);

  await page.getByRole('link', { name: 'Versões' }).click();
  const rows = page.getByRole('list', { name: 'Versões' }).getByRole('listitem');
  await rows.first().getByRole('button', { name: 'O que mudou' }).click();
  await see(rows.first()).toContainText(
    /Antes\s*Abrimos às nove\.\s*Depois\s*Abrimos ao meio-dia\./,
  );
  await checkAccessible(page);
  await rows.nth(1).getByRole('button', { name: 'Voltar a esta versão' }).click();

  await see(rows.first()).toContainText('Cópia da versão');
  await page.getByRole('link', { name: 'Painel' }).click();
  await see(page.getByLabel('Instruções')).toHaveValue('Abrimos às nove.');
});

it('gives the second of two editors a conflict, and keeps the rules of both', async () => {
  const instructions = 'Seja gentil.\nAbrimos às nove.\nFechamos às seis.';
  const { team, agentId, model } = await setUpAgent({
    agent: { instructions },
    model: [says('Olá!')],
  });
  const [first, second] = [
    await openConsole(team, `/agents/${agentId}`),
    await openConsole(team, `/agents/${agentId}`),
  ];
  await field(first, 'Instruções').fill(`${instructions}\nNão dê descontos.`);
  await field(second, 'Instruções').fill(`${instructions}\nNão fale de política.`);
  await press(first, 'Salvar');
  await see(first.getByRole('region', { name: 'Rascunho' })).toContainText('continuam na versão 1');

  await press(second, 'Salvar');
  await see(second.getByRole('dialog').getByRole('insertion')).toHaveText(/^\+?Não dê descontos.$/);
  await checkAccessible(second);
  await press(second, 'Juntar e salvar');

  const both = `${instructions}\nNão dê descontos.\nNão fale de política.`;
  await see(field(second, 'Instruções')).toHaveValue(both);
  await second.getByRole('link', { name: 'Testar Agente' }).click();
  await field(second, 'Escreva como um contato').fill('Oi');
  await second.keyboard.press('Enter');
  await see(second.getByRole('log')).toContainText('Olá!');
  expect(systemOf(model.requests[0])).toContain(both);

  await press(second, 'Descartar rascunho');
  await see(second.getByRole('dialog')).toContainText('Não fale de política.');
  await submitDialog(second, 'Descartar rascunho');
  await see(second.getByText('Converse com o seu agente')).toBeVisible();
  expect(await team.get(api.AgentDraftDocument, { id: agentId })).toMatchObject({
    draft: null,
    version: { number: 1 },
  });
});
