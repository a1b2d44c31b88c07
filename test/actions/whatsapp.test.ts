import { describe, expect, it } from 'vitest';
import { actingModel, callIn, startActingChat } from '../support/actions.js';
import { BUSINESS_ACCOUNT_ID, metaError, startMeta } from '../support/meta/server.js';
import { calls, dialogueOf, says, toolResultsOf } from '../support/model.js';
import { builtIn } from '../support/service.js';
import { cloudDialect } from '../support/whatsapp/cloud/index.js';
import { FakeProvider } from '../support/whatsapp/fake-provider.js';
import {
  addProvider,
  CUSTOMER,
  DIALECTS,
  GATEWAYS,
  startNumber,
} from '../support/whatsapp/number.js';

/** Has the model make one call, and gives what it was told. */
async function callOn(number, name, args = {}, options?) {
  await number.contactSays(JSON.stringify([name, args]), options);
  return toolResultsOf(number.model.requests.at(-1)).at(-1);
}

const labelsOn = (fake) => [...(fake.chatLabels.get(CUSTOMER.phone) ?? [])];

describe.each(GATEWAYS)('$type', (dialect) => {
  const triggers = ['SET_TAG', 'REMOVE_TAG', 'RESET_SESSION'].map((subtype) =>
    builtIn(dialect.type, subtype),
  );

  it('labels the chat at the provider and here, however the model spells the name', async () => {
    const number = await startNumber(dialect, { triggers, model: actingModel });
    number.fake.labels = [{ id: '7', name: 'Orçamento' }];

    await callOn(number, 'set_tag', { tag: 'orcamento' });
    expect([labelsOn(number.fake), (await number.conversation()).tags]).toEqual([
      ['7'],
      ['Orçamento'],
    ]);

    await callOn(number, 'remove_tag', { tag: 'ORÇAMENTO' });
    expect([labelsOn(number.fake), (await number.conversation()).tags]).toEqual([[], []]);
  });

  it('makes a missing label where it can, and otherwise names those that exist', async () => {
    const number = await startNumber(dialect, { triggers, model: actingModel });
    number.fake.labels = [{ id: '7', name: 'Orçamento' }];

    const told = await callOn(number, 'set_tag', { tag: 'Urgente' });

    const canCreate = dialect.type !== 'EVOLUTION';
    expect(told).toContain(canCreate ? '"added":"Urgente"' : 'There are: Orçamento.');
    expect(labelsOn(number.fake)).toHaveLength(canCreate ? 1 : 0);
    expect((await number.conversation()).tags).toEqual(canCreate ? ['Urgente'] : []);
  });

  it('labels an API conversation at the provider only by a verified phone', async () => {
    const fake = await FakeProvider.start(dialect);
    fake.labels = [{ id: '7', name: '\u200eVIP' }];
    const phone = `+${CUSTOMER.phone}`;
    const typed = await startActingChat({ triggers, conversation: { contact: { phone } } });
    await addProvider(typed.team, fake);

    expect(await callIn(typed, 'set_tag', { tag: 'VIP' })).toEqual({
      added: 'VIP',
      onWhatsApp: false,
    });
    expect([fake.requests, (await typed.state()).tags]).toEqual([[], ['VIP']]);
    expect(await callIn(typed, 'set_tag', { tag: 'atendimento humano' })).toContain('Only Crivo');

    await callIn(await typed.another({ verifiedPhone: phone }), 'set_tag', { tag: 'VIP' });
    expect(labelsOn(fake)).toEqual(['7']);
  });

  it("clears the agent's memory, and leaves the messages and the number alone", async () => {
    const model = [says('Anotado.'), calls('reset_session'), says('Recomeçamos.'), says('Olá!')];
    const number = await startNumber(dialect, { triggers, model });

    for (const text of ['Quero o azul', 'Recomece', 'Oi']) await number.contactSays(text);

    expect(dialogueOf(number.model.requests[3])).toEqual(['assistant: Recomeçamos.', 'user: Oi']);
    expect(await number.messages()).toHaveLength(6);
    expect(number.fake.requests.map(({ url }) => url).join()).not.toMatch(
      /restart|logout|disconnect|delete/i,
    );
  });
});

describe('a contact who came from an ad', () => {
  const referral = {
    sourceId: '120200',
    sourceUrl: 'https://fb.example/ad',
    headline: 'Promoção',
    clickId: 'ARAclick',
  };

  async function startFromAd(dialect, config?) {
    const meta = await startMeta();
    const number = await startNumber(dialect, {
      triggers: [builtIn('META_ADS', 'SEND_EVENT')],
      model: actingModel,
    });
    await meta.connect(number.team, config);
    return { meta, number, send: (args) => callOn(number, 'send_event', args, { referral }) };
  }

  it.each(DIALECTS)(
    'shows the ad to the team on $type, and ties a lead to its click',
    async (dialect) => {
      const config = dialect === cloudDialect ? {} : { businessAccountId: BUSINESS_ACCOUNT_ID };
      const { meta, number, send } = await startFromAd(dialect, config);

      await send({});
      await callOn(number, 'send_event', { eventName: 'purchase', value: 10 });

      const { sourceUrl, headline } = referral;
      expect((await number.conversation()).adReferral).toEqual({ sourceUrl, headline });
      const tied = { action_source: 'business_messaging', user_data: { ctwa_clid: 'ARAclick' } };
      expect(meta.events).toMatchObject(
        // MyZap passes on no click id.
        dialect.type === 'MY_ZAP'
          ? [{ action_source: 'chat' }, { action_source: 'chat' }]
          : [
              { ...tied, event_name: 'LeadSubmitted' },
              { ...tied, event_name: 'Purchase', custom_data: { value: 10 } },
            ],
      );
    },
  );

  it.each(['Schedule', 'AddToCart'])(
    'still counts a %s, which Meta will not tie to an ad',
    async (eventName) => {
      const { meta, send } = await startFromAd(cloudDialect);

      expect(JSON.parse(await send({ eventName }))).toMatchObject({
        sent: eventName,
        tiedToAd: false,
      });
      expect(meta.events).toMatchObject([{ event_name: eventName, action_source: 'chat' }]);
    },
  );

  it('is not counted a second way when the first may have arrived', async () => {
    const { meta, send } = await startFromAd(cloudDialect);
    meta.answers.push({ body: { id: '1' } }, 'hang up', metaError(100));

    expect(await send({})).toMatch(/^Unconfirmed/);
    expect(meta.requests).toHaveLength(2);
  });
});
