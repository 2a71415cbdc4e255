import type { Solver } from '../../define.js';
import { withSolution } from './fast/find.js';
import { MAX_COUNTED_N } from './fast/kernel.js';
import { countTogether, startWorkers } from './fast/threads.js';
import fast from './fast.js';

/** Smaller boards are counted in about the time it takes to wake a worker. */
const MIN_SHARED_N = 11;

const solver: Solver<'queens'> = {
  name: 'fast-threads',
  problem: 'queens',
  idea: 'Shares the count among all cores.',
  parent: 'fast',
  counters: ['nodes'],
  supports: ({ n }, maxSolutions) => maxSolutions === Infinity && n <= MAX_COUNTED_N,
  solve({ n }, maxSolutions, probe) {
    // Even for a small board, so that a warm-up on one leaves the workers ready.
    startWorkers();
    return n < MIN_SHARED_N ? fast.solve({ n }, maxSolutions, probe) : withSolution(n, countTogether(n));
  },
};

export default solver;
