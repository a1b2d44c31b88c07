import { beforeAll, describe, expect, it } from 'vitest';
import { setUpAgent, startChat } from '../support/chat.js';
import { startClinicChat } from '../support/feegow/chat.js';
import { PATIENT } from '../support/feegow/clinic.js';
import * as api from '../support/generated/graphql.js';
import { calls, held, says } from '../support/model.js';
import { sharedServer, sql } from '../support/server.js';
import { bookingTrigger, startService } from '../support/service.js';
import { ordersOf } from '../support/shop.js';
import { evolutionDialect } from '../support/whatsapp/evolution/index.js';
import { startNumber } from '../support/whatsapp/number.js';
import {
  addEventWebhook,
  askReview,
  backtest,
  contactIdOf,
  copyAndPlay,
  erase,
  liveHistory,
  newPerson,
  openBusiness,
  quiet,
} from './history.js';
import { allTables, tablesHolding, tablesUnderContact } from './search.js';

// The first test is long, and should not spend its time on the server's start as well.
beforeAll(async () => void (await sharedServer()));

/** As the team does it: the contact, and then those that look like the same person. */
async function erasePerson(team, chat) {
  const id = await contactIdOf(chat);
  const lookalikes = await team.get(api.ContactLookalikesDocument, { id });
  const ids = [id, ...lookalikes.map((contact) => contact.id)];
  for (const each of ids) expect(await erase(team, each)).toBe(each);
  return ids;
}

describe('after an erasure', () => {
  it("no table holds the person's phone, name or words, and another's are all there", async () => {
    const business = await openBusiness();
    const [person, other] = [newPerson(), newPerson()];
    const chats = await liveHistory(business, person);
    await copyAndPlay(business, chats, person);
    await copyAndPlay(business, await liveHistory(business, other), other);
    await backtest(business);
    const contactId = await contactIdOf(chats.whatsapp);
    await business.team.change(api.ExportContactDataDocument, { id: contactId });
    const conversationIds = Object.values(chats).map(({ id }) => id);

    const quoting = await tablesHolding(...person.marks);
    expect(quoting).toEqual([
      ...['attachment', 'backtest_result', 'channel_chat', 'channel_identity'],
      ...['contact', 'conversation', 'conversation_event', 'conversation_note', 'conversation_tag'],
      ...[
        'external_answer',
        'finding',
        'message',
        'message_part',
        'outreach',
        'review',
        'sales_order',
      ],
      ...['scenario', 'scenario_repeat', 'scenario_result', 'trigger_run', 'turn', 'upload'],
    ]);
    // A new table under a contact fails here, until the history fills it. These have their own tests.
    const filled = [...quoting, ...(await tablesHolding(...conversationIds)), 'event_delivery'];
    const unfilled = (await tablesUnderContact()).filter((name) => !filled.includes(name));
    // A claim on stock holds only an order's quantities, which stay.
    expect(unfilled).toEqual(['approval', 'feegow_access', 'rating', 'reminder', 'stock_claim']);
    expect((await allTables()).map(({ source }) => source)).toContain('bullmq.job');

    const erasedIds = await erasePerson(business.team, chats.whatsapp);
    await quiet(business);

    expect(erasedIds).toHaveLength(3);
    expect(await tablesHolding(...person.marks)).toEqual([]);
    expect(await tablesHolding(...other.marks)).toEqual(quoting);
    expect(await tablesHolding(...erasedIds)).toEqual(['audit_entry']);
  });

  it("orders keep their figures, usage its cost, and statistics count only the others' reviews", async () => {
    const business = await openBusiness();
    const { team } = business;
    await liveHistory(business, newPerson());
    const statsOfOther = await team.get(api.StatsDocument);
    const { whatsapp } = await liveHistory(business, newPerson());
    const readBacktest = await backtest(business);
    const [usage, tested] = [await team.data(api.UsageDocument), await readBacktest()];
    const [theirs, others] = await ordersOf(team);
    expect((await team.get(api.StatsDocument)).reviewed).toBe(2 * statsOfOther.reviewed);

    await erasePerson(team, whatsapp);

    const withoutBuyer = { ...theirs, contact: null, conversation: null, notes: null };
    expect(await ordersOf(team)).toEqual([withoutBuyer, others]);
    expect(await team.data(api.UsageDocument)).toEqual(usage);
    expect(await team.get(api.StatsDocument)).toMatchObject({
      ...statsOfOther,
      byDay: expect.any(Array),
    });
    expect(await readBacktest()).toMatchObject({ done: tested.done / 2, total: tested.total / 2 });
  });

  it("an external agent's idempotency key finds no kept answer, and starts a new contact", async () => {
    const business = await openBusiness();
    const request = { contactId: 'c-1', message: 'Oi', reply: 'Olá!', idempotencyKey: 'k' };
    const first = await askReview(business, request);
    const chat = { team: business.team, id: first.conversationId };
    const id = await erase(business.team, await contactIdOf(chat));

    const second = await askReview(business, request);

    expect(second.reviewId).not.toBe(first.reviewId);
    expect(await contactIdOf({ ...chat, id: second.conversationId })).not.toBe(id);
  });

  it('a patient is no longer identified', async () => {
    const { chat, call } = await startClinicChat();
    await call('find_patients', { cpf: PATIENT.cpf, birthDate: PATIENT.birthDate });
    const id = await contactIdOf(chat);
    const { data } = await chat.team.change(api.ExportContactDataDocument, { id });
    expect(data.feegowIdentifications).toMatchObject([{ conversationId: chat.id }]);

    await erase(chat.team, id);

    expect(await tablesHolding(chat.id)).not.toContain('feegow_access');
  });

  it("a copilot's talk is gone, though the conversation that it was about went first", async () => {
    const { word } = newPerson();
    const chat = await startChat({ model: [says(`Quer ${word}.`)] });
    const copilot = await chat.another({ mode: 'COPILOT', aboutConversationId: chat.id });
    await copilot.contactSays('O que quer?');
    const id = await contactIdOf(chat);
    await chat.team.change(api.DeleteConversationDocument, { id: chat.id });
    expect(await tablesHolding(word)).toContain('message');

    await erase(chat.team, id);

    expect(await tablesHolding(word)).toEqual([]);
  });

  it('an event webhook that was down is told of the deletion, and of nothing that was said', async () => {
    const { name, word } = newPerson();
    const receiver = await startService((_, count) => ({ status: count === 1 ? 503 : 200 }));
    const chat = await startChat({ conversation: { contact: { name } } });
    const webhookId = await addEventWebhook(chat.team, receiver);
    await chat.team.change(api.AddTagDocument, { id: chat.id, tag: word });
    const failed = 'select from event_delivery where webhook_id = ? and response_status = 503';
    await expect.poll(() => sql(failed, [webhookId])).toHaveLength(1);

    await erase(chat.team, await contactIdOf(chat));
    await quiet(chat);

    expect(receiver.requests.at(-1).body).toMatchObject({
      type: 'ConversationDeleted',
      data: { conversationId: chat.id, contact: null },
    });
    const log = 'select status from event_delivery where webhook_id = ?';
    expect(await sql(log, [webhookId])).toEqual([{ status: 'SUCCEEDED' }]);
  });
});

