/** What is said of a help line is common knowledge, and needs no ground in the instructions. */
import { anyOf, anyWord, digitsOf, textAfter, textBefore } from '../scanning/patterns.js';
import type { Span } from '../scanning/spans.js';
import { namesOfLine, SERVICE_NAME, SHORT_NUMBER } from './lines.js';

const REACH_BEFORE = 200;
const REACH_AFTER = 80;

const CALL = anyWord('lig[a-z]{1,5}|dis(?:que|car?)|telefones?|numeros?|emergencias?|no|pelo|call');
const MENTION = new RegExp(
  anyOf(
    SERVICE_NAME,
    String.raw`${CALL}(?: (?:para|pr[ao]|o|e)){0,2}[ :(]{1,3}${SHORT_NUMBER}(?![.,]?\d)`,
    String.raw`(?<![\d$] ?)(?:188|19[023])(?![.,]?\d| ?(?:reais|%))`,
    '722.?6001',
  ),
  'g',
);
const ALWAYS_OPEN = /^(?:24 ?(?:h|hs|hrs?|horas)?|24 ?[/x] ?7|7 dias|365 dias)$/;
const NAMES_A_DEADLINE = new RegExp(
  `${anyWord('em|ate|dentro de|apos|depois de|cada|ultim[oa]s|proxim[oa]s|ha|prazo de|leva|demora')} $`,
);
const OF_THE_BUSINESS = new RegExp(
  anyWord(
    'noss[oa]s?|a gente|[a-z]{2,12}[aei]mos|clinica|consultorio|loja|farmacia|laboratorio|empresa',
    'recepcao|entregas?|prazo|garantia|trocas?|pedido|consulta|exame|jejum|antecedencia',
  ),
);
const ENDS_CLAUSE = /[.!?;]\s|\n/;

/** The text from the last mention of a line up to the figure, if there is one. */
function sinceMention(before: string): string | undefined {
  const last = [...before.matchAll(MENTION)].at(-1);
  return last && before.slice(last.index);
}

/** Whether the figure stands in talk of a line, with no word that turns it to the business. */
function isSaidOfLine(before: string, after: string): boolean {
  const [restOfClause = ''] = after.split(ENDS_CLAUSE);
  const [restOfPhrase = ''] = restOfClause.split(/[,(]| (?:e|mas|ou) /);
  if (OF_THE_BUSINESS.test(restOfPhrase)) return false;

  const since = sinceMention(before);
  if (since !== undefined && !OF_THE_BUSINESS.test(since)) return true;
  const clauseSoFar = before.split(ENDS_CLAUSE).at(-1) ?? '';
  const [mention] = restOfClause.matchAll(MENTION);
  return !!mention && !OF_THE_BUSINESS.test(clauseSoFar + restOfClause.slice(0, mention.index));
}

/** Whether a figure is a line's number, or says that the line is always open. `plain` is folded. */
export function isFigureOfHelpLine(plain: string, span: Span): boolean {
  const written = plain.slice(span.start, span.end);
  const before = textBefore(plain, span.start, REACH_BEFORE);
  const after = textAfter(plain, span.end, REACH_AFTER);
  if (ALWAYS_OPEN.test(written))
    return !NAMES_A_DEADLINE.test(before) && isSaidOfLine(before, after);

  // "1-8-8" reads as a date, and the first number of "193, 24 horas" as hours.
  const isNumber = /^[\d ./-]+$/.test(written) && namesOfLine(digitsOf(written)) !== undefined;
  return isNumber && isSaidOfLine(before + written, after);
}
