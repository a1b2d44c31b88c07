import { z } from 'zod';
import { headerValue, httpUrl } from '../../platform/outbound/http-fields.js';
import { faultOf } from '../../platform/reasons/reasons.js';
import { defineIntegration } from '../integration-kind.js';
import { FeegowClient } from './client.js';
import { ENDPOINTS } from './endpoints.js';

export const feegowIntegration = defineIntegration({
  type: 'FEEGOW',
  config: z.strictObject({
    baseUrl: httpUrl.default('https://api.feegow.com/v1/api').describe("Feegow's API."),
    acceptsCpfAlone: z
      .boolean()
      .default(false)
      .describe('Lets a CPF identify a patient with no birth date. Anyone who knows it gets in.'),
  }),
  credentials: z.strictObject({
    token: headerValue
      .trim()
      .min(1, 'Must not be empty.')
      .describe("The API token that the licence's master user issues in Feegow."),
  }),

  async test(integration, http) {
    const units = await new FeegowClient(http, integration).call(ENDPOINTS.units);
    if (units.length === 0) return faultOf('FEEGOW_CONNECTED_WITHOUT_UNITS');
    return faultOf('FEEGOW_CONNECTED', { units: units.flatMap(({ name }) => name ?? []) });
  },
});
