export interface Span {
  start: number;
  end: number;
}

export function spanOf(match: RegExpExecArray): Span {
  return { start: match.index, end: match.index + match[0].length };
}

/** The spans in text order. Of two that overlap, the one given first stays. */
export function withoutOverlaps<Found extends Span>(spans: readonly Found[]): Found[] {
  const taken = new Uint8Array(spans.reduce((last, span) => Math.max(last, span.end), 0));
  const kept: Found[] = [];
  for (const span of spans) {
    if (taken.subarray(span.start, span.end).includes(1)) continue;
    taken.fill(1, span.start, span.end);
    kept.push(span);
  }
  return kept.sort((a, b) => a.start - b.start);
}
