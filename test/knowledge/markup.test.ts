import { PDFDocument, StandardFonts } from 'pdf-lib';
import { describe, expect, it } from 'vitest';
import { settleFigures } from '../../src/knowledge/reading/figures.js';
import { readHtml } from '../../src/knowledge/reading/html.js';
import { outline, read, textOf } from './outline.js';

// In this process, since starting a reader for each case is slow.
const htmlText = (html) => settleFigures(readHtml(html, ['file'])).trim();

describe('raised and small digits', () => {
  it.each([
    ['R$ 99<sup>90</sup>', 'R$ 99,90'],
    ['R$ 99<sup>,90</sup>', 'R$ 99,90'],
    ['R$&nbsp;1.299,<sup>90</sup> à vista', 'R$\u00a01.299,90 à vista'],
    ['<sup>R$</sup><b>99</b> <sup>90*</sup>', 'R$99,90*'],
    ['R$ 99<small>90/mês</small>', 'R$ 99,90/mês'],
    ['R$ 99<span style="vertical-align: super">90</span>', 'R$ 99,90'],
    [
      'R$ <span class="fraction">99</span><span class="price-cents"><sup>90</sup></span>',
      'R$ 99,90',
    ],
    ['<div>R$ 99</div><div class="centavos">90</div>', 'R$ 99,90'],
    ['99<sup>,90</sup> ou 89<sup>90</sup>', '99,90 ou 89⁹⁰'],
    ['R$ 99<sup>1</sup> e R$ 99,90<sup>12</sup>', 'R$ 99¹ e R$ 99,90¹²'],
    ['R$ 99<sup><a href="#nota">12</a></sup>', 'R$ 99[12]'],
    ['R$ 99<small>12 vezes</small>', 'R$ 99 12 vezes'],
    ['10<sup>3</sup> m<sup>2</sup> B<sub>12</sub>', '10³ m² B12'],
  ])('in the HTML %s', (html, text) => {
    expect(htmlText(html)).toBe(text);
  });

  it('in every text format', async () => {
    expect(await textOf('HTML', 'R$ 99<sup>90</sup>')).toBe('R$ 99,90');
    expect(await textOf('MARKDOWN', 'R$ **99**<sup>90</sup>')).toBe('R$ **99,90**');
    expect(await textOf('TEXT', 'R$ 99⁹⁰ por 10¹² m²')).toBe('R$ 99,90 por 10¹² m²');
  });

  it.each([
    [11, '90', 7, 4, 'R$ 99,90'],
    [11, '90', 11, 4, 'R$ 99,90'],
    [11, '90', 7, 0, 'R$ 99,90'],
    [40, '90', 14, 18, 'R$ 99,90'],
    [11, '1', 7, 4, 'R$ 99¹'],
  ])('in a PDF, after size %d: %s in size %d, %d up', async (size, digits, small, rise, price) => {
    const pdf = await PDFDocument.create();
    const font = await pdf.embedFont(StandardFonts.Helvetica);
    const page = pdf.addPage();
    page.drawText('A consulta particular custa:', { x: 50, y: 800, size: 11, font });
    page.drawText('R$ 99', { x: 50, y: 740, size, font });
    const x = 50 + font.widthOfTextAtSize('R$ 99', size);
    page.drawText(digits, { x, y: 740 + rise, size: small, font });
    page.drawText('O retorno é grátis.', { x: 50, y: 700, size: 11, font });

    expect(await outline('PDF', await pdf.save())).toEqual([
      ['', `A consulta particular custa:\n${price}\nO retorno é grátis.`],
    ]);
  });
});

