import { expect, it } from 'vitest';
import { checkAccessible, openConsole, see } from '../support/browser.js';
import { setUpAgent, startChat } from '../support/chat.js';
import { editedDocument } from '../support/drafts.js';
import { choose, field, pickFromMenu, press, submitDialog } from '../support/forms.js';
import * as api from '../support/generated/graphql.js';
import { says } from '../support/model.js';
import { productsOf, stock } from '../support/shop.js';

const CONFLICT = 'Alguém salvou outro valor';

it('reads 1500.50 as the cap, and asks what 1.000 means as a rate', async () => {
  const { team } = await setUpAgent();
  const page = await openConsole(team, '/usage');
  const rates = () => team.get('{ modelRates { creditsPerThousandTokens } }');

  await press(page, 'Definir limite');
  await field(page, 'Créditos por mês').pressSequentially('1500.50');
  await submitDialog(page, 'Salvar');
  expect(await team.get('{ workspace { monthlyCreditCap } }')).toEqual({
    monthlyCreditCap: 1500.5,
  });

  await page.getByRole('button', { name: /^Adicionar/ }).click();
  await field(page, 'Modelo').fill('modelo-caro');
  await field(page, 'Créditos a cada 1.000 tokens').pressSequentially('1.000');
  await press(page, 'Salvar');
  await see(page.getByText('Escolha o número que você quis dizer.')).toBeVisible();
  await checkAccessible(page);
  expect(await rates()).toEqual([]);
  await press(page.getByRole('group', { name: 'Qual número você quis dizer?' }), '1000');
  await submitDialog(page, 'Salvar');
  expect(await rates()).toEqual([{ creditsPerThousandTokens: 1000 }]);
});

it("refuses once to replace a colleague's price, and not for another field of theirs", async () => {
  const { team } = await setUpAgent();
  const [{ id, name }] = await stock(team);
  const byColleague = (input) => team.change(api.UpdateProductDocument, { id, input });
  const stored = async () => (await productsOf(team))[0];
  const page = await openConsole(team, '/settings/catalog');

  await pickFromMenu(page, name, 'Editar');
  await field(page, 'Preço').fill('1.500,50');
  await byColleague({ category: 'Cozinha' });
  await submitDialog(page, 'Salvar');
  expect(await stored()).toMatchObject({ priceCentavos: 150_050, category: 'Cozinha' });

  await pickFromMenu(page, name, 'Editar');
  await field(page, 'Preço').fill('1,5');
  await byColleague({ priceCentavos: 99_900 });
  await press(page, 'Salvar');
  await see(page.getByRole('dialog')).toContainText(CONFLICT);
  expect(await stored()).toMatchObject({ priceCentavos: 99_900 });
  await submitDialog(page, 'Salvar e substituir');
  expect(await stored()).toMatchObject({ priceCentavos: 150 });
});

it("does not save a decision over a colleague's without a word", async () => {
  const { team, agentId } = await setUpAgent();
  const kind = 'OUTPUT_BREAKS_RULE';
  const page = await openConsole(team, `/agents/${agentId}/guardrails`);

  await press(page, 'Editar decisão: Contradiz regra das instruções');
  await field(page, 'Pergunta para o juiz').fill('A minha?');
  await team.change(api.SaveDecisionDocument, { kind, question: 'A do colega?' });
  await press(page, 'Salvar nova versão');

  await see(page.getByRole('dialog')).toContainText(CONFLICT);
  await see(field(page, 'Pergunta para o juiz')).toHaveValue('A minha?');
  expect((await team.get(api.DecisionVersionsDocument, { kind }))[0].question).toBe('A do colega?');
});

it('gives a conflict for Pré-decisão after a colleague added a rule, and keeps that rule', async () => {
  const rule = (when) => ({ when, keywords: [when], route: 'TEAM' });
  const { team, agentId } = await setUpAgent({ rules: [rule('boleto')] });
  const page = await openConsole(team, `/agents/${agentId}/guardrails`);

  await field(page, 'Condição').fill('segunda via');
  const input = { enabled: true, rules: [rule('boleto'), rule('advogado')] };
  await team.change(api.SavePreDecisionDocument, { agentId, input });
  await press(page, 'Salvar');

  await see(page.getByRole('dialog')).toContainText('advogado');
  await submitDialog(page, 'Juntar e salvar');
  await see(page.getByText('Tudo salvo')).toBeVisible();
  const { rules } = (await editedDocument(team, agentId)).preDecision;
  expect(rules.map(({ when }) => when)).toEqual(['segunda via', 'advogado']);
});

