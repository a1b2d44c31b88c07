import { z } from 'zod';
import { headerName, headerValue, httpUrl } from '../platform/outbound/http-fields.js';
import { defineIntegration } from './integration-kind.js';

export const webhookIntegration = defineIntegration({
  type: 'WEBHOOK',
  config: z.strictObject({ baseUrl: httpUrl.describe('The headers go only to this origin.') }),
  credentials: z.strictObject({ headers: z.record(headerName, headerValue) }),
});
