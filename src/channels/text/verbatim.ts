/** The stretches of a text that stop working if one character changes, or if they are split. */

export interface Span {
  start: number;
  end: number;
}

const PIX_START = /000201(?=\d{4})/g;
/** A BR Code has at most 512 characters. */
const MAX_PIX_LENGTH = 512;
const PIX_CHECKSUM = /6304[0-9A-F]{4}(?![\da-z-])/i;

const URL_PATTERN = /(?:https?:\/\/|www\.)[^\s<>`]{1,2048}/gi;
const EMAIL_PATTERN = /(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[a-z\d-]{1,63}){1,6}/gi;
const CLOSING_PUNCTUATION = '.,;:!?*~"\'';

/** A Pix code holds spaces and asterisks, and ends with its checksum. */
function findPixCodes(text: string): Span[] {
  return [...text.matchAll(PIX_START)].flatMap(({ index: start }) => {
    const [line = ''] = text.slice(start, start + MAX_PIX_LENGTH).split('\n', 1);
    const checksum = PIX_CHECKSUM.exec(line);
    return checksum ? [{ start, end: start + checksum.index + checksum[0].length }] : [];
  });
}

/** Without what closes the sentence, the emphasis or the Markdown link around it. */
function urlLength(candidate: string, before: string): number {
  let end = candidate.length;
  let depth = 0;
  for (let at = 0; at < end; at += 1) {
    const character = candidate.charAt(at);
    if ('(['.includes(character)) depth += 1;
    if (')]'.includes(character)) depth -= 1;
    if (depth < 0) end = at;
  }
  const closers = before === '_' ? `${CLOSING_PUNCTUATION}_` : CLOSING_PUNCTUATION;
  while (closers.includes(candidate.charAt(end - 1))) end -= 1;
  return end;
}

function findUrls(text: string): Span[] {
  const spans: Span[] = [];
  const pattern = new RegExp(URL_PATTERN);
  for (let found = pattern.exec(text); found; found = pattern.exec(text)) {
    const start = found.index;
    pattern.lastIndex = start + urlLength(found[0], text.charAt(start - 1));
    spans.push({ start, end: pattern.lastIndex });
  }
  return spans;
}

function findEmails(text: string): Span[] {
  return [...text.matchAll(EMAIL_PATTERN)].map(({ 0: address, index }) => ({
    // Underscores in front of it are emphasis.
    start: index + address.search(/[^_]/),
    end: index + address.length,
  }));
}

/** In order, and none inside another. */
export function findVerbatim(text: string): Span[] {
  const found = [...findPixCodes(text), ...findUrls(text), ...findEmails(text)];
  const spans: Span[] = [];
  for (const span of found.sort((a, b) => a.start - b.start)) {
    const last = spans.at(-1);
    if (last && span.start < last.end) last.end = Math.max(last.end, span.end);
    else spans.push(span);
  }
  return spans;
}
