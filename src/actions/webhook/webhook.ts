import { originOf } from '../../integrations/integration-kind.js';
import { OutboundError } from '../../platform/outbound/http.js';
import { defineAction, failed } from '../action.js';
import { argumentsIn } from '../templates.js';
import { isRead, webhookConfig } from './config.js';
import { buildRequest, secretHeadersOf, UnfitValueError } from './request.js';
import { hideSecrets, resultOfError, resultOfResponse } from './result.js';

export const webhook = defineAction({
  type: 'WEBHOOK',
  subtype: null,
  label: 'Chamar um webhook',
  description: 'Consulta ou altera algo no sistema da empresa. Use quando o contato pedir.',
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
      const secrets = Object.values(secretHeadersOf(call));
      return resultOfResponse({ ...response, text: hideSecrets(response.text, secrets) });
    } catch (error) {
      if (error instanceof UnfitValueError) return failed(error.message);
      if (error instanceof OutboundError) return resultOfError(error);
      throw error;
    }
  },
});
