import { instalments, money, percentage, type Value } from './figure.js';
import {
  anyOf,
  countsSomething,
  DIGITS,
  endsWith,
  isLabelled,
  mentions,
  NUMBER,
  NUMBER_END,
  NUMBER_START,
  parseNumber,
  rule,
  startsWith,
  WORD_END,
  WORD_START,
  type Phrase,
  type Rule,
} from './grammar.js';

const SYMBOL = String.raw`(?:(?:(?<![a-z])r ?|r|us?)?\$|€|${WORD_START}(?:brl|usd))[.:]? ?`;
const CURRENCY_NAME = anyOf('reais, real, contos?, pilas?, dolar(?:es)?, dollars?, euros?, brl');
const CURRENCY = String.raw`(?:(?:de )?${CURRENCY_NAME}|r?\$(?! ?\d))`;
const GROUPED_BY_SPACES = String.raw`\d{1,3}(?: \d{3}){1,2},\d{2}${NUMBER_END}`;
/** With a dollar sign alone, "1,625" is over a thousand. After "R$" it is the price of fuel. */
const IN_ENGLISH = String.raw`(?<!r ?\$[.:]? ?)[1-9]\d{0,2}(?:,\d{3}){1,3}${NUMBER_END}`;
const AND_CENTAVOS = String.raw`(?: e (?<centavos>\d{1,2}) centavos?)?`;
/** "Trinta reais e noventa", with nothing after it that the ninety could count. */
const AND_BARE_CENTAVOS = String.raw`(?: e (?<bareCentavos>\d{2})(?=[.,!?]?(?:$|\n)|[.,!?] [a-z]))?`;
const PERCENT = `(?:%|por ?cento${WORD_END})`;

function readMoney({ parts }: Phrase): Value[] {
  const reais = parseNumber(parts.reais?.replaceAll(' ', '')) * (parts.thousands ? 1000 : 1);
  return [money(reais + Number(parts.centavos ?? parts.bareCentavos ?? 0) / 100)];
}

const SHARE_OF_A_PRICE = startsWith(
  anyOf(`off, d[eo] (?:desconto|valor|reembolso|cashback|estorno|multa|total|pagamento),
    antecipado, adiantado, reembols[a-z]+`),
);
const PRICE_WORD_BEFORE = endsWith(
  `${anyOf('desconto, reembolso, estorno, multa, cashback, devolvemos, cobramos')}(?: e)?(?: de)?`,
);

function readPercentage({ parts, before, after }: Phrase): Value[] {
  const percent = parseNumber(parts.whole) + (parts.half ? 0.5 : 0);
  // "100% algodão" and "100% seguro" are ways to say "all".
  const isIdiom =
    percent === 100 && !SHARE_OF_A_PRICE.test(after) && !PRICE_WORD_BEFORE.test(before);
  return isIdiom ? [] : [percentage(percent)];
}

const PAYMENT_TERMS = startsWith(
  anyOf(String.raw`(?:sem|com|s/) ?juros, no (?:cartao|credito|boleto|carne), iguais, fixas,
    de (?:r ?\$ ?)?\d+`),
);
const PAYMENT_TALK = mentions(anyOf('parcel[a-z]+, divid[a-z]+, pag[a-z]+, cartao, credito'));
const IN_UP_TO = endsWith('(?:em|ate)');
const FREQUENCY = startsWith('(?:ao|por|na|a cada|mais)');

function readInstalments({ parts, before, after }: Phrase): Value[] {
  const isOffered =
    IN_UP_TO.test(before) &&
    !FREQUENCY.test(after) &&
    (parts.unit === 'x' || PAYMENT_TALK.test(before));
  const isPayment = parts.unit?.startsWith('p') || PAYMENT_TERMS.test(after) || isOffered;
  const count = Number(parts.count);
  return isPayment && count > 1 ? [instalments(count)] : [];
}

