import type { ProblemDefinition } from '../../core/definition.js';
import { exactly, type SetInstance } from '../../core/instance-set.js';
import { range } from '../exhaustive.js';

/** The number of solutions from N = 1 on: OEIS A000170. */
const TOTALS = [
  1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512, 95815104, 666090624, 4968057848,
  39029188884,
];

const DEFAULT_SIZES = range(4, 14);

/** Past the table, every board has a solution, and its mirror image is another. */
function board(n: number): SetInstance {
  return { name: String(n), input: String(n), known: n - 1 in TOTALS ? exactly(TOTALS[n - 1]) : { atLeast: 2 } };
}

export const sets: ProblemDefinition['sets'] = {
  queens: {
    description: 'N from 4 to 14, or as --n says',
    credit: 'totals from OEIS A000170',
    length: DEFAULT_SIZES.length,
    sizes: DEFAULT_SIZES,
    make: ({ n }) => [board(n)],
  },
};

/** A board has nothing to draw at random, so these are all the small ones. */
export function cases(): SetInstance[] {
  return range(1, 9).map(board);
}
