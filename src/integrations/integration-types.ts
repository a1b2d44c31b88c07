import { z } from 'zod';
import { defineEnum } from '../platform/graphql/decorators.js';
import { headerName, headerValue, httpUrl } from '../platform/outbound/http-fields.js';

export const IntegrationType = defineEnum('IntegrationType', 'The service behind an integration.', {
  WEBHOOK: 'Secret headers for one host. `config`: `baseUrl`. `credentials`: `headers`.',
});
export type IntegrationType = keyof typeof IntegrationType;

interface IntegrationShape {
  /** Readable settings. `baseUrl` is the only place that the credentials are sent to. */
  config: z.ZodType<{ baseUrl: string }>;
  credentials: z.ZodType<object>;
}

export const INTEGRATION_SHAPES = {
  WEBHOOK: {
    config: z.strictObject({ baseUrl: httpUrl }),
    credentials: z.strictObject({ headers: z.record(headerName, headerValue) }),
  },
} satisfies Record<IntegrationType, IntegrationShape>;

/** An integration with its credentials decrypted, as an action receives it. */
export interface OpenIntegration<Type extends IntegrationType = IntegrationType> {
  config: z.output<(typeof INTEGRATION_SHAPES)[Type]['config']>;
  credentials: z.output<(typeof INTEGRATION_SHAPES)[Type]['credentials']>;
}

export function originOf(url: string): string {
  return new URL(url).origin;
}
