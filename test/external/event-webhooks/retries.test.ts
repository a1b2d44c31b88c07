import { describe, expect, it } from 'vitest';
import { queueEvents } from '../../../src/event-webhooks/queue-events.js';
import { startChat } from '../../support/chat.js';
import * as api from '../../support/generated/graphql.js';
import { held } from '../../support/model.js';
import { POSTGRES_URL } from '../../support/postgres.js';
import { sharedServer, sql } from '../../support/server.js';
import { startService } from '../../support/service.js';
import { runSideBySide } from '../../support/side-by-side.js';
import { ONLY_TAGS, Receiver, tag } from './receiver.js';

runSideBySide();

async function setUp(input = {}) {
  const chat = await startChat();
  return {
    chat,
    team: chat.team,
    receiver: await Receiver.start(chat.team, { ...ONLY_TAGS, ...input }),
  };
}

async function tryUntil(receiver, isDone) {
  await expect.poll(async () => isDone(await receiver.log()) || receiver.skipWait()).toBe(true);
}

describe('a delivery that fails', () => {
  it('is tried again by itself, under the same id, and holds up no other', async () => {
    const { chat, receiver } = await setUp();
    receiver.answer = () => (receiver.requests.length === 1 ? 'hang up' : { status: 200 });

    await tag(chat, 'Primeira', 'Segunda');
    await receiver.logShows([
      { status: 'SUCCEEDED', tries: 2, error: null, dueAt: null },
      { status: 'SUCCEEDED', tries: 1 },
    ]);

    const [first, retry] = receiver.requests.filter(({ data }) => data.tag === 'Primeira');
    expect([retry.id, retry.raw]).toEqual([first.id, first.raw]);
    expect((await receiver.state()).failingSince).toBeNull();
  });

  it('is given up after eleven tries, and can then be sent again', async () => {
    const { chat, team, receiver } = await setUp();
    receiver.answerWith(500);
    await tag(chat, 'Lead');

    await tryUntil(receiver, ([delivery]) => delivery?.status === 'FAILED');
    const [failed] = await receiver.log('FAILED');
    expect(failed).toMatchObject({
      tries: 11,
      dueAt: null,
      error: 'The address answered HTTP 500.',
    });
    expect(await receiver.log('PENDING')).toEqual([]);
    expect((await receiver.state()).failingSince).not.toBeNull();

    receiver.answerWith(200);
    await team.change(api.ResendEventDeliveryDocument, { id: failed.id });
    await receiver.logShows([{ status: 'SUCCEEDED', tries: 1 }]);
    expect(receiver.requests.map(({ id }) => id)).toEqual(Array(12).fill(failed.id));
  });

  it('is not followed to where it is redirected', async () => {
    const { chat, receiver } = await setUp();
    const elsewhere = await startService();
    receiver.answerWith(307, { headers: { location: elsewhere.url } });

    await tag(chat, 'Lead');

    await receiver.logShows([
      { status: 'PENDING', error: expect.stringContaining('Redirects are not followed') },
    ]);
    expect(elsewhere.requests).toEqual([]);
  });
});

