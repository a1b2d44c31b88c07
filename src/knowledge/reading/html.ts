import { convert, type FormatCallback, type SelectorDefinition } from 'html-to-text';

type Element = Parameters<FormatCallback>[0];

const heading: FormatCallback = (element, walk, builder, options) => {
  builder.openBlock({ leadingLineBreaks: 2 });
  walk(element.children, builder);
  const marks = '#'.repeat(Number(options.level));
  builder.closeBlock({
    trailingLineBreaks: 2,
    blockTransform: (text) => (text.trim() === '' ? '' : `${marks} ${toOneLine(text)}`),
  });
};

function toOneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** A row is one line, so that a price stays with its item. */
const row: FormatCallback = (element, walk, builder) => {
  builder.openBlock({ leadingLineBreaks: 1 });
  const cells = element.children.filter(({ name }: Element) => name === 'td' || name === 'th');
  for (const cell of cells) {
    builder.addInline(' | ');
    walk(cell.children, builder);
  }
  builder.closeBlock({ trailingLineBreaks: 1, blockTransform: (text) => `${toOneLine(text)} |` });
};

const layoutRow: FormatCallback = (element, walk, builder) => {
  builder.openBlock({ leadingLineBreaks: 1 });
  walk(element.children, builder);
  builder.closeBlock({ trailingLineBreaks: 1 });
};

function holdsStructure(element: Element): boolean {
  const children = (element.children as Element[] | undefined) ?? [];
  return children.some((child) => /^(h\d|table)$/.test(child.name ?? '') || holdsStructure(child));
}

/** Older pages lay everything out in a table, whose rows are not data. */
const anyRow: FormatCallback = (element, ...rest) =>
  (holdsStructure(element) ? layoutRow : row)(element, ...rest);

function headingAt(selector: string, level: number): SelectorDefinition {
  return { selector, format: 'markdownHeading', options: { level } };
}

const NOT_CONTENT = ['head', 'title', 'nav', 'img', 'svg', 'noscript', 'template', 'select', 'hr'];

const SELECTORS: SelectorDefinition[] = [
  ...[1, 2, 3, 4, 5, 6].map((level) => headingAt(`h${level}`, level)),
  // The usual markup of an FAQ's questions.
  headingAt('summary', 6),
  headingAt('dt', 6),
  ...NOT_CONTENT.map((selector) => ({ selector, format: 'skip' })),
  ...['dd', 'details', 'td', 'th'].map((selector) => ({ selector, format: 'block' })),
  { selector: 'a', format: 'anchor', options: { ignoreHref: true } },
  { selector: 'a[href^="http"]', format: 'anchor', options: { hideLinkHrefIfSameAsText: true } },
  { selector: 'tr', format: 'anyRow' },
  { selector: 'ul', options: { itemPrefix: '- ' } },
];

/** The page's text, with its headings marked as in Markdown. */
export function readHtml(html: string): string {
  return convert(html, {
    wordwrap: false,
    formatters: { markdownHeading: heading, anyRow },
    selectors: SELECTORS,
  });
}
