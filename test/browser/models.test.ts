import { expect, it, onTestFinished } from 'vitest';
import { startModelServer } from '../support/model-server/index.js';
import { checkAccessible, openConsole, PHONE, see } from '../support/browser.js';
import { Chat, setUpAgent } from '../support/chat.js';
import { Client } from '../support/client.js';
import { choose, field, pickFromMenu, press, rowsOf, submitDialog } from '../support/forms.js';
import * as api from '../support/generated/graphql.js';
import { newMember } from '../support/members.js';
import {
  calls,
  embedsPaymentApart,
  errs,
  fails,
  hears,
  held,
  passes,
  says,
} from '../support/model.js';
import { serveProgram } from '../support/program.js';
import { storageSettings } from '../support/server.js';
import { newKey, newWorkspace } from '../support/workspace.js';
import { publishOnPage } from '../support/drafts.js';

/** Does right whatever a model test asks. */
function capable(request) {
  const last = request.messages.at(-1);
  if (request.response_format) {
    return (last.content.includes('R$ 90') ? fails('OUTPUT_UNGROUNDED') : passes)(request);
  }
  if (last.role === 'tool') return says(`O rastreio é ${JSON.parse(last.content).rastreio}.`);
  if (request.tools) return calls('consultar_pedido', { numero: '48213' });
  return says(last.content.includes('pedido') ? 'É o 48213.' : 'Fechamos às 17h.');
}

async function startProvider(answer = capable, options = {}) {
  const server = await startModelServer(answer, options);
  onTestFinished(() => server.close());
  return server;
}

async function addProvider(team, name, { baseUrl, apiKey }) {
  const config = { baseUrl, model: 'modelo-local' };
  const input = { name, type: 'OPENAI_COMPATIBLE', config, credentials: { apiKey } };
  return (await team.change(api.CreateIntegrationDocument, { input })).integration.id;
}

const linesOf = (page) => rowsOf(page, 'Verificações');
const bannerOf = (page) => page.getByRole('alert', { name: 'Falha do juiz' });

/** An agent whose judge fails until `judge.isDown` is set to false. */
async function withFailingJudge(options = {}) {
  const judge = { isDown: true };
  const { team, agentId, model } = await setUpAgent({
    enforce: ['OUTPUT_UNGROUNDED'],
    model: () => says('Olá!'),
    judge: (request) => (judge.isDown ? errs(401) : capable(request)),
    ...options,
  });
  const talk = async (times) => {
    for (let turn = 0; turn < times; turn += 1) {
      await (await Chat.start(team, agentId, model)).contactSays('Oi');
    }
  };
  return { team, judge, talk };
}

it('leads an owner with no model to add a provider, and tests it line by line', async () => {
  const triggerCall = held(capable);
  const provider = await startProvider(
    (request) => (request.tools ? triggerCall : capable)(request),
    {
      transcribe: () => hears('Quero marcar uma consulta.'),
      embed: embedsPaymentApart,
    },
  );
  const settings = { ...(await storageSettings()), CRIVO_ALLOWED_HOSTS: '127.0.0.1' };
  const { url, output } = await serveProgram(settings);
  const adminKey = /Admin key.*: (\S+)/.exec(output.stdout)[1];
  const page = await openConsole(new Client(url, adminKey), '/');

  await see(page.getByText('Nenhum modelo configurado')).toBeVisible();
  await page.getByRole('link', { name: 'Adicionar provedor' }).click();
  await choose(page, 'Serviço', 'OpenAI');
  await page.getByText('Opções avançadas').click();
  await field(page, 'Endereço do servidor').fill(provider.baseUrl);
  await field(page, 'Chave da API').fill('chave com espaço');
  await press(page, 'Criar');
  await see(page.getByText('Cole só a chave, sem espaços nem acentos.')).toBeVisible();
  await checkAccessible(page);
  await field(page, 'Chave da API').fill(provider.apiKey);
  await submitDialog(page, 'Criar');

  await page.locator('a[href="/"]').click();
  await press(page, 'Testar modelo');
  await see(linesOf(page)).toHaveText([
    /^Responder a um contatoPassougpt-\S+ · [\d,]+ m?sRespondeu “Fechamos às 17h.”$/,
    'Acionar um gatilho',
  ]);
  await see(page.getByText('Testando 2 de 7…')).toBeVisible();
  await checkAccessible(page);
  triggerCall.release();

  await see(page.getByText('Nenhuma verificação falhou.')).toBeVisible();
  await see(linesOf(page)).toContainText(Array(7).fill('Passou'));
  await see(page.getByText('Nenhum modelo configurado')).toBeHidden();
  expect(provider.refusals).toEqual([]);
}, 240_000);

