/** Node 20's own decoder loses the euro sign, dashes and curly quotes of windows-1252. */
import { legacyHookDecode, normalizeEncoding, TextDecoderStream } from '@exodus/bytes/encoding.js';
import { parseMIMEType } from 'undici';

const IN_MARKUP = /^\s*(?:<\?xml[^>]*?encoding|(?=<).*?<meta[^>]*?charset)\s*=\s*["']?([\w-]+)/is;
/** How far a browser looks for a page's own declaration. */
const MARKUP_BYTES = 1024;

function charsetInHeader(contentType: string): string | null {
  const type = parseMIMEType(contentType);
  return type === 'failure' ? null : normalizeEncoding(type.parameters.get('charset') ?? '');
}

function charsetInMarkup(bytes: Buffer): string | null {
  const [, label = ''] = IN_MARKUP.exec(bytes.toString('latin1', 0, MARKUP_BYTES)) ?? [];
  // A declaration that could be read as ASCII is not in UTF-16, whatever it says.
  return /^utf-16/i.test(label) ? null : normalizeEncoding(label);
}

/** As a browser does: by the byte-order mark, the header, the XML or HTML itself, or as UTF-8. */
export function decodeBody(bytes: Buffer, contentType: string): string {
  return legacyHookDecode(bytes, charsetInHeader(contentType) ?? charsetInMarkup(bytes) ?? 'utf-8');
}

/** For a library that reads every response as UTF-8. */
export function inUtf8(response: Response): Response {
  const charset = charsetInHeader(response.headers.get('content-type') ?? '') ?? 'utf-8';
  if (charset === 'utf-8' || !response.body) return response;
  const text = response.body.pipeThrough(new TextDecoderStream(charset));
  return new Response(text.pipeThrough(new TextEncoderStream()), response);
}
