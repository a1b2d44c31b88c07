const MODULUS = 2 ** 31 - 1;
const MULTIPLIER = 48_271;

/** Random choices that are the same in every run, by Park and Miller's generator. */
export class Chance {
  private state = 20_240_229;

  between(low: number, high: number): number {
    this.state = (this.state * MULTIPLIER) % MODULUS;
    return low + (this.state / MODULUS) * (high - low);
  }

  happens(probability: number): boolean {
    return this.between(0, 1) < probability;
  }

  oneOf<Item>(items: readonly Item[]): Item | undefined {
    return items[Math.floor(this.between(0, items.length))];
  }

  /** Gives each item as often as its count says, shuffled, and then starts again. */
  *deal<Item>(counts: readonly (readonly [Item, number])[]): Generator<Item, never> {
    for (;;) {
      const deck = counts.flatMap(([item, count]) => Array<Item>(count).fill(item));
      while (deck.length > 0) yield* deck.splice(Math.floor(this.between(0, deck.length)), 1);
    }
  }
}
