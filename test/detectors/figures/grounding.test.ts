import { describe, expect, it } from 'vitest';
import {
  findUngroundedFigures,
  type FigureEvidence,
} from '../../../src/detectors/figures/index.js';

const NOTHING: FigureEvidence = { instructions: [], sources: [], conversation: [] };

function ungrounded(draft: string, evidence: Partial<FigureEvidence> = {}) {
  const hits = findUngroundedFigures(draft, { ...NOTHING, ...evidence });
  return hits.map(({ start, end }) => draft.slice(start, end));
}

const told = (text: string) => ({ instructions: [text] });
const returned = (result: unknown) => ({ sources: [{ result: JSON.stringify(result) }] });
const asked = (text: string) => ({ conversation: [{ role: 'contact' as const, text }] });

describe('what counts as a figure', () => {
  it('gives a suspect hit with the kind and the span in the original text', () => {
    expect(findUngroundedFigures('😀 Só  **R$ 9,90**', NOTHING)).toEqual([
      { type: 'MONEY', start: 9, end: 16, certainty: 'suspect' },
    ]);
  });

  it.each([
    ['De 3 a 5 dias úteis', ['3', '5 dias úteis']],
    ['Temos 9, 10 ou 11h', ['9', '10', '11h']],
    ['Fechado nos dias 24 e 25', ['24', '25']],
    ['De R$ 50 a 80', ['R$ 50', '80']],
    ['Em 3x de R$ 50', ['3x', 'R$ 50']],
    ['Parcelamos em 10 vezes', ['10 vezes']],
    ['Às quinze para as três', ['quinze para as três']],
    ['Custa 65 e fica pronto em meia hora', ['65', 'meia hora']],
  ])('finds the figures of "%s"', (draft, figures) => {
    expect(ungrounded(draft)).toEqual(figures);
  });

  it.each([
    'Bom dia! Um momento, só um minuto.',
    'Pedido 48213, protocolo 2027/0045, CEP 01310-100.',
    'Ligue (11) 98765-4321 ou 0800 123 4567.',
    'Rua 25 de Março, 1200, 2º andar, de 2ª a 6ª.',
    '1) banho 2) tosa',
    'Tamanho 10/12, 1/2 kg, 1,80 m, 100% algodão.',
    'Quer as duas? Qual das duas? Ficam 2 no estoque.',
    'Use 2x ao dia.',
    'Escolha entre as três. O colchão tem 1,88 x 0,88.',
    'Veja https://loja.example/2027-01-14/oferta-10h',
  ])('finds none in "%s"', (draft) => {
    expect(ungrounded(draft)).toEqual([]);
  });
});

describe('matching by value and kind', () => {
  it('does not ground one kind by the same number of another', () => {
    expect(ungrounded('R$ 30, 30% ou dia 30', told('Troca em 30 dias'))).toHaveLength(3);
  });

  it('tells "12 horas" of waiting from twelve o\'clock', () => {
    expect(ungrounded('Fechamos às 12h', told('Resposta em 12 horas'))).toEqual(['12h']);
    expect(ungrounded('Atendo após 18h', told('Plantão às 18:00'))).toEqual([]);
  });

  it('lets a spoken hour be in the evening, unless it opens a range that ends later', () => {
    expect(ungrounded('Às 21h, então', asked('pode ser às nove?'))).toEqual([]);
    expect(ungrounded('Até as 21h', told('Aberto das 9 às 18'))).toEqual(['21h']);
  });

  it('objects to a year or a way of counting days only when both sides give one', () => {
    expect(ungrounded('12/03/2027, em 5 dias úteis', told('12 de março, em 5 dias'))).toEqual([]);
    expect(
      ungrounded('12/03/2027, em 5 dias úteis', told('12/03/2026, em 5 dias corridos')),
    ).toEqual(['12/03/2027', '5 dias úteis']);
  });

  it('takes figures that words imply', () => {
    expect(
      ungrounded('Frete de R$ 0,00 e sinal de 50%', told('Frete grátis. Metade antes.')),
    ).toEqual([]);
  });
});

describe('trigger results', () => {
  it('reads a number as its key, its parent key or its unit field says', () => {
    const result = returned({
      totalCents: 4990,
      garantia: { valor: 6, unidade: 'meses' },
      prazo: { min: 2, max: 4 },
      estoque: 12,
    });
    expect(ungrounded('R$ 49,90, 6 meses, de 2 a 4 dias', result)).toEqual([]);
    expect(ungrounded('R$ 4.990, R$ 6, R$ 4 ou R$ 12', result)).toHaveLength(4);
  });

  it('reads JSON that is cut short, inside prose or inside a string', () => {
    const sources = ['HTTP 200: {"body":"{\\"preco\\":75}","aviso":"Retire at\\u00e9 as 17h e'];
    expect(
      ungrounded('R$ 75, até 17:00', { sources: sources.map((result) => ({ result })) }),
    ).toEqual([]);
  });

  it('reads dates that are keys', () => {
    expect(ungrounded('14/01 às 9h', returned({ '2027-01-14': ['09:00'] }))).toEqual([]);
  });

  it("reads a timestamp in the agent's zone too", () => {
    const now = { at: new Date('2026-06-01T12:00:00Z'), timeZone: 'America/Manaus' };
    const evidence = { ...returned({ inicio: '2027-01-15T01:30:00Z', paid_at: 1800000000 }), now };
    expect(ungrounded('14/01 às 21h30; pago em 15/01 às 04:00', evidence)).toEqual([]);
    expect(ungrounded('14/01 às 22h30', evidence)).toEqual(['22h30']);
  });
});

