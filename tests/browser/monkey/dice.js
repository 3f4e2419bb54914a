// Seeded chance, for the page and for the test alike.

export class Dice {
  constructor(seed) {
    this.state = seed;
  }

  /** A linear congruential generator, of which only the high bits are used. */
  below(limit) {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.state / 2 ** 32) * limit);
  }

  pick(items) {
    return items[this.below(items.length)];
  }

  /** Picks a key of `{ key: weight }`. */
  weighted(weights) {
    return this.pick(Object.entries(weights).flatMap(([key, weight]) => Array(weight).fill(key)));
  }
}
