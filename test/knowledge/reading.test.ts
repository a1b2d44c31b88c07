import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { outline, read } from './outline.js';
import { askForPassword, inflatingPdf, writePdf } from './pdfs.js';

describe('a question stays with its answer', () => {
  it.each([
    ['Markdown headings', '### Aceita Pix?\n\nSim.\n\n### Tem frete? ###\nNão.'],
    ['bold lines', '**Aceita Pix?**\nSim.\n\n**Tem frete?** Não.'],
    ['underlined lines', 'Aceita Pix?\n---\nSim.\n\nTem frete?\n---\nNão.'],
    ['bare lines', 'Aceita Pix?\r\nSim.\r\nTem frete?\r\n\r\nNão.'],
    ['one line each', 'Aceita Pix? Sim.\nTem frete? Não.'],
    ['labelled lines', 'P: Aceita Pix?\nSim.\n\nPergunta 2: Tem frete?\nNão.'],
    ['answers with no full stop', 'Aceita Pix?\n\nSim\n\nTem frete?\n\nNão'],
  ])('in %s', async (_name, text) => {
    expect(await outline('TEXT', text)).toEqual([
      ['Aceita Pix?', expect.stringMatching(/^Sim\.?$/)],
      ['Tem frete?', expect.stringMatching(/^Não\.?$/)],
    ]);
  });

  it('under a title in capitals, asked in two ways, or wrapped over two lines', async () => {
    const wrapped = 'Posso trocar um produto que comprei pelo site na\nloja física?';
    const text = `TROCAS\n${wrapped}\nPode.\n\nTem prazo? Até quando troco?\n30 dias.`;

    expect(await outline('TEXT', text)).toEqual([
      ['TROCAS > Posso trocar um produto que comprei pelo site na loja física?', 'Pode.'],
      ['TROCAS > Tem prazo? Até quando troco?', '30 dias.'],
    ]);
  });
});

describe('a long section', () => {
  it('is cut between sentences, and every passage has its heading', async () => {
    const sentences = Array.from({ length: 90 }, (_, n) => `A regra número ${n} vale sempre.`);
    const passages = await outline('MARKDOWN', `# Regras\n\n${sentences.join(' ')}`);

    expect(passages.map(([heading]) => heading)).toEqual(['Regras', 'Regras', 'Regras']);
    expect(passages.every(([, text]) => text.length <= 1000 && text.endsWith('.'))).toBe(true);
    expect(passages.map(([, text]) => text).join(' ')).toBe(sentences.join(' '));
  });

  it("repeats a table's header", async () => {
    const rows = Array.from({ length: 80 }, (_, n) => `| Exame ${n} | R$ ${n},00 |`);
    const passages = await outline('MARKDOWN', ['| Exame | Preço |', ...rows].join('\n'));

    expect(passages.length).toBeGreaterThan(1);
    for (const [, text] of passages) expect(text).toMatch(/^\| Exame \| Preço \|\n/);
  });
});

it('loses no word, whatever the layout', async () => {
  const shapes = ['# W', '### W?', 'W?', 'W? W.', '**W**', 'W', 'W.', '- W', '| W |', '---', ''];
  const layouts = fc.array(fc.constantFrom(...shapes), { maxLength: 25 });

  await fc.assert(
    fc.asyncProperty(layouts, fc.boolean(), async (layout, isUpper) => {
      const words = [];
      const newWord = () => {
        const word = `Pal${'a'.repeat(words.length)}vra`;
        words.push(isUpper ? word.toUpperCase() : word);
        return words.at(-1);
      };
      const text = ['Início.', ...layout].join('\n').replaceAll('W', newWord);
      const kept = (await outline('TEXT', text)).join();
      expect(words.filter((word) => !kept.includes(word))).toEqual([]);
    }),
    { numRuns: 1000 },
  );
});

describe('HTML', () => {
  it('keeps headings, questions, rows and links, and drops what is not content', async () => {
    const html = `<html><head><title>Site</title><style>p { color: red }</style></head><body>
      <nav><a href="/">Início</a></nav><script>rastrear()</script>
      <h1>Pre&ccedil;os</h1>
      <table><tr><th>Exame</th><th>Valor</th></tr><tr><td><p>Mapa</p></td><td>R$&nbsp;90</td></tr></table>
      <details><summary>Como <b>pagar</b></summary>Pelo <a href="https://loja.example/pix">Pix</a>.</details>
      <dl><dt>Garantia</dt><dd>Um ano.</dd></dl></body></html>`;

    expect(await outline('HTML', html)).toEqual([
      ['Preços', '| Exame | Valor |\n| Mapa | R$ 90 |'],
      ['Preços > Como pagar', 'Pelo Pix https://loja.example/pix.'],
      ['Preços > Garantia', 'Um ano.'],
    ]);
  });

  it('finds the headings of a page that is laid out in a table', async () => {
    const html =
      '<table><tr><td><h2>Frete</h2>Grátis.</td><td><h2>Troca</h2>Sim.</td></tr></table>';

    expect(await outline('HTML', html)).toEqual([
      ['Frete', 'Grátis.'],
      ['Troca', 'Sim.'],
    ]);
  });

  it('is refused when it nests without end', async () => {
    await expect(read('HTML', `${'<div>'.repeat(20_000)}Oi`)).rejects.toThrow('too deeply');
  });
});

describe('a PDF', () => {
  it('gives headings by size, and pages, without running headers or page numbers', async () => {
    const page = (number, ...lines) => ['Clínica Exemplo.', '', ...lines, '', `Página ${number}`];
    const { passages, warnings } = await read(
      'PDF',
      await writePdf([
        page(1, ['Preparo', 18], 'O exame exige jejum de oito horas, mas a água está', 'liberada.'),
        page(2, ['Resultados', 18], 'Quando sai o laudo?'),
        page(3, 'Em três dias úteis.'),
        null,
      ]),
    );

    expect(passages.slice(1)).toEqual([
      {
        headings: ['Preparo'],
        text: 'O exame exige jejum de oito horas, mas a água está liberada.',
        page: 1,
      },
      { headings: ['Resultados', 'Quando sai o laudo?'], text: 'Em três dias úteis.', page: 3 },
    ]);
    expect(warnings).toMatchObject([{ message: expect.stringMatching(/no text.*: 4\.$/) }]);
  });

  it.each([
    ['scanned', () => writePdf([null, null]), 'OCR'],
    ['encrypted', () => writePdf([['Sigilo.']], askForPassword), 'password'],
    ['cut short', async () => (await writePdf([['Texto.']])).slice(0, 200), 'damaged'],
    ['another kind of file', () => Buffer.from('Só texto.'), 'not a PDF'],
    ['too large once inflated', () => inflatingPdf(600), 'at most 60 s and 512 MB'],
    ['too long', () => writePdf(Array(501).fill([])), 'at most 500 pages'],
  ])('is refused with the cause when it is %s', async (_name, write, cause) => {
    await expect(read('PDF', await write())).rejects.toThrow(cause);
  });
});
