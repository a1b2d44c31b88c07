import { it } from 'vitest';
import { askForRefund } from '../support/approvals.js';
import { checkAccessible, openConsole, see } from '../support/browser.js';
import { startChat } from '../support/chat.js';
import { queueRowsOf } from '../support/chatcenter.js';
import { press, rowsOf } from '../support/forms.js';
import * as api from '../support/generated/graphql.js';
import { errs, says } from '../support/model.js';
import { evolutionDialect } from '../support/whatsapp/evolution/index.js';
import { startNumber } from '../support/whatsapp/number.js';

const needsOf = (page) => rowsOf(page, 'Precisa de você');

it('says that nothing waits, and then lists what comes up, the gravest first', async () => {
  const chat = await startChat({
    model: () => says('Olá!'),
    rules: [{ when: 'Pede uma pessoa', keywords: ['atendente'], route: 'TEAM' }],
  });
  const { team } = chat;
  await chat.contactSays('Oi');
  const page = await openConsole(team, '/');
  await see(page.getByText('Nada precisa de você agora')).toBeVisible();
  await see(page.getByRole('heading', { name: 'Últimos 30 dias' })).toBeVisible();

  const { workspace } = await team.get('{ viewer { workspace { creditsThisMonth } } }');
  const setCap = (monthlyCreditCap) =>
    team.change(api.UpdateWorkspaceDocument, { input: { monthlyCreditCap } });
  await setCap(workspace.creditsThisMonth / 0.905);
  await page.reload();
  await see(needsOf(page)).toHaveText([/^90% do limite/]);

  await setCap(0);
  await chat.contactSays('Quero um atendente');
  await see(needsOf(page)).toHaveText([
    /limite de créditos do mês acabou/,
    /1 conversa aguarda a equipe.*espera há/,
  ]);
  await checkAccessible(page);
  await page.getByRole('link', { name: 'Abrir a fila' }).click();
  await see(queueRowsOf(page)).toHaveCount(1);
});

it('names an agent whose judge fails, and decides an approval in place', async () => {
  const { team } = (await askForRefund({ then: [says('A equipe negou.')] })).chat;
  const chat = await startChat({
    team,
    enforce: ['OUTPUT_UNGROUNDED'],
    model: () => says('Olá!'),
    judge: () => errs(401),
  });
  for (const text of ['Oi', 'Tudo bem?', 'Alô']) await chat.contactSays(text);
  const page = await openConsole(team, '/');
  await see(needsOf(page)).toHaveText([
    /O juiz de Atendente está falhando/,
    /1 solicitação aguarda aprovação/,
    /1 conversa pede atenção/,
  ]);

  await press(page, 'Decidir');
  await press(page.getByRole('dialog'), 'Negar');
  await page.keyboard.press('Escape');

  await see(needsOf(page)).toHaveText([/O juiz de Atendente/]);
});

it('names a number that drops while the page is open, before any conversation, and leads to it', async () => {
  const number = await startNumber(evolutionDialect, { channel: { name: 'Recepção' } });
  const page = await openConsole(number.team, '/');
  await see(needsOf(page)).toHaveText([/^Recepção: falta conectar/]);

  number.fake.isConnected = false;
  await number.post(number.payloads.dropped());

  await see(needsOf(page)).toHaveText([/^Recepção: desconectado/]);
  await page.getByRole('link', { name: 'Abrir os canais' }).click();
  await see(page.getByRole('heading', { name: 'Canais' })).toBeVisible();
});
