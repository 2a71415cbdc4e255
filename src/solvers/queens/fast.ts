import type { Solver } from '../../define.js';
import { findSolution, withSolution } from './fast/find.js';
import { countAlone, MAX_COUNTED_N } from './fast/kernel.js';
import { SmallSearch } from './fast/small.js';

/** A smaller board is counted in less time than it takes to list its borders. */
const MIN_KERNEL_N = 9;

const solver: Solver<'queens'> = {
  name: 'fast',
  problem: 'queens',
  idea: 'Counts an eighth of the solutions by symmetry, in branch-free SIMD batches; finds one by MRV with restarts.',
  counters: ['nodes'],
  supports: ({ n }, maxSolutions) => maxSolutions <= 2 || n <= MAX_COUNTED_N,
  solve({ n }, maxSolutions) {
    if (maxSolutions > 2) {
      return n < MIN_KERNEL_N ? new SmallSearch(n, Infinity).answer() : withSolution(n, countAlone(n));
    }

    const { solution, nodes } = findSolution(n);
    if (!solution) return { count: 0, nodes };
    // A solution's mirror image is a second one, unless the board is a single square.
    return { count: n === 1 ? 1 : maxSolutions, solution, nodes };
  },
};

export default solver;
