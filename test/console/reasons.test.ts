import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { ChannelError } from '../../src/channels/channel-error.js';
import {
  inPortuguese,
  PLACEHOLDER,
  PORTUGUESE,
} from '../../src/console/app/i18n/reasons/reasons.js';
import { ofCalendars } from '../../src/platform/reasons/combine.js';
import { faultOf, REASONS } from '../../src/platform/reasons/reasons.js';
import { parseInput, text } from '../../src/platform/validation.js';
import { fieldsIn } from '../support/product-files.js';

function quotedIn(sentence) {
  return [...sentence.matchAll(PLACEHOLDER)].map(([, name]) => name);
}

/** The parameters that a Portuguese text quotes and its English does not. */
function notGiven(english, portuguese) {
  return quotedIn(portuguese).filter((name) => !quotedIn(english).includes(name));
}

async function translated(refused) {
  try {
    await refused();
  } catch ({ problems }) {
    return problems.map(inPortuguese);
  }
}

describe("the console's Portuguese", () => {
  it('covers every reason, and no other', () => {
    expect(Object.keys(PORTUGUESE).sort()).toEqual(Object.keys(REASONS).sort());
  });

  it('quotes only the parameters that a reason gives', () => {
    const strays = Object.entries(PORTUGUESE).flatMap(([reason, portuguese]) =>
      notGiven(REASONS[reason], portuguese).map((name) => `${reason}: ${name}`),
    );

    expect(strays).toEqual([]);
  });

  it('leaves a reason that it does not know to the English message', () => {
    expect(inPortuguese({ reason: 'FROM_A_LATER_RELEASE' })).toBeUndefined();
  });

  it.each([
    [z.int().max(10), 11, 'Use no máximo 10.'],
    [z.int().min(1), 0, 'Use pelo menos 1.'],
    [z.number().positive(), 0, 'Use um número maior que 0.'],
    [z.number().lt(0.5), 1, 'Use um número menor que 0,5.'],
    [z.number().multipleOf(5), 7, 'Use um múltiplo de 5.'],
    [z.number(), 'um', 'O valor deve ser um número.'],
    [z.int(), 1.5, 'O valor deve ser um número inteiro.'],
    [z.array(z.int()).max(1), [1, 2], 'Há itens demais. O máximo é 1.'],
    [z.array(z.int()).min(1), [], 'Informe pelo menos um item.'],
    [z.array(z.int()).min(2), [], 'Informe pelo menos 2 itens.'],
    [z.string().max(2), 'abc', 'Use no máximo 2 caracteres.'],
    [z.string().min(1), '', 'Preencha este campo.'],
    [z.string().min(3), 'a', 'Use pelo menos 3 caracteres.'],
    [
      z.string().regex(/^a$/),
      'b',
      'O formato não confere. Veja se copiou o valor inteiro, sem espaços.',
    ],
    [z.email(), 'ana', 'Isto não é um e-mail válido.'],
    [z.uuid(), '7', 'O formato não confere: o valor deve ser um identificador (UUID).'],
    [z.enum(['GET', 'POST']), 'PUT', 'Use uma destas opções: GET, POST.'],
    [z.union([z.string(), z.number()]), [], 'O valor não tem nenhum dos formatos aceitos.'],
    [z.strictObject({}), { a: 1 }, 'Campo desconhecido.'],
    [text(1_000), 'a'.repeat(1_001), 'Use no máximo 1.000 caracteres.'],
    [text(10), undefined, 'Preencha este campo.'],
  ])('words what validation finds, case %#', async (schema, value, portuguese) => {
    expect(await translated(() => parseInput(schema, value, []))).toEqual([portuguese]);
  });

  it.each([
    [
      `código;nome;preço\n${'c'.repeat(65)};${'n'.repeat(201)};1,00`,
      'Coluna código: Use no máximo 64 caracteres. Coluna nome: Use no máximo 200 caracteres.',
    ],
    ['nome;preço\nCafé;caro', 'O preço "caro" não é um valor em reais. Escreva como 1.234,56.'],
    ['nome;name;preço\nCafé;Café;1,00', 'Duas colunas querem dizer “nome”.'],
    ['nome;cor\nCafé;preto', 'O cabeçalho da planilha precisa de uma coluna para preço ou valor.'],
  ])("words a spreadsheet's faults, case %#", async (csv, portuguese) => {
    expect(await translated(() => fieldsIn(csv))).toEqual([portuguese]);
  });
});

describe('a report', () => {
  it("keeps a provider's code", () => {
    const { report } = new ChannelError('UNAVAILABLE', 'HTTP 502');

    expect(report.message).toBe('The provider is unavailable. (HTTP 502)');
    expect(inPortuguese(report)).toBe('O provedor está fora do ar. (HTTP 502)');
  });

  it('has a line for each professional whose calendar fails', () => {
    const report = ofCalendars([
      { professional: 'Ana', fault: faultOf('GOOGLE_READ_FAILED') },
      { professional: 'Rui', fault: faultOf('SERVICE_TIMED_OUT') },
    ]);

    expect(inPortuguese(report)).toBe(
      'Ana: O Google não conseguiu ler a agenda.\nRui: O serviço não respondeu a tempo.',
    );
  });
});
