import type { DocumentFormat } from '../document.js';
import { outline, type Heading } from './headings.js';
import { linesOf, type Line } from './lines.js';

/** What stands under one heading or FAQ question. */
export interface Section {
  /** Outermost first. */
  headings: string[];
  lines: Line[];
}

/** No text is lost: a heading with nothing under it becomes text under the heading above. */
export function* sectionsOf(pages: string[], format: DocumentFormat): Generator<Section> {
  const lines = outline(linesOf(pages, format === 'PDF'), format === 'TEXT' || format === 'PDF');
  const open: (Heading & Pick<Line, 'page'>)[] = [];
  let body: Line[] = [];

  function* closeDownTo(level: number): Generator<Section> {
    const innermost = open.at(-1);
    if (body.length === 0 && innermost && innermost.level >= level) {
      body = [{ text: innermost.text, page: innermost.page }];
      open.pop();
    }
    if (body.length > 0) yield { headings: open.map(({ text }) => text), lines: body };
    body = [];
    while ((open.at(-1)?.level ?? 0) >= level) open.pop();
  }

  for (const { text, page, heading } of lines) {
    if (!heading) {
      if (text !== '' || body.length > 0) body.push({ text, page });
      continue;
    }
    yield* closeDownTo(heading.level);
    if (heading.text !== '') open.push({ ...heading, page });
    if (heading.rest) body.push({ text: heading.rest, page });
  }
  yield* closeDownTo(1);
}
