import { PDFDocument, StandardFonts } from 'pdf-lib';
import { describe, expect, it } from 'vitest';
import { parseDocument } from '../../src/knowledge/reading/parse-document.js';
import * as api from '../support/generated/graphql.js';
import { addDocument, documentInput, textsFor } from '../support/knowledge.js';
import { newWorkspace } from '../support/workspace.js';

/** The text, with each doubt as «reason as read → suggestion». */
async function reading(content, format = 'HTML') {
  const { text, doubts } = await parseDocument({ format, content, field: [] });
  return doubts
    .reduce(
      (shown, { placeholder, reason, asRead, suggestion }) =>
        shown.replace(
          placeholder,
          () => `«${reason} ${asRead}${suggestion ? ` → ${suggestion}` : ''}»`,
        ),
      text,
    )
    .replace(/\s+/g, ' ');
}

const PAIR =
  '<p class="box"><span class="a">R$ 149,90</span> <span class="b">R$ 99<i class="c">90</i></span></p>';
const RAISED = '.c { vertical-align: super }';

describe('a page', () => {
  it.each([
    `<style>.a { text-decoration: line-through } ${RAISED}</style>${PAIR}`,
    `<style>* { text-decoration: none } .box > span:first-child{TEXT-DECORATION-LINE:line-through!important} .box i{font-size:.6em}</style>${PAIR}`,
    `<style>.box { .a { text-decoration: red line-through } & .c { position: relative; top: -4px } }</style>${PAIR}`,
    '<span class="text-sm line-through">R$ 149,90</span> R$ 99<span class="align-top">90</span>',
    '<span class="price-compare" style="display:none">R$0,00</span> <span class="js-price-display">R$ 99,90</span>',
    '<span>R$</span> <span class="currencyInteger">99</span> <span>,</span> <span class="currencyFraction">90</span>',
    '<s>R$ <b>149</b></s> R$ <b class="amount__fraction">99</b><b class="amount__cents">90</b>',
    '<style>@media print { b { text-decoration: line-through } } b:hover, b:focus { text-decoration: line-through }</style><b>R$ 99,90</b>',
  ])('is read for sure: %s', async (html) => {
    expect(await reading(html)).toBe('R$ 99,90');
  });

  it.each([
    [PAIR, '«SIDE_BY_SIDE R$ 149,90» «SPLIT_DIGITS R$ 9990 → R$ 99,90»'],
    [
      '<div class="x1">R$ 149,90</div><b>-33%</b><div class="x2">R$ 99,90</div>',
      '«SIDE_BY_SIDE R$ 149,90» -33% «SIDE_BY_SIDE R$ 99,90 → R$ 99,90»',
    ],
    [
      '<h4 class="js-compare-price-display">R$1.149,90</h4><p>R$ 99,90</p>',
      '#### «LOOKS_OLD R$1.149,90» R$ 99,90',
    ],
    [
      '<p class="old-price"><span>Preço normal</span> <b>149,90</b></p> R$ 99,90',
      'Preço normal «LOOKS_OLD 149,90» R$ 99,90',
    ],
    [
      '<b class="store-listPriceValue">R$ 149,90</b> <b>R$ 99,90</b>',
      '«LOOKS_OLD R$ 149,90» R$ 99,90',
    ],
    [
      '<style>.a::after{position:absolute;top:50%}</style><b class="a">R$ 149</b>',
      '«LOOKS_OLD R$ 149»',
    ],
    [
      '<style>.a{text-decoration:line-through} p .a{text-decoration:none}</style><p><b class="a">R$ 149</b>',
      '«LOOKS_OLD R$ 149»',
    ],
    ['<b hidden>R$ 79,90</b> <b>R$ 99,90</b>', '«HIDDEN R$ 79,90» R$ 99,90'],
    [
      '<div class="preco"><div>99</div><div class="z">90</div></div>',
      '«SPLIT_DIGITS 99 90 → 99,90»',
    ],
    ['R$ 99<span>90 à vista</span>', '«SPLIT_DIGITS R$ 9990 → R$ 99,90» à vista'],
  ])('leaves in doubt %s', async (html, text) => {
    expect(await reading(html)).toBe(text);
  });

  it.each([
    [
      'De <b>R$ 149,90</b> por <b>R$ 99,90</b> &lt;b&gt; &amp;amp;',
      'De R$ 149,90 por R$ 99,90 <b> &amp;',
    ],
    ['<table><tr><td>R$ 50</td><td>R$ 80</td><td>12</td></table>', '| R$ 50 | R$ 80 | 12 |'],
    ['<div hidden>A consulta custa R$ 280,00.</div>', 'A consulta custa R$ 280,00.'],
    ['<b class="regular-price">R$ 99</b> <i>12x de R$ 9,90</i>', 'R$ 99 12x de R$ 9,90'],
    ['<b>R$ 1</b><b>49</b>,90 ou R$ 99<sup>1</sup>', 'R$ 149,90 ou R$ 99¹'],
  ])('has no doubt in %s', async (html, text) => {
    expect(await reading(html)).toBe(text);
  });

  it.each([
    [
      '<p>Vestido <b class="q">R$ 149,90</b> esgotado',
      'Vestido «UNSEEN_STYLE R$ 149,90 → R$ 149,90» esgotado',
    ],
    [
      '<p class="price price--x">De <b>R$ 149</b></p>Hoje: R$ 99',
      'De «UNSEEN_STYLE R$ 149 → R$ 149» Hoje: R$ 99',
    ],
    ['<b class="product-price">R$ 99</b>', 'R$ 99'],
    ['<p class="q">A consulta custa <b>R$ 280</b>.', 'A consulta custa R$ 280.'],
    ['De <b class="a">R$ 149</b> por <b class="b">R$ 99</b>', 'De R$ 149 por R$ 99'],
  ])('with a linked sheet, reads %s', async (html, text) => {
    expect(await reading(`<link rel="stylesheet" href="tema.css">${html}`)).toBe(text);
  });

  it('warns of styles that are not in the file', async () => {
    const content = '<link rel="stylesheet" href="tema.css"><b class="q">R$ 10</b>';
    expect((await parseDocument({ format: 'HTML', content, field: [] })).warnings).toMatchObject([
      { message: expect.stringContaining('styles') },
    ]);
  });
});

