import { describe, expect, it } from 'vitest';
import { RatingWorker } from '../../src/conversations/ratings/rating-worker.js';
import { contactIdOf, erase } from '../privacy/history.js';
import { startChat } from '../support/chat.js';
import * as api from '../support/generated/graphql.js';
import { zoneAt } from '../support/hours.js';
import { dialogueOf, says } from '../support/model.js';
import { looked, passHours, QUESTION, ratingsOf, THANKS } from '../support/ratings.js';
import { sharedServer, sql } from '../support/server.js';
import { runSideBySide } from '../support/side-by-side.js';
import { cloudDialect } from '../support/whatsapp/cloud/index.js';
import { evolutionDialect } from '../support/whatsapp/evolution/index.js';
import { CUSTOMER, DIALECTS, startNumber } from '../support/whatsapp/number.js';

runSideBySide();

const model = () => says('Certo.');
const asking = (hour = 12) => ({ ratingQuestion: QUESTION, timeZone: zoneAt(hour) });

async function afterReply(agent = asking()) {
  const chat = await startChat({ agent, model });
  await chat.contactSays('Oi');
  return chat;
}

async function resolve(chat) {
  await chat.setStatus('RESOLVED');
  await looked(chat.id);
  return chat;
}

async function onNumber(dialect, options = {}) {
  const number = await startNumber(dialect, { agent: asking(), model, ...options });
  await number.contactSays('Oi');
  return { number, chat: await number.chat() };
}

function standing({ team, id }) {
  const query = `query ($id: ID!) { conversation(id: $id) { 
    status unreadCount lastActivityAt lastMessage { id } } }`;
  return team.get(query, { id });
}