/** Amounts that a symbol or a unit marks as such. */
export const AMOUNT_RULES: Rule[] = [
  rule(`${SYMBOL}(?<reais>${IN_ENGLISH})`, ({ parts }) => [
    money(Number(parts.reais?.replaceAll(',', ''))),
  ]),
  rule(
    `${SYMBOL}(?<reais>${GROUPED_BY_SPACES}|${DIGITS})(?<thousands>k${WORD_END})?` +
      `(?: reais)?${AND_CENTAVOS}`,
    readMoney,
  ),
  rule(
    `(?<reais>${NUMBER})(?<thousands>k)? ?${CURRENCY}${WORD_END}${AND_CENTAVOS}${AND_BARE_CENTAVOS}`,
    readMoney,
  ),
  rule(`(?:(?<reais>${NUMBER}) e )?${NUMBER_START}(?<centavos>\\d{1,2}) centavos?`, readMoney),
  rule(`(?<whole>${NUMBER})(?<half> e meio)? ?${PERCENT}`, readPercentage),
  rule(`${WORD_START}(?<half>meio) ${PERCENT}`, readPercentage),
  rule(
    String.raw`${NUMBER_START}(?<count>\d{1,2}) ?(?<unit>x|vezes|parcelas|prestacoes)${WORD_END}`,
    readInstalments,
  ),
];

const PRICE_NOUN = anyOf(`valor, preco, total, subtotal, custo, frete, taxa, mensalidade, diaria,
  troco, saldo, orcamento, multa, sinal`);
const PRICE_VERB =
  anyOf(String.raw`custa(?:m|ra|ria|ndo)?, cobra(?:mos|m)?, pagar?, totaliza(?:m|ndo)?,
  (?:sai|saem|saindo|fica|ficam|esta|estao|ta) por, (?:sai|saem) a, por (?:apenas|so),
  \d{1,2} ?(?:x|vezes|parcelas) de`);
const ABOUT = anyOf('so, apenas, somente, uns, cerca de, a partir de, em torno de');
const AMOUNTS_TO = '(?::| e| de| e de| sera| da| ficou)';
const PRICE_LEAD = endsWith(
  `(?:${PRICE_VERB}|${PRICE_NOUN}(?: d[ao]s? [a-z]+)?${AMOUNTS_TO})(?: ${ABOUT})?`,
);
/** These also lead small counts: "ficam 2 no estoque". */
const WEAK_PRICE_LEAD = endsWith(`${anyOf('fica(?:m|ria)?(?: em)?, sai, esta, ta')}(?: ${ABOUT})?`);
const SMALLEST_UNMARKED_PRICE = 10;
const PRICE_TAIL = startsWith(anyOf('no pix, [aà] vista, no boleto, no cartao, por mes, mensais'));
const MEASURE_LEAD = mentions(
  anyOf('mede[a-z]*, medidas?, pesa, peso, altura, largura, comprimento, profundidade, graus?'),
);
const RANGE_FROM_MONEY = new RegExp(
  String.raw`(?:\$ ?${DIGITS}(?: a | ate | ou |-)|entre r\$ ?${DIGITS} e |de r\$ ?${DIGITS} por )$`,
);
const MEASURE_TAIL = startsWith('de (?:altura|largura|comprimento|profundidade|distancia)');
const OTHER_DIMENSION = /\d,\d+ ?m? ?x ?$/;
const WITH_CENTAVOS = /,\d\d$/;

function readUnmarkedPrice(phrase: Phrase): Value[] {
  const { text, before, after, isSpelled } = phrase;
  const isArticle = isSpelled && text === '1';
  if (isArticle || countsSomething(after) || MEASURE_TAIL.test(after)) return [];
  if (PRICE_LEAD.test(before) || RANGE_FROM_MONEY.test(before)) return readMoney(phrase);
  if (isLabelled(before) || MEASURE_LEAD.test(before) || OTHER_DIMENSION.test(before)) return [];
  const hasPriceWords = WEAK_PRICE_LEAD.test(before) || PRICE_TAIL.test(after);
  const isLargeEnough = parseNumber(phrase.parts.reais) >= SMALLEST_UNMARKED_PRICE;
  const looksLikePrice = WITH_CENTAVOS.test(text) || (hasPriceWords && isLargeEnough);
  return looksLikePrice ? readMoney(phrase) : [];
}

/** Prices with no currency: "custa 65", "fica trinta e nove e noventa", "37,90". */
export const UNMARKED_PRICE_RULES: Rule[] = [
  rule(String.raw`(?<reais>${NUMBER}) e (?<centavos>\d{2})${NUMBER_END}`, (phrase) =>
    phrase.isSpelled ? readUnmarkedPrice(phrase) : [],
  ),
  rule(`(?<reais>${NUMBER})`, readUnmarkedPrice),
];
