import { expect, it } from 'vitest';
import { checkAccessible, openConsole, PHONE, see } from '../support/browser.js';
import { Chat, setUpAgent } from '../support/chat.js';
import { attendantOf, threadOf } from '../support/chatcenter.js';
import { choose, downloadOf, field, press, rowsOf } from '../support/forms.js';
import { calls, says } from '../support/model.js';
import { looked, QUESTION } from '../support/ratings.js';
import { sql } from '../support/server.js';
import { CATALOG_TRIGGERS, stock } from '../support/shop.js';
import { newWorkspace } from '../support/workspace.js';

const cardOf = (page, name) => page.getByRole('listitem', { name, exact: true });
const follow = (scope, name) => scope.getByRole('link', { name }).click();

/** Three visits today, of which one orders and one goes to the team, and one 40 days ago. */
async function openShop() {
  const { team, agentId, model } = await setUpAgent({
    agent: { ratingQuestion: QUESTION, maxInteractions: 3 },
    triggers: CATALOG_TRIGGERS,
    rules: [{ when: 'Reclamação', keywords: ['Procon'], route: 'TEAM' }],
    model: [
      says('Olá.'),
      calls('add_cart', { product: '007' }),
      calls('checkout', {}),
      says('Pedido feito.'),
      says('Às nove.'),
    ],
  });
  await stock(team);
  const attendant = await attendantOf(team);
  async function play(name, text, { reply = '', score = '' } = {}) {
    const chat = await Chat.start(team, agentId, model, { contact: { name } });
    await chat.contactSays(text);
    if (reply) await chat.teamSays(reply, attendant);
    await chat.setStatus('RESOLVED');
    await looked(chat.id);
    if (score) await chat.send(score);
    return chat;
  }
  const old = await play('Antiga', 'Oi');
  await play('Compradora', 'Quero café', { score: '5' });
  await play('Curiosa', 'Que horas abre?');
  const upset = await play('Irritada', 'Vou ao Procon', { reply: 'Desculpe.', score: '2' });
  await team.get('{ report { isComplete } }');
  await sql(
    `update visit set started_at = started_at - interval '40 days' where conversation_id = ?`,
    [old.id],
  );
  return { team, upset };
}

it('shows the figures beside the period before, and opens the conversations behind them', async () => {
  const { team, upset } = await openShop();
  const page = await openConsole(team, '/reports');

  await see(cardOf(page, 'Atendimentos')).toHaveText(/3\s*200%\s*antes: 1/);
  await see(cardOf(page, 'Concluídos pelo agente')).toHaveText(/67%\s*33 p\.p\.\s*antes: 100%/);
  await see(cardOf(page, 'Valor dos pedidos')).toContainText('29,90');
  await see(cardOf(page, 'Nota média')).toContainText('3,5');
  await see(page.getByText('Agendamentos')).toHaveCount(0);
  await press(page, 'Como é contado: Atendimentos');
  await see(page.getByRole('dialog')).toContainText('24 horas em silêncio');
  await checkAccessible(page);
  await page.keyboard.press('Escape');

  await follow(page, 'Pré-decisão');
  const handedOff = rowsOf(page, 'Passagens para a equipe');
  await see(handedOff).toHaveText([/Irritada.*Com a equipe.*Nota 2.*Recepção/]);
  await checkAccessible(page);
  await follow(handedOff, 'Irritada');
  await see(page).toHaveURL(new RegExp(`/chatcenter/${upset.id}\\?at=[\\w-]{36}`));
  await see(threadOf(page)).toContainText('Vou ao Procon');
  await page.goBack();
  await see(handedOff).toHaveCount(1);

  await page.goBack();
  await follow(page, '5 estrelas');
  await see(rowsOf(page, 'Avaliações')).toHaveText([/Compradora/]);
  await page.goBack();
  await page.locator('.recharts-bar-rectangle path').first().click();
  await see(rowsOf(page, 'Atendimentos').first()).toBeVisible();
  await see(page).toHaveURL(/day=\d{4}/);

  await page.goBack();
  const peak = page.getByRole('table', { name: 'Horários' }).locator('a[tabindex="0"]');
  const count = Number(await peak.textContent());
  await peak.press('Enter');
  await see(rowsOf(page, 'Atendimentos')).toHaveCount(count);
});

it('keeps its period, filters and table in the address, and downloads them', async () => {
  const { team } = await openShop();
  const page = await openConsole(team, '/reports', { viewport: PHONE, colorScheme: 'dark' });

  await choose(page, 'Período', 'Últimos 90 dias');
  await see(page.getByRole('link', { name: 'Atendimentos: 4' })).toBeVisible();
  await page.getByRole('radiogroup').getByText('Membro').click();
  await follow(page.getByRole('row', { name: 'Ninguém da equipe' }), /^3$/);
  await see(rowsOf(page, 'Atendimentos')).toHaveText([/Curiosa/, /Compradora/, /Antiga/]);
  await follow(page.getByRole('main'), 'Relatórios');
  await checkAccessible(page);

  await press(page, 'Filtros');
  const member = page.getByRole('combobox', { name: 'Membro' });
  await member.click();
  await page.getByRole('option', { name: 'Recepção' }).click();
  await see(page).toHaveURL(/member=/);
  await page.reload();
  await see(member).toHaveValue('Recepção');
  await see(page.getByRole('link', { name: 'Atendimentos: 1' })).toBeVisible();
  await press(page, 'Baixar CSV');
  const csv = await downloadOf(page, () => page.getByRole('menuitem', { name: 'membro' }).click());
  expect(csv).toMatch(/^\uFEFF"?Membro.*\r\n"?Recepção"?;1;.*\r\n"?Total/);

  await choose(page, 'Período', 'Escolher datas');
  await field(page, 'Até').fill('2020-01-31');
  await see(page.getByText('O fim vem antes do início.')).toBeVisible();
  await field(page, 'De').fill('2020-01-01');
  await see(page.getByText('Nenhum atendimento neste período')).toBeVisible();
  await see(page).toHaveURL(/from=2020-01-01&to=2020-01-31/);
});

it('shows a new workspace no zeros, whatever its address holds', async () => {
  const team = await newWorkspace();
  const page = await openConsole(team, '/reports?days=x&from=ontem&by=y', { locale: 'en-US' });

  await see(page.getByText('No visits in this period')).toBeVisible();
  await checkAccessible(page);
  await page.goto(`${team.url}/reports/visits?figure=toString&hour=99&reason=x`);
  await see(page.getByText('No conversations')).toBeVisible();
});