describe('an address that is down', () => {
  it('is given a rest, and after a day its deliveries fail, to be sent again together', async () => {
    const { chat, team, receiver } = await setUp({ isPaused: true });
    const tags = Array.from({ length: 8 }, (_, index) => `Etapa ${index}`);
    const sixth = held({ status: 503 });
    receiver.answer = () => (receiver.requests.length < 6 ? { status: 503 } : sixth());
    await tag(chat, ...tags);
    await receiver.update({ isPaused: false });

    const resting =
      'select failure_streak from event_webhook where id = ? and rests_until is not null';
    await expect.poll(() => sql(resting, [receiver.id])).toEqual([{ failure_streak: 5 }]);
    sixth.release();

    const earlier = `- interval '25 hours'`;
    await sql(`update event_delivery set queued_at = queued_at ${earlier} where webhook_id = ?`, [
      receiver.id,
    ]);
    await sql(`update event_webhook set failing_since = failing_since ${earlier} where id = ?`, [
      receiver.id,
    ]);
    await tryUntil(receiver, (log) => log.every(({ status }) => status === 'FAILED'));

    receiver.answerWith(200);
    receiver.requests = [];
    const resend = async (since?) =>
      (await team.change(api.ResendEventDeliveriesDocument, { webhookId: receiver.id, since }))
        .queued;
    expect([await resend(new Date().toISOString()), await resend()]).toEqual([0, 8]);
    await receiver.caughtUp();
    expect(receiver.tags).toEqual(tags);
  });

  it('pauses its webhook by answering 410, and loses nothing', async () => {
    const { chat, team, receiver } = await setUp();
    receiver.answerWith(410);
    await tag(chat, 'Primeira');
    await expect.poll(() => receiver.state()).toMatchObject({ isPaused: true });
    await tag(chat, 'Segunda');

    const filter = { subjectId: receiver.id, action: 'UPDATED' };
    expect((await team.get(api.AuditEntriesDocument, { filter })).nodes).toMatchObject([
      { actorName: 'Crivo (HTTP 410)', changes: [{ field: 'isPaused', to: true }] },
    ]);
    receiver.answerWith(200);
    await receiver.skipWait();
    await receiver.update({ isPaused: false });
    await receiver.caughtUp();
    expect(receiver.tags).toEqual(['Primeira', 'Primeira', 'Segunda']);
  });

  it('keeps no other webhook waiting', async () => {
    const { chat, receiver: slow } = await setUp();
    const prompt = await Receiver.start(chat.team, ONLY_TAGS);
    const answer = (slow.answer = held({ status: 200 }));

    await tag(chat, 'Primeira');
    await answer.reached;
    await tag(chat, 'Segunda');
    await prompt.caughtUp();

    expect([slow.tags, prompt.tags]).toEqual([['Primeira'], ['Primeira', 'Segunda']]);
    answer.release();
    await slow.caughtUp();
    expect(slow.tags).toEqual(prompt.tags);
  });
});

describe('no event is lost', () => {
  it('when it is sent again while its request is under way', async () => {
    const { chat, team, receiver } = await setUp();
    const answer = (receiver.answer = held({ status: 200 }));
    await tag(chat, 'Lead');
    await answer.reached;

    await team.change(api.ResendEventDeliveryDocument, { id: receiver.requests[0].id });
    answer.release();
    await receiver.caughtUp();

    expect(receiver.tags).toEqual(['Lead', 'Lead']);
  });

  it('or doubled when many conversations change at once', async () => {
    const { chat, receiver } = await setUp();
    const tags = Array.from({ length: 15 }, (_, index) => `Etapa ${index}`);
    const chats = await Promise.all(Array.from({ length: 8 }, () => chat.another()));

    await Promise.all(chats.map((each) => tag(each, ...tags)));
    await receiver.caughtUp();

    for (const { id } of chats) {
      const own = receiver.requests.filter(({ data }) => data.conversationId === id);
      expect(own.map(({ data }) => data.tag)).toEqual(tags);
    }
  });

  // The embedded database runs one transaction at a time.
  it.runIf(POSTGRES_URL)(
    'when its deletion is undone, and queueing does not wait for that',
    async () => {
      const { chat, receiver } = await setUp({ isPaused: true });
      const { db } = (await sharedServer()).services;
      await tag(chat, 'Lead');

      const deleting = db.transaction(async ({ em }) => {
        await em.execute('delete from conversation where id = ?', [chat.id]);
        await receiver.update({ isPaused: false });
        await queueEvents(db, receiver.id);
        throw new Error('Undone');
      });
      await expect(deleting).rejects.toThrow('Undone');
      await receiver.caughtUp();

      expect(receiver.tags).toEqual(['Lead']);
    },
  );
});
