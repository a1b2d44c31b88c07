import { addIntegration } from '../actions.js';
import { startService } from '../service.js';

export const META_TOKEN = 'EAAtokenDeExemplo';
export const PIXEL_ID = '100200300400500';
export const BUSINESS_ACCOUNT_ID = '900100200300400';
const DATASET_ID = '600700800900100';

const HASHED_KEYS = ['em', 'ph', 'fn', 'ln', 'db', 'ge', 'ct', 'st', 'zp', 'country'];
const TOO_BROAD = [
  ['ct', 'country', 'st', 'zp', 'ge', 'client_user_agent'],
  ['db', 'client_user_agent'],
  ['fn', 'ge'],
  ['ln', 'ge'],
];
/** Those that need no further fields. */
const SOURCES = ['chat', 'email', 'phone_call', 'physical_store', 'system_generated', 'other'];

export function metaError(code, error_subcode?, message = 'Invalid parameter') {
  return { status: 400, body: { error: { message, type: 'OAuthException', code, error_subcode } } };
}

function messagingRefusalOf({ event_name, action_source, messaging_channel, user_data }) {
  if (action_source !== 'business_messaging' || messaging_channel !== 'whatsapp') {
    return metaError(100);
  }
  if (!['Purchase', 'LeadSubmitted'].includes(event_name)) return metaError(100, 2804066);
  if (!user_data.ctwa_clid) return metaError(100, 2804071);
  const isLinked = user_data.whatsapp_business_account_id === BUSINESS_ACCOUNT_ID;
  return isLinked ? null : metaError(100, 2804131);
}

function refusalOf({ event_name, event_time, action_source, user_data = {}, custom_data }) {
  if (!event_name || !Number.isInteger(event_time) || !SOURCES.includes(action_source)) {
    return metaError(100);
  }
  const age = Date.now() / 1000 - event_time;
  if (age > 7 * 86_400) return metaError(100, 2804003);
  if (age < 0) return metaError(100, 2804004);

  const hashes = HASHED_KEYS.flatMap((key) => user_data[key] ?? []);
  if (!hashes.every((hash) => /^[0-9a-f]{64}$/.test(hash))) return metaError(100);
  const keys = Object.keys(user_data);
  if (TOO_BROAD.some((set) => keys.every((key) => set.includes(key)))) {
    return metaError(100, 2804050);
  }
  const hasAmount = typeof custom_data?.value === 'number' && custom_data.currency;
  return event_name === 'Purchase' && !hasAmount ? metaError(100) : null;
}

/**
 * The Conversions API for one pixel and one business account. `events` holds what it took, with no deduplication. What is
 * pushed to `answers` replaces the next answers.
 */
export async function startMeta() {
  const events = [];
  const answers = [];
  const { url, requests } = await startService(({ method, url, body }) => {
    if (answers.length > 0) return answers.shift();
    const token = body?.access_token;
    if (token !== META_TOKEN) return metaError(190, undefined, `Malformed access token ${token}`);
    const path = method === 'POST' && /^\/v\d+\.\d\/(.*)$/.exec(url)?.[1];
    if (path === `${BUSINESS_ACCOUNT_ID}/dataset`) return { body: { id: DATASET_ID } };
    const isMessaging = path === `${DATASET_ID}/events`;
    if (!isMessaging && path !== `${PIXEL_ID}/events`) return metaError(100, 33);
    if (!Array.isArray(body.data) || body.data.length > 1000) return metaError(100);

    const refusal = body.data.map(isMessaging ? messagingRefusalOf : refusalOf).find(Boolean);
    if (refusal) return refusal;
    events.push(...body.data);
    return { body: { events_received: body.data.length, messages: [], fbtrace_id: 'Ax01' } };
  });

  const config = { baseUrl: url, pixelId: PIXEL_ID };
  const connect = (team, overrides = {}, accessToken = META_TOKEN) =>
    addIntegration(team, 'META_ADS', { ...config, ...overrides }, { accessToken });
  return { config, requests, events, answers, connect };
}
