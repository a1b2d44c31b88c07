import { SECRET_HEADER } from '../../../../src/channels/provider.js';
import { newMessageId } from '../fake-provider.js';
import { API_KEY, INSTANCE, payloads } from './payloads.js';
import { failure, route } from './routes.js';

export const evolutionDialect = {
  type: 'EVOLUTION',
  config: (url) => ({ baseUrl: url, instance: INSTANCE }),
  credentials: { apiKey: API_KEY },
  route,
  call: ({ url, secret }) => ({ url, headers: { [SECRET_HEADER]: secret } }),
  forgedCall: ({ url }) => ({ url, headers: { [SECRET_HEADER]: 'not-the-secret' } }),
  newId: () => newMessageId(),
  opaqueId: '100000000000001@lid',
  refusal: failure(400, [
    { jid: '5511970000002@s.whatsapp.net', exists: false, number: '5511970000002' },
  ]),
  disconnected: true,
  payloads,
};
