import { z } from 'zod';
import { defineIntegration } from '../../../integrations/integration-kind.js';
import { headerValue, httpUrl } from '../../../platform/outbound/http-fields.js';
import { messageFor } from '../../../platform/validation.js';
import type { LineOf } from '../../provider.js';

const secret = headerValue.trim().min(1, 'Must not be empty.');

export const myZapSettings = defineIntegration({
  type: 'MY_ZAP',
  config: z.strictObject({
    baseUrl: httpUrl.describe('The MyZap server, such as https://myzap.example.com.'),
    session: z
      .string()
      .regex(/^[\w-]+$/, messageFor('SESSION_NAME_INVALID'))
      .describe("The session's name."),
  }),
  credentials: z.strictObject({
    apiToken: secret.describe("The server's API token."),
    sessionKey: secret.describe('The key that the session was started with, or is to be.'),
  }),
});

export type MyZapLine = LineOf<typeof myZapSettings>;