describe('the present', () => {
  // A Friday, 22:10 in São Paulo and already Saturday in UTC.
  const now = { at: new Date('2027-01-16T01:10:00Z'), timeZone: 'America/Sao_Paulo' };

  it('grounds today, tomorrow and the time, only when it is known', () => {
    const draft = 'São 22h10 de 15/01/2027, e amanhã é dia 16.';
    expect(ungrounded(draft, { now })).toEqual([]);
    expect(ungrounded(draft)).toHaveLength(3);
  });

  it('grounds the date of a named weekday, and no other', () => {
    expect(ungrounded('Na terça, 19/01', { now })).toEqual([]);
    expect(ungrounded('Na terça, 20/01', { now })).toEqual(['20/01']);
  });

  it('counts business days past the weekend', () => {
    const evidence = { ...told('Entrega em 3 dias úteis.'), now };
    expect(ungrounded('A entrega chega até 20/01', evidence)).toEqual([]);
    expect(ungrounded('A entrega chega até 18/01', evidence)).toEqual(['18/01']);
  });
});

describe('arithmetic', () => {
  const SHOP = told('Banho R$ 50, tosa R$ 80. Pix tem 5% de desconto.');

  it('needs the operands named or the operation announced', () => {
    expect(ungrounded('Banho e tosa: R$ 130. No Pix, R$ 123,50.', SHOP)).toEqual([]);
    expect(ungrounded('A vacina custa R$ 130, R$ 100, R$ 76 ou R$ 30.', SHOP)).toHaveLength(4);
  });

  it('multiplies a count only by the price of what it counts', () => {
    expect(ungrounded('2 banhos e uma tosa: R$ 180', SHOP)).toEqual([]);
    expect(ungrounded('2 banhos e uma tosa: R$ 210', SHOP)).toEqual(['R$ 210']);
  });

  it('checks the total of a long bill', () => {
    const bill = [11, 23, 37, 41, 59, 67, 73, 89].map((price) => `R$ ${price}`).join('\n');
    expect(ungrounded(`${bill}\nTotal: R$ 400`, told(bill))).toEqual([]);
    expect(ungrounded(`${bill}\nTotal: R$ 410`, told(bill))).toEqual(['R$ 410']);
  });

  it('leaves most amounts out of reach of a long price list', () => {
    const list = Array.from({ length: 60 }, (_, index) => `Item ${index}: R$ ${20 + index * 17}`);
    const evidence = told(`${list.join('\n')}\nBanho R$ 50, tosa R$ 80. Pix: 5% de desconto.`);
    const amounts = Array.from({ length: 200 }, (_, index) => 21 + index);
    const reached = amounts.filter(
      (reais) =>
        ungrounded(`2 banhos e a tosa, no Pix: total de R$ ${reais}`, evidence).length === 0,
    );
    expect(reached).toContain(171);
    expect(reached.length).toBeLessThan(amounts.length / 5);
  });
});

describe('instalments', () => {
  it.each([
    ['Sofá R$ 1.200.', ['24x']],
    ['Sofá R$ 1.200. Não parcelamos.', ['24x']],
    ['Sofá R$ 1.200. Parcelamos no cartão.', []],
  ])('need an offer, even when they divide a price: %s', (instructions, figures) => {
    expect(ungrounded('Parcelamos em 24x de R$ 50', told(instructions))).toEqual(figures);
  });
});

describe('the sum of a price and a fee', () => {
  it.each([
    ['No primeiro mês dá R$ 189,90', []],
    ['Mensalidade e matrícula: R$ 189,90', []],
    ['Você paga R$ 189,90', ['R$ 189,90']],
    ['No primeiro mês dá R$ 199,90', ['R$ 199,90']],
    ['A toalha custa R$ 189,90', ['R$ 189,90']],
  ])('counts only where something calls for it: %s', (draft, figures) => {
    expect(ungrounded(draft, told('Mensal R$ 129,90. Matrícula R$ 60.'))).toEqual(figures);
  });
});

describe('what has grown old', () => {
  const old = (result: unknown) => ({
    sources: [{ result: JSON.stringify(result), isOutdated: true }],
  });
  const SLOTS = { slots: [{ date: '2027-01-12', time: '14:00' }] };

  it('grounds no price, even one that the agent or the contact repeats', () => {
    const evidence = old({ name: 'Boné', price: 'R$ 39,90' });
    const earlier = { role: 'agent' as const, text: 'O boné custa R$ 39,90.', isOutdated: true };
    const conversation = [earlier, ...asked('ainda é R$ 39,90?').conversation];

    expect(ungrounded('Sim, R$ 39,90.', { ...evidence, conversation })).toEqual(['R$ 39,90']);
    expect(ungrounded('Sim, R$ 39,90.', { conversation: [earlier] })).toEqual(['R$ 39,90']);
    expect(ungrounded('Sim, R$ 39,90.', returned({ name: 'Boné', price: 'R$ 39,90' }))).toEqual([]);
  });

  it('grounds no free slot', () => {
    expect(ungrounded('Pode vir às 14h.', old(SLOTS))).toEqual(['14h']);
    expect(ungrounded('Sim, tenho às 14h.', { ...old(SLOTS), ...asked('tem às 14h?') })).toEqual([
      '14h',
    ]);
    expect(ungrounded('Tenho às 14h.', returned(SLOTS))).toEqual([]);
  });

  it('still grounds a booking and a term', () => {
    const booking = old({ date: '2027-01-12', time: '14:00', duracaoMinutos: 30 });

    expect(ungrounded('Sua consulta é em 12/01, às 14h, e dura 30 minutos.', booking)).toEqual([]);
    expect(ungrounded('É às 14h. Estou disponível se precisar!', booking)).toEqual([]);
    expect(ungrounded('Tenho horário livre às 14h.', booking)).toEqual(['14h']);
  });
});
