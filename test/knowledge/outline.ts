import { readDocument } from '../../src/knowledge/reading/read-document.js';

export const read = (format, content) =>
  readDocument({
    format,
    content: typeof content === 'string' ? content : Buffer.from(content),
    field: ['file'],
  });

/** Each passage as `[headings, text]`. */
export async function outline(format, content) {
  const { passages } = await read(format, content);
  return passages.map(({ headings, text }) => [headings.join(' > '), text]);
}

export async function textOf(format, content) {
  return (await read(format, content)).text;
}
