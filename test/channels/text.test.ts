import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { planMessage } from '../../src/channels/outbound/plan.js';
import { toWhatsAppText } from '../../src/channels/text/formatting.js';
import { splitText } from '../../src/channels/text/split.js';

const PIX =
  '00020126580014br.gov.bcb.pix0136123e4567-e12b-12d1-a456-4266554400005204000053039865802BR5915LOJA DE EXEMPLO6008BRASILIA62070503***63041D3D';
const VERBATIM = [
  PIX,
  'https://loja.example/a__b__c?x=**1**&y=~~2~~z',
  'https://loja.example/wiki/Nome_(exemplo)',
  'www.loja.example/__init__/a|b',
  'nome__de__exemplo@loja.example',
];

describe('Markdown', () => {
  it.each([
    ['**Total:** R$ 10 e __frete__', '*Total:* R$ 10 e *frete*'],
    ['***muito*** ~~caro~~', '*_muito_* ~caro~'],
    ['**a** e **b**', '*a* e *b*'],
    ['**Total:**R$ 50 em **10**x', 'Total:R$ 50 em 10x'],
    ['**Plano *Premium*** e **o *jejum* é**', '*Plano _Premium_* e *o _jejum_ é*'],
    ['## Preço: 2*3', 'Preço: 2*3'],
    ['Sáb | Dom\n--- | ---\n| - | - |\n| 9h<br>10h | - |', 'Sáb | Dom\n- | -\n9h\n10h | -'],
    ['## Horários **de hoje**\n\n---\n\n- 9h\n- 10h', '*Horários de hoje*\n\n- 9h\n- 10h'],
    ['[Agende](https://loja.example/a_b) já', 'Agende (https://loja.example/a_b) já'],
    ['[https://loja.example](https://loja.example)', 'https://loja.example'],
    [
      '![](https://loja.example/a.png) <https://loja.example/b>',
      'https://loja.example/a.png https://loja.example/b',
    ],
    ['[a@loja.example](mailto:a@loja.example)', 'a@loja.example'],
    ['| Item | Preço |\n|---|--:|\n| **Chá** | R$ 5 |', 'Item | Preço\n*Chá* | R$ 5'],
    ['```json\n**a**\n```\n`**b**`', '```\n**a**\n```\n`**b**`'],
    ['1\\. R\\$ 5', '1. R$ 5'],
  ])('%j becomes %j', (markdown, expected) => {
    expect(toWhatsAppText(markdown)).toBe(expected);
  });

  it.each([
    '*negrito* _itálico_ ~riscado~\n> citação\n1. um',
    'CPF ***.***.***-12, cartão **** **** **** 1234',
    'CPF ***.456.789-** ou (11) 9****-**21',
    '2 ** 3 = 8, #1 em vendas, campo_um__dois',
    '***.***.***-12 e ***.***.***-34',
    'Nome: ________ Data: ________',
  ])('leaves %j alone', (text) => {
    expect(toWhatsAppText(text)).toBe(text);
  });

  it.each(VERBATIM)('leaves %s intact', (text) => {
    expect(toWhatsAppText(`# Use ${text}`)).toContain(text);
    expect(toWhatsAppText(`**Pague:** ${text}, **hoje**.\n${text}`)).toBe(
      `*Pague:* ${text}, *hoje*.\n${text}`,
    );
    expect(toWhatsAppText(`**${text}**`)).toBe(`*${text}*`);
  });
});

describe('splitting', () => {
  it('prefers the end of a paragraph, then of a sentence', () => {
    expect(splitText('Um dois três.\n\nQuatro. Cinco seis', 24)).toEqual([
      'Um dois três.',
      'Quatro. Cinco seis',
    ]);
    expect(splitText('Um dois três. Quatro cinco seis', 24)).toEqual([
      'Um dois três.',
      'Quatro cinco seis',
    ]);
  });

  it('keeps within the limit, loses nothing, and never parts a code, an address or an emoji', () => {
    const whole = [...VERBATIM, '👩‍👩‍👧'];
    const word = fc.oneof(
      fc.constantFrom(...whole, 'fim.', '\n', '\n\n'),
      fc.stringMatching(/^[a-z]{1,300}$/, { size: 'max' }),
    );
    fc.assert(
      fc.property(fc.array(word, { minLength: 1, maxLength: 40 }), (words) => {
        const text = `a ${words.join(' ')}`;
        const pieces = splitText(text, 200);
        expect(pieces.filter((piece) => piece === '' || piece.length > 200)).toEqual([]);
        expect(pieces.join('').replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
        for (const each of whole)
          expect(pieces.join('\0').split(each)).toHaveLength(text.split(each).length);
      }),
    );
    expect(splitText('👩‍👩‍👧'.repeat(3), 20)).toEqual(['👩‍👩‍👧👩‍👩‍👧', '👩‍👩‍👧']);
  });
});

describe("a rich message past WhatsApp's limits", () => {
  const plan = (content) =>
    planMessage({ text: '', content }, { sendsButtons: true, hasTemplates: true });
  const offer = (option, fields = {}) => ({
    kind: 'OPTIONS',
    style: 'BUTTONS',
    body: 'Qual?',
    listLabel: null,
    options: [{ description: null, ...option }],
    ...fields,
  });

  it.each([
    [offer({ title: 'x'.repeat(20) }), 'BUTTONS'],
    [offer({ title: 'x'.repeat(21) }), 'LIST'],
    [offer({ title: 'x', description: 'y'.repeat(72) }), 'LIST'],
    [offer({ title: 'x'.repeat(25) }), 'TEXT'],
    [offer({ title: 'x', description: 'y'.repeat(73) }), 'TEXT'],
    [offer({ title: 'x' }, { body: 'z'.repeat(1_025) }), 'TEXT'],
  ])('takes the first form that holds all of it (%#)', (content, form) => {
    expect(plan(content).map(({ kind, style }) => style ?? kind)).toEqual([form]);
  });

  it.each([
    ['IMAGE', 'x'.repeat(1_025)],
    ['AUDIO', 'Ouça'],
  ])('sends the caption of an %s apart', (mediaType, caption) => {
    const file = { kind: 'MEDIA', mediaType, url: 'https://loja.example/a', fileName: null };
    expect(plan({ ...file, caption })).toEqual([
      { ...file, caption: null },
      { kind: 'TEXT', text: caption },
    ]);
  });
});