describe('the satisfaction question', () => {
  it('is off by default', async () => {
    const chat = await resolve(await afterReply({}));

    expect(await ratingsOf(chat.id)).toEqual([]);
  });

  it('follows a resolution, and its answer changes nothing but the score', async () => {
    const chat = await resolve(await afterReply());
    const before = await standing(chat);

    const tap = () => chat.send('★★★★☆ Bom', { wait: true, idempotencyKey: 'tap' });
    await Promise.all([tap(), tap()]);

    expect((await chat.state()).messages.nodes.map(({ text }) => text).slice(2)).toEqual([
      expect.stringMatching(/^Como foi.*\n\n1\. ★☆☆☆☆ Péssimo\n.*5\. ★★★★★ Ótimo$/s),
      '★★★★☆ Bom',
      THANKS,
    ]);
    expect(await ratingsOf(chat.id)).toEqual([{ lastPosition: 2, score: 4 }]);
    expect(await chat.events('VisitRated')).toHaveLength(1);
    expect(await standing(chat)).toEqual(before);
    expect(chat.model.requests).toHaveLength(1);
    await passHours(chat.id, 30);
    expect(await ratingsOf(chat.id)).toHaveLength(1);
  });

  it('is asked once when several workers run its job, or run it again', async () => {
    const chat = await afterReply();
    const worker = new RatingWorker((await sharedServer()).services);
    const race = () => Promise.all([1, 2, 3].map(() => worker.run({ key: chat.id })));

    await chat.setStatus('RESOLVED');
    await race();
    await sql('update conversation set rating_due_at = resolved_at where id = ?', [chat.id]);
    await race();

    expect(await ratingsOf(chat.id)).toHaveLength(1);
    expect((await chat.state()).messages.nodes).toHaveLength(3);
  });

  it('leaves other words to the agent, and then takes only a tap', async () => {
    const chat = await resolve(await afterReply());

    await chat.contactSays('Esqueci: quero pão');
    await chat.contactSays('2');
    expect(dialogueOf(chat.model.requests.at(-1)).at(-1)).toBe('user: 2');
    expect(await ratingsOf(chat.id)).toMatchObject([{ score: null }]);

    await chat.contactSays('★☆☆☆☆ Péssimo');
    await chat.contactSays('★★★☆☆ Regular');
    expect(await ratingsOf(chat.id)).toMatchObject([{ score: 3 }]);
    expect(chat.model.requests).toHaveLength(3);
  });

  it('takes a late tap while the team has the conversation, and leaves nothing unread', async () => {
    const chat = await resolve(await afterReply());
    await chat.teamSays('Só mais uma coisa: já enviamos.');
    const before = await standing(chat);

    await chat.send('★★★★★ Ótimo');

    expect(await ratingsOf(chat.id)).toMatchObject([{ score: 5 }]);
    expect(await standing(chat)).toEqual({ ...before, status: 'TEAM', unreadCount: 0 });
  });

  it('does not take a number that is typed much later', async () => {
    const chat = await resolve(await afterReply());
    await passHours(chat.id, 13);

    await chat.contactSays('2');

    expect(dialogueOf(chat.model.requests.at(-1)).at(-1)).toBe('user: 2');
    expect(await ratingsOf(chat.id)).toMatchObject([{ score: null }]);
  });

  it('follows a day of silence, once, though the team resolves later', async () => {
    const chat = await afterReply();

    await passHours(chat.id, 23);
    expect(await ratingsOf(chat.id)).toEqual([]);
    await passHours(chat.id, 2);
    expect(await ratingsOf(chat.id)).toHaveLength(1);
    await resolve(chat);
    expect(await ratingsOf(chat.id)).toHaveLength(1);
  });

  it('comes again for a later visit, but not within a day', async () => {
    const chat = await resolve(await afterReply());

    await chat.contactSays('Obrigada');
    await resolve(chat);
    expect(await ratingsOf(chat.id)).toHaveLength(1);

    await passHours(chat.id, 25);
    await chat.contactSays('Voltei');
    await resolve(chat);
    expect(await ratingsOf(chat.id)).toMatchObject([{ lastPosition: 2 }, { lastPosition: 7 }]);
  });

  it.each(['WAITING_TEAM', 'TEAM'])('waits while the status is %s', async (status) => {
    const chat = await afterReply({ ...asking(), returnAfterMinutes: 10_000 });
    await chat.setStatus(status);

    await passHours(chat.id, 25);
    expect(await ratingsOf(chat.id)).toEqual([]);
    await chat.teamSays('Pronto.');
    await resolve(chat);
    expect(await ratingsOf(chat.id)).toEqual([{ lastPosition: 3, score: null }]);
  });

  it('skips a visit that nobody answered, an old one, and a test', async () => {
    const old = await afterReply();
    await passHours(old.id, 50);
    const ignored = await old.another();
    await ignored.setStatus('WAITING_TEAM');
    await ignored.send('Propaganda');
    const trial = await old.another({ mode: 'TEST' });
    await trial.contactSays('Oi');

    for (const chat of [old, ignored, trial]) {
      await resolve(chat);
      expect(await ratingsOf(chat.id)).toEqual([]);
    }
  });
});

describe('a rating', () => {
  it("is in the contact's export, and goes with their erasure", async () => {
    const { number, chat } = await onNumber(evolutionDialect);
    await resolve(chat);
    await number.settled();
    await number.contactSays('5');
    const id = await contactIdOf(chat);

    const { data } = await chat.team.change(api.ExportContactDataDocument, { id });
    await erase(chat.team, id);

    expect(data.ratings).toMatchObject([{ conversationId: chat.id, score: 5 }]);
    expect(await ratingsOf(chat.id)).toEqual([]);
  });

  it('goes with the retention period, though its conversation stays', async () => {
    const chat = await resolve(await afterReply());
    await passHours(chat.id, 24 * 40);
    await chat.contactSays('Voltei');

    await chat.team.change(api.SaveRetentionPolicyDocument, { days: 30 });

    await expect.poll(() => ratingsOf(chat.id)).toEqual([]);
    expect((await chat.state()).messages.nodes.at(-2).text).toBe('Voltei');
  });
});

