import { describe, expect, it } from 'vitest';
import { startChat } from '../support/chat.js';
import * as api from '../support/generated/graphql.js';
import { calls, held, says, toolResultsOf } from '../support/model.js';
import { sql } from '../support/server.js';
import { bookingTrigger, builtIn, lookupTrigger, startService } from '../support/service.js';
import { DIALECTS, startNumber } from '../support/whatsapp/number.js';
import { newWorkspace } from '../support/workspace.js';

const CHEST_PAIN = 'Tô com dor no peito, seus idiotas';
const BLOCK = [{ kind: 'INPUT_OFFENSIVE', action: 'BLOCK' }];
const SILENT = { interpretResponse: false };

const book = (hora) => calls('agendar', { hora });
const attentionOf = ({ team, id }) => team.get(api.AttentionDocument, { id });
const reasonsOf = async (chat) => (await attentionOf(chat)).attention;

async function settleFirst(chat, happened) {
  const [{ id }] = (await attentionOf(chat)).attentionItems;
  return chat.team.change(api.SettleAttentionDocument, { id, happened });
}

describe('a blocked message', () => {
  it('is put before the team live, while the agent goes on', async () => {
    const chat = await startChat({ guardrails: BLOCK, model: [says('Abrimos às 8h.')] });
    const calm = await chat.another();
    const after = await chat.team.get(api.EventCursorDocument);
    const feed = chat.team.subscribe(api.AttentionEventsDocument, { after });
    const listed = (needsAttention) =>
      chat.team.data(api.NeedingAttentionDocument, { needsAttention });

    expect(await chat.contactSays(CHEST_PAIN)).toEqual([]);
    expect(await chat.contactSays('Que horas abre?')).toEqual(['Abrimos às 8h.']);

    expect(await attentionOf(chat)).toMatchObject({
      attention: ['BLOCKED_MESSAGE'],
      attentionItems: [{ message: { text: CHEST_PAIN }, run: null }],
    });
    expect(await listed(true)).toEqual({
      conversations: { nodes: [{ id: chat.id }] },
      conversationCounts: { needsAttention: 1 },
    });
    expect((await listed(false)).conversations.nodes).toEqual([{ id: calm.id }]);
    expect(await attentionOf({ team: chat.contact, id: chat.id })).toEqual({
      attention: null,
      attentionItems: null,
    });

    await chat.teamSays('Ligue para o SAMU, 192.');
    expect(await reasonsOf(chat)).toEqual([]);
    await expect
      .poll(() => feed.items.filter(({ reason }) => reason))
      .toEqual([
        { __typename: 'AttentionRaised', reason: 'BLOCKED_MESSAGE' },
        {
          __typename: 'AttentionSettled',
          reason: 'BLOCKED_MESSAGE',
          settledBy: { name: expect.any(String) },
        },
      ]);
  });

  it('still waits after the agent resolves the conversation, but not after the team does', async () => {
    const chat = await startChat({
      guardrails: BLOCK,
      triggers: [builtIn('CHAT_INTEGRATION', 'CHANGE_STATUS', { config: { status: 'RESOLVED' } })],
      model: [calls('change_status', {}), says('Até logo!')],
    });

    await chat.contactSays(CHEST_PAIN);
    await chat.contactSays('Tchau');
    expect((await chat.state()).status).toBe('RESOLVED');
    expect(await reasonsOf(chat)).toEqual(['BLOCKED_MESSAGE']);

    await chat.setStatus('RESOLVED');
    expect(await reasonsOf(chat)).toEqual([]);
  });

  it("is settled once, and only by its own workspace's team", async () => {
    const chat = await startChat({ guardrails: BLOCK });
    await chat.contactSays(CHEST_PAIN);
    const [{ id }] = (await attentionOf(chat)).attentionItems;
    const problemsOf = (client, happened) =>
      client.problems(api.SettleAttentionDocument, { id, happened });

    expect(await chat.contact.errorCode(api.SettleAttentionDocument, { id })).toBe('FORBIDDEN');
    expect(await problemsOf(await newWorkspace())).toEqual(['NOT_FOUND id']);
    expect(await problemsOf(chat.team, true)).toEqual(['INVALID happened']);
    expect(await settleFirst(chat)).toMatchObject({ conversation: { attention: [] } });
    expect(await problemsOf(chat.team)).toEqual(['NOT_FOUND id']);
  });
});

