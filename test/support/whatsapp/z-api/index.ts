import { newMessageId } from '../fake-provider.js';
import { CLIENT_TOKEN, INSTANCE_ID, INSTANCE_TOKEN } from './account.js';
import { payloads } from './payloads.js';
import { refuse, route } from './routes.js';

export const zApiDialect = {
  type: 'Z_API',
  config: (url) => ({ baseUrl: url, instanceId: INSTANCE_ID }),
  credentials: { instanceToken: INSTANCE_TOKEN, clientToken: CLIENT_TOKEN },
  route,
  call: ({ url, secret }) => ({ url: `${url}/${secret}`, headers: {} }),
  forgedCall: ({ url }) => ({ url: `${url}/not-the-secret`, headers: {} }),
  newId: newMessageId,
  opaqueId: '120000000000002@lid',
  refusal: refuse('Invalid phone'),
  disconnected: true,
  payloads,
};
