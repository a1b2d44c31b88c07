const graphemes = new Intl.Segmenter('pt-BR', { granularity: 'grapheme' });

// Each step of a segmenter costs time in proportion to its input, so long text goes in slices.
const SLICE_LENGTH = 512;

/** Where the first `count` characters end, as a person counts them: an emoji or "é" is one. */
function endOfCharacters(text: string, count: number): number {
  let end = 0;
  let seen = 0;
  while (end < text.length && seen < count) {
    const slice = text.slice(end, end + SLICE_LENGTH);
    const segments = [...graphemes.segment(slice)];
    // The slice may have cut its last character, and its last code point, in two.
    const isCut = end + slice.length < text.length && segments.length > 2;
    for (const { segment } of isCut ? segments.slice(0, -2) : segments) {
      if (seen === count) break;
      end += segment.length;
      seen += 1;
    }
  }
  return end;
}

export function cutToCharacters(text: string, count: number): string {
  return text.length <= count ? text : text.slice(0, endOfCharacters(text, count));
}

export function isLongerThan(text: string, count: number): boolean {
  return cutToCharacters(text, count).length < text.length;
}

/** PostgreSQL stores neither NUL nor half of a surrogate pair. */
export function isStorable(text: string): boolean {
  return !text.includes('\0') && text.isWellFormed();
}

/** For text from a model or an outside service, which cannot be asked to send it again. */
export function toStorable(text: string): string {
  return text.replaceAll('\0', '').toWellFormed();
}

/** Lower case without accents, for comparing words however they were typed. */
export function toPlainLetters(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

export function toOneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

export function escapeRegExp(text: string): string {
  return text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
}