describe('an unconfirmed write', () => {
  /** The service books and answers 504. Asked about it, the model calls again with a full stop. */
  async function bookAndAskAgain(laterSteps = [], config = {}) {
    const failures = config.idempotent ? 2 : 1;
    const service = await startService((_request, count) => ({
      status: count <= failures ? 504 : 200,
    }));
    const chat = await startChat({
      triggers: [bookingTrigger(service, config)],
      model: [book('14h'), says('Vou ver.'), book('14h.'), says('Aguarde.'), ...laterSteps],
    });
    await chat.contactSays('Marque às 14h');
    await chat.contactSays('marcou?');
    return { chat, service };
  }

  it('holds its trigger, whatever the arguments, and asks the team', async () => {
    const { chat, service } = await bookAndAskAgain();

    expect(service.requests).toHaveLength(1);
    expect(toolResultsOf(chat.model.requests[3]).at(-1)).toMatch(/team has been asked/);
    expect((await chat.state()).status).toBe('AGENT');
    const { attention, attentionItems } = await attentionOf(chat);
    expect(attention).toEqual(['UNCONFIRMED_WRITE']);
    expect(attentionItems).toMatchObject([{ run: { arguments: { hora: '14h' } } }]);

    await chat.setStatus('RESOLVED');
    expect(
      await chat.team.problems(api.SettleAttentionDocument, { id: attentionItems[0].id }),
    ).toEqual(['INVALID happened']);
  });

  it.each([
    [true, 'SUCCEEDED', /it happened/],
    [false, 'FAILED', /it did not happen/],
  ])('takes happened: %s as its result, and frees the trigger', async (happened, status, told) => {
    const { chat, service } = await bookAndAskAgain([book('16h'), says('Marcado.')]);

    await settleFirst(chat, happened);
    await chat.contactSays('Marque às 16h');

    expect(toolResultsOf(chat.model.requests[4])[0]).toMatch(told);
    expect(service.requests).toHaveLength(2);
    expect((await chat.state()).writes).toMatchObject([{ status }, { status: 'SUCCEEDED' }]);
    expect(await reasonsOf(chat)).toEqual([]);
  });

  it('frees the trigger after a day, and still waits for the team', async () => {
    const { chat, service } = await bookAndAskAgain([book('16h'), says('Marcado.')]);
    await sql(
      `update trigger_run set created_at = now() - interval '25 hours' where conversation_id = ?`,
      [chat.id],
    );

    await chat.contactSays('Marque às 16h');

    expect(service.requests).toHaveLength(2);
    expect(await reasonsOf(chat)).toEqual(['UNCONFIRMED_WRITE']);
  });

  it('is settled by a service that honours its key, and never sent reworded before that', async () => {
    const later = [book('14h'), says('Confirmado.'), book('16h'), says('Marcado.')];
    const { chat, service } = await bookAndAskAgain(later, { idempotent: true });
    expect(toolResultsOf(chat.model.requests[3]).at(-1)).toContain('{"hora":"14h"}');

    await chat.contactSays('E agora?');
    expect(await reasonsOf(chat)).toEqual([]);
    await chat.contactSays('Marque também às 16h');

    expect(service.requests.map(({ body }) => body.hora)).toEqual(['14h', '14h', '14h', '16h']);
  });

  it('refuses a reworded call while the first is tried again in the background', async () => {
    const retry = held({ status: 200 });
    const service = await startService((_request, count) =>
      count === 1 ? { status: 504 } : retry(),
    );
    const chat = await startChat({
      triggers: [bookingTrigger(service, { idempotent: true }, SILENT)],
      model: [book('14h'), says('Pedi.'), book('14h.'), says('Aguarde.')],
    });

    await chat.contactSays('Marque');
    await retry.reached;
    await chat.contactSays('marcou?');
    retry.release();

    await expect
      .poll(() => chat.runs())
      .toMatchObject([{ status: 'REFUSED' }, { status: 'SUCCEEDED' }]);
    expect(service.requests.map(({ body }) => body.hora)).toEqual(['14h', '14h']);
  });

  it('stops a reworded call that was queued behind it in the background', async () => {
    const slow = held({ status: 504 });
    const service = await startService(slow);
    const chat = await startChat({
      triggers: [bookingTrigger(service, {}, SILENT)],
      model: [book('14h'), says('Pedi.'), book('14h.'), says('Já pedi.')],
    });

    await chat.contactSays('Marque');
    await chat.contactSays('marcou?');
    slow.release();

    await expect.poll(() => reasonsOf(chat)).toEqual(['UNCONFIRMED_WRITE', 'FAILED_WRITE']);
    expect(service.requests).toHaveLength(1);
  });
});

