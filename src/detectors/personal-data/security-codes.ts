import { isHelpLine } from '../help-lines/cvv.js';
import { labelsAround } from '../scanning/labels.js';
import { isFollowedByUnit } from '../scanning/numbers.js';
import { textAfter } from '../scanning/patterns.js';
import { spanOf } from '../scanning/spans.js';
import { personalDataHit, type PersonalDataHit } from './types.js';

const SHORT_NUMBER = /(?<!\d|\d[ ./-])(?!0800 \d)(?:\d{3,8}|\d(?: \d){2,3})(?![a-z]|[./-]?\d)/g;
const LONGEST_CVV = 4;

export function findLabelledSecurityCodes(
  blanked: string,
  folded: string,
  knownCodes: readonly string[],
): PersonalDataHit[] {
  return [...blanked.matchAll(SHORT_NUMBER)].flatMap((match) => {
    const span = spanOf(match);
    const { bound, mentioned } = labelsAround(blanked, span);
    // In "cvv do cartão 774" the nearest label is the card's.
    if (!(bound.includes('CARD') ? mentioned : bound).includes('CVV')) return [];
    if (isFollowedByUnit(blanked, span.end)) return [];
    const value = match[0].replaceAll(' ', '');
    if (isHelpLine(folded, span, value, knownCodes.includes(value))) return [];
    // A longer "código de segurança" is a one-time password.
    return [personalDataHit(value.length > LONGEST_CVV ? 'PASSWORD' : 'CVV', span, value)];
  });
}

const SEPARATOR = String.raw`[\s,;:|/.-]{1,4}`;
const EXPIRY = String.raw`(?:(?:val|venc)[a-z]{0,6}${SEPARATOR})?[01]\d[ /-](?:20)?\d\d`;
const CODE_AFTER_CARD = new RegExp(
  String.raw`^${SEPARATOR}(?:${EXPIRY}${SEPARATOR})?(?:cod[a-z]{0,3}${SEPARATOR})?` +
    String.raw`(?<code>\d{3})(?![a-z]|[.,/-]?\d)`,
);

/** People paste a card whole, with no labels: "4111 1111 1111 1111 08/29 123". */
export function findSecurityCodeAfter(folded: string, card: PersonalDataHit): PersonalDataHit[] {
  const match = CODE_AFTER_CARD.exec(textAfter(folded, card.end, 50));
  const code = match?.groups?.code;
  if (!match || !code) return [];
  const end = card.end + match[0].length;
  if (isFollowedByUnit(folded, end)) return [];
  return [personalDataHit('CVV', { start: end - code.length, end }, code)];
}
