import { originOf } from '../../integrations/integration-types.js';
import { OutboundError } from '../../platform/outbound/http.js';
import { defineAction, failed } from '../action.js';
import { argumentsIn } from '../templates.js';
import { isRead, webhookConfig } from './config.js';
import { buildRequest, UnfitValueError } from './request.js';
import { hideSecrets, resultOfError, resultOfResponse } from './result.js';

export const webhook = defineAction({
  type: 'WEBHOOK',
  subtype: null,
  config: webhookConfig,

  /** A webhook's inputs are the placeholders in its config. */
  inputs({ url, headers, query, body }) {
    const names = argumentsIn([url, headers, query, body]);
    const properties = Object.fromEntries(names.map((name) => [name, { type: 'string' }]));
    return { type: 'object', properties, required: names };
  },

  effect: (config) => (isRead(config) ? 'READ' : 'WRITE'),
  honoursKey: (config) => config.idempotent,

  integration: {
    type: 'WEBHOOK',
    isRequired: false,
    objection: ({ url }, { baseUrl }) =>
      originOf(url) === originOf(baseUrl) ? null : `Its headers go only to ${originOf(baseUrl)}.`,
  },

  async run(call, { http }) {
    try {
      const response = await http.send(buildRequest(call));
      const secrets = Object.values(call.integration?.credentials.headers ?? {});
      return resultOfResponse({ ...response, text: hideSecrets(response.text, secrets) });
    } catch (error) {
      if (error instanceof UnfitValueError) return failed(error.message);
      if (error instanceof OutboundError) return resultOfError(error);
      throw error;
    }
  },
});
