import { z } from 'zod';
import { invalid } from '../../platform/errors.js';
import { headerName, headerValue, httpUrl } from '../../platform/outbound/http-fields.js';
import { faultOf } from '../../platform/reasons/reasons.js';
import { messageFor } from '../../platform/validation.js';
import { defineIntegration, type IntegrationConfig } from '../integration-kind.js';
import { placeholderInSecrets } from '../webhook.js';
import { HIDDEN_MARK, shownAddress } from './address.js';
import { listTools } from './client.js';
import type { Credentials } from './server.js';

const PROTOCOL_HEADER = /^(mcp-.*|last-event-id|accept|content-type)$/i;

const ownHeaderName = headerName.refine(
  (name) => !PROTOCOL_HEADER.test(name),
  messageFor('HEADER_RESERVED'),
);

/** People paste a token with the word that goes before it. */
const bearerToken = z
  .string()
  .trim()
  .overwrite((token) => token.replace(/^bearer\s+/i, ''))
  .max(8_000)
  .regex(/^[\x21-\x7e]+$/, messageFor('PROVIDER_KEY_INVALID'));

export const mcpIntegration = defineIntegration<IntegrationConfig, Credentials>({
  type: 'MCP',
  config: z.strictObject({
    baseUrl: httpUrl.describe(
      "The server's Streamable HTTP endpoint, which often ends in /mcp. An unusual path, or a query, is encrypted and shown as `…`.",
    ),
  }),
  credentials: z.strictObject({
    bearerToken: bearerToken.optional().describe('Sent in the Authorization header.'),
    headers: z.record(ownHeaderName, headerValue).optional(),
  }),

  toStore({ baseUrl }, given, stored) {
    const address = baseUrl.includes(HIDDEN_MARK) ? stored?.address : baseUrl;
    if (address === undefined || ![address, shownAddress(address)].includes(baseUrl)) {
      throw invalid(['input', 'config', 'baseUrl'], 'MCP_ADDRESS_INCOMPLETE');
    }
    const shown = shownAddress(address);
    return {
      config: { baseUrl: shown },
      credentials: { ...given, address: shown === address ? undefined : address },
    };
  },

  faultIn(_config, { bearerToken: token, headers = {} }) {
    const rival = Object.keys(headers).find((name) => name.toLowerCase() === 'authorization');
    if (token === undefined || rival === undefined) return placeholderInSecrets(headers);
    return { field: ['credentials', 'headers', rival], ...faultOf('MCP_TWO_AUTHORIZATIONS') };
  },

  async test(integration, http) {
    const { tools } = await listTools(http, integration);
    return faultOf('MCP_CONNECTED', { count: tools.length });
  },
});
