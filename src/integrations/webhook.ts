import { z } from 'zod';
import { headerName, headerValue, httpUrl } from '../platform/outbound/http-fields.js';
import { faultOf } from '../platform/reasons/reasons.js';
import { defineIntegration, type SettingFault } from './integration-kind.js';

/** Narrower than a template's placeholder, since a secret may hold any characters. */
const PLACEHOLDER = /\{\{[\w .-]+\}\}/;

export function placeholderInSecrets(headers: Record<string, string>): SettingFault | null {
  const [name] = Object.entries(headers).find(([, value]) => PLACEHOLDER.test(value)) ?? [];
  if (name === undefined) return null;
  return { field: ['credentials', 'headers', name], ...faultOf('PLACEHOLDER_IN_SECRET', { name }) };
}

export const webhookIntegration = defineIntegration({
  type: 'WEBHOOK',
  config: z.strictObject({ baseUrl: httpUrl.describe('The headers go only to this origin.') }),
  credentials: z.strictObject({ headers: z.record(headerName, headerValue) }),
  faultIn: (_config, { headers }) => placeholderInSecrets(headers),
});