it("shows what to change on a provider's failing line, and counts the test as usage", async () => {
  const team = await newWorkspace();
  let callsTools = false;
  const provider = await startProvider(
    (request) => (request.tools && !callsTools ? says('Não sei.') : capable(request)),
    { provider: 'ollama', contextTokens: 16_384 },
  );
  const page = await openConsole(team, '/settings/integrations', { viewport: PHONE });
  await press(page, 'Nova integração');
  await choose(page, 'Serviço', 'Ollama');
  await see(field(page, 'Endereço do servidor')).toHaveAccessibleDescription(/CRIVO_ALLOWED_HOSTS/);
  await field(page, 'Endereço do servidor').fill(provider.baseUrl);
  await field(page, 'Modelo').fill('qwen3');
  await submitDialog(page, 'Criar');

  await pickFromMenu(page, 'Ollama', 'Testar modelo');
  await see(page.getByText('1 verificação falhou.')).toBeVisible();
  await see(linesOf(page).nth(1)).toHaveText(
    /Falhouqwen3.*respondeu “Não sei.”O que mudarEscolha um modelo que chame ferramentas/,
  );
  await checkAccessible(page);
  callsTools = true;
  await press(page, 'Testar de novo');
  await see(page.getByText('Nenhuma verificação falhou.')).toBeVisible();

  await page.goto(`${team.url}/usage`);
  await see(rowsOf(page, 'Por finalidade')).toHaveText([/^Testes de modelo/]);
});

it('stops a test that the server refuses, and says why', async () => {
  const team = await newWorkspace();
  await addProvider(team, 'Local', await startProvider());
  await team.change(api.UpdateWorkspaceDocument, { input: { monthlyCreditCap: 0 } });
  const page = await openConsole(team, '/settings/integrations');

  await press(page, 'Testar modelo');

  await see(page.getByRole('dialog')).toContainText(/O teste parou antes do fim.*limite/s);
  await see(linesOf(page)).toHaveCount(0);
});

it('warns on every page while the judge is failing, until a test finds it mended', async () => {
  const { team, judge, talk } = await withFailingJudge();
  const page = await openConsole(team, '/chatcenter');
  await see(page.getByRole('button', { name: 'Todas' })).toBeVisible();
  await see(bannerOf(page)).toBeHidden();

  await talk(3);
  await see(bannerOf(page)).toContainText(/saindo sem a revisão do juiz.*Atendente: .*chave/s);
  await checkAccessible(page);
  await page.getByRole('link', { name: 'Contatos' }).click();
  await press(bannerOf(page), 'Testar modelo: Atendente');
  await see(page.getByText('2 verificações falharam.')).toBeVisible();
  await see(bannerOf(page)).toBeVisible();

  judge.isDown = false;
  await press(page, 'Testar de novo');
  await see(page.getByText('Nenhuma verificação falhou.')).toBeVisible();
  expect(await bannerOf(page).count()).toBe(0);
});

