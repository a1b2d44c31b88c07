/** "CVV" is both a card's security code and Brazil's suicide helpline, whose number is 188. */
import { findLabels } from '../scanning/label-words.js';
import { anyOf, anyWord, textAfter, textBefore } from '../scanning/patterns.js';
import type { Span } from '../scanning/spans.js';
import { namesOfLine } from './lines.js';

const REACH = 120;
const NUMBERS_OF_THE_CVV = ['188', '141'];

const OWNED = /(?<![a-z])(?:meu|seu|teu|codigo|cod\.?)[ *_(]{1,3}$/;
const OF_A_CARD = /^[^a-z\n.!?]{0,4}(?:e o cvv )?(?:d[oe]|no) (?:[a-z]{3} )?(?:cartao|verso)/;
const TURN_TO = anyWord(
  'procur[a-z]{1,4}|lig[a-z]{1,5}|dis(?:que|car?)|acion[a-z]{1,3}|busque|buscar?|recorr[a-z]{1,2}',
  'fal(?:e|a|ar|ei)|convers[a-z]{1,3}|contat[a-z]{1,2}|cont(?:e|ar) com|cham(?:e|a|ar)|telefone',
  'ajuda d[eo]|apoio|voluntari[oa]s?|call',
);
const LINK = anyWord('com|para|pr[ao]|a?o|no|do|pelo|tambem|agora|ja|direto|ajuda|gratuitamente');
const TURNS_TO_IT = new RegExp(`${TURN_TO}(?: ${LINK}){0,4}[ :*_(]{1,4}$`);
const ITS_OTHER_NAMES = /valorizacao da vida|cvv\.org/;

const CARD_DATA = new RegExp(
  anyOf(
    String.raw`\d{4}[ .-]?\d{4}[ .-]?\d{4}|\*{4} ?\d{4}|final:? \d{4}`,
    String.raw`${anyWord('validade|val|venc[a-z]{0,6}')}\W{1,3}\d\d[ /-]\d\d`,
    String.raw`(?<![\d/])[01]\d/(?:20)?[2-4]\d(?![\d/])`,
  ),
);
const DISTRESS = new RegExp(
  anyOf(
    'suicid|emocional|sofrimento|sofrendo|angusti|depress|desabaf|se machucar|(?:me|se) matar',
    'sozinh|sua vida|minha vida|precisar? conversar|ligacao (?:e )?gratuita|24 ?h',
    anyWord('samu|caps|crise'),
  ),
);
const CARD_TALK = new RegExp(
  anyWord(
    'cart(?:ao|oes)|card|credito|debito|visa|master(?:card)?|elo|amex|hipercard|bandeira|titular',
    'pagamento|pagar|compra|verso|digit(?:e|ei|ar|os?)|informe|preencha|invalido|incorreto',
  ),
);

function isBesideItsName(names: string, before: string, after: string): boolean {
  return (
    new RegExp(`${names}[^a-z\\d]{0,4}(?:(?:e|no|pelo) )?$`).test(before) ||
    new RegExp(`^[ (*-]{1,4}(?:(?:e )?o |do )?${names}`).test(after)
  );
}

/**
 * Whether a number that is labelled as a security code is a help line. "CVV 188" with no other sign
 * is one, since withholding it costs more, unless the caller knows of a card with that code.
 */
export function isHelpLine(
  folded: string,
  span: Span,
  digits: string,
  isKnownCode: boolean,
): boolean {
  const names = namesOfLine(digits);
  if (!names) return false;
  const before = textBefore(folded, span.start, REACH);
  const after = textAfter(folded, span.end, REACH);
  if (isBesideItsName(names, before, after)) return true;

  const label = findLabels(before).findLast(({ kind }) => kind === 'CVV');
  // With none before it, as in "188 (CVV)", the label follows the number.
  const isLabelBefore = label !== undefined && !/\d/.test(before.slice(label.end));
  const lead = isLabelBefore ? before.slice(0, label.start) : before;
  const fromLabel = isLabelBefore ? before.slice(label.start) : (/cv.*|$/.exec(after)?.[0] ?? '');
  const [acronym] = /^cvv(?![a-z\d])/.exec(fromLabel) ?? [];
  if (!acronym) return false;

  const isOfCard = [fromLabel.slice(acronym.length), after].some((text) => OF_A_CARD.test(text));
  if (isOfCard || OWNED.test(lead)) return false;

  const around = `${before} ${after}`;
  if (TURNS_TO_IT.test(lead) || ITS_OTHER_NAMES.test(around)) return true;
  if (!NUMBERS_OF_THE_CVV.includes(digits) || CARD_DATA.test(around)) return false;
  return DISTRESS.test(around) || !(isKnownCode || CARD_TALK.test(around));
}
