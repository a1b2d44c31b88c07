import { describe, expect, it } from 'vitest';
import * as api from '../support/generated/graphql.js';
import { calls, says } from '../support/model.js';
import { builtIn } from '../support/service.js';
import { cloudDialect } from '../support/whatsapp/cloud/index.js';
import { GATEWAYS, startNumber } from '../support/whatsapp/number.js';

const HOUR_MS = 3_600_000;
const REMINDER = { name: 'lembrete_consulta', parameters: [{ value: 'amanhã' }, { value: '14h' }] };

const hoursAgo = (hours) => Math.floor((Date.now() - hours * HOUR_MS) / 1_000) * 1_000;

/** A conversation whose only message came 25 hours late, so that its reply could not leave. */
async function startPastWindow() {
  const number = await startNumber(cloudDialect, { model: () => says('Olá!') });
  number.fake.isWindowClosed = true;
  await number.contactSays('Oi', { at: hoursAgo(25) });
  return { number, conversationId: (await number.conversation()).id };
}

describe("the Cloud API's 24-hour window", () => {
  it("ends a day after the contact's latest message, whatever order they come in", async () => {
    const number = await startNumber(cloudDialect, { model: () => says('Olá!') });
    const at = hoursAgo(1);

    await number.contactSays('Segunda', { at });
    await number.contactSays('Primeira', { at: hoursAgo(5) });

    expect((await number.conversation()).windowEndsAt).toBe(
      new Date(at + 24 * HOUR_MS).toISOString(),
    );
  });

  it("fails the agent's late reply without calling Meta", async () => {
    const { number } = await startPastWindow();

    expect((await number.messages())[1]).toMatchObject({
      delivery: 'FAILED',
      deliveryError: 'A janela de 24 horas terminou. Envie um modelo de mensagem.',
    });
    expect(number.fake.requests.filter(({ body }) => body?.type === 'text')).toEqual([]);
  });

  it("refuses the team's free text and offers a template, which goes", async () => {
    const { number, conversationId } = await startPastWindow();
    const { team } = number;

    const input = { text: 'Ainda precisa?' };
    const { userErrors } = await team.get(api.SendTeamMessageDocument, { conversationId, input });
    expect(userErrors).toMatchObject([
      { code: 'CONFLICT', message: expect.stringContaining('teamTemplateSend') },
    ]);
    expect((await number.conversation()).status).toBe('AGENT');
    const { id } = (await number.messages())[1];
    expect(await team.problems(api.ResendMessageDocument, { id })).toEqual(['CONFLICT id']);

    await team.change(api.SendTemplateDocument, { conversationId, input: REMINDER });
    await number.settled();

    expect(number.fake.sent).toMatchObject([
      { kind: 'template', name: REMINDER.name, parameters: ['amanhã', '14h'] },
    ]);
    expect((await number.conversation()).status).toBe('TEAM');
  });

  it('opens again when the contact writes', async () => {
    const { number } = await startPastWindow();
    number.fake.isWindowClosed = false;

    await number.contactSays('Oi de novo');

    expect(number.texts).toEqual(['Olá!']);
  });

  it('is closed in a chat that the business began on its phone', async () => {
    const number = await startNumber(cloudDialect);
    await number.phoneSays('Bom dia');
    await number.settled();

    const { id: conversationId, windowEndsAt } = await number.conversation();

    expect(Date.parse(windowEndsAt)).toBeGreaterThan(hoursAgo(1));
    const variables = { conversationId, input: { text: 'Oi' } };
    expect(await number.team.problems(api.SendTeamMessageDocument, variables)).toEqual([
      'CONFLICT conversationId',
    ]);
  });

  it('does not exist on a gateway, where a template needs its text', async () => {
    const number = await startNumber(GATEWAYS[0], { model: [says('Olá!')] });
    await number.contactSays('Oi', { at: hoursAgo(25) });
    const { id: conversationId, windowEndsAt } = await number.conversation();

    expect([windowEndsAt, number.texts]).toEqual([null, ['Olá!']]);
    expect(
      await number.team.problems(api.SendTemplateDocument, { conversationId, input: REMINDER }),
    ).toEqual(['INVALID input.text']);
  });
});

it('a template that Meta does not know fails, and no text goes in its place', async () => {
  const number = await startNumber(cloudDialect, {
    triggers: [builtIn('NATIVE', 'SEND_TEMPLATE')],
    model: [calls('send_template', { name: 'inventado', text: 'Olá' }), says('')],
  });

  await number.contactSays('Oi');

  expect(number.fake.sent).toEqual([]);
  expect((await number.messages())[1].deliveryError).toBe(
    'O modelo de mensagem foi recusado. (132001)',
  );
});