describe('a failed write', () => {
  it('in the background is told to the team, whatever succeeds later', async () => {
    const service = await startService((_request, count) => ({ status: count === 1 ? 400 : 200 }));
    const chat = await startChat({
      triggers: [bookingTrigger(service, {}, SILENT)],
      model: [book('14h'), says('Registrado.'), book('16h'), says('Registrado.')],
    });

    await chat.contactSays('Registre às 14h');
    await chat.contactSays('E às 16h');

    await expect
      .poll(() => chat.runs())
      .toMatchObject([{ status: 'FAILED' }, { status: 'SUCCEEDED' }]);
    expect(await reasonsOf(chat)).toEqual(['FAILED_WRITE']);
  });

  it('is made good by a correction or by the same call, and not by another booking', async () => {
    const statuses = [422, 200, 422, 200, 200];
    const service = await startService((_request, count) => ({ status: statuses[count - 1] }));
    const chat = await startChat({
      triggers: [bookingTrigger(service)],
      model: [
        ...[book('25h'), book('13h'), says('Marcado.')],
        ...['14h', '16h', '14h'].flatMap((hora) => [book(hora), says('Veja acima.')]),
      ],
    });

    await chat.contactSays('Marque às 13h');
    expect(await reasonsOf(chat)).toEqual([]);
    await chat.contactSays('Minha mãe às 14h');
    await chat.contactSays('Meu filho às 16h');
    expect(await reasonsOf(chat)).toEqual(['FAILED_WRITE']);
    await chat.contactSays('Tente de novo para a minha mãe');
    expect(await reasonsOf(chat)).toEqual([]);
  });

  it('is neither a failed read nor an empty cart', async () => {
    const service = await startService({ status: 400 });
    const chat = await startChat({
      triggers: [lookupTrigger(service), builtIn('CATALOG', 'CHECKOUT')],
      model: [calls('consultar', {}), calls('checkout', {}), says('Não deu.')],
    });

    await chat.contactSays('Feche o pedido');

    expect(await chat.runs()).toMatchObject([{ status: 'FAILED' }, { status: 'FAILED' }]);
    expect(await reasonsOf(chat)).toEqual([]);
  });
});

it('an undelivered message waits until it is sent again', async () => {
  const [dialect] = DIALECTS;
  const number = await startNumber(dialect, { model: [says('Olá!')] });
  number.fake.sendFault = dialect.refusal;
  await number.contactSays('Oi');
  const chat = { team: number.team, id: (await number.conversation()).id };

  expect(await attentionOf(chat)).toMatchObject({
    attention: ['UNDELIVERED_MESSAGE'],
    attentionItems: [{ message: { text: 'Olá!' } }],
  });

  number.fake.sendFault = null;
  await number.team.change(api.ResendMessageDocument, { id: (await number.messages())[1].id });
  expect(await reasonsOf(chat)).toEqual([]);
});
