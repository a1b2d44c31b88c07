import { isWithinEditDistance } from '../../platform/text/edit-distance.js';

const MIN_LENGTH_FOR_ONE_SLIP = 4;
const MIN_LENGTH_FOR_TWO_SLIPS = 8;
const MAX_NEAR_WORDS = 20;

/** Spellings that sound alike, which is where most misspellings come from. */
const SOUNDS: [spelling: RegExp, sound: string][] = [
  [/[cs]h/g, 'x'],
  [/sc(?=[ei])|c(?=[ei])|z/g, 's'],
  [/qu|k/g, 'c'],
  [/g(?=[ei])/g, 'j'],
  [/y|ee/g, 'i'],
  [/oo/g, 'u'],
  [/^h/, ''],
  [/(.)\1/g, '$1'],
];

function soundOf(word: string): string {
  return SOUNDS.reduce((form, [spelling, sound]) => form.replace(spelling, sound), word);
}

/** A wrong digit names another size or model, and one typo in a short word makes another word. */
export function mayBeMistyped(word: string): boolean {
  return word.length >= MIN_LENGTH_FOR_ONE_SLIP - 1 && /^\p{L}+$/u.test(word);
}

/** Gives the words of `vocabulary` that someone most likely meant by one that it lacks. */
export function nearWordsIn(vocabulary: string[]): (typed: string) => string[] {
  const known = vocabulary.map((word) => ({ word, sound: soundOf(word) }));

  return (typed) => {
    const typedSound = soundOf(typed);
    const isLong = typed.length >= MIN_LENGTH_FOR_TWO_SLIPS;
    const isOneSlipAway = (word: string): boolean =>
      word.length >= MIN_LENGTH_FOR_ONE_SLIP && isWithinEditDistance(typed, word, 1);
    const likeliestFirst: ((entry: (typeof known)[number]) => boolean)[] = [
      ({ sound }) => sound === typedSound,
      // People seldom get the first letter wrong.
      ({ word }) => word.startsWith(typed) || (word[0] === typed[0] && isOneSlipAway(word)),
      ({ word }) => isOneSlipAway(word),
      ({ word, sound }) =>
        isLong &&
        (isWithinEditDistance(typed, word, 2) || isWithinEditDistance(typedSound, sound, 1)),
    ];
    for (const isNear of likeliestFirst) {
      const near = known.filter(isNear).map(({ word }) => word);
      if (near.length > 0) return near.sort((a, b) => a.length - b.length).slice(0, MAX_NEAR_WORDS);
    }
    return [];
  };
}
