/** Whether a value that the evidence has is given there for what the draft gives it for. */
import { mayBeSameDay, type Day } from './days.js';
import { isKind, type Value } from './figure.js';
import { anyOf, endsWith, mentions } from './grammar.js';
import type { Fact } from './prose-facts.js';
import { FIGURE_MARK, sharedStems } from './subjects.js';

/** Of the facts that a word names, how many are compared. It keeps the work linear. */
const MAX_COMPARED = 60;

const QUOTES_A_PRICE = endsWith(
  `${anyOf('custa, custam, e, sao, sai, saem, fica, ficam, esta, costs?, is')}(?: (?:de|por|a|em))? ?`,
);
export const DENIES = mentions(
  anyOf(`nao, nem, infelizmente, sem (?:vaga|horario)s?, ocupad[oa], preenchid[oa], indisponivel,
    em vez de, not, cannot, unfortunately`),
);
export const OFFERS_A_SLOT = mentions(
  anyOf(String.raw`(?<!(?:estou|fico|estamos|ficamos|sigo) )disponive(?:l|is), disponibilidade, livres?,
    vag[ao]s?, encaixe, available, (?<!feel )free, slots?,
    (?:tenho|temos) (?:hoje|amanha|[aà]s|[oa]s? dias?|dias?|para|n[oa]|(?:1 |o |os )?horarios?|\d+h?)`),
);

/** The business's facts of one kind, by the words that name them. */
export class Subjects {
  private readonly byStem = new Map<string, Fact[]>();

  constructor(facts: Fact[]) {
    for (const fact of facts) {
      for (const stem of fact.subject) {
        const named = this.byStem.get(stem) ?? [];
        if (named.length < MAX_COMPARED) named.push(fact);
        this.byStem.set(stem, named);
      }
    }
  }

  namedBy(stems: ReadonlySet<string>): Fact[] {
    return [...new Set([...stems].flatMap((stem) => this.byStem.get(stem) ?? []))];
  }
}

/**
 * Whether the claim's words fit another fact better than they fit any of `own`, those that have its
 * value. `talk` is the words of the rest of the draft, and of each recent message.
 */
export function isAnothersFigure(
  claim: Fact,
  own: Fact[],
  subjects: Subjects,
  talk: Set<string>[],
): boolean {
  const rivals = subjects.namedBy(claim.subject);
  const wordsFor = ({ subject }: Fact): string[] => sharedStems(claim.subject, subject);
  return own.every(({ subject, context }) => {
    if (subject.size === 0) return false;
    const fitting = sharedStems(claim.context, context);
    const lacking = rivals
      .filter((rival) => fitting.every((stem) => rival.context.has(stem)))
      .map((rival) => wordsFor(rival).filter((stem) => !context.has(stem)))
      .find((words) => words.length > 0);
    const mentioning = talk.filter((words) => sharedStems(subject, words).length > 0);
    // "Tenho convênio" settles which consulta is meant, and "o banho e a tosa" settles nothing.
    if (lacking) return mentioning.every((words) => lacking.some((stem) => words.has(stem)));
    return (
      fitting.length === 0 && mentioning.length === 0 && quotesAnotherThing(claim, subjects, talk)
    );
  });
}

/** Nobody has named what the price is of, and the claim or the question names something else. */
function quotesAnotherThing(claim: Fact, subjects: Subjects, [, question]: Set<string>[]): boolean {
  if (claim.value.kind !== 'MONEY') return false;
  if (claim.subject.size > 0) return isQuote(claim);
  return question !== undefined && subjects.namedBy(question).length > 0;
}

/** Whether it says what a thing costs or takes, unlike "pago com o vale de R$ 50". */
export function isQuote({ clause }: Fact): boolean {
  return QUOTES_A_PRICE.test(clause.split(FIGURE_MARK)[0] ?? '');
}

function minutesOf(facts: Fact[]): number[] {
  return facts.flatMap(({ value }) => (isKind(value, 'TIME') ? value.minuteOfDay : []));
}

/** One time alone is read as a limit: "sábado até 12h". */
export function isOutsideHours(value: Value, hours: Fact[]): boolean {
  const minutes = minutesOf(hours.slice(0, MAX_COMPARED));
  if (value.kind !== 'TIME' || minutes.length === 0) return false;
  const isEarly = minutes.length > 1 && value.minuteOfDay < Math.min(...minutes);
  return isEarly || value.minuteOfDay > Math.max(...minutes);
}

export function isGivenFor(days: Day[], fact: Fact): boolean {
  return fact.days?.some((day) => days.some((wanted) => mayBeSameDay(day, wanted))) ?? false;
}

export function isOnADate({ days }: Fact): boolean {
  return days?.some(({ date }) => date !== undefined) ?? false;
}
