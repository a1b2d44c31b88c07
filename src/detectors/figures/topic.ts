import { isKind, type FigureKind, type Value, type ValueOf } from './figure.js';
import { knownValuesOf, type KnownValues } from './known-values.js';
import type { Fact } from './prose-facts.js';
import type { Reading } from './read-figures.js';
import { sharedStems, stemsOf } from './subjects.js';

export interface Facts {
  instructions: Fact[];
  /** One list for each trigger result. */
  sources: Fact[][];
  /** The facts of the last few messages, latest first. */
  recent: Fact[];
}

/** A stated value that the draft may have calculated with. */
export interface Operand<Kind extends FigureKind> extends Fact {
  value: ValueOf<Kind>;
  /** Whether the draft or the last messages quote it, name its subject or had it looked up. */
  isNamed: boolean;
}

const WEIGHT = { quotedInDraft: 8, wordInDraft: 3, saidRecently: 2, wordSaidRecently: 1 };

/**
 * What the draft and the last messages are about. Arithmetic over a whole price list would reach
 * nearly any number, so it takes only the few values that belong to the topic.
 */
export class Topic {
  private readonly quoted: KnownValues<{ value: Value }>;
  private readonly draftStems: Set<string>;
  private readonly recentStems: Set<string>;
  /** The message that the draft answers. */
  readonly question: string;

  constructor(
    readonly draft: Reading,
    /** Latest first. */
    readonly recentMessages: Reading[],
    readonly facts: Facts,
  ) {
    const recentTexts = recentMessages.map(({ plain }) => plain.text);
    this.quoted = knownValuesOf(draft.figures.flatMap(({ readings }) => readings));
    this.draftStems = stemsOf(draft.plain.text);
    this.recentStems = stemsOf(recentTexts.join('\n'));
    this.question = recentTexts[0] ?? '';
  }

  /** Whether the draft, or the message that it answers, has these words. */
  says(words: RegExp): boolean {
    return words.test(this.draft.plain.text) || words.test(this.question);
  }

  /** Up to `limit` values of a kind, closest to the topic first. Unnamed ones only if all fit. */
  operands<Kind extends FigureKind>(kind: Kind, limit: number): Operand<Kind>[] {
    const { instructions, sources, recent } = this.facts;
    const isOfKind = ({ value }: Fact): boolean => value.kind === kind;
    const lookedUp = sources.findLast((facts) => facts.some(isOfKind))?.filter(isOfKind) ?? [];
    const isShortResult = new Set(lookedUp.map(({ value }) => JSON.stringify(value))).size <= limit;
    const near = new Set([...recent, ...(isShortResult ? lookedUp : [])]);

    const ranked = [...recent, ...sources.toReversed().flat(), ...instructions]
      .flatMap((fact) => {
        const { value } = fact;
        if (!isKind(value, kind)) return [];
        const score = this.score(fact) + (near.has(fact) ? WEIGHT.saidRecently : 0);
        return [{ operand: { ...fact, value, isNamed: score > 0 }, score }];
      })
      .sort((first, second) => second.score - first.score)
      .map(({ operand }) => operand);
    const operands = withoutRepeats(ranked, new Set(recent.map(({ value }) => value)));
    return operands.length <= limit
      ? operands
      : operands.slice(0, limit).filter(({ isNamed }) => isNamed);
  }

  private score({ value, subject }: Fact): number {
    return (
      (this.quoted.has(value) ? WEIGHT.quotedInDraft : 0) +
      sharedStems(subject, this.draftStems).length * WEIGHT.wordInDraft +
      sharedStems(subject, this.recentStems).length * WEIGHT.wordSaidRecently
    );
  }
}

/** A value stays twice only for two different things that the topic names, as two R$ 50 services. */
function withoutRepeats<Kind extends FigureKind>(
  ranked: Operand<Kind>[],
  said: Set<Value>,
): Operand<Kind>[] {
  const byValue = new Map<string, Operand<Kind>[]>();
  return ranked.filter((operand) => {
    const key = JSON.stringify(operand.value);
    const [first, second] = byValue.get(key) ?? [];
    const isOtherThing = (other: Fact): boolean =>
      !said.has(other.value) && sharedStems(operand.subject, other.subject).length === 0;
    const mayRepeat = !second && operand.isNamed && !said.has(operand.value);
    if (first && !(mayRepeat && isOtherThing(first))) return false;
    byValue.set(key, first ? [first, operand] : [operand]);
    return true;
  });
}
