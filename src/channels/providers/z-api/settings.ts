import { z } from 'zod';
import { defineIntegration } from '../../../integrations/integration-kind.js';
import { headerValue, httpUrl } from '../../../platform/outbound/http-fields.js';
import { messageFor } from '../../../platform/validation.js';
import type { LineOf } from '../../provider.js';

/** Both go into the path of every call, so a pasted URL is caught here. */
const pathPart = z
  .string()
  .trim()
  .regex(/^[\w-]{1,200}$/, messageFor('Z_API_VALUE_INVALID'));

export const zApiSettings = defineIntegration({
  type: 'Z_API',
  config: z.strictObject({
    baseUrl: httpUrl.default('https://api.z-api.io').describe("Z-API's address, with no path."),
    instanceId: pathPart.describe("The instance's id in Z-API's panel."),
  }),
  credentials: z.strictObject({
    instanceToken: pathPart.describe("The instance's token in Z-API's panel."),
    clientToken: headerValue
      .trim()
      .min(1, 'Must not be empty.')
      .optional()
      .describe("The account's security token. Needed once the account has turned it on."),
  }),
});

export type ZApiLine = LineOf<typeof zApiSettings>;
