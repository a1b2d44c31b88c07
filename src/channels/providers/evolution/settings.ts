import { z } from 'zod';
import { defineIntegration } from '../../../integrations/integration-kind.js';
import { headerValue, httpUrl } from '../../../platform/outbound/http-fields.js';
import type { LineOf } from '../../provider.js';

export const evolutionIntegration = defineIntegration({
  type: 'EVOLUTION',
  config: z.strictObject({
    baseUrl: httpUrl.describe('The address of your Evolution API server.'),
    instance: z
      .string()
      .trim()
      .min(1, 'Must not be empty.')
      .max(255)
      .describe("The instance's name, not its id. Upper and lower case count."),
  }),
  credentials: z.strictObject({
    apiKey: headerValue
      .trim()
      .min(1, 'Must not be empty.')
      .describe("The instance's token, or else the server's global key."),
  }),
});

export type EvolutionLine = LineOf<typeof evolutionIntegration>;
