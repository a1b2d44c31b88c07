import { z } from 'zod';

/** Set by the HTTP client or by Crivo, never by an operator. */
const RESERVED_HEADERS = [
  'connection',
  'content-length',
  'expect',
  'host',
  'idempotency-key',
  'keep-alive',
  'transfer-encoding',
  'upgrade',
];

export const headerName = z
  .string()
  .regex(/^[\w!#$%&'*+.^`|~-]+$/, 'This is not a header name.')
  .refine((name) => !RESERVED_HEADERS.includes(name.toLowerCase()), 'Crivo sets this header.');

export const headerValue = z
  .string()
  .max(8_192)
  .regex(/^[\x20-\x7e]*$/, 'A header holds plain ASCII text on one line.');

function hasNoLogin(url: string): boolean {
  const { username, password } = new URL(url);
  return username === '' && password === '';
}

export const httpUrl = z
  .string()
  .max(4_096)
  .refine((url) => /^https?:\/\/[^/\\]/i.test(url) && URL.canParse(url), {
    error: 'Must be a URL that starts with http:// or https://.',
    abort: true,
  })
  .refine(hasNoLogin, 'Must not hold a user or password. Keep secrets in an integration.');
