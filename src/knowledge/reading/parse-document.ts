import { invalid, limitExceeded } from '../../platform/errors.js';
import { faultOf, type Fault } from '../../platform/reasons/reasons.js';
import { toStorable } from '../../platform/text/text.js';
import type { DocumentFormat } from '../document.js';
import { MAX_DOCUMENT_CHARACTERS, MAX_DOCUMENT_PASSAGES, tooMuchText } from '../limits.js';
import { Doubts, type PlacedDoubt } from './doubts.js';
import { replaceCrossed, settleFigures } from './figures.js';
import { readMarkdown } from './markdown.js';
import { cutIntoPassages, type Passage } from './passages.js';
import { sectionsOf } from './sections.js';

export interface DocumentSource {
  format: DocumentFormat;
  /** Text, or a file's bytes. */
  content: string | Buffer;
  /** Where the content stands in the request, for errors. */
  field: string[];
  /** For a contact's file, which may be a scan and is never searched. It gets no passages. */
  isTextOnly?: boolean;
}

export interface ReadDocument {
  text: string;
  pageCount: number;
  passages: Passage[];
  warnings: Fault[];
  doubts: PlacedDoubt[];
}

function decode(content: string | Buffer, field: string[]): string {
  if (typeof content === 'string') return content;
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(content);
  } catch {
    throw invalid(field, 'FILE_NOT_UTF8');
  }
}

/** The parsers are large, so only the process that needs one loads it. */
async function pagesOf(
  source: DocumentSource,
  doubts: Doubts,
  warnings: Fault[],
): Promise<string[]> {
  const { format, content, field, isTextOnly } = source;
  if (format === 'PDF') {
    if (typeof content === 'string') throw invalid(field, 'PDF_SENT_AS_TEXT');
    return (await import('./pdf.js')).readPdf(content, field, !isTextOnly);
  }
  if (format === 'DOCX') {
    if (typeof content === 'string') throw invalid(field, 'DOCX_SENT_AS_TEXT');
    const html = await (await import('./docx.js')).docxToHtml(content, field);
    return [(await import('./html.js')).readHtml(html, field)];
  }
  const text = decode(content, field);
  if (format !== 'HTML') return [format === 'MARKDOWN' ? readMarkdown(text) : text];

  const { html, hasUnseenStyles } = (await import('./html-prices.js')).checkPrices(text, doubts);
  if (hasUnseenStyles) warnings.push(faultOf('PAGE_STYLES_UNSEEN'));
  return [(await import('./html.js')).readHtml(html, field)];
}

/** Letter by letter, since `normalize` takes quadratic time over a long run of accents. */
function joinAccents(text: string): string {
  return text.replace(/\p{L}\p{M}{1,3}/gu, (letter) => letter.normalize());
}

function warningsAbout(pages: string[]): Fault[] {
  const blank = pages.flatMap((text, index) => (text === '' ? [String(index + 1)] : []));
  if (blank.length === 0) return [];
  return [faultOf('PAGES_WITHOUT_TEXT', { pages: blank })];
}

/** It blocks the event loop until it is done. `readDocument` decides where it runs. */
export async function parseDocument(source: DocumentSource): Promise<ReadDocument> {
  const { format, field } = source;
  const doubts = new Doubts();
  const warnings: Fault[] = [];
  const asOld = (asRead: string): string =>
    doubts.add({ reason: 'LOOKS_OLD', asRead, suggestion: null });
  const pages = (await pagesOf(source, doubts, warnings)).map((page) =>
    joinAccents(replaceCrossed(settleFigures(toStorable(page)), asOld)).trim(),
  );
  const text = pages.join('\n\n');
  if (text.length > MAX_DOCUMENT_CHARACTERS) throw tooMuchText(field);
  const read = {
    text,
    pageCount: pages.length,
    warnings: [...warnings, ...warningsAbout(pages)],
    doubts: doubts.placedIn(text, field),
  };
  if (source.isTextOnly) return { ...read, passages: [] };
  if (format === 'PDF' && text.trim() === '') throw invalid(field, 'PDF_WITHOUT_TEXT');

  const passages: Passage[] = [];
  for (const section of sectionsOf(pages, format)) {
    passages.push(...cutIntoPassages(section));
    if (passages.length > MAX_DOCUMENT_PASSAGES) {
      throw limitExceeded(field, 'DOCUMENT_TOO_MANY_PASSAGES', { max: MAX_DOCUMENT_PASSAGES });
    }
  }
  if (passages.length === 0) throw invalid(field, 'DOCUMENT_EMPTY');
  return { ...read, passages };
}
