import { describe, expect, it } from 'vitest';
import * as api from '../../support/generated/graphql.js';
import { held, says } from '../../support/model.js';
import { sql } from '../../support/server.js';
import { runSideBySide } from '../../support/side-by-side.js';
import { DIALECTS, GATEWAYS, startNumber } from '../../support/whatsapp/number.js';

runSideBySide();

const TAG = 'Mensagem não entregue';

const repeats = ({ messages }) => says(`Ouvi: ${messages.at(-1).content}`);

async function resendLast(number) {
  const { id } = (await number.messages()).findLast(
    ({ delivery }) => delivery !== 'SENT' && delivery,
  );
  await number.team.change(api.ResendMessageDocument, { id });
  await number.settled();
}

/** With the real pauses, a minute holds eight tries. */
async function keepDownForAMinute({ channel }) {
  await sql(
    `update message_part set gives_up_at = gives_up_at - interval '1 minute' where channel_id = ?`,
    [channel.id],
  );
  const failedOften = `select from message_part where channel_id = ? and tries >= 8 and status = 'QUEUED'`;
  await expect.poll(() => sql(failedOften, [channel.id]), { interval: 500 }).toHaveLength(1);
}

describe.each(DIALECTS)('a delivery on $type', (dialect) => {
  it('shows its progress live, and never goes back', async () => {
    const number = await startNumber(dialect, { model: [says('Olá!')] });
    const after = await number.team.get(api.EventCursorDocument);
    const feed = number.team.subscribe(api.DeliveryEventsDocument, { after });
    await number.contactSays('Oi');

    for (const status of ['DELIVERED', 'READ', 'DELIVERED', 'FAILED']) {
      await number.post(dialect.payloads.receipt(number.fake.sent[0], status));
    }
    await number.settled();

    expect(await number.deliveries()).toEqual(['READ']);
    await expect
      .poll(() => feed.items.flatMap(({ delivery }) => delivery ?? []))
      .toEqual(['SENT', 'DELIVERED', 'READ']);
  });

  it('takes a receipt that arrives before the send has returned', async () => {
    const number = await startNumber(dialect, { model: [says('Olá!')] });
    number.fake.afterSend = (sent) => number.post(dialect.payloads.receipt(sent, 'READ'));

    await number.contactSays('Oi');

    expect(await number.deliveries()).toEqual(['READ']);
  });

  it('that fails after it was accepted is shown to the team', async () => {
    const number = await startNumber(dialect, { model: [says('Olá!')] });
    await number.contactSays('Oi');

    await number.post(dialect.payloads.receipt(number.fake.sent[0], 'FAILED'));
    await number.settled();

    expect(await number.deliveries()).toEqual(['FAILED']);
    expect((await number.conversation()).tags).toEqual([TAG]);
  });

  it('that is refused holds up no other, and goes when the team sends it again', async () => {
    const number = await startNumber(dialect, { model: repeats });
    number.fake.sendFault = dialect.refusal;
    await number.contactSays('um');
    number.fake.sendFault = null;
    await number.contactSays('dois');

    expect(await number.deliveries()).toEqual(['FAILED', 'SENT']);
    expect((await number.messages())[1].deliveryError).toMatch(/^O contato não pode receber/);

    await resendLast(number);

    expect(number.texts).toEqual(['Ouvi: dois', 'Ouvi: um']);
    expect((await number.conversation()).tags).toEqual([]);
  });

  it.each(['hang up', { status: 502, body: '' }])(
    'that may have left (%j) is never sent again unasked',
    async (answer) => {
      const number = await startNumber(dialect, { model: repeats });
      number.fake.afterSend = () => answer;
      await number.contactSays('um');
      number.fake.afterSend = null;
      await number.contactSays('dois');

      expect(number.texts).toEqual(['Ouvi: um', 'Ouvi: dois']);
      expect(await number.deliveries()).toEqual(['UNCONFIRMED', 'SENT']);
      expect((await number.conversation()).tags).toEqual([TAG]);
    },
  );

  it('turns Markdown into formatting, and splits a long text in order', async () => {
    const paragraphs = ['A', 'B', 'C'].map(
      (letter) => `**${letter}** ${'palavra '.repeat(400)}fim.`,
    );
    const number = await startNumber(dialect, { model: [says(paragraphs.join('\n\n'))] });

    await number.contactSays('Oi');

    expect(number.texts).toEqual(paragraphs.map((text) => text.replaceAll('**', '*')));
    expect(await number.deliveries()).toEqual(['SENT']);
  });
});

it.each(DIALECTS.filter(({ type }) => type !== 'Z_API'))(
  '$type shows typing while the agent writes',
  async (dialect) => {
    const step = held(says('Olá!'));
    const number = await startNumber(dialect, { model: [step] });

    await number.contactWrites('Oi');
    await expect.poll(() => number.fake.typing).toHaveLength(1);
    step.release();
    await number.settled();
  },
);

