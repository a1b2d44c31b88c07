/** Node 20's own decoder loses the euro sign, dashes and curly quotes of windows-1252. */
import { legacyHookDecode, normalizeEncoding, TextDecoderStream } from '@exodus/bytes/encoding.js';
import { parseMIMEType } from 'undici';

/** UTF-8 where the header declares no charset that exists. */
function charsetOf(contentType: string): string {
  const type = parseMIMEType(contentType);
  const label = type === 'failure' ? undefined : type.parameters.get('charset');
  return normalizeEncoding(label ?? '') ?? 'utf-8';
}

/** A byte-order mark counts before the header, as in a browser. */
export function decodeBody(bytes: Buffer, contentType: string): string {
  return legacyHookDecode(bytes, charsetOf(contentType));
}

/** For a library that reads every response as UTF-8. */
export function inUtf8(response: Response): Response {
  const charset = charsetOf(response.headers.get('content-type') ?? '');
  if (charset === 'utf-8' || !response.body) return response;
  const text = response.body.pipeThrough(new TextDecoderStream(charset));
  return new Response(text.pipeThrough(new TextEncoderStream()), response);
}