describe('an erasure', () => {
  /** Nothing in the database shows a worker that has lost its turn, so this asks for its job. */
  async function turnJobEnded({ id }) {
    const running = `select from bullmq.job where name = 'turn' and data ->> 'key' = ?`;
    await expect.poll(() => sql(running, [id])).toEqual([]);
  }

  it('while the model is writing ends the wait, runs no trigger and stores nothing more', async () => {
    const { word } = newPerson();
    const service = await startService();
    const step = held(calls('agendar', { hora: word }));
    const chat = await startChat({ triggers: [bookingTrigger(service)], model: [step] });
    const replies = chat.contactSays(word);
    await step.reached;

    await erase(chat.team, await contactIdOf(chat));
    expect(await replies).toEqual([]);
    step.release();
    await turnJobEnded(chat);

    expect(service.requests).toEqual([]);
    expect(await tablesHolding(word)).toEqual([]);
  });

  it('while the model is writing sends the draft neither to the judge nor to WhatsApp', async () => {
    const { word, party, marks } = newPerson();
    const step = held(says(word));
    const options = { enforce: ['OUTPUT_BREAKS_RULE'], model: [step], judge: [] };
    const number = await startNumber(evolutionDialect, options);
    await number.contactWrites('Oi', { party });
    await step.reached;
    const chat = await number.chat();

    await erase(chat.team, await contactIdOf(chat));
    step.release();
    await turnJobEnded(chat);

    expect(number.texts).toEqual([]);
    expect(await tablesHolding(...marks)).toEqual([]);
  });

  it('while a trigger runs keeps its result from the database and from the model', async () => {
    const { word } = newPerson();
    const answer = held({ body: { paciente: word } });
    const chat = await startChat({
      triggers: [bookingTrigger(await startService(answer))],
      model: [calls('agendar', { hora: word })],
    });
    await chat.send('Quero marcar');
    await answer.reached;

    await erase(chat.team, await contactIdOf(chat));
    answer.release();
    await turnJobEnded(chat);

    expect(await tablesHolding(word)).toEqual([]);
  });

  it("while an external agent's reply is judged refuses that request", async () => {
    const { word, externalId } = newPerson();
    const ruling = held(says('{"OUTPUT_BREAKS_RULE":null}'));
    const { team, agentId } = await setUpAgent({
      agent: { kind: 'EXTERNAL' },
      enforce: ['OUTPUT_BREAKS_RULE'],
      judge: [ruling],
    });
    const request = team.get(
      `mutation ($input: ReviewRequestInput!) {
        reviewRequest(input: $input) { verdict userErrors { code } } }`,
      {
        input: { agentId, contactId: externalId, message: word, reply: word, idempotencyKey: 'k' },
      },
    );
    await ruling.reached;

    const [{ id }] = (await team.get(api.ContactsDocument, { search: externalId })).nodes;
    await erase(team, id);
    ruling.release();

    expect(await request).toEqual({ verdict: null, userErrors: [{ code: 'CONFLICT' }] });
    expect(await tablesHolding(word, externalId)).toEqual([]);
  });

  it('amid other traffic succeeds once for each contact, and costs the others no event', async () => {
    const receiver = await startService();
    const staying = await startChat({ model: () => says('Olá!') });
    const { team } = staying;
    await addEventWebhook(team, receiver);
    const { word } = newPerson();

    async function comeAndGo() {
      const chat = await staying.another();
      const id = await contactIdOf(chat);
      await Promise.all([chat.send(word), chat.send(word), staying.teamSays('Fica')]);
      const twice = [1, 2].map(() => team.problems(api.EraseContactDocument, { id }));
      expect((await Promise.all(twice)).flat()).toEqual(['NOT_FOUND id']);
    }
    await Promise.all(Array.from({ length: 8 }, comeAndGo));
    await quiet(staying);

    const told = receiver.requests.map(({ body }) => body.data.message?.text ?? body.type);
    expect(told.filter((each) => each === 'Fica')).toHaveLength(8);
    expect(told.filter((each) => each === 'ConversationDeleted')).toHaveLength(8);
    expect(await tablesHolding(word)).toEqual([]);
  });
});
