import { z } from 'zod';
import { parseJson } from '../../platform/text/json.js';
import { headerName, headerValue } from '../../platform/outbound/http-fields.js';
import { messageFor } from '../../platform/validation.js';
import { fillText } from '../templates.js';
import { urlTemplate } from '../url-template.js';

const SECRET_HEADERS = ['authorization', 'proxy-authorization', 'cookie'];

const publicHeaderName = headerName.refine(
  (name) => !SECRET_HEADERS.includes(name.toLowerCase()),
  messageFor('SECRET_HEADER_IN_TRIGGER'),
);

const headerTemplate = z
  .string()
  .refine(
    (template) => headerValue.safeParse(fillText(template, () => '')).success,
    messageFor('HEADER_VALUE_INVALID'),
  );

/** Operators paste a body as text as often as they write it as an object. */
const bodyTemplate = z.preprocess(
  (body) => (typeof body === 'string' ? (parseJson(body) ?? body) : body),
  z.union(
    [z.record(z.string(), z.unknown()), z.array(z.unknown())],
    messageFor('BODY_TEMPLATE_INVALID'),
  ),
);

export const webhookConfig = z
  .strictObject({
    method: z
      .string()
      .toUpperCase()
      .pipe(z.enum(['GET', 'POST', 'PUT', 'PATCH', 'DELETE']))
      .default('POST'),
    url: urlTemplate,
    headers: z.record(publicHeaderName, headerTemplate).default({}),
    query: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).optional(),
    body: bodyTemplate.optional(),
    timeoutMs: z.int().min(100).max(60_000).default(10_000),
    readOnly: z.boolean().default(false),
    idempotent: z.boolean().default(false),
  })
  .refine((config) => config.method !== 'GET' || config.body === undefined, {
    path: ['body'],
    error: messageFor('GET_HAS_BODY'),
  });

export type WebhookConfig = z.output<typeof webhookConfig>;

export function isRead({ method, readOnly }: WebhookConfig): boolean {
  return method === 'GET' || readOnly;
}
