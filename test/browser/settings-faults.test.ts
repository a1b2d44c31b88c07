import { expect, it, onTestFinished } from 'vitest';
import { checkAccessible, openConsole, see, untilLoaded } from '../support/browser.js';
import { choose, field, pickFromMenu, press, rowsOf, submitDialog } from '../support/forms.js';
import { furnishWorkspace } from '../support/furnished.js';
import * as api from '../support/generated/graphql.js';
import { newMember } from '../support/members.js';
import { startModelServer } from '../support/model-server/index.js';
import { says } from '../support/model.js';
import { manifestOf } from '../support/partner.js';
import { QR_CODE } from '../support/whatsapp/fake-provider.js';
import { GATEWAYS, startNumber } from '../support/whatsapp/number.js';
import { newAgent, newWorkspace } from '../support/workspace.js';

const [, zApi] = GATEWAYS;

it("shows a disconnected number's QR code, and follows it until it is paired", async () => {
  const { team, fake } = await startNumber(zApi);
  fake.isConnected = false;
  const page = await openConsole(await newMember(team, 'OWNER'), '/settings/channels');
  const dialog = page.getByRole('dialog');

  await press(page, 'Conectar');
  await press(page, 'Conectar agora');
  await see(dialog.getByRole('img', { name: /QR code/ })).toHaveAttribute('src', QR_CODE);
  await see(dialog.getByRole('alert')).toContainText('Desconectado');
  await checkAccessible(page);
  fake.isConnected = true;
  await see(dialog.getByRole('alert')).toContainText('as mensagens dele chegam ao Crivo');
  await see(dialog.getByRole('img', { name: /QR code/ })).toHaveCount(0);
  await page.keyboard.press('Escape');

  await pickFromMenu(page, 'Z_API', 'Trocar o segredo');
  await page.getByLabel('Reconectar em seguida').uncheck();
  await press(page, 'Trocar o segredo');
  await see(dialog.getByRole('alert')).toContainText('Precisa reconectar');
  await page.keyboard.press('Escape');
  await press(page, 'Já copiei');
  await see(rowsOf(page, 'Canais')).toContainText(['Precisa reconectar']);
});

it('tests an integration before saving it, and keeps what was typed', async () => {
  const team = await newWorkspace();
  const provider = await startModelServer(() => says('Às 17h.'));
  onTestFinished(() => provider.close());
  const stored = async () => (await team.get('{ integrations { nodes { name } } }')).nodes;
  const page = await openConsole(await newMember(team, 'OWNER'), '/settings/integrations');
  await press(page, 'Nova integração');
  await choose(page, 'Serviço', 'Compatível com a OpenAI');
  await field(page, 'Nome').fill('Meu servidor');
  await field(page, 'Endereço do servidor').fill(provider.baseUrl);
  await field(page, 'Modelo').fill('modelo-local');
  await field(page, 'Chave da API').fill('errada');

  await press(page, 'Criar');
  await see(page.getByText('O teste falhou, e nada foi salvo')).toBeInViewport();
  await see(field(page, 'Chave da API')).toHaveValue('errada');
  await checkAccessible(page);
  expect(await stored()).toEqual([]);

  await field(page, 'Chave da API').fill(provider.apiKey);
  await submitDialog(page, 'Criar');
  await see(page.getByText('Integração criada. O modelo modelo-local respondeu.')).toBeVisible();
  expect(await stored()).toEqual([{ name: 'Meu servidor' }]);
});

it('asks before Escape, a click outside, Back or a reload loses a secret', async () => {
  const team = await newWorkspace();
  await newMember(team, 'ATTENDANT', { name: 'Recepção' });
  const page = await openConsole(await newMember(team, 'OWNER'), '/settings/workspace');
  await page.getByRole('link', { name: 'Membros' }).click();
  await press(page, 'Ações: Recepção');
  await page.getByRole('menuitem', { name: /senha/ }).click();
  const link = page.getByRole('dialog').getByRole('textbox');
  const shown = await link.inputValue();
  expect(shown).toContain('#token=');

  for (const leave of [
    () => page.keyboard.press('Escape'),
    () => page.mouse.click(5, 5),
    () => page.evaluate('history.back()'),
  ]) {
    await leave();
    await press(page.getByRole('dialog', { name: 'Você já copiou?' }), 'Voltar e copiar');
    await see(link).toHaveValue(shown);
  }
  const asked = page.waitForEvent('dialog');
  await page.evaluate('setTimeout(() => location.reload())');
  expect((await asked).type()).toBe('beforeunload');
  await (await asked).dismiss();
  await see(link).toHaveValue(shown);

  await submitDialog(page, 'Entendi');
  await page.goBack();
  await see(page.getByLabel('Nome do negócio')).toBeVisible();
});

