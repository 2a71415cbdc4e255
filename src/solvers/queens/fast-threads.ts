import type { Solver } from '../../define.js';
import { withSolution } from './fast/find.js';
import { MAX_COUNTED_N } from './fast/kernel.js';
import { countTogether } from './fast/threads.js';

const solver: Solver<'queens'> = {
  name: 'fast-threads',
  problem: 'queens',
  idea: 'Shares the count among all cores.',
  parent: 'fast',
  counters: ['nodes'],
  supports: ({ n }, maxSolutions) => maxSolutions === Infinity && n <= MAX_COUNTED_N,
  solve: ({ n }) => withSolution(n, countTogether(n)),
};

export default solver;
