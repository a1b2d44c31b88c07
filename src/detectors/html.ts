import type { Hit } from './hit.js';
import { BLOCK_ELEMENTS, SPACED_ELEMENTS } from './html/elements.js';
import { decodeEntities } from './html/entities.js';
import { scanMarkup, type Markup } from './html/scan.js';

/** Removing a tag can complete another (`<scr<b>ipt>`). Past this many rounds it is on purpose. */
const MAX_ROUNDS = 3;

/** Finds tags, comments, and script and style elements with their content. */
export function findHtml(text: string): Hit[] {
  return scanMarkup(text).map(({ type, start, end }) => ({
    type,
    start,
    end,
    certainty: 'certain',
  }));
}

/** The text as a page would show it, with no markup left. Text without tags comes back unchanged. */
export function stripHtml(text: string): string {
  const markup = scanMarkup(text);
  if (markup.length === 0) return text;

  let stripped = decodeEntities(removeMarkup(text, markup));
  for (let round = 1; round <= MAX_ROUNDS; round++) {
    const remaining = scanMarkup(stripped);
    if (remaining.length === 0) return tidySpaces(stripped);
    stripped = removeMarkup(stripped, remaining);
  }
  return tidySpaces(stripped.replaceAll('<', ''));
}

function removeMarkup(text: string, markup: Markup[]): string {
  let kept = '';
  let position = 0;
  for (const { start, end, element } of markup) {
    kept += text.slice(position, start) + separatorFor(element);
    position = end;
  }
  return kept + text.slice(position);
}

function separatorFor(element: string): string {
  if (BLOCK_ELEMENTS.has(element)) return '\n';
  return SPACED_ELEMENTS.has(element) ? ' ' : '';
}

function tidySpaces(text: string): string {
  return text.replace(/\s+/g, (run) => (run.includes('\n') ? '\n' : ' ')).trim();
}
