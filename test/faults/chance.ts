import { createHash } from 'node:crypto';

/** Each named part of a run has its own stream, so that timing does not change what it draws. */
export function chanceOf(seed, name) {
  let draws = 0;
  function fraction() {
    draws += 1;
    return (
      createHash('sha256').update(`${seed} ${name} ${draws}`).digest().readUInt32BE() / 2 ** 32
    );
  }
  const between = (min, max) => min + Math.floor(fraction() * (max - min + 1));
  return {
    between,
    oneIn: (count) => between(1, count) === 1,
    pick: (items) => items[between(0, items.length - 1)],
    shuffled: (items) =>
      items
        .map((item) => ({ item, place: fraction() }))
        .sort((a, b) => a.place - b.place)
        .map(({ item }) => item),
  };
}
