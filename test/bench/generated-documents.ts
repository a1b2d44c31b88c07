import { FAQ } from '../knowledge/questions.js';

const SYLLABLES =
  'ba be bi bo bra ca ce ci co cla da de di do fa fe fi fro ga go gra ja la le li lo lu ma me mi mo na ne no pa pe pi por pre ra re ri ro sa se si so ta te ti tra va ve vi zo'.split(
    ' ',
  );
const ENDINGS = ['', '', 's', 'r', 'ção', 'ções', 'mento', 'do', 'da', 'vel', 'dade', 'ndo'];
const VOCABULARY_SIZE = 60_000;

/** The same numbers on every run. */
export function seededRandom(seed) {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

/**
 * Writes documents whose words follow Zipf's law, as real text does. The FAQ's words are the most
 * common, so its questions meet long lists, and made-up words are the tail that keeps growing.
 */
export function documentWriter() {
  const random = seededRandom(1);
  const pick = (list) => list[random(list.length)];
  const madeUp = () =>
    Array.from({ length: 2 + random(3) }, () => pick(SYLLABLES)).join('') + pick(ENDINGS);
  const real = FAQ.toLowerCase().match(/\p{L}+/gu);
  const vocabulary = Array.from({ length: VOCABULARY_SIZE }, madeUp);
  const rare = () => vocabulary[Math.floor(VOCABULARY_SIZE ** (random(1e6) / 1e6)) - 1];

  return () => {
    const topic = Array.from({ length: 12 }, rare);
    const word = () => [pick(real), pick(real), rare(), rare(), pick(topic)][random(5)];
    const words = (min, max) => Array.from({ length: min + random(max - min) }, word).join(' ');
    const section = () => {
      const sentences = Array.from({ length: 1 + random(6) }, () => `${words(6, 18)}.`);
      return { heading: words(3, 8), text: sentences.join(' ') };
    };
    return Array.from({ length: 3 + random(15) }, section);
  };
}
