import { isIPv6 } from 'node:net';
import type { Config } from '../platform/config.js';

const EVERY_INTERFACE = ['0.0.0.0', '::'];

/** Where a browser finds the console. */
export function consoleUrl({ publicUrl, host, port }: Config): string {
  if (publicUrl !== undefined) return publicUrl;
  if (EVERY_INTERFACE.includes(host)) return `http://localhost:${port}`;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** The token is in the fragment, which a browser sends to no server or proxy. */
export function tokenLink(
  baseUrl: string,
  page: 'welcome' | 'invitation' | 'reset',
  token: string,
): string {
  return `${baseUrl}/${page}#token=${encodeURIComponent(token)}`;
}
