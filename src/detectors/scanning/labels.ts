import { findLabels, type Label, type LabelKind } from './label-words.js';
import { BLANK } from './lookalikes.js';
import { anyOf, anyWord, textAfter, textBefore, wordSet } from './patterns.js';
import type { Span } from './spans.js';

/** What the words around a value say about it. */
export interface Labels {
  /** Labels that name the value: "o CPF do titular é …". */
  bound: readonly LabelKind[];
  /** Those, or the last ones before it however loosely: "Precisa do CPF? Tá aqui …". */
  mentioned: readonly LabelKind[];
}

const NO_LABELS: Labels = { bound: [], mentioned: [] };
const REACH_BEFORE = 100;
const REACH_AFTER = 45;
const MAX_WORDS_BETWEEN = 5;

/** Words that may stand between a label and its value. So may any of one or two letters. */
const FILLERS = wordSet(`
  numero numeros num nro sao era foi seria sera esse este essa esta aqui meu minha meus minhas seu
  sua nosso nossa dos das com sob pelo pela para pra pro novo nova correto certo seguinte segue
  anota anote mesmo completo atual
`);
const NUMBER_ABBREVIATION = /(?<![a-z])(?:n\.?[o°]?|nr|nro|num)[.°]/g;
const CLAUSE_BREAK = /[!?;,\n]|\.\s/;
const INTRODUCER = anyWord('e|eh|sao|era|foi|seria|sera|fica|ficou|numero|n[o°]?(?=\\.)');
const ENDS_INTRODUCING = new RegExp(
  `(?:[:=]|${INTRODUCER})(?: (?:o|a|ess[ea]|est[ea]|aqui)){0,2}[^a-z]{0,8}$`,
);
const NEW_SUBJECT = /(?<![a-z])(?:mas|e (?:[oa]s?|meus?|minhas?) (?!numero|seguinte)[a-z]{3})/;
const OWNER = /^ (?:d[aeo]s?|del[ae])(?![a-z])/;
const DESCRIPTION = anyOf(' que(?: [a-z]{2,12}){1,3}', ' [a-z]{2,12}[ai]do');
/** Whose document it is: "do titular", "de quem fez". */
const HOLDER =
  '(?:(?: d[aeo] | [(](?:d[aeo] )?)(?:(?:meu|minha|seu|sua) )?[a-z]{3,14}(?: [a-z]{3,14})?)';
const PREPOSITION =
  ' (?:ou|d[aeo]|n[ao]|pr[ao]|para|pel[ao]|a?o|a|dess[ea]|dest[ea]) (?:(?:[ao]|meu|minha|seu|sua) )?';
/** What ties two labels: "o CPF do pedido", "o CPF que usei na compra", "CPF/CNPJ". */
const LINK = new RegExp(`^${anyOf(' ?/ ?', `${HOLDER}?${DESCRIPTION}?${PREPOSITION}`)}$`);
/** "Fiz a compra com o X" and "acompanhe o pedido pelo X" give a means, and not the order. */
const MEANS = / (?:pel[oa]|via|com (?:o|ess[ea]|est[ea])):? $/;
const EARLIER_ITEM = /\d[\d./-]{5,24},?/g;

export function labelsAround(folded: string, value: Span): Labels {
  const before = labelsBefore(textBefore(folded, value.start, REACH_BEFORE));
  if (before.bound.length > 0) return before;
  const after = labelAfter(textAfter(folded, value.end, REACH_AFTER));
  return after ? { bound: [after], mentioned: [after] } : before;
}

function labelsBefore(text: string): Labels {
  const labels = findLabels(text);
  const nearest = labels.at(-1);
  if (!nearest) return NO_LABELS;

  const gap = gapAfter(nearest, text);
  if (/\d/.test(gap) || gap.includes(BLANK)) return NO_LABELS;

  const mentioned = linkedKinds(labels, text);
  const isMeans = nearest.kind === 'REFERENCE' && MEANS.test(gap);
  if (isMeans || !binds(gap)) return { bound: [], mentioned };
  // "O CPF do pedido é X" gives a CPF, and "troque o CPF do pedido X" an order.
  return { bound: ENDS_INTRODUCING.test(gap) ? mentioned : [nearest.kind], mentioned };
}

/** One label serves a whole list, as in "pedidos X, Y e Z", so earlier items are left out. */
function gapAfter(label: Label, text: string): string {
  const gap = text.slice(label.end).replace(NUMBER_ABBREVIATION, 'numero');
  const isList = text[label.end - 1] === 's' || /\d (?:e|ou)(?: [oa])? $/.test(gap);
  return isList ? gap.replace(EARLIER_ITEM, '') : gap;
}

function linkedKinds(labels: readonly Label[], text: string): LabelKind[] {
  const kinds: LabelKind[] = [];
  let following: Label | undefined;
  for (const label of labels.toReversed()) {
    if (following && !LINK.test(text.slice(label.end, following.start))) break;
    kinds.push(label.kind);
    following = label;
  }
  return kinds;
}

function binds(gap: string): boolean {
  const words = countContentWords(gap);
  if (words > MAX_WORDS_BETWEEN) return false;

  const isIntroduced = ENDS_INTRODUCING.test(gap);
  const clauses = gap.split(CLAUSE_BREAK);
  // "Seu pedido foi confirmado! Número: X"
  if (clauses.length > 1) return isIntroduced && countContentWords(clauses.at(-1) ?? '') === 0;
  if (words === 0 || (words === 1 && OWNER.test(gap))) return true;
  return isIntroduced && !NEW_SUBJECT.test(gap);
}

function countContentWords(text: string): number {
  return (text.match(/[a-z]{3,}/g) ?? []).filter((word) => !FILLERS.has(word)).length;
}

const NAMES_WHAT_CAME_BEFORE = new RegExp(
  [
    String.raw`^[ ,(*-]{1,4}`,
    '(?:(?:ess[ea]|est[ea]) )?(?:(?:e|eh) )?',
    '(?:[oa] )?(?:(?:me|meu|minha|seu|sua|nosso) )?',
    '(?:numero d[aeo] (?:(?:meu|minha|seu|sua) )?)?$',
  ].join(''),
);
const ENDS_PHRASE = /^(?: d[aeo][a-z ]{0,20})? ?(?:[).,!?\n]|$)/;

/** "X é o meu CPF". A label that goes on, as in "X, pedido 123", belongs to what follows. */
function labelAfter(text: string): LabelKind | undefined {
  const [label] = findLabels(text);
  if (!label || !NAMES_WHAT_CAME_BEFORE.test(text.slice(0, label.start))) return undefined;
  const rest = text.slice(label.end);
  return ENDS_PHRASE.test(rest) && !/^\W{0,3}\d/.test(rest) ? label.kind : undefined;
}

const EXAMPLE_WORD = anyWord('formato|exemplo|ex|padrao|modelo');
const DIALLING_CODES = String.raw`(?:\d\d[ ()-]{1,2}){0,2}`;
const EXAMPLE_INTRO = new RegExp(String.raw`${EXAMPLE_WORD}[^\d\n]{0,12}${DIALLING_CODES}$`);

/** Whether the text presents a value as an illustration: "no formato …". */
export function isGivenAsExample(folded: string, value: Span): boolean {
  return EXAMPLE_INTRO.test(textBefore(folded, value.start, 32));
}
