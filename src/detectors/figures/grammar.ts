import type { Value } from './figure.js';

/** A match of a rule in plain text, with a few words on each side. */
export interface Phrase {
  text: string;
  parts: Partial<Record<string, string>>;
  before: string;
  after: string;
  /** Whether it opens with a number that was written in words. */
  isSpelled: boolean;
}

/** One way to write a figure. With no readings, the match is left for the rules that follow. */
export interface Rule {
  pattern: RegExp;
  read(phrase: Phrase): Value[];
}

export const WORD_START = String.raw`(?<![a-zà\d])`;
export const WORD_END = String.raw`(?![a-zà\d])`;
export const NUMBER_START = String.raw`(?<![a-z\d]|\d[.,])`;
export const NUMBER_END = String.raw`(?![.,]?\d)`;

const GROUPED_BY_DOTS = String.raw`[1-9]\d{0,2}(?:\.\d{3}){1,3}(?:,\d{1,2})?`;
const GROUPED_BY_COMMAS = String.raw`[1-9]\d{0,2}(?:,\d{3}){1,3}\.\d{2}`;
const UNGROUPED = String.raw`\d{1,12}(?:[.,]\d{1,3})?`;
const IS_GROUPED_BY_DOTS = new RegExp(`^${GROUPED_BY_DOTS}$`);
const IS_GROUPED_BY_COMMAS = new RegExp(`^${GROUPED_BY_COMMAS}$`);

export const DIGITS = `(?:${GROUPED_BY_DOTS}|${GROUPED_BY_COMMAS}|${UNGROUPED})${NUMBER_END}`;
export const NUMBER = `${NUMBER_START}${DIGITS}`;

/** The value of what `DIGITS` matched: "1.250,00", "1,250.00", "49.90" or "49,9". */
export function parseNumber(digits = '0'): number {
  if (IS_GROUPED_BY_COMMAS.test(digits)) return Number(digits.replaceAll(',', ''));
  const ungrouped = IS_GROUPED_BY_DOTS.test(digits) ? digits.replaceAll('.', '') : digits;
  return Number(ungrouped.replace(',', '.'));
}

/** A group that matches any one of the patterns, which commas separate. */
export function anyOf(list: string): string {
  return `(?:${list.trim().split(/,\s+/).join('|')})`;
}

export function rule(pattern: string, read: Rule['read']): Rule {
  return { pattern: new RegExp(pattern, 'g'), read };
}

/** Tests the text before a phrase for its last words. */
export function endsWith(words: string): RegExp {
  return new RegExp(`${WORD_START}${words} ?$`);
}

/** Tests the text after a phrase for its first words. */
export function startsWith(words: string): RegExp {
  return new RegExp(`^ ?${words}${WORD_END}`);
}

export function mentions(words: string): RegExp {
  return new RegExp(`${WORD_START}${words}${WORD_END}`);
}

const MEASURE = anyOf(`k?g, mg, gr, kilo, quilo, [ckm]?m[23]?, metro, m?l, litro, [gmt]b, k?w, v,
  hz, mah, btu, pol, un, und, unid, pc, x, mega, giga, kcal`);
const NOT_A_PLURAL = anyOf(`mais, menos, mas, pois, apos, antes, depois, apenas, [aàon]s, [dn][ao]s,
  aos, pel[ao]s, mensais, anuais, semanais, fixos, [a-z]+[aei]mos`);

const MEASURE_NEXT = new RegExp(`^ ?(?:${MEASURE}${WORD_END}|°)`);
const PLURAL_NEXT = new RegExp(`^ (?!${NOT_A_PLURAL}${WORD_END})[a-z]{2,}s${WORD_END}`);
const CODE_GOES_ON = /^(?:[a-z]|[-/:]\d)/;

/** Whether the number before this text measures or counts something: "15 kg", "3 opções". */
export function countsSomething(after: string): boolean {
  return MEASURE_NEXT.test(after) || PLURAL_NEXT.test(after) || CODE_GOES_ON.test(after);
}

export function measuresSomething(after: string): boolean {
  return MEASURE_NEXT.test(after);
}

const NAMED_BY_NUMBER = anyOf(`pedido, protocolo, codigo, cod, numero, n[or]?, n°, id, ref, sku,
  senha, cep, cpf, cnpj, rg, crm, cro, telefone, tel, fone, whatsapp, ramal, ddd, agencia, conta,
  final, sala, loja, unidade, apto?, apartamento, bloco, andar, conjunto, lote, quadra, km, box,
  mesa, guiche, opcao, item, passo, etapa, digite, tecle, tamanhos?, tam, numeracao, aro, modelo,
  versao, nota, avaliacao, turma, linha, fps, http, erro, status`);
const STREET = anyOf(
  'rua, avenida, av, alameda, travessa, praca, rodovia, estrada, largo, viaduto',
);

const LABEL_BEFORE = new RegExp(`(?:${WORD_START}${NAMED_BY_NUMBER}[.:]? ?(?:e (?:o )?)?|#)$`);
const STREET_BEFORE = new RegExp(String.raw`${WORD_START}${STREET}\.? [a-z\d. ]{1,36},? $`);

/** Whether the number after this text names something: an order, a room, a size. */
export function isLabelled(before: string): boolean {
  return LABEL_BEFORE.test(before);
}

export function isHouseNumber(before: string): boolean {
  return STREET_BEFORE.test(before);
}

export const STREET_NAME_FOLLOWS = endsWith(String.raw`${STREET}\.?`);
