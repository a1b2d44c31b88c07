import { z } from 'zod';
import { messageFor } from '../validation.js';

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
  .regex(/^[\w!#$%&'*+.^`|~-]+$/, messageFor('HEADER_NAME_INVALID'))
  .refine((name) => !RESERVED_HEADERS.includes(name.toLowerCase()), messageFor('HEADER_RESERVED'));

export const headerValue = z
  .string()
  .max(8_192)
  .regex(/^[\x20-\x7e]*$/, messageFor('HEADER_VALUE_INVALID'));

function hasNoLogin(url: string): boolean {
  const { username, password } = new URL(url);
  return username === '' && password === '';
}

export const httpUrl = z
  .string()
  .max(4_096)
  .refine((url) => /^https?:\/\/[^/\\]/i.test(url) && URL.canParse(url), {
    error: messageFor('URL_INVALID'),
    abort: true,
  })
  .refine(hasNoLogin, messageFor('URL_HAS_LOGIN'));
