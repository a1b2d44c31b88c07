import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { createDeflate } from 'node:zlib';
import { PDFDocument, PDFHexString } from 'pdf-lib';

/** Each page is a list of lines: text, `[text, fontSize]`, or '' for a gap. Null draws a picture. */
export async function writePdf(pages, change = (pdf) => void pdf) {
  const pdf = await PDFDocument.create();
  for (const lines of pages) {
    const page = pdf.addPage();
    if (lines === null) page.drawRectangle({ x: 50, y: 50, width: 400, height: 700 });
    let y = 800;
    for (const line of lines ?? []) {
      const [text, size] = Array.isArray(line) ? line : [line, 11];
      y -= size * 1.3;
      page.drawText(text, { x: 50, y, size });
    }
  }
  change(pdf);
  return pdf.save({ useObjectStreams: false });
}

/** Declares the standard encryption, with a check value that the empty password does not give. */
export function askForPassword({ context }) {
  const hex = (bytes) => PDFHexString.of('ab'.repeat(bytes));
  const encryption = { Filter: 'Standard', V: 1, R: 2, P: -44, O: hex(32), U: hex(32) };
  context.trailerInfo.Encrypt = context.register(context.obj(encryption));
  context.trailerInfo.ID = context.obj([hex(16), hex(16)]);
}

/** A small file with one line of text, and a stream of spaces that inflates to this size. */
export async function inflatingPdf(megabytes) {
  const spaces = Array(megabytes).fill(Buffer.alloc(1024 * 1024, ' '));
  const packed = await buffer(Readable.from(spaces).pipe(createDeflate({ level: 1 })));
  return writePdf([['Texto.']], (pdf) => {
    const stream = pdf.context.stream(packed, { Filter: 'FlateDecode' });
    pdf.getPage(0).node.addContentStream(pdf.context.register(stream));
  });
}