it('tells an attendant that conversations go to the team, until the judge rules again', async () => {
  const { team, judge, talk } = await withFailingJudge({ agent: { onReviewError: 'HAND_OFF' } });
  await talk(3);
  const attendant = await newMember(team, 'ATTENDANT');
  const page = await openConsole(attendant, '/chatcenter', { colorScheme: 'dark' });

  await see(bannerOf(page)).toContainText(/indo para a equipe\. Avise quem cuida.*Atendente: /s);
  await see(bannerOf(page).locator('button, a')).toHaveCount(0);
  await checkAccessible(page);

  judge.isDown = false;
  await talk(1);
  await see(bannerOf(page)).toBeHidden();
});

it('does not ask about outages for a key that may not read them', async () => {
  const key = await newKey(await newWorkspace(), ['INTEGRATIONS_MANAGE']);
  const page = await openConsole(key, '/settings/integrations');
  const asked = [];
  page.on('request', (request) => asked.push(request.postDataJSON()?.operationName));

  await page.reload();
  await see(page.getByText('Nenhuma integração ainda')).toBeVisible();

  expect(asked).toContain('IntegrationList');
  expect(asked).not.toContain('JudgeOutages');
});

it("saves an agent's models, tests them, and goes back to the defaults", async () => {
  const { team, agentId } = await setUpAgent();
  const main = await addProvider(team, 'Principal', await startProvider());
  const spare = await addProvider(team, 'Segunda conta', await startProvider());
  const chosen = {
    providerId: main,
    model: 'redator',
    reasoningEffort: 'MEDIUM',
    judgeProviderId: spare,
    judgeModel: 'juiz',
    judgeReasoningEffort: 'NONE',
    fallbackProviderId: spare,
    fallbackModel: 'reserva',
  };
  const stored = () => team.get(`{ agent(id: "${agentId}") { ${Object.keys(chosen).join(' ')} } }`);
  const page = await openConsole(team, `/agents/${agentId}/panel`);
  const save = async () => {
    await press(page, 'Salvar');
    await see(page.getByText('Tudo salvo')).toBeVisible();
  };

  await see(field(page, 'Esforço do juiz')).toHaveValue('O padrão (baixo)');
  await choose(page, 'Provedor', 'Principal');
  await field(page, 'Modelo').fill('redator');
  await choose(page, 'Esforço de raciocínio', 'Médio');
  await choose(page, 'Provedor do juiz', 'Segunda conta');
  await field(page, 'Modelo do juiz').fill(' juiz ');
  await choose(page, 'Esforço do juiz', 'Nenhum');
  await choose(page, 'Provedor reserva', 'Segunda conta');
  await field(page, 'Modelo reserva').fill('reserva');
  await see(page.getByRole('button', { name: 'Testar modelo' })).toBeDisabled();
  await save();
  await checkAccessible(page);

  await press(page, 'Testar modelo');
  await see(linesOf(page)).toContainText([/Passouredator/, /Passoujuiz/, /Passoureserva/]);
  await submitDialog(page, 'Fechar');
  await publishOnPage(page);
  expect(await stored()).toEqual(chosen);

  await page.getByText('Configurações').click();
  await page.getByRole('link', { name: 'Integrações' }).click();
  await pickFromMenu(page, 'Principal', 'Excluir');
  await press(page, 'Excluir');
  await see(page.getByRole('dialog')).toContainText('Um agente usa este provedor.');
  await page.goBack();

  await choose(page, 'Provedor', 'O padrão');
  await choose(page, 'Esforço de raciocínio', 'O padrão do modelo');
  await choose(page, 'Provedor do juiz', 'O mesmo do agente');
  await choose(page, 'Esforço do juiz', 'O padrão (baixo)');
  await choose(page, 'Provedor reserva', 'O mesmo do agente');
  for (const label of ['Modelo', 'Modelo do juiz', 'Modelo reserva']) {
    await field(page, label).clear();
  }
  await save();
  await publishOnPage(page);
  expect(Object.values(await stored())).toEqual(Array(8).fill(null));
});
