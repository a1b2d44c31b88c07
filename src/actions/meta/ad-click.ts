import type { AdReferral } from '../../conversations/ad-referral.js';
import { sendConversion, type Conversion, type MetaAds } from '../../integrations/meta/client.js';
import { VendorError } from '../../integrations/vendor.js';
import type { OutboundHttp } from '../../platform/outbound/http.js';

/** The only names that Meta takes for a conversion inside a WhatsApp chat. */
export const MESSAGING_EVENTS = [
  'AddToCart',
  'CartAbandoned',
  'InitiateCheckout',
  'LeadSubmitted',
  'OrderCanceled',
  'OrderCreated',
  'OrderDelivered',
  'OrderReturned',
  'OrderShipped',
  'Purchase',
  'QualifiedLead',
  'RatingProvided',
  'ReviewProvided',
  'ViewContent',
];

export type AdTie = { tiedToAd: true } | { tiedToAd: false; because: string };

function notTied(because: string): AdTie {
  return { tiedToAd: false, because };
}

/** Sends the conversion as the ad's. When that gives false, nothing has reached Meta. */
export async function tieToAd(
  http: OutboundHttp,
  meta: MetaAds,
  conversion: Conversion,
  { clickId, ...referral }: AdReferral,
): Promise<AdTie> {
  const name = conversion.name === 'Lead' ? 'LeadSubmitted' : conversion.name;
  const businessAccountId = referral.businessAccountId ?? meta.config.businessAccountId;
  if (!clickId) return notTied('The channel gave no click id.');
  if (!businessAccountId) return notTied('The integration has no businessAccountId.');
  if (!MESSAGING_EVENTS.includes(name)) return notTied(`Meta ties no ${name} event to an ad.`);

  try {
    await sendConversion(http, meta, { ...conversion, name }, { clickId, businessAccountId });
    return { tiedToAd: true };
  } catch (error) {
    const isRefusal = error instanceof VendorError && !error.isTransient && !error.mayHaveHappened;
    if (!isRefusal) throw error;
    return notTied(error.message);
  }
}
