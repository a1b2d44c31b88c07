import { describe, expect, it } from 'vitest';
import { startChat } from '../support/chat.js';
import * as api from '../support/generated/graphql.js';
import { calls, dialogueOf, held, says } from '../support/model.js';
import { sql } from '../support/server.js';
import { bookingTrigger, builtIn, startService } from '../support/service.js';
import { ordersOf } from '../support/shop.js';
import { evolutionDialect } from '../support/whatsapp/evolution/index.js';
import { startNumber } from '../support/whatsapp/number.js';
import { newWorkspace } from '../support/workspace.js';
import { backtest, liveHistory, newPerson, openBusiness } from './history.js';
import { tablesHolding } from './search.js';

const OF_WORKSPACE = 'workspace_id = (select workspace_id from agent where id = ?)';
const OF_CONVERSATIONS = `conversation_id in (select id from conversation where ${OF_WORKSPACE})`;
const TIMES = [
  ['contact', 'created_at', OF_WORKSPACE],
  ['outreach', 'ended_at', OF_WORKSPACE],
  ['sales_order', 'created_at', OF_WORKSPACE],
  ['conversation', 'status_since', OF_WORKSPACE],
  ['conversation_event', 'at', OF_WORKSPACE],
  ...[
    'message',
    'turn',
    'review',
    'screening',
    'trigger_run',
    'external_answer',
    'conversation_note',
  ].map((table) => [table, 'created_at', OF_CONVERSATIONS]),
];

/** Makes all that has happened in the agent's workspace older. */
async function letDaysPass({ agentId }, days) {
  for (const [table, time, where] of TIMES) {
    const earlier = `${time} - make_interval(days => ?)`;
    await sql(`update ${table} set ${time} = ${earlier} where ${where}`, [days, agentId]);
  }
}

/** Sets the period, and waits for the pass that this starts. */
async function keepFor({ team }, days) {
  const before = (await team.get(api.RetentionPolicyDocument))?.lastFinishedAt;
  await team.change(api.SaveRetentionPolicyDocument, { days });
  await expect
    .poll(async () => (await team.get(api.RetentionPolicyDocument)).lastFinishedAt ?? before)
    .not.toBe(before);
}

async function textsOf({ team, id }) {
  const { messages } = await team.get(api.MessagesDocument, { id });
  return messages.nodes.map(({ text }) => text);
}