it.each([
  [4, 'Vestido «LOOKS_OLD R$ 149,90» R$ 99,90'],
  [-1.5, 'Vestido R$ 149,90 R$ 99,90'],
])('reads a PDF with a line %d above the foot of a price', async (rise, text) => {
  const pdf = await PDFDocument.create();
  const font = await pdf.embedFont(StandardFonts.Helvetica);
  const page = pdf.addPage();
  page.drawText('Vestido R$ 149,90 R$ 99,90', { x: 50, y: 700, size: 12, font });
  const after = (start) => ({ x: 50 + font.widthOfTextAtSize(start, 12), y: 700 + rise });
  page.drawLine({ start: after('Vestido '), end: after('Vestido R$ 149,90') });

  expect(await reading(Buffer.from(await pdf.save()), 'PDF')).toBe(text);
});

describe('a line through the words of a PDF', () => {
  async function pdfWith(start, struck, end, draw) {
    const pdf = await PDFDocument.create();
    const font = await pdf.embedFont(StandardFonts.Helvetica);
    const page = pdf.addPage();
    page.drawText(start + struck + end, { x: 50, y: 700, size: 12, font });
    // Letter by letter, since the text is drawn without kerning.
    const after = (text) => [...text].reduce((x, each) => x + font.widthOfTextAtSize(each, 12), 50);
    draw(page, after(start), after(start + struck));
    return reading(Buffer.from(await pdf.save()), 'PDF');
  }
  const line = (page, from, to) =>
    page.drawLine({ start: { x: from, y: 704 }, end: { x: to, y: 704 } });
  const box = (height) => (page, x, to) =>
    page.drawRectangle({ x, y: 704 - height, width: to - x, height });

  it.each([
    ['Política ilimitada: trocas em ', '7', '30 dias.', line],
    ['Trocas em 30', '7', ' dias.', box(0.6)],
    ['Abrimos ', 'aos sábados e ', 'de segunda a sexta.', line],
  ])('leaves out what it strikes: %s[%s]%s', async (start, struck, end, draw) => {
    expect(await pdfWith(start, struck, end, draw)).toBe(start + end);
  });

  it.each([
    ['a highlight', box(6)],
    ['a rule across the page', (page) => line(page, 10, 580)],
  ])('is no stroke when it is %s', async (_name, draw) => {
    expect(await pdfWith('Trocas em ', '30 dias', '.', draw)).toBe('Trocas em 30 dias.');
  });

  it('puts in doubt a price of which it strikes a digit', async () => {
    expect(await pdfWith('Frete: R$ ', '7', '30,00', line)).toBe('Frete: «LOOKS_OLD R$ 730,00»');
  });
});

it('keeps doubtful prices from every search until they are settled, through an edit too', async () => {
  const team = await newWorkspace();
  const input = documentInput('Loja', `<h2>Vestido</h2>${PAIR}`, { format: 'HTML' });
  const { document, warnings } = await team.change(api.ImportKnowledgeDocument, input);
  const {
    id,
    doubtfulPrices: [old, present],
  } = document;
  expect(warnings).toEqual([expect.stringContaining('in doubt')]);
  expect(present).toMatchObject({ before: 'Vestido R$ 149,90', suggestion: 'R$ 99,90' });
  expect((await textsFor(team, 'vestido'))[0]).not.toMatch(/\d/);

  const settling = (doubt, price) => [
    api.SettleKnowledgeDocument,
    { id, prices: [{ id: doubt.id, price }] },
  ];
  expect(await team.problems(...settling(present, '99.9'))).toEqual(['INVALID prices.0.price']);
  const { text } = (await team.change(...settling(old, null))).document;
  expect(await team.problems(...settling(old, '1'))).toEqual(['CONFLICT prices.0.id']);
  await addDocument(team, 'Loja', `${text} à vista`);

  expect((await team.change(...settling(present, '99,90'))).document.doubtfulPrices).toEqual([]);
  expect(await textsFor(team, 'vestido')).toEqual(['R$ 99,90 à vista']);
});
