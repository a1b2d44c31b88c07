import { expect, it } from 'vitest';
import { checkAccessible, openConsole, see } from '../support/browser.js';
import { HOLDING_MESSAGE, setUpAgent, startChat } from '../support/chat.js';
import { Client } from '../support/client.js';
import { TRANSPORTS } from '../support/external.js';
import * as api from '../support/generated/graphql.js';
import { newMember } from '../support/members.js';
import { fails, held, passes, says } from '../support/model.js';

const PHONE_DRAFT = 'Ligue para (11) 98765-4321.';

const openTab = ({ team, agentId }) => openConsole(team, `/agents/${agentId}/guardrails`);
const group = (page, name) => page.getByRole('group', { name, exact: true });
const button = (page, name) => page.getByRole('button', { name, exact: true });

async function choose(page, select, option) {
  await select.click();
  await page.getByRole('option', { name: option }).click();
}

async function save(page) {
  await button(page, 'Salvar').click();
  await see(page.getByText('Tudo salvo')).toBeVisible();
}

const publish = ({ team, agentId }) => team.change(api.PublishAgentDocument, { agentId });

it('backtests a guardrail, and then enforces it with what may be shared', async () => {
  const chat = await startChat({
    log: ['OUTPUT_PHONE'],
    model: [says('Olá!'), says(PHONE_DRAFT), says(PHONE_DRAFT), says('Ligue (11) 3000-0000.')],
  });
  await chat.contactSays('Oi');
  await chat.contactSays('Qual o celular?');
  const [, { findings }] = await chat.reviews();
  await chat.team.change(api.MarkFindingDocument, { id: findings[0].id, mark: 'RIGHT' });
  const page = await openTab(chat);

  const stats = page.getByRole('region', { name: 'Últimos 7 dias' });
  await see(stats.getByRole('definition')).toHaveText(['2', '1', '0', '0', '0']);
  await see(stats.getByRole('listitem')).toContainText('Precisão de 100% em 1 avaliação');
  await checkAccessible(page);
  await button(stats, 'Ver como tabela').click();
  await see(stats.getByRole('row').nth(1).getByRole('cell')).toHaveText([/\d\d\/\d\d/, '1', '1']);

  await choose(
    page,
    group(page, 'Telefone não permitido').getByRole('combobox'),
    'Reprovar e reexecutar',
  );
  await button(page, 'Simular antes de publicar').click();
  const dialog = page.getByRole('dialog');
  await checkAccessible(page);
  await button(dialog, 'Simular').click();
  await see(dialog.getByRole('article')).toContainText(PHONE_DRAFT);
  await see(dialog.getByRole('definition')).toHaveText(['1', '0', '100%']);
  await checkAccessible(page);
  await button(dialog, 'Entendi').click();
  await page.getByRole('textbox', { name: 'Pode compartilhar' }).fill('Loja: (11) 3000-0000\n\n');
  await save(page);
  await publish(chat);

  expect(await chat.contactSays('E o telefone?')).toEqual(['Ligue (11) 3000-0000.']);
  expect(await chat.outcomes()).toEqual(['PASSED', 'LOGGED', 'RERUN', 'PASSED']);
});

it('saves rules in their new order, and keeps what was typed when a part is refused', async () => {
  const rules = [{ when: 'Fala da loja', keywords: ['loja'], route: 'TEAM' }];
  const chat = await startChat({ rules });
  const page = await openTab(chat);

  await button(page, 'Adicionar regra').click();
  const rule = group(page, 'Regra 2');
  await rule.getByLabel('Condição').fill('Pergunta o endereço');
  await rule.getByLabel('Palavras-chave').first().pressSequentially('endereço,???,');
  await choose(page, rule.getByRole('combobox', { name: 'Quem responde' }), 'Uma resposta pronta');
  await rule.getByLabel('Resposta pronta').fill('Rua das Flores, 10.');
  await button(page, 'Subir: Regra 2').click();
  await page.getByRole('switch', { name: 'Limite de comprimento da entrada' }).check();
  await page.getByLabel('Máximo de caracteres').fill('60');
  await choose(
    page,
    group(page, 'Limite de comprimento da entrada').getByRole('combobox'),
    'Bloquear',
  );
  await page.getByLabel('Mensagem de espera').fill('Já chamo alguém.');
  await button(page, 'Salvar').click();

  const first = group(page, 'Regra 1');
  await see(first.getByText('Cada palavra-chave precisa de uma letra')).toBeInViewport();
  await checkAccessible(page);
  await first.getByLabel('Palavras-chave').first().press('Backspace');
  await save(page);

  expect(await (await chat.another()).contactSays('Qual o endereço da loja?')).toEqual([
    HOLDING_MESSAGE,
  ]);
  await publish(chat);
  expect(await chat.contactSays('Qual o endereço da loja?')).toEqual(['Rua das Flores, 10.']);
  expect(await chat.contactSays('endereço '.repeat(10))).toEqual([]);
  expect(await chat.contactSays('A loja abriu?')).toEqual(['Já chamo alguém.']);
});