describe('the retention period', () => {
  it('is off by default, can be set and lifted, and each change is audited', async () => {
    const team = await newWorkspace();
    const save = async (days) =>
      (await team.change(api.SaveRetentionPolicyDocument, { days })).retentionPolicy;
    expect(await team.get(api.RetentionPolicyDocument)).toBeNull();

    expect(await save(90)).toEqual({ days: 90, lastFinishedAt: null });
    expect(await save(null)).toBeNull();

    expect(await team.get(api.RetentionPolicyDocument)).toBeNull();
    const filter = { subject: 'WORKSPACE', action: 'UPDATED' };
    expect((await team.get(api.AuditEntriesDocument, { filter })).nodes).toMatchObject([
      { changes: [{ field: 'retentionDays', from: 90, to: null }] },
      { changes: [{ field: 'retentionDays', from: null, to: 90 }] },
    ]);
  });

  it.each([0, -1, 36_501])('cannot be %i days', async (days) => {
    const { userErrors } = await (
      await newWorkspace()
    ).get(api.SaveRetentionPolicyDocument, { days });
    expect(userErrors).toMatchObject([
      { field: ['days'], message: expect.stringContaining('from 1 to 36,500') },
    ]);
  });

  it('leaves nothing of someone who has been silent for longer, and all of the others', async () => {
    const business = await openBusiness();
    const [gone, recent, elsewhere] = [newPerson(), newPerson(), newPerson()];
    const otherWorkspace = await startChat();
    await otherWorkspace.teamSays(elsewhere.word);
    await letDaysPass(otherWorkspace, 400);
    await liveHistory(business, gone);
    await backtest(business);
    await letDaysPass(business, 2);
    await liveHistory(business, recent);
    await backtest(business);
    const quoting = await tablesHolding(...gone.marks);
    await letDaysPass(business, 29);

    await keepFor(business, 30);

    expect(await tablesHolding(...gone.marks)).toEqual([]);
    // An external agent's kept answers go after a day, whatever the period.
    const lasting = (tables) => tables.filter((name) => name !== 'external_answer');
    expect(lasting(await tablesHolding(...recent.marks))).toEqual(lasting(quoting));
    expect(await textsOf(otherWorkspace)).toEqual([elsewhere.word]);
    expect(await ordersOf(business.team)).toMatchObject([
      { number: 2, contact: { name: recent.name } },
      { number: 1, contact: null, notes: null, totalCentavos: 2990 },
    ]);
  });

  it('takes the old part out of a conversation and of later reviews, and the talk goes on', async () => {
    const { word } = newPerson();
    const service = await startService(({ body }) => ({ body }));
    const chat = await startChat({
      enforce: ['OUTPUT_PHONE'],
      triggers: [bookingTrigger(service), builtIn('CHAT_INTEGRATION', 'SUMMARIZE')],
      model: [
        ...[calls('agendar', { hora: word }), calls('summarize', { summary: word })],
        ...[says(`Marcado, ${word}.`), says('Recente.'), says('Sigo aqui.')],
      ],
    });
    const note = (text) => chat.team.change(api.AddNoteDocument, { id: chat.id, input: { text } });
    await chat.contactSays(`Marque ${word}`);
    await note(word);
    await letDaysPass(chat, 31);
    await note('Nota recente');
    await chat.contactSays('Voltei');

    await keepFor(chat, 30);

    expect(await tablesHolding(word)).toEqual([]);
    expect(await textsOf(chat)).toEqual(['Voltei', 'Recente.']);
    expect(await chat.events('MessageAdded')).toHaveLength(2);
    expect(await chat.events('NoteAdded')).toHaveLength(1);
    expect(await chat.outcomes()).toEqual(['PASSED']);
    expect(await chat.contactSays('E agora?')).toEqual(['Sigo aqui.']);
    expect(dialogueOf(chat.model.requests.at(-1))).toEqual([
      'user: Voltei',
      'assistant: Recente.',
      'user: E agora?',
    ]);
  });

  it('leaves a copied scenario, which holds stand-ins', async () => {
    const { name, word } = newPerson();
    const chat = await startChat({ conversation: { contact: { name } }, model: [says('Olá!')] });
    await chat.contactSays(`Aqui é ${name}. ${word}`);
    await chat.team.change(api.CopyConversationDocument, { id: chat.id });
    await letDaysPass(chat, 31);

    await keepFor(chat, 30);

    expect([await tablesHolding(name), await tablesHolding(word)]).toEqual([[], ['scenario']]);
  });

  it('deletes a conversation that is longer than a batch', async () => {
    const chat = await startChat();
    await Promise.all(Array.from({ length: 210 }, () => chat.teamSays('Antiga')));
    await letDaysPass(chat, 31);

    await keepFor(chat, 30);

    expect(await chat.state()).toBeNull();
    expect((await chat.team.get(api.ContactsDocument)).nodes).toEqual([]);
  });

  it('spares a turn that is under way, until a later pass', async () => {
    const step = held(says('Demorei.'));
    const chat = await startChat({ model: [step] });
    const replies = chat.contactSays('Antiga');
    await step.reached;
    await letDaysPass(chat, 31);

    await keepFor(chat, 30);
    expect(await textsOf(chat)).toEqual(['Antiga']);
    step.release();
    expect(await replies).toEqual(['Demorei.']);

    // As when the hour between two passes is over.
    await sql(`update retention_policy set due_at = now() where ${OF_WORKSPACE}`, [chat.agentId]);
    await expect.poll(() => textsOf(chat)).toEqual(['Demorei.']);
  });

  it('keeps an old message while a recent receipt names it', async () => {
    const number = await startNumber(evolutionDialect, { model: [says('Olá!')] });
    await number.contactSays('Oi');
    await expect.poll(() => number.deliveries()).toEqual(['SENT']);
    await letDaysPass(number, 31);
    await number.post(number.payloads.receipt(number.fake.sent[0], 'READ'));
    await number.takenIn();

    await keepFor(number, 30);

    expect(await number.transcript()).toEqual(['AGENT: Olá!']);
  });

  it('expires a cursor from before what it deleted, and no later one', async () => {
    const old = await startChat();
    const { team } = old;
    const early = await team.get(api.EventCursorDocument);
    await old.teamSays('Antiga');
    const after = await team.get(api.EventCursorDocument);
    await letDaysPass(old, 8);

    await keepFor(old, 7);

    const [expired, resumed] = [early, after].map((cursor) =>
      team.subscribe(api.ChatcenterEventsDocument, { after: cursor }),
    );
    await expect.poll(() => expired.errors[0]?.extensions.code).toBe('CURSOR_EXPIRED');
    await expect.poll(() => resumed.items).toMatchObject([{ __typename: 'ConversationDeleted' }]);
  });
});
