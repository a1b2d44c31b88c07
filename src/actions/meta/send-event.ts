import { z } from 'zod';
import { contactFields } from '../../conversations/contacts/contact.inputs.js';
import { sendConversion } from '../../integrations/meta/client.js';
import { metaAdsIntegration, testEventCode } from '../../integrations/meta/kind.js';
import { hashedUserData, phoneForms } from '../../integrations/meta/user-data.js';
import { formatReais } from '../../brazil/money.js';
import { numberAsText } from '../../platform/validation.js';
import { failed } from '../action.js';
import { defineBuiltIn } from '../built-in.js';
import { reported } from '../dialect.js';
import { MESSAGING_EVENTS, tieToAd } from './ad-click.js';

const STANDARD_EVENTS = [
  'AddPaymentInfo',
  'AddToCart',
  'CompleteRegistration',
  'Contact',
  'InitiateCheckout',
  'Lead',
  'Purchase',
  'Schedule',
  'Search',
  'StartTrial',
  'SubmitApplication',
  'Subscribe',
  'ViewContent',
];

/** In another case, a standard name would count as a custom event. */
function spelledAsMeta(name: string): string {
  return (
    [...STANDARD_EVENTS, ...MESSAGING_EVENTS].find(
      (each) => each.toLowerCase() === name.toLowerCase(),
    ) ?? name
  );
}

const eventName = z.string().trim().min(1).max(50).transform(spelledAsMeta);

/** With a trigger's own parameters, an amount may come as "149.90" or as "R$ 1.234,56". */
function readAmount(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  const amount = value.replace(/^\s*R\$/i, '').trim();
  if (/^\d+(\.\d\d?)?$/.test(amount)) return Number(amount);
  const isBrazilian = /^(\d+|[1-9]\d{0,2}(\.\d{3})+)(,\d\d?)?$/.test(amount);
  return isBrazilian ? Number(amount.replaceAll('.', '').replace(',', '.')) : value;
}

const reais = z.preprocess(
  readAmount,
  z.number('Must be an amount in reais, such as 149.90.').min(0).max(100_000_000),
);

const phone = z.preprocess(
  numberAsText,
  z.string().refine((text) => phoneForms(text).length > 0, 'Must be a phone with its area code.'),
);

/** It honours no key: Meta's pages disagree on whether two server events with one id count once. */
export const sendEvent = defineBuiltIn({
  type: 'META_ADS',
  subtype: 'SEND_EVENT',
  label: 'Enviar conversão para a Meta',
  description:
    'Informa uma conversão aos anúncios da Meta. Use quando o contato deixar seus dados (Lead), agendar (Schedule) ou comprar (Purchase), uma vez por conversão. Não comente isso com o contato.',
  effect: 'WRITE',
  integration: metaAdsIntegration,
  config: z.strictObject({
    eventName: eventName.optional().describe('Fixes the event, whatever the model says.'),
    testEventCode: testEventCode.optional(),
  }),
  input: z.object({
    eventName: eventName.optional().describe('Lead (default), Schedule, Purchase or Contact.'),
    value: reais.optional().describe('The amount in reais. A Purchase needs it.'),
    name: contactFields.shape.name.describe("The contact's full name."),
    email: z.string().trim().pipe(z.email()).optional().describe("The contact's e-mail address."),
    phone: phone.optional().describe("The contact's phone, with the area code."),
  }),
  usualNames: { eventName: ['evento', 'nome_evento'], value: ['valor'] },

  async run(
    { config, input, surroundings, conversation, integration, idempotencyKey },
    { http, conversations },
  ) {
    const name = input.eventName ?? 'Lead';
    const centavos = input.value === undefined ? undefined : Math.round(input.value * 100);
    if (name === 'Purchase' && centavos === undefined) {
      return failed('A Purchase needs its value in reais. Call again with the value.');
    }

    const { contact } = surroundings;
    const { verifiedPhone } = conversation;
    const userData = hashedUserData({
      id: contact.id,
      name: input.name ?? contact.name,
      email: input.email ?? contact.email,
      phone: input.phone ?? verifiedPhone ?? contact.phone,
    });
    if (!userData.em && !userData.ph && !userData.external_id) {
      return failed("Nothing identifies the person. Give the person's e-mail address or phone.");
    }

    const { testEventCode } = config;
    const conversion = { id: idempotencyKey, name, userData, centavos, testEventCode };
    const referral = (await conversations.load(conversation.id))?.adReferral;
    const tie = referral ? await tieToAd(http, integration, conversion, referral) : null;
    if (!tie?.tiedToAd) await sendConversion(http, integration, conversion);
    return reported({
      sent: name,
      value: centavos === undefined ? null : formatReais(centavos),
      ...tie,
    });
  },
});
