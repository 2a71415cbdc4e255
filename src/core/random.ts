/** Seeded randomness in 32-bit integer arithmetic alone, so that it is the same on every machine. */
export class Random {
  private state = 0;

  /** Each list of whole numbers gives its own stream. */
  constructor(...seeds: number[]) {
    for (const seed of seeds) this.state = scramble(this.word() ^ scramble(seed) ^ Math.floor(seed / 2 ** 32));
  }

  /** One that draws on a function such as `Math.random`. */
  static over(fraction: () => number): Random {
    return Object.assign(new Random(), { fraction });
  }

  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number {
    return Math.floor(this.fraction() * bound);
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return this.word() / 2 ** 32;
  }

  /** Starts the stream again from a 32-bit word. It is quick enough to stand inside the clock. */
  restart(word: number): void {
    this.state = word | 0;
  }

  /** Shuffles in place (Fisher-Yates). */
  shuffle<T>(items: T[]): T[] {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [items[last], items[other]] = [items[other], items[last]];
    }
    return items;
  }

  /** 0 to `length - 1`, in random order. */
  permutation(length: number): number[] {
    const numbers: number[] = [];
    for (let number = 0; number < length; number++) numbers.push(number);
    return this.shuffle(numbers);
  }

  private word(): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    return scramble(this.state) >>> 0;
  }
}

/** Lends `use` the stream as a function. Shards must agree even on what reaches for `Math.random`, so that is the same one. */
export function withRandom<T>(stream: Random, use: (random: () => number) => T): T {
  const unseeded = Math.random;
  Math.random = () => stream.fraction();
  try {
    return use(Math.random);
  } finally {
    Math.random = unseeded;
  }
}

/** A seed that follows from a text. */
export function hashOf(text: string): number {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = (Math.imul(hash, 31) + text.charCodeAt(index)) >>> 0;
  return hash;
}

/** MurmurHash3's finalizer: each input bit flips about half of the output. */
export function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/**
 * Puts a seeded `Math.random` in place for good, so that a randomised solver takes the same steps whether it is
 * counted, timed or replayed. Make it before the solver loads, which may draw numbers or keep the function.
 */
export class SeededMath {
  /** Set by each number that is drawn. */
  wasUsed = false;
  private readonly random: Random;

  constructor(private readonly seed: number) {
    this.random = new Random(seed);
    Math.random = () => {
      this.wasUsed = true;
      return this.random.fraction();
    };
  }

  /** Where the streams of an instance start: one for its `prepare`, and one for its `solve`. */
  startsFor(input: string): { prepare: number; solve: number } {
    const random = new Random(this.seed, hashOf(input));
    return { prepare: random.below(2 ** 30), solve: random.below(2 ** 30) };
  }

  restart(start: number): void {
    this.random.restart(start);
  }
}