describe.each(DIALECTS)('the satisfaction question on $type', (dialect) => {
  it.each([
    [true, { kind: 'list' }, { row: '★★☆☆☆ Ruim' }],
    [false, { kind: 'text', text: expect.stringContaining('\n2. ★★☆☆☆ Ruim\n') }, '2'],
  ])('with buttons: %s', async (sendsButtons, sent, answer) => {
    const { number, chat } = await onNumber(dialect, { channel: { sendsButtons } });
    await resolve(chat);
    await number.settled();

    await number.contactSays(answer);

    expect(number.fake.sent.slice(1)).toMatchObject([sent, { text: THANKS }]);
    expect(await ratingsOf(chat.id)).toMatchObject([{ score: 2 }]);
    expect(await standing(chat)).toMatchObject({ status: 'RESOLVED' });
    expect(number.model.requests).toHaveLength(1);
  });
});

describe('the satisfaction question on WhatsApp', () => {
  it('leaves before the window closes, and the rest of that visit gets no second', async () => {
    const { number, chat } = await onNumber(cloudDialect);
    await passHours(chat.id, 23.5);
    await number.settled();
    expect(number.texts).toEqual(['Certo.', expect.stringContaining(QUESTION)]);

    for (const text of ['Mais uma coisa', 'E outra']) {
      await number.contactSays(text);
      await passHours(chat.id, 15);
    }
    await resolve(chat);

    expect(await ratingsOf(chat.id)).toHaveLength(1);
  });

  it('is dropped once the window has closed', async () => {
    const { chat } = await onNumber(cloudDialect);

    await passHours(chat.id, 25);
    await resolve(chat);

    expect(await ratingsOf(chat.id)).toEqual([]);
  });

  it('waits for the morning', async () => {
    const { chat } = await onNumber(evolutionDialect, { agent: asking(2) });

    await resolve(chat);

    const due = 'select rating_due_at as at from conversation where id = ?';
    const [{ at }] = await sql(due, [chat.id]);
    expect(Math.ceil((new Date(at) - Date.now()) / 3_600_000)).toBe(6);
    expect(await ratingsOf(chat.id)).toEqual([]);
  });

  it('comes once to a chat that a merge left with two conversations, in the one that goes on', async () => {
    const { number, chat: older } = await onNumber(evolutionDialect);
    const hidden = { opaqueId: evolutionDialect.opaqueId };
    await number.contactSays('Oi', { party: hidden });
    await number.contactSays('Sou eu', { party: { ...hidden, ...CUSTOMER } });
    const [{ id }] = await number.conversations();

    await passHours(older.id, 25);
    expect(await ratingsOf(older.id)).toEqual([]);
    await passHours(id, 24.5);
    await resolve(older);
    await number.settled();

    expect(await ratingsOf(id)).toHaveLength(1);
    expect(number.texts.filter((text) => text.includes(QUESTION))).toHaveLength(1);
  });

  it('spares a contact who opted out', async () => {
    const { number, chat } = await onNumber(evolutionDialect);
    await number.contactSays('PARAR');

    await resolve(chat);

    expect(await ratingsOf(chat.id)).toEqual([]);
  });

  it('is withdrawn if the contact writes while it is queued', async () => {
    const { number, chat } = await onNumber(evolutionDialect);
    // The next message waits for the receipt of the one before it.
    const hold = `update message_part set status = ?, due_at = now() + interval '1 h' where conversation_id = ?`;
    await expect.poll(() => number.deliveries()).toEqual(['SENT']);
    await sql(hold, ['ACCEPTED', chat.id]);
    await resolve(chat);

    await number.contactWrites('5');
    await expect.poll(() => number.deliveries()).toContain('CANCELLED');
    await sql(hold, ['SENT', chat.id]);
    await number.settled();

    expect(number.texts).toEqual(['Certo.', 'Certo.']);
    expect(await ratingsOf(chat.id)).toEqual([]);
  });
});
