import { wordSet } from '../scanning/patterns.js';

/** Their content is code or metadata, so it goes with them. */
export const HIDDEN_ELEMENTS = wordSet('script style head template');

/** They end a line on a page, so the words on either side must not join. */
export const BLOCK_ELEMENTS = wordSet(`
  address article aside blockquote body br caption center dd details dialog div dl dt fieldset
  figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr html legend li main menu nav ol option
  p pre section summary table tbody tfoot thead title tr ul
`);

/** They set words apart within a line. */
export const SPACED_ELEMENTS = wordSet('td th img input button select textarea iframe');

const INLINE_ELEMENTS = wordSet(`
  a abbr applet area audio b base bdi bdo big blink canvas cite code col colgroup del dfn em embed
  font frame frameset i ins kbd label link map mark marquee math meta noscript object optgroup param
  path picture q s samp small source span strike strong sub sup svg track tt u var video wbr
`);

export const KNOWN_ELEMENTS: ReadonlySet<string> = new Set([
  ...HIDDEN_ELEMENTS,
  ...BLOCK_ELEMENTS,
  ...SPACED_ELEMENTS,
  ...INLINE_ELEMENTS,
]);

/** Attributes that are written with no value. */
export const BOOLEAN_ATTRIBUTES = wordSet(`
  allowfullscreen async autofocus autoplay checked contenteditable controls defer disabled download
  hidden loop multiple muted noshade novalidate nowrap open readonly required reversed selected
`);