it('adds checks of its own, backtests one, and follows it by version into the reviews', async () => {
  const [rival, other] = ['Tente a Lentex.', 'Temos em estoque.'];
  const chat = await startChat({
    log: ['OUTPUT_EMAIL'],
    model: [says(rival), says(rival), says(other)],
  });
  await chat.contactSays('Onde compro?');
  const page = await openTab(chat);
  const add = (section) =>
    button(page.getByRole('region', { name: section }), 'Criar verificação própria').click();
  const dialog = page.getByRole('dialog');

  await add('Guardrails de Entrada');
  await group(page, 'Nova verificação')
    .getByLabel('Pergunta para o juiz')
    .fill('Ameaça processar?');
  await group(page, 'Nova verificação').getByRole('textbox', { name: 'Nome' }).fill('Ameaça');
  await add('Guardrails de Saída');
  await page.keyboard.type('Cita <b>rival</b>');
  const row = group(page, 'Cita <b>rival</b>');
  await choose(page, row.getByRole('combobox', { name: 'Como verificar' }), 'Com termos proibidos');
  await choose(page, row.getByRole('combobox', { name: /^Ação/ }), 'Reprovar e reexecutar');
  await button(page, 'Salvar').click();
  await see(row.getByText('Escreva uma pergunta ou termos proibidos')).toBeInViewport();
  await row.getByLabel('Termos proibidos').first().pressSequentially('lentex,');
  await checkAccessible(page);
  const ownChecks = [{ label: 'Gíria', stage: 'OUTPUT', terms: ['mano'] }];
  await chat.team.change(api.SaveDraftDocument, { agentId: chat.agentId, document: { ownChecks } });
  await button(page, 'Salvar').click();
  await see(dialog).toContainText('Guardrail: Gíria');
  await button(dialog, 'Juntar e salvar').click();
  await see(page.getByRole('switch', { name: /^(Ameaça|Gíria|Cita)/ })).toHaveCount(3);
  await see(page.getByText('Tudo salvo')).toBeVisible();
  await button(row, 'Simular antes de publicar').click();
  await button(dialog, 'Simular').click();
  await see(dialog.getByRole('article')).toContainText(
    'Cita <b>rival</b>: A resposta contém um termo',
  );
  await button(dialog, 'Entendi').click();
  await publish(chat);
  expect(await chat.contactSays('E agora?')).toEqual([other]);

  await page.reload();
  const stats = page.getByRole('region', { name: 'Últimos 7 dias' });
  await see(stats.getByRole('definition').first()).toHaveText('3');
  await choose(page, stats.getByRole('combobox'), 'Versão 3 · 50% reprovadas');
  await see(stats.getByRole('definition').first()).toHaveText('2');
  await stats.getByRole('link', { name: 'Cita <b>rival</b>' }).click();
  await see(page.getByRole('article')).toContainText('Cita <b>rival</b>');
  await see(page.getByRole('combobox', { name: 'Guardrail' })).toHaveValue('Cita <b>rival</b>');
  await choose(page, page.getByRole('combobox', { name: 'Versão' }), 'Versão 2');
  await see(page.getByText('Nenhuma resposta com estes filtros')).toBeVisible();
});

