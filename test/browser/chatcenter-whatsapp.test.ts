import { expect, it } from 'vitest';
import { checkAccessible, openConsole, PHONE, see } from '../support/browser.js';
import { attendantOf, queueRowsOf, threadOf } from '../support/chatcenter.js';
import { field, press, submitDialog } from '../support/forms.js';
import { loseNextAnswer } from '../support/intercept.js';
import { says } from '../support/model.js';
import { openOnSlowLink } from '../support/slow-link.js';
import { cloudDialect } from '../support/whatsapp/cloud/index.js';
import { CUSTOMER, DIALECTS, GATEWAYS, startNumber } from '../support/whatsapp/number.js';
import { KINDS } from '../support/whatsapp/kinds.js';

async function openConversationOf(number) {
  const { id } = await number.conversation();
  return openConsole(await attendantOf(number.team), `/chatcenter/${id}`);
}

it("shows a WhatsApp message's delivery as it changes, on a phone", async () => {
  const number = await startNumber(DIALECTS[0], { model: [says('Olá!')] });
  await number.contactSays('Oi');
  const page = await openConsole(await attendantOf(number.team), '/chatcenter?queue=agent', {
    viewport: PHONE,
  });

  await queueRowsOf(page).filter({ hasText: 'Agente: Olá!' }).click();
  await see(threadOf(page)).toContainText('Enviada');
  await number.post(number.payloads.receipt(number.fake.sent[0], 'READ'));

  await see(threadOf(page)).toContainText('Lida');
  await checkAccessible(page);
  await page.getByRole('button', { name: 'Detalhes e copiloto' }).click();
  await see(page.getByRole('dialog')).toContainText('(31) 98888-0002');
  await checkAccessible(page);
});

it('asks before sending again a message that may have arrived', async () => {
  const number = await startNumber(GATEWAYS[0], { model: [says('Olá!')] });
  number.fake.afterSend = () => 'hang up';
  await number.contactSays('Oi');
  number.fake.afterSend = null;
  const page = await openConversationOf(number);

  await press(page, 'Enviar de novo');
  await see(page.getByRole('dialog')).toContainText('pode recebê-la duas vezes');
  expect(number.texts).toEqual(['Olá!']);
  await submitDialog(page, 'Enviar de novo');
  await number.settled();

  expect(number.texts).toEqual(['Olá!', 'Olá!']);
});

it('sends a template whose answer was lost once, and says so if it is corrected', async () => {
  const number = await startNumber(cloudDialect, { model: [says('Olá!')] });
  number.fake.isWindowClosed = true;
  await number.contactSays('Oi', { at: Date.now() - 25 * 3_600_000 });
  const { id } = await number.conversation();
  const { page, events } = await openOnSlowLink(await attendantOf(number.team), id);
  await press(page, 'Enviar modelo');
  await field(page, 'Nome do modelo').fill('lembrete_consulta');
  await field(page, 'Valores das variáveis').fill('amanhã\n14h');
  events.stall();
  await loseNextAnswer(page, 'SendTemplate');
  await press(page.getByRole('dialog'), 'Enviar modelo');
  await see(page.getByRole('dialog')).toContainText('Sem conexão');

  await field(page, 'Valores das variáveis').fill('amanhã\n15h');
  await submitDialog(page, 'Enviar modelo');
  await number.settled();

  expect(number.fake.sent.map(({ parameters }) => parameters[1])).toEqual(['14h']);
  await see(page.getByText('O modelo já tinha sido enviado')).toBeVisible();
  await see(threadOf(page)).toContainText('lembrete_consulta');
});

it("asks before a template that a colleague's has overtaken", async () => {
  const number = await startNumber(cloudDialect, { model: [says('Olá!')] });
  number.fake.isWindowClosed = true;
  await number.contactSays('Oi', { at: Date.now() - 25 * 3_600_000 });
  const { id } = await number.conversation();
  const [ana, bia] = await Promise.all(
    ['Ana', 'Bia'].map(async (name) => {
      const page = await openConsole(await attendantOf(number.team, name), `/chatcenter/${id}`);
      await press(page, 'Enviar modelo');
      await field(page, 'Nome do modelo').fill('lembrete_consulta');
      await field(page, 'Valores das variáveis').fill(`amanhã\n${name}`);
      return page;
    }),
  );
  const sent = async () => {
    await number.settled();
    return number.fake.sent.map(({ parameters }) => parameters[1]);
  };

  await submitDialog(ana, 'Enviar modelo');
  await press(bia.getByRole('dialog'), 'Enviar modelo');
  await see(bia.getByRole('dialog')).toContainText('Ana respondeu');
  expect(await sent()).toEqual(['Ana']);

  await submitDialog(bia, 'Enviar mesmo assim');
  expect(await sent()).toEqual(['Ana', 'Bia']);
});

it('shows what a message quotes, and a reaction as it comes and goes', async () => {
  const model = [says('Sua avaliação é na quinta, às 16h.'), says('Posso desmarcar?')];
  const number = await startNumber(cloudDialect, { model });
  const { reply, reaction } = KINDS.WHATSAPP_CLOUD;
  await number.contactSays('Oi');
  await number.post(reply({ party: CUSTOMER }, 'desmarca essa', number.fake.sent[0]));
  await number.settled();
  const page = await openConversationOf(number);

  await see(threadOf(page).locator('blockquote')).toContainText('ao agenteSua avaliação');
  await number.post(reaction({ party: CUSTOMER }, number.fake.sent[1].id, '👍'));
  await see(threadOf(page)).toContainText('👍 Reação do contato');
  await checkAccessible(page);
  await number.post(reaction({ party: CUSTOMER }, number.fake.sent[1].id));
  await see(threadOf(page)).not.toContainText('👍');
});
