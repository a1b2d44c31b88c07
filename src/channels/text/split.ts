import { findVerbatim, type Span } from './verbatim.js';

/** From the best place to the worst: a paragraph's end, a line's, a sentence's, a word's. */
const BREAKS = [/\n\n/g, /\n/g, /(?<=[.!?…]) /g, /\s/g];
const graphemes = new Intl.Segmenter('pt-BR', { granularity: 'grapheme' });

function spanAround(spans: Span[], at: number): Span | undefined {
  return spans.find(({ start, end }) => start < at && at < end);
}

/** Where the first piece of `text` ends. */
function firstBreak(text: string, limit: number): number {
  // Twice the limit shows the whole of any URL or code that lies across it.
  const spans = findVerbatim(text.slice(0, 2 * limit));
  const window = text.slice(0, limit + 1);
  for (const pattern of BREAKS) {
    const places = [...window.matchAll(pattern)].map(({ index }) => index);
    const last = places.findLast((at) => !spanAround(spans, at));
    // A better place that leaves a stub of a message is no better.
    if (last !== undefined && last >= limit / 2) return last;
  }
  const across = spanAround(spans, limit);
  if (across && across.start > 0) return across.start;
  return graphemes.segment(text.slice(0, limit + 2)).containing(limit)?.index || limit;
}

/** Pieces of at most `limit` UTF-16 units. Only the space between two pieces is lost. */
export function splitText(text: string, limit: number): string[] {
  const pieces: string[] = [];
  let rest = text.trim();
  while (rest.length > limit) {
    const end = firstBreak(rest, limit);
    pieces.push(rest.slice(0, end).trimEnd());
    rest = rest.slice(end).trimStart();
  }
  return [...pieces, rest];
}
