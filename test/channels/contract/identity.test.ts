import { describe, expect, it } from 'vitest';
import { fullPhone } from '../../../src/channels/chats/identity.js';
import { actingModel } from '../../support/actions.js';
import { Chat } from '../../support/chat.js';
import { held, says } from '../../support/model.js';
import { builtIn } from '../../support/service.js';
import { CUSTOMER, DIALECTS, GATEWAYS, startNumber } from '../../support/whatsapp/number.js';

const WITHOUT_NINTH = { phone: '553188880002' };

const contactIdsOf = async (number) =>
  (await number.team.get('{ contacts { nodes { id } } }')).nodes;

it.each([
  ['553188880002', '+5531988880002'],
  ['5531988880002', '+5531988880002'],
  ['551160000002', '+5511960000002'],
  ['553130000002', '+553130000002'],
  ['5511930000002', '+5511930000002'],
  ['351912345678', '+351912345678'],
])('reads %s as %s', (digits, phone) => {
  expect(fullPhone(digits)).toBe(phone);
});

describe.each(DIALECTS)('on $type', (dialect) => {
  it('a mobile with and without the ninth digit is one contact', async () => {
    const number = await startNumber(dialect, { model: [says('Um.'), says('Dois.')] });

    await number.contactSays('Oi', { party: WITHOUT_NINTH });
    await number.contactSays('De novo', { party: CUSTOMER });

    expect((await number.conversation()).contact.phone).toBe('+5531988880002');
    expect(await contactIdsOf(number)).toHaveLength(1);
    expect(number.fake.sent.map(({ to }) => to)).toEqual([WITHOUT_NINTH.phone, CUSTOMER.phone]);
  });

  it('two people who write at once are kept apart', async () => {
    const model = ({ messages }) => says(`Olá, ${messages.at(-1).content}`);
    const number = await startNumber(dialect, { model });
    const phones = ['5531988880003', '553138880003'];

    await Promise.all(phones.map((phone) => number.contactWrites(phone, { party: { phone } })));
    await number.settled();

    const replies = number.fake.sent.map(({ to, text }) => [to, text]).sort();
    expect(replies).toEqual(phones.map((phone) => [phone, `Olá, ${phone}`]).sort());
  });
});

describe.each(DIALECTS.filter((each) => !each.cannotReachOpaqueId))('on $type', (dialect) => {
  const hidden = { opaqueId: dialect.opaqueId };

  it('a contact known only by an opaque id gets replies, and gains the number when it appears', async () => {
    const number = await startNumber(dialect, { model: () => says('Certo.') });

    await number.contactSays('Oi', { party: hidden });
    expect((await number.conversation()).contact.phone).toBeNull();
    await number.contactSays('Sou eu', { party: { ...hidden, ...CUSTOMER } });
    await number.contactSays('Ainda eu', { party: CUSTOMER });

    expect((await number.conversation()).contact.phone).toBe('+5531988880002');
    expect(number.fake.sent.map(({ to }) => to)).toEqual([
      hidden.opaqueId,
      CUSTOMER.phone,
      CUSTOMER.phone,
    ]);
  });

  it('an opaque id merges with the contact that its number already has', async () => {
    const triggers = [builtIn('CRM', 'UPSERT_CONTACT')];
    const number = await startNumber(dialect, { model: actingModel, triggers });
    const stating = (fields) => JSON.stringify(['upsert_contact', fields]);
    await number.contactSays(stating({ name: 'Pelo número' }), { party: WITHOUT_NINTH });
    await number.contactSays(stating({ name: 'Oculto', email: 'c@example.com' }), {
      party: hidden,
    });
    const [current] = await number.conversations();
    expect(await contactIdsOf(number)).toHaveLength(2);

    await number.contactSays(stating({ company: 'Loja' }), { party: { ...hidden, ...CUSTOMER } });

    const conversations = await number.conversations();
    const [{ id }, ...others] = await contactIdsOf(number);
    const merged = { id, name: 'Pelo número', phone: '+5531988880002', email: 'c@example.com' };
    expect(others).toEqual([]);
    expect(conversations.map(({ contact }) => contact)).toEqual([merged, merged]);
    expect(conversations[0].id).toBe(current.id);
    expect(conversations[0].messages.nodes).toHaveLength(4);
  });

  it('a takeover stops a draft in the conversation that was merged in', async () => {
    const step = held(says('Tarde demais.'));
    const number = await startNumber(dialect, { model: [step] });
    await number.phoneSays('Bom dia');
    await number.contactWrites('Oi', { party: hidden });
    await step.reached;

    await number.phoneSays('Eu respondo.', { ...hidden, ...CUSTOMER });
    await number.takenIn();
    step.release();
    await number.settled();

    expect(number.texts).toEqual([]);
    const statuses = (await number.conversations()).map(({ status }) => status);
    expect(statuses.sort()).toEqual(['TEAM', 'WAITING_TEAM']);
  });

  it('a merge never takes a contact away from the team', async () => {
    const number = await startNumber(dialect, { model: [says('Olá!')] });
    await number.phoneSays('Bom dia');
    await number.contactSays('Oi', { party: hidden });

    await number.contactSays('Sou eu', { party: { ...hidden, ...CUSTOMER } });

    expect(await number.transcript()).toEqual(['TEAM: Bom dia', 'CONTACT: Sou eu']);
  });
});

it.each(DIALECTS.filter((each) => each.cannotReachOpaqueId))(
  'on $type, the team sees that a contact with only an opaque id cannot be answered',
  async (dialect) => {
    const number = await startNumber(dialect, { model: [says('Olá!')] });

    await number.contactSays('Oi', { party: { opaqueId: dialect.opaqueId } });

    expect(number.fake.sent).toEqual([]);
    expect(await number.deliveries()).toEqual(['FAILED']);
    expect(await number.conversation()).toMatchObject({
      tags: ['Mensagem não entregue'],
      contact: { phone: null },
    });
  },
);

it("one person on two of a workspace's numbers is one contact with two conversations", async () => {
  const first = await startNumber(GATEWAYS[0], { model: [says('Um.')] });
  const second = await startNumber(GATEWAYS[1], { team: first.team, model: [says('Dois.')] });

  await Promise.all([first.contactSays('Oi'), second.contactSays('Oi', { party: WITHOUT_NINTH })]);

  expect([first.texts, second.texts]).toEqual([['Um.'], ['Dois.']]);
  expect(await first.conversations()).toHaveLength(2);
  expect(await contactIdsOf(first)).toHaveLength(1);
});

it('a phone that someone only typed attaches nobody to that contact', async () => {
  const number = await startNumber(GATEWAYS[0], { model: [says('Olá!')] });
  await Chat.start(number.team, number.agentId, number.model, {
    contact: { phone: '+5531988880002' },
  });

  await number.contactSays('Oi');

  expect(await contactIdsOf(number)).toHaveLength(2);
});
