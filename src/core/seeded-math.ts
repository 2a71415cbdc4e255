import { hashOf, Random } from './random.js';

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
