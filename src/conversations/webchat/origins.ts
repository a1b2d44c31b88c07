import { z } from 'zod';
import { messageFor } from '../../platform/validation.js';

const HAS_SCHEME = /^[a-z][a-z\d+.-]*:\/\//i;
const IS_LOCAL = /^(localhost|127\.0\.0\.1|\[::1\])([:/]|$)/i;
const HOST = /^((\*\.)?[\w-]+(\.[\w-]+)*|\[[\da-f:]+\])$/;
/** The commonest shapes of a suffix that anyone can register under: `*.com` and `*.com.br`. */
const EVERYONES_DOMAIN = /^\*\.([^.]+|[^.]{2,3}\.br|(com?|net|org)\.[a-z]{2})$/;

function parseSite(address: string): URL | null {
  if (!URL.canParse(address)) return null;
  const url = new URL(address);
  const isWeb = url.protocol === 'https:' || url.protocol === 'http:';
  return isWeb && url.username === '' && url.password === '' ? url : null;
}

function withScheme(typed: string): string {
  if (HAS_SCHEME.test(typed)) return typed;
  return `${IS_LOCAL.test(typed) ? 'http' : 'https'}://${typed}`;
}

/** Takes a site as a person types or pastes it, and gives it as a browser sends it in `Origin`. */
export const allowedOrigin = z
  .string()
  .trim()
  .max(2_000)
  .transform((typed, context) => {
    const url = parseSite(withScheme(typed));
    if (!url || !HOST.test(url.hostname)) {
      context.addIssue(messageFor('ORIGIN_INVALID'));
      return z.NEVER;
    }
    if (EVERYONES_DOMAIN.test(url.hostname)) {
      context.addIssue(messageFor('ORIGIN_TOO_WIDE'));
      return z.NEVER;
    }
    return url.origin;
  });

function matches(allowed: URL, page: URL): boolean {
  if (allowed.protocol !== page.protocol || allowed.port !== page.port) return false;
  return allowed.hostname.startsWith('*.')
    ? page.hostname.endsWith(allowed.hostname.slice(1))
    : page.hostname === allowed.hostname;
}

export function isAllowedOrigin(allowedOrigins: string[], origin: string): boolean {
  const page = parseSite(origin);
  return page !== null && allowedOrigins.some((allowed) => matches(new URL(allowed), page));
}