it('tries, saves and restores a decision, which a manager only reads', async () => {
  const kind = 'OUTPUT_BREAKS_RULE';
  const question = 'A resposta promete desconto?';
  const slow = held(passes);
  const chat = await startChat({
    log: ['OUTPUT_EMAIL'],
    model: [says('Dou 10% de desconto.')],
    judge: [fails(kind), slow],
  });
  await chat.contactSays('Tem desconto?');
  const versions = () => chat.team.get(api.DecisionVersionsDocument, { kind });
  const page = await openTab(chat);
  const edit = button(page, 'Editar decisão: Contradiz regra das instruções');
  const dialog = page.getByRole('dialog');

  await edit.click();
  await dialog.getByLabel('Pergunta para o juiz').fill(question);
  await page.keyboard.press('Escape');
  await button(dialog, 'Continuar editando').click();
  await checkAccessible(page);
  await button(dialog, 'Simular no histórico').click();
  await button(dialog, 'Simular').click();
  await see(dialog.getByRole('article')).toContainText(`Falhou em ${kind}.`);
  expect(JSON.stringify(chat.model.judgeRequests[0])).toContain(question);

  await button(dialog, 'Nova simulação').click();
  await button(dialog, 'Simular').click();
  await slow.reached;
  await button(dialog, 'Cancelar simulação').click();
  await see(dialog.getByRole('alert')).toContainText('Cancelada');
  slow.release();
  await button(dialog, 'Entendi').click();
  await button(dialog, 'Salvar nova versão').click();
  await see(dialog).toBeHidden();
  expect((await versions())[0]).toMatchObject({ version: 2, question });

  await edit.click();
  await button(dialog, 'Restaurar padrão').click();
  await see(dialog.getByLabel('Pergunta para o juiz')).not.toHaveValue(question);
  expect((await versions())[0]).toMatchObject({ version: 3, isDefault: true });

  const asManager = await openTab({ ...chat, team: await newMember(chat.team, 'MANAGER') });
  await button(asManager, 'Ver decisão: Contradiz regra das instruções').click();
  await see(asManager.getByLabel('Pergunta para o juiz')).not.toBeEditable();
});

it("makes an external agent's key, and sets its forwarding", async () => {
  const { team, agentId } = await setUpAgent({ agent: { kind: 'EXTERNAL' } });
  const page = await openTab({ team, agentId });
  const setup = async () =>
    (await team.get(api.ExternalSetupDocument, { id: agentId })).externalSetup;
  const dialog = page.getByRole('dialog');

  await page.getByRole('tab', { name: 'Python' }).click();
  await see(group(page, 'Python')).toHaveText((await setup()).python);
  await checkAccessible(page);
  await button(page, 'Gerar chave').click();
  await button(dialog, 'Gerar chave').click();
  const key = new Client(team.url, await dialog.getByRole('textbox').inputValue());
  await button(dialog, 'Entendi').click();
  const request = { contactId: 'cliente-7', message: 'Oi', reply: 'Olá!' };
  expect(await TRANSPORTS.REST.review(key, request)).toMatchObject({ verdict: 'SEND' });

  await button(page, 'Configurar').click();
  await dialog.getByLabel('Endereço do seu agente').fill('agente.example');
  const byColleague = { idempotent: true };
  await team.change(api.SaveForwardingDocument, { agentId, input: byColleague });
  const wait = dialog.getByLabel('Espera pela resposta');
  await wait.fill('300');
  await button(dialog, 'Salvar').click();
  await see(wait).toBeFocused();
  await see(wait).toHaveValue('300');
  await wait.fill('45');
  await button(dialog, 'Salvar').click();
  await see(dialog.getByText('Informe um endereço que comece com http://')).toBeVisible();
  await checkAccessible(page);
  await dialog.getByLabel('Endereço do seu agente').fill('https://agente.example/crivo');
  await button(dialog, 'Salvar').click();

  await see(dialog.getByRole('textbox', { name: 'Segredo de assinatura' })).toHaveValue(/^whsec_/);
  expect(await setup()).toMatchObject({
    forwardUrl: 'https://agente.example/crivo',
    timeoutMs: 45_000,
    ...byColleague,
  });
});
