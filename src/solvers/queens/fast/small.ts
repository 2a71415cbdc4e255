// The search of `mirror`, for boards so small that it is done before a cleverer one has set itself up.
import type { Answer } from '../../../core/solver.js';
import { lowBits, lowestBit } from '../../bits.js';

export class SmallSearch {
  private count = 0;
  private nodes = 0;
  /** The first solution. It is written from the last row up, as the recursion returns from it. */
  private solution: number[] | undefined;

  constructor(
    private readonly n: number,
    private readonly maxSolutions: number,
  ) {}

  answer(): Answer & { nodes: number } {
    const { n } = this;
    // From the middle outwards, where solutions are commoner. In the middle column the search meets mirror images too.
    for (let column = (n - 1) >> 1; column >= 0 && this.count < this.maxSolutions; column--) {
      this.fill(0, 1 << column, lowBits(n), 0, 0, 2 * column + 1 === n ? 1 : 2);
    }
    return { count: Math.min(this.count, this.maxSolutions), solution: this.solution, nodes: this.nodes };
  }

  /** Tries each of a row's `safe` squares, and counts each solution `weight` times. */
  private fill(row: number, safe: number, columns: number, leftward: number, rightward: number, weight: number): void {
    for (let untried = safe; untried !== 0 && this.count < this.maxSolutions; untried &= untried - 1) {
      const bit = untried & -untried;
      const hadSolution = this.count > 0;
      const free = columns ^ bit;
      const left = (leftward | bit) >>> 1;
      const right = (rightward | bit) << 1;
      const safeNext = free & ~(left | right);
      this.nodes++;
      if (safeNext !== 0) this.fill(row + 1, safeNext, free, left, right, weight);
      else if (free === 0) this.count += weight;
      if (!hadSolution && this.count > 0) {
        this.solution ??= new Array(this.n);
        this.solution[row] = lowestBit(bit) + 1;
      }
    }
  }
}