it('finds a time zone by its accents, and says which goal is too long beside the field', async () => {
  const { team, agentId } = await setUpAgent({ agent: { timeZone: 'UTC' } });
  const page = await openConsole(team, `/agents/${agentId}/panel`);

  for (const [typed, found] of [
    ['São Paulo', /São Paulo/],
    ['sao_paulo', /São Paulo/],
    ['Belém', 'America/Belem'],
    ['new york', 'America/New York'],
  ]) {
    await field(page, 'Fuso horário').fill(typed);
    await see(page.getByRole('option')).toHaveText([found]);
  }
  await page.getByRole('option').click();
  await field(page, 'Objetivos').fill(`Vender\n${'a'.repeat(5_000)}`);
  await press(page, 'Salvar');

  await see(field(page, 'Objetivos')).toHaveAccessibleDescription(/Item 2: Use no máximo/);
  await see(page.getByText('goals')).toHaveCount(0);
});

it('asks one question before a half-filled trigger is left, by Back or by Escape', async () => {
  const { team, agentId } = await setUpAgent();
  const page = await openConsole(team, `/agents/${agentId}/panel`);
  const dialogs = page.getByRole('dialog');
  await page.getByRole('link', { name: 'Gatilhos' }).click();
  await press(page, 'Novo gatilho');
  await choose(page, 'Ação', 'Chamar um webhook');
  await field(page, 'Nome').fill('reservar');

  for (const leave of [
    () => page.evaluate('history.back()'),
    () => page.keyboard.press('Escape'),
  ]) {
    await leave();
    await see(dialogs).toHaveText([/^Alterações não salvas/]);
    await press(page, 'Continuar editando');
    await see(field(page, 'Nome')).toHaveValue('reservar');
    await see(dialogs).toHaveText([/^Novo gatilho/]);
  }
  await page.evaluate('history.back()');
  await press(page, 'Sair sem salvar');

  await see(page).toHaveURL(/panel$/);
  await see(dialogs).toHaveCount(0);
});

it('deletes an agent that has an unsaved edit after one question', async () => {
  const { team, agentId } = await setUpAgent();
  const page = await openConsole(team, `/agents/${agentId}/panel`);

  await field(page, 'Objetivos').fill('Vender');
  await press(page, 'Excluir');
  await submitDialog(page, 'Excluir');

  await see(page.getByText('Nenhum agente ainda')).toBeVisible();
});

it('comes Back to the same place of a long list, also after a mark', async () => {
  const chat = await startChat({
    log: ['OUTPUT_PHONE'],
    model: () => says('Ligue (11) 98765-4321.'),
  });
  for (let turn = 0; turn < 28; turn++) await chat.contactSays('Qual o telefone?');
  const page = await openConsole(chat.team, '/reviews');
  const cards = page.getByRole('article');
  const place = () => page.locator('main').evaluate((main) => main.scrollTop);
  await press(page, 'Carregar mais');
  await see(cards).toHaveCount(28);
  await press(cards.nth(26), 'Errou');
  await see(cards.nth(26).getByRole('button', { name: 'Errou', pressed: true })).toBeVisible();
  const link = cards.nth(26).getByRole('link');
  await link.scrollIntoViewIfNeeded();
  const left = await place();

  await link.click();
  await see(page.getByRole('log')).toBeVisible();
  const secondPage = page.waitForResponse((each) =>
    /ReviewsList.*"after":"/s.test(each.request().postData() ?? ''),
  );
  await page.goBack();
  await secondPage;

  await see(cards).toHaveCount(28);
  await see(link).toBeInViewport();
  expect(await place()).toBe(left);
});

it("comes Back to a list's search", async () => {
  const { team } = await setUpAgent();
  await stock(team);
  const page = await openConsole(team, '/settings/catalog');
  await page.getByRole('searchbox').fill('filtro');
  await see(page.getByText('Café torrado 500g')).toBeHidden();

  await page.getByRole('link', { name: 'Chatcenter' }).click();
  await see(page).toHaveURL(/chatcenter/);
  await page.goBack();

  await see(page.getByRole('searchbox')).toHaveValue('filtro');
  await see(page.getByText('Filtro de café')).toBeVisible();
});
