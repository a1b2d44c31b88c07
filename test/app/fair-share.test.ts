/** What hangs is released only after the others have been served. */
import { describe, expect, it } from 'vitest';
import { startChat } from '../support/chat.js';
import { calls, hears, held, says, voiceNote } from '../support/model.js';
import { sql } from '../support/server.js';
import { bookingTrigger, startService } from '../support/service.js';
import { evolutionDialect } from '../support/whatsapp/evolution/index.js';
import { startNumber } from '../support/whatsapp/number.js';

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, n) => make(n)));

describe('while gateways hang on 24 downloads each', () => {
  async function startHungNumber(options = {}) {
    const hang = held();
    const route = async (request, fake) => {
      if (request.url.includes('getBase64')) await hang();
      return evolutionDialect.route(request, fake);
    };
    const model = () => says('Ok.');
    const number = await startNumber({ ...evolutionDialect, route }, { model, ...options });
    await times(24, () => number.contactWrites(voiceNote(hears('Oi'))));
    await number.takenIn();
    await hang.reached;
    return { number, hang };
  }

  it("another workspace's audio is answered, and so is another channel's", async () => {
    const first = await startHungNumber();
    const hung = [first, await startHungNumber(), await startHungNumber()];

    for (const team of [undefined, first.number.team]) {
      const other = await startNumber(evolutionDialect, { team, model: [says('Marcado.')] });
      await other.contactSays(voiceNote(hears('Quero marcar')));
      expect(other.texts).toEqual(['Marcado.']);
    }

    for (const { number, hang } of hung) {
      hang.release();
      await number.settled();
      const fetched = (await number.messages()).filter(({ content }) => content?.isTranscribed);
      expect(fetched).toHaveLength(24);
    }
  });
});

describe('while 60 background webhooks hang', () => {
  function startBooking(service, team?) {
    const trigger = bookingTrigger(service, { timeoutMs: 60_000 }, { interpretResponse: false });
    const model = ({ messages }) =>
      messages.some(({ role }) => role === 'tool') ? says('Ok.') : calls('agendar', { hora: '9h' });
    return startChat({ team, triggers: [trigger], model });
  }
  const succeeded = (chat) =>
    expect.poll(() => chat.runs()).toMatchObject([{ status: 'SUCCEEDED' }]);

  it("another workspace's webhook is called, and so is another host", async () => {
    const hang = held({ status: 200 });
    const service = await startService(hang);
    const first = await startBooking(service);
    const chats = await times(60, () => first.another());
    await Promise.all(chats.map((chat) => chat.contactSays('Marque')));
    await expect.poll(() => service.requests.length).toBe(50);

    for (const team of [undefined, first.team]) {
      const other = await startBooking(await startService(), team);
      await other.contactSays('Marque');
      await succeeded(other);
    }

    // A run that hangs is still its worker's, since its lease is renewed.
    const leases = `select run.id, due_at from trigger_run run join conversation c on c.id = conversation_id
      where c.agent_id = ? and run.status = 'RUNNING'`;
    const [earlier] = await sql(leases, [first.agentId]);
    await expect.poll(() => sql(leases, [first.agentId])).not.toContainEqual(earlier);
    expect(await sql(leases, [first.agentId])).toHaveLength(50);
    expect(service.requests).toHaveLength(50);
    hang.release();
    for (const chat of chats) await succeeded(chat);
    expect(service.requests).toHaveLength(60);
  });
});

it('one workspace has 200 turns at once', async () => {
  const hang = held(says('Olá!'));
  const first = await startChat({ model: hang });
  const chats = await times(200, () => first.another());

  const replies = Promise.all(chats.map((chat) => chat.contactSays('Oi')));
  await expect.poll(() => first.model.requests.length).toBe(200);
  hang.release();

  expect(await replies).toEqual(Array(200).fill(['Olá!']));
});
