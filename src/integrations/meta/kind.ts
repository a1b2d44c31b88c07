import { z } from 'zod';
import { httpUrl } from '../../platform/outbound/http-fields.js';
import { messageFor } from '../../platform/validation.js';
import { defineIntegration } from '../integration-kind.js';

export const testEventCode = z
  .string()
  .regex(/^\w{1,64}$/, messageFor('TEST_EVENT_CODE_INVALID'))
  .describe("Shows the events in Events Manager's test view. They still count.");

const metaId = z.string().regex(/^\d{1,32}$/, messageFor('DIGITS_ONLY'));

/** It has no connection test: the Conversions API only takes events, and test events count too. */
export const metaAdsIntegration = defineIntegration({
  type: 'META_ADS',
  config: z.strictObject({
    baseUrl: httpUrl.default('https://graph.facebook.com'),
    apiVersion: z
      .string()
      .regex(/^v\d{1,3}\.\d$/, messageFor('API_VERSION_INVALID', { example: 'v26.0' }))
      .default('v26.0'),
    pixelId: metaId.describe('The id of the pixel or dataset.'),
    businessAccountId: metaId
      .optional()
      .describe(
        'The WhatsApp Business Account that ads lead to. The Cloud API tells it by itself.',
      ),
    testEventCode: testEventCode.optional(),
  }),
  credentials: z.strictObject({ accessToken: z.string().trim().min(1).max(4_096) }),
});