it.each(GATEWAYS)('$type holds messages while the number is disconnected', async (dialect) => {
  const number = await startNumber(dialect, { model: [says('Olá!')] });
  number.fake.isConnected = false;

  await number.contactWrites('Oi');
  await expect
    .poll(async () => (await number.messages())[1])
    .toMatchObject({ delivery: 'QUEUED', deliveryError: expect.stringContaining('desconectado') });
  expect(number.texts).toEqual([]);
  number.fake.isConnected = true;
  await number.settled();

  expect(await number.messages()).toMatchObject([{}, { delivery: 'SENT', deliveryError: null }]);
});

it('a provider that is down for a minute loses nothing and reorders nothing', async () => {
  const ways = {
    refusesConnections: [(fake) => fake.stop(), (fake) => fake.listen()],
    answers503: [
      (fake) => (fake.outage = { status: 503, body: '' }),
      (fake) => (fake.outage = null),
    ],
    answers502: [
      (fake) => (fake.outage = { status: 502, body: '' }),
      (fake) => (fake.outage = null),
    ],
    answers404: [
      (fake) => (fake.outage = { status: 404, body: 'page not found' }),
      (fake) => (fake.outage = null),
    ],
    dropsConnections: [(fake) => (fake.outage = 'hang up'), (fake) => (fake.outage = null)],
  };
  const cases = [
    ...DIALECTS.flatMap((dialect) => [
      [dialect, ways.refusesConnections],
      [dialect, ways.answers503],
    ]),
    // Only a provider that is asked first whether it is ready leaves no doubt after these.
    ...GATEWAYS.filter(({ type }) => type !== 'Z_API').map((dialect) => [dialect, ways.answers404]),
    ...GATEWAYS.flatMap((dialect) => [
      [dialect, ways.answers502],
      [dialect, ways.dropsConnections],
    ]),
  ];

  async function survive([dialect, [goDown, comeBack]]) {
    const number = await startNumber(dialect, { model: repeats });
    goDown(number.fake);
    for (const [index, text] of ['um', 'dois', 'três'].entries()) {
      await number.contactWrites(text);
      await expect.poll(() => number.deliveries(), { interval: 250 }).toHaveLength(index + 1);
    }
    await keepDownForAMinute(number);
    expect(await number.deliveries()).toEqual(['QUEUED', 'QUEUED', 'QUEUED']);
    await comeBack(number.fake);
    await number.settled();
    return [number.texts, await number.deliveries()];
  }

  const expected = [
    ['Ouvi: um', 'Ouvi: dois', 'Ouvi: três'],
    ['SENT', 'SENT', 'SENT'],
  ];
  expect(await Promise.all(cases.map(survive))).toEqual(cases.map(() => expected));
});

it('a message is given up after an hour, and the team sees why', async () => {
  const number = await startNumber(GATEWAYS[0], { model: [says('Olá!')] });
  number.fake.stop();
  await number.contactWrites('Oi');
  await expect.poll(async () => (await number.messages())[1]?.deliveryError).toBeTruthy();

  await sql(
    `update message_part set gives_up_at = gives_up_at - interval '1 hour' where channel_id = ?`,
    [number.channel.id],
  );
  await number.settled();

  expect((await number.messages())[1]).toMatchObject({
    delivery: 'FAILED',
    deliveryError: 'O provedor está fora do ar.',
  });
});

it('a send whose worker died is unconfirmed, and the next message goes', async () => {
  const number = await startNumber(GATEWAYS[0], { model: repeats });
  await number.contactSays('um');
  const { id } = (await number.messages())[1];

  // As a kill between the request and its answer leaves them.
  await sql(
    `with queued as (update message set delivery = 'QUEUED' where id = ?)
     update message_part set status = 'SENDING', provider_id = null where message_id = ?`,
    [id, id],
  );
  await number.contactSays('dois');

  expect(number.texts).toEqual(['Ouvi: um', 'Ouvi: dois']);
  expect(await number.deliveries()).toEqual(['UNCONFIRMED', 'SENT']);
});

it('a message that the team sent again survives what the team writes next', async () => {
  const number = await startNumber(GATEWAYS[0], { model: [says('Olá!')] });
  number.fake.sendFault = GATEWAYS[0].refusal;
  await number.contactSays('Oi');
  Object.assign(number.fake, { sendFault: null, isConnected: false });

  await number.team.change(api.ResendMessageDocument, { id: (await number.messages())[1].id });
  await (await number.chat()).teamSays('Desculpe a demora.');
  number.fake.isConnected = true;
  await number.settled();

  expect(number.texts).toEqual(['Olá!', 'Desculpe a demora.']);
});

it('a message that a ready provider keeps failing on is tried for five minutes, not an hour', async () => {
  const number = await startNumber(GATEWAYS[0], { model: [says('Olá!')] });
  number.fake.sendFault = { status: 500, body: { status: 500, response: { message: 'Erro' } } };
  await number.contactWrites('Oi');
  await expect.poll(async () => (await number.messages())[1]?.deliveryError).toBeTruthy();

  const passTime = `update message_part set gives_up_at = gives_up_at - interval '5 minutes' where channel_id = ?`;
  await sql(passTime, [number.channel.id]);
  await number.settled();

  expect(await number.deliveries()).toEqual(['FAILED']);
});
