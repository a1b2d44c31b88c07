/** Node 20's own decoder loses the euro sign, dashes and curly quotes of windows-1252. */
import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import { parseMIMEType } from 'undici';

/** UTF-8 where the header declares no charset that exists. */
export function charsetOf(contentType: string): string {
  const type = parseMIMEType(contentType);
  const label = type === 'failure' ? undefined : type.parameters.get('charset');
  return normalizeEncoding(label ?? '') ?? 'utf-8';
}

/** A byte-order mark counts before the header, as in a browser. */
export function decodeBody(bytes: Buffer, contentType: string): string {
  return legacyHookDecode(bytes, charsetOf(contentType));
}
