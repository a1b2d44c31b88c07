import { expect, it } from 'vitest';
import { calls, says } from '../support/model.js';
import { builtIn } from '../support/service.js';
import { cloudDialect } from '../support/whatsapp/cloud/index.js';
import { startNumber } from '../support/whatsapp/number.js';

const { receipt } = cloudDialect.payloads;
const PHOTO = 'https://files.example/foto.jpg';

/** Has Meta accept the first send, and then fail it with this code. */
function failFirstLater(number, code) {
  const usual = number.fake.afterAnswer;
  number.fake.afterAnswer = async (sent) => {
    number.fake.afterAnswer = usual;
    // By then, a next message that did not wait for this receipt would be on its way.
    await expect.poll(async () => (await number.deliveries())[0]).toBe('SENT');
    await number.post(receipt(sent, 'FAILED', code));
    await number.post(receipt(sent, 'SENT'));
  };
}

it('a file that Meta refuses afterwards goes as a link, and still before the text', async () => {
  const number = await startNumber(cloudDialect, {
    triggers: [builtIn('NATIVE', 'SEND_MEDIA')],
    model: [calls('send_media', { url: PHOTO }), says('Gostou?')],
  });
  failFirstLater(number, 131053);

  await number.contactSays('Oi');

  expect(number.fake.sent).toMatchObject([{ kind: 'image' }, { text: PHOTO }, { text: 'Gostou?' }]);
  expect(await number.deliveries()).toEqual(['SENT', 'SENT']);
});

it('a message that Meta throttles afterwards is sent again', async () => {
  const number = await startNumber(cloudDialect, { model: [says('Olá!')] });
  failFirstLater(number, 131056);

  await number.contactWrites('Oi');

  await expect.poll(() => number.texts).toEqual(['Olá!', 'Olá!']);
  await number.settled();
  expect(await number.deliveries()).toEqual(['SENT']);
});

it("a late failure does not bring the agent's message back after a takeover", async () => {
  const number = await startNumber(cloudDialect, { model: [says('Olá!')] });
  await number.contactSays('Oi');
  await number.phoneSays('Deixa comigo.');

  await number.post(receipt(number.fake.sent[0], 'FAILED', 131056));
  await number.settled();

  expect([number.texts, await number.deliveries()]).toEqual([['Olá!'], ['FAILED']]);
});

it.each(['hang up', { status: 503, body: '' }])(
  'a receipt settles a send whose answer was %j',
  async (answer) => {
    const number = await startNumber(cloudDialect, { model: [says('Olá!')] });
    number.fake.afterSend = async (sent) => {
      await number.post(receipt(sent, 'DELIVERED'));
      return answer;
    };

    await number.contactSays('Oi');

    expect([number.texts, await number.deliveries()]).toEqual([['Olá!'], ['DELIVERED']]);
    expect((await number.conversation()).tags).toEqual([]);
  },
);
