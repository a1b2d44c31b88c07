import { z } from 'zod';
import type { OutboundHttp } from '../../platform/outbound/http.js';
import { faultOf } from '../../platform/reasons/reasons.js';
import type { Opened } from '../integration-kind.js';
import { callVendor, jsonBody, urlBelow, VendorError, type VendorResponse } from '../vendor.js';
import type { metaAdsIntegration } from './kind.js';
import type { UserData } from './user-data.js';

const TIMEOUT_MS = 10_000;

const TEMPORARY_FAULTS = [1, 2];
const THROTTLES = [4, 17, 32, 341, 613, 80004];
const BAD_TOKEN = [102, 190];
const BLOCKED = 368;
const BAD_PARAMETER = 100;

const WRONG_CLOCK = "Meta refused the event's time. The server's clock may be wrong.";
const BAD_PARAMETERS = new Map([
  [33, 'The pixel was not found, or the access token has no access to it.'],
  [2804003, WRONG_CLOCK],
  [2804004, WRONG_CLOCK],
  [2804050, 'Meta needs more about the contact, such as an e-mail address or a phone number.'],
]);

const dataset = z.object({ id: z.string().regex(/^\d+$/) });
const receipt = z.object({ events_received: z.number() });
const failure = z.object({
  error: z.object({
    code: z.number(),
    error_subcode: z.number().optional(),
    is_transient: z.boolean().optional(),
  }),
});
type Failure = z.infer<typeof failure>['error'];

export interface Conversion {
  id: string;
  name: string;
  userData: UserData;
  centavos?: number;
  testEventCode?: string;
}

/** The click on an ad that opened a WhatsApp chat. */
export interface AdClick {
  clickId: string;
  businessAccountId: string;
}

export type MetaAds = Opened<typeof metaAdsIntegration>;

/** Only the code classifies an error. Meta's own message is left out, as it may quote the token. */
function errorOf({
  code,
  error_subcode: subcode,
  is_transient: isTransient,
}: Failure): VendorError {
  if (TEMPORARY_FAULTS.includes(code)) {
    return new VendorError(faultOf('META_FAULT'), { isTransient: true });
  }
  if (THROTTLES.includes(code)) {
    return new VendorError(faultOf('META_BUSY'), { isTransient: true });
  }
  if (code === BLOCKED) return new VendorError(faultOf('META_ACCOUNT_BLOCKED'));
  if (BAD_TOKEN.includes(code)) {
    return new VendorError(faultOf('META_TOKEN_INVALID'));
  }
  if (code === 3 || code === 10 || (code >= 200 && code <= 299)) {
    return new VendorError(faultOf('META_PIXEL_DENIED'));
  }
  const known = code === BAD_PARAMETER && BAD_PARAMETERS.get(subcode ?? 0);
  const codes = subcode ? `${code}/${subcode}` : code;
  return new VendorError(known || `Meta refused the event (code ${codes}).`, { isTransient });
}

function checkReceived({ status, json }: VendorResponse): void {
  const refusal = failure.safeParse(json).data;
  if (refusal) throw errorOf(refusal.error);
  if (status !== 200) {
    const isTransient = status === 408 || status === 429;
    throw new VendorError(`Meta refused the event (HTTP ${status}).`, { isTransient });
  }
  const received = receipt.safeParse(json).data?.events_received;
  if (received === undefined) {
    throw new VendorError(faultOf('META_ANSWER_UNREADABLE'), { mayHaveHappened: true });
  }
  if (received === 0) throw new VendorError(faultOf('META_EVENT_NOT_TAKEN'));
}

function post(
  http: OutboundHttp,
  { config, credentials }: MetaAds,
  path: string,
  fields: object,
  isWrite: boolean,
): Promise<VendorResponse> {
  return callVendor(http, {
    method: 'POST',
    url: urlBelow(config.baseUrl, `/${config.apiVersion}/${path}`),
    headers: {},
    // In the body, the token stays out of the logs that keep URLs.
    body: jsonBody({ ...fields, access_token: credentials.accessToken }),
    timeoutMs: TIMEOUT_MS,
    isWrite,
  });
}

/** Events from ads go to the business account's own dataset, which Meta makes when first asked. */
async function datasetOf(http: OutboundHttp, meta: MetaAds, click: AdClick): Promise<string> {
  const path = `${encodeURIComponent(click.businessAccountId)}/dataset`;
  const { json } = await post(http, meta, path, {}, false);
  const found = dataset.safeParse(json).data;
  if (found) return found.id;
  const refusal = failure.safeParse(json).data;
  throw refusal ? errorOf(refusal.error) : new VendorError(faultOf('META_DATASET_MISSING'));
}

function sourceOf(userData: UserData, click: AdClick | undefined): object {
  if (!click) return { action_source: 'chat', user_data: userData };
  return {
    action_source: 'business_messaging',
    messaging_channel: 'whatsapp',
    user_data: { whatsapp_business_account_id: click.businessAccountId, ctwa_clid: click.clickId },
  };
}

/** Resolves once Meta has taken the event, or throws a VendorError. */
export async function sendConversion(
  http: OutboundHttp,
  meta: MetaAds,
  { id, name, userData, centavos, testEventCode = meta.config.testEventCode }: Conversion,
  click?: AdClick,
): Promise<void> {
  const event = {
    event_id: id,
    event_name: name,
    event_time: Math.floor(Date.now() / 1_000),
    ...sourceOf(userData, click),
    custom_data: centavos === undefined ? undefined : { value: centavos / 100, currency: 'BRL' },
  };
  const target = click ? await datasetOf(http, meta, click) : meta.config.pixelId;
  const fields = { data: [event], test_event_code: testEventCode };
  checkReceived(await post(http, meta, `${target}/events`, fields, true));
}
