/** "CVV" is both a card's security code and Brazil's suicide helpline, whose number is 188. */
import { findLabels } from '../scanning/label-words.js';
import { anyOf, anyWord, textAfter, textBefore } from '../scanning/patterns.js';
import type { Span } from '../scanning/spans.js';
import { namesOfLine } from './lines.js';

const REACH = 120;
const NUMBERS_OF_THE_CVV = ['188', '141'];

const OWNED = /(?<![a-z])(?:meu|seu|teu|codigo|cod\.?)[ *_(]{1,3}$/;
const OF_A_CARD =
  /^[^a-z\n.!?]{0,4}(?:e o cvv )?(?:(?:d[oe]|no) (?:[a-z]{3} )?(?:cartao|verso)|atras)/;
const ITS_OTHER_NAMES = /valorizacao da vida|cvv\.org/;

const TURN_TO = anyWord(
  'procur[a-z]{1,4}|lig[a-z]{1,5}|dis(?:que|car?)|acion[a-z]{1,3}|busque|buscar?|recorr[a-z]{1,2}',
  'convers[a-z]{1,3}|contat[a-z]{1,2}|cham(?:e|a|ar)|(?:ajuda|telefone) d[eo]|apoio|call',
  // "Falar o CVV" is to say the code, and "falar com o CVV" is to call the line.
  '(?:fal(?:e|a|ar|ei)|cont(?:e|ar))(?: [a-z]{2,8})? com|telefon(?:e|ar) (?:para|pro|ao)',
  'voluntari[oa]s?',
);
const LINK = anyWord('com|para|pr[ao]|a?o|no|do|pelo|tambem|agora|ja|direto|ajuda|gratuitamente');
const TURNS_TO_IT = new RegExp(`${TURN_TO}(?: ${LINK}){0,4}[ :*_(]{1,4}$`);
const ALL_DAY = '24 ?(?:h|hs|horas|/7)';
/** What a line does and a code cannot, said right after the number. */
const ACTS_AS_A_LINE = new RegExp(
  String.raw`^[ ,()*_-]{1,5}(?:(?:que|eles?|e|tambem|sempre|podem?|vai|vao|te|lhe|esta|funciona) ){0,4}` +
    anyWord(
      'atendem?|atender|ouvem?|ouvir|escutam?|escutar|acolhem?|acolher|conversam?|conversar',
      `ajudar (?:voce|agora)|(?:oferece|da) apoio|ligacao|gratuit[oa]|de graca|${ALL_DAY}`,
    ),
);

const DISTRESS = new RegExp(
  anyOf(
    'suicid|emocional|sofrimento|sofrendo|angusti|depress(?!a)|desabaf|desesper|se machucar',
    '(?:me|se) matar|(?:sua|minha) vida|(?:precisar?|quiser) (?:de alguem|conversar)',
    '(?:nao esta|sent[a-z]{1,4}) (?:tao |muito )?sozinh',
    '(?:estiver|ficar|sent[a-z]{1,4}) (?:muito )?(?:mal|triste)',
    anyWord('samu|caps|crise'),
  ),
);
/** Fits a line, but proves nothing beside a card. */
const HINT_OF_A_LINE = new RegExp(
  anyWord(
    'se (?:voce )?precisar|sozinh[oa]|gratuit[oa]|de graca|telefones?|celular|ligacao|ligar|ligue',
    `(?<!(?:em|ate|de) )${ALL_DAY}`,
  ),
);

const CARD_NUMBER = /\d{4}(?:[ .-]?\d{4}){2}[ .-]?\d{3}|\d{4}[ .-]\d{6}[ .-]\d{4}|\*{4} ?\d{4}/;
const EXPIRY = String.raw`(?<![\d/])[01]\d/(?:20)?[2-4]\d(?![\d/])`;
const ENDS_WITH_EXPIRY = new RegExp(String.raw`${EXPIRY}[\s,;|*_-]{1,5}$`);
const STARTS_WITH_EXPIRY = new RegExp(String.raw`^[\s,;|*_-]{1,5}${EXPIRY}`);
const CARD_TALK = new RegExp(
  anyOf(
    String.raw`final:? \d{4}|${anyWord('validade|val|venc[a-z]{0,6}')}\W{1,3}\d\d[ /-]\d\d`,
    anyWord(
      'cart(?:ao|oes)|card|credito|debito|visa|master(?:card)?|elo|amex|hipercard|bandeira|titular',
      'pagamento|pagar|compra|verso|informe|preencha|invalido|incorreto',
      // A line's number is typed too, on a phone.
      'digit(?:e|ei|ar|os?)(?! \\d|(?: [a-z]{2,8}){1,2} (?:celular|telefone))',
    ),
  ),
);
const ENDS_SENTENCE = /[.!?]\s|\n/;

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

  const around = before + digits + after;
  if (TURNS_TO_IT.test(lead) || ITS_OTHER_NAMES.test(around)) return true;
  if (!NUMBERS_OF_THE_CVV.includes(digits)) return false;
  if (ACTS_AS_A_LINE.test(after) && !CARD_NUMBER.test(around)) return true;
  if (ENDS_WITH_EXPIRY.test(lead) || STARTS_WITH_EXPIRY.test(after)) return false;

  // The number's own sentence decides first. The ones around it may be about something else.
  const sentence = [before.split(ENDS_SENTENCE).at(-1), after.split(ENDS_SENTENCE)[0]].join(digits);
  if (DISTRESS.test(sentence) && !CARD_NUMBER.test(sentence)) return true;
  if (CARD_TALK.test(sentence) || CARD_NUMBER.test(around)) return false;
  if (HINT_OF_A_LINE.test(sentence) || DISTRESS.test(around)) return true;
  return !isKnownCode && !CARD_TALK.test(around);
}