describe('what is no longer said', () => {
  it.each([
    '<del>R$ 120</del> R$ 99',
    '<s>R$ 120</s> <strike>R$ 110</strike> R$ 99',
    '<span class="cents" style="text-decoration: line-through">R$ 120</span> R$ 99',
    '<ul><li><s>R$ 120</s></li></ul>R$ 99',
    '<table><tr style="text-decoration:line-through"><td>R$ 120</td></tr></table>R$ 99',
  ])('is dropped from the HTML %s', (html) => {
    expect(htmlText(html)).toBe('R$ 99');
  });

  it.each([
    '~~R$ 120~~ R$ 99',
    '**~~R$ 120~~** R$ 99',
    '- ~~Era\nR$ 120~~\n\nR$ 99',
    '<del class="old">R$ 120</del><S>R$ 110</S> R$ 99',
    '<!-- subir para\n\nR$ 120 -->R$ 99',
    '[//]: # (R$ 120)\nR$ 99',
    '\uFEFF---\r\npreço antigo: 120\r\ntags:\r\n  - a\r\n---\r\nR$ 99',
    '+++\nprice = 120\n+++\nR$ 99',
  ])('is dropped from the Markdown %j', async (markdown) => {
    expect(await textOf('MARKDOWN', markdown)).toBe('R$ 99');
  });

  it.each([
    'Uns ~~5 minutos.\n\nOu ~~10, ou ~15.',
    'Digite `~~a~~`.\n\n~~~\n<!-- b -->\n~~~',
    '---\nAbrimos às 8h.\n---\nFechamos às 18h.',
  ])('is not seen in the Markdown %j', async (markdown) => {
    expect(await textOf('MARKDOWN', markdown)).toBe(markdown);
  });

  it.each([
    ['MARKDOWN', '## Tem Pix?\nSim.\n## ~~Tem boleto?~~\nNão.'],
    ['HTML', '<h2>Tem Pix?</h2>Sim.<h2><del>Tem boleto?</del></h2>Não.'],
  ])('leaves no answer to the question above in %s', async (format, content) => {
    expect(await outline(format, content)).toEqual([
      ['Tem Pix?', 'Sim.'],
      ['', 'Não.'],
    ]);
  });
});

describe('HTML', () => {
  it.each([
    '<li><strong>Q</strong><p>A</p></li>',
    '<li><p><b>Q</b>A</p></li>',
    '<li><a href="#">Q</a><div>A</div></li>',
    '<li><h3>Q</h3>A</li>',
    '<li><details><summary>Q</summary>A</details></li>',
    '<button>Q</button><span>A</span>',
  ])('finds the questions of %s', async (entry) => {
    const fill = (question, answer) => entry.replace('Q', question).replace('A', answer);
    const entries = fill('Tem Pix?', 'Sim.') + fill('Tem frete?', 'Não.');

    expect(await outline('HTML', `<h2>Dúvidas</h2><ul>${entries}</ul>`)).toEqual([
      ['Dúvidas > Tem Pix?', 'Sim.'],
      ['Dúvidas > Tem frete?', 'Não.'],
    ]);
  });

  it.each([
    ['R$ 99<button>2 unidades</button><button>Comprar</button>já', 'R$ 99 2 unidades Comprar já'],
    [
      '<summary><span>Entrega</span><span>Prazo</span></summary>Dois',
      '###### Entrega Prazo\n\nDois',
    ],
  ])('keeps words apart in %s', (html, text) => {
    expect(htmlText(html)).toBe(text);
  });

  it('repeats a cell in the rows and columns that it covers', () => {
    const html = `<table>
      <tr><td rowspan=2>Mapa<td>Centro<td rowspan=3>R$ 90<tr><td>Sul<tr><td>Holter
      <tr><td>Eco<td colspan=2>Grátis</table>`;

    expect(htmlText(html).split('\n')).toEqual([
      '| Mapa | Centro | R$ 90 |',
      '| Mapa | Sul | R$ 90 |',
      '| Holter |  | R$ 90 |',
      '| Eco | Grátis | Grátis |',
    ]);
  });

  it('is refused when repeated cells make too much text', async () => {
    const html = `<table><tr><td rowspan=0>${'a '.repeat(50_000)}${'<tr>'.repeat(50_000)}</table>`;

    await expect(read('HTML', html)).rejects.toThrow('characters');
  });
});
