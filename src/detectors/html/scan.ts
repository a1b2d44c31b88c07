import type { Span } from '../scanning/spans.js';
import { BOOLEAN_ATTRIBUTES, HIDDEN_ELEMENTS, KNOWN_ELEMENTS } from './elements.js';

export interface Markup extends Span {
  type: 'TAG' | 'COMMENT' | 'HIDDEN_CONTENT';
  /** The element's name in lower case; empty for comments and declarations. */
  element: string;
}

const NAME = '[a-z][a-z0-9]*(?:[:-][a-z0-9]+)*';
// Outside quotes both forms stop at the next `<`, which keeps a run of unclosed tags linear.
const QUOTE_AWARE_ATTRIBUTES = `(?:[^<>"']|"[^"]*"|'[^']*')*`;
const UNBALANCED_ATTRIBUTES = '[^<>]*';
const ATTRIBUTES = `[\\s/](?:${QUOTE_AWARE_ATTRIBUTES}|${UNBALANCED_ATTRIBUTES})`;

const TAG = new RegExp(`^<(/?)(${NAME})(${ATTRIBUTES})?>`, 'i');
const CLOSING_TAG = new RegExp(`</(${NAME})\\s*>`, 'gi');
const DECLARATION = /^<(?:!doctype|!\[(?:if|endif|cdata)|\?xml|\?php)[^<>]*>/i;
const FIRST_ATTRIBUTE = /^[\s/]*([\w:@-]+)\s*(=)?/;
const QUOTED_VALUE = /[a-z]=["']/i;
const NO_ATTRIBUTES = /^[\s/]*$/;

/** The markup in a text, in order and without overlaps. It builds no tree, so depth costs nothing. */
export function scanMarkup(text: string): Markup[] {
  let start = text.indexOf('<');
  if (start === -1) return [];

  const closers: Closers = { comment: text.lastIndexOf('-->'), tags: lastClosingTags(text) };
  const found: Markup[] = [];
  while (start !== -1) {
    const markup = readComment(text, start, closers) ?? readTag(text, start, closers);
    if (markup) found.push(markup);
    start = text.indexOf('<', markup ? markup.end : start + 1);
  }
  return found;
}

/** Where each closer last occurs, so that no opener searches the rest of the text in vain. */
interface Closers {
  comment: number;
  tags: ReadonlyMap<string, number>;
}

function lastClosingTags(text: string): Map<string, number> {
  const tags = [...text.matchAll(CLOSING_TAG)];
  return new Map(tags.map((tag) => [(tag[1] ?? '').toLowerCase(), tag.index]));
}

function readComment(text: string, start: number, closers: Closers): Markup | undefined {
  if (text.startsWith('<!--', start) && closers.comment > start) {
    return { type: 'COMMENT', element: '', start, end: text.indexOf('-->', start) + '-->'.length };
  }
  const declaration = DECLARATION.exec(text.slice(start));
  if (!declaration) return undefined;
  return { type: 'TAG', element: '', start, end: start + declaration[0].length };
}

function readTag(text: string, start: number, closers: Closers): Markup | undefined {
  const match = TAG.exec(text.slice(start));
  if (!match) return undefined;

  const [whole, slash, name = '', attributes = ''] = match;
  const element = name.toLowerCase();
  const end = start + whole.length;
  const isClosed = (closers.tags.get(element) ?? -1) >= start;
  if (!isClosed && !readsAsTag(element, attributes)) return undefined;

  // An unclosed `<script>` is more often mentioned than meant, so the words after it stay.
  if (!slash && isClosed && HIDDEN_ELEMENTS.has(element)) {
    return { type: 'HIDDEN_CONTENT', element, start, end: endOfElement(text, end, element) };
  }
  return { type: 'TAG', element, start, end };
}

/** Tells `<b class=x>` from `a<b e c>d`, and `<custom id="1">` from `<seu nome>`. */
function readsAsTag(element: string, attributes: string): boolean {
  if (QUOTED_VALUE.test(attributes)) return true;
  if (NO_ATTRIBUTES.test(attributes)) {
    return KNOWN_ELEMENTS.has(element) || attributes.endsWith('/');
  }
  if (!KNOWN_ELEMENTS.has(element)) return false;

  const [, attribute = '', equalsSign] = FIRST_ATTRIBUTE.exec(attributes) ?? [];
  if (equalsSign || BOOLEAN_ATTRIBUTES.has(attribute.toLowerCase())) return true;
  // Only a one-letter name can be a variable in a comparison.
  return element.length > 1 && attributes.includes('=');
}

function endOfElement(text: string, contentStart: number, element: string): number {
  const closer = new RegExp(`</${element}\\s*>`, 'i').exec(text.slice(contentStart));
  return closer ? contentStart + closer.index + closer[0].length : contentStart;
}