it('words every kind of entry in the audit trail, with no id, hash or name from the API', async () => {
  const { team, ids, url } = await furnishWorkspace();
  const manifest = manifestOf('query ListaDeConversas { conversations { nodes { id } } }');
  const apiKeyId = ids.apiKey;
  await team.change(api.RegisterOperationsDocument, { apiKeyId, manifest });
  await team.change(api.RevokeOperationsDocument, {
    apiKeyId,
    hashes: [manifest.operations[0].id],
  });
  await team.change(api.CreateEventWebhookDocument, { input: { url, eventTypes: null } });
  const { integration } = await team.change(api.CreateIntegrationDocument, {
    input: {
      name: 'Provedor antigo',
      type: 'OPENAI_COMPATIBLE',
      config: { baseUrl: url, model: 'local' },
      credentials: {},
    },
  });
  const id = await newAgent(team, { providerId: integration.id });
  const input = { providerId: null, ratingQuestion: 'Como foi?' };
  await team.change(api.UpdateAgentDocument, { id, input });
  await team.change(api.DeleteIntegrationDocument, { id: integration.id });
  await team.change(api.SavePreDecisionDocument, {
    agentId: id,
    input: { rules: [{ when: 'Pede uma pessoa', keywords: ['gerente'], route: 'TEAM' }] },
  });
  await team.change(api.SaveGuardrailsDocument, {
    agentId: id,
    input: [{ kind: 'INPUT_PERSONAL_DATA', action: 'LOG', config: { types: ['BANK_ACCOUNT'] } }],
  });
  await team.change(api.UpdateShopDocument, {
    input: { freightRanges: [{ fromCep: '01000-000', toCep: '09999-999', priceCentavos: 1250 }] },
  });
  await team.change(api.UpdateContactDocument, {
    id: ids.contact,
    input: { name: 'Cliente Exemplo', isOptedOut: true },
  });
  const page = await openConsole(await newMember(team, 'OWNER'), '/settings/audit');
  const trail = page.getByRole('list', { name: 'Auditoria' });
  await see(trail).toBeVisible();
  await untilLoaded(page);
  await see(page.getByRole('button', { name: /mais/ })).toHaveCount(0);
  for (const opener of await trail.getByRole('button', { name: /campos?$/ }).all()) {
    await opener.dispatchEvent('click');
  }

  for (const words of [
    /Registradas\s*ListaDeConversas/,
    /Revogadas\s*ListaDeConversas/,
    /Eventos\s*Todos os eventos/,
    /Antes\s*Provedor antigo\s*Depois\s*O padrão/,
    /Quem responde: A equipe/,
    /Preço: R\$\s12,50/,
    /Contato: Cliente Exemplo/,
    /Pergunta de satisfação/,
    /Resposta pronta: \//,
    /Tipo de ação\s*Catálogo/,
  ]) {
    await see(trail).toContainText(words);
  }
  const labels = await trail.getByRole('term').allInnerTexts();
  expect(labels.filter((label) => !/^\p{Lu}/u.test(label))).toEqual([]);
  // The test's own integrations are named after their types, and its e-mails and models hold ids.
  const text = (await trail.innerText()).replace(
    /GOOGLE_CALENDAR|model-\S+|\S+@loja\.example/g,
    '',
  );
  expect(
    text.match(/[\da-f]{8}-[\da-f]{4}|[\da-f]{64}|\b[A-Z]+_[A-Z_]+\b|^[a-z]\w+: .*/gm),
  ).toBeNull();
});
