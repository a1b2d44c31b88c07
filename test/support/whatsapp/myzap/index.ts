import { API_TOKEN, newId, SESSION, SESSION_KEY } from './account.js';
import { payloads } from './payloads.js';
import { NOT_ON_WHATSAPP, route } from './routes.js';

const HEADERS = { 'user-agent': 'MYZAP-API', queue: 'messages' };

/**
 * MyZap 3 and its forks by verbeux-ai (V) and JZ-TECH-SYS (J). It has the routes and the checks of
 * all three, unless `fake.build` is 'v3', 'V' or 'J'.
 */
export const myZapDialect = {
  type: 'MY_ZAP',
  config: (url) => ({ baseUrl: url, session: SESSION }),
  credentials: { apiToken: API_TOKEN, sessionKey: SESSION_KEY },
  route,
  call: ({ url, secret }) => ({ url: `${url}/${secret}`, headers: HEADERS }),
  forgedCall: ({ url }) => ({ url: `${url}/not-the-secret`, headers: HEADERS }),
  newId,
  opaqueId: '123456789012345@lid',
  refusal: NOT_ON_WHATSAPP,
  disconnected: true,
  tellsNoAlias: true,
  cannotReachOpaqueId: true,
  payloads,
};
