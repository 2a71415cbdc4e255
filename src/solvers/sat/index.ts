import type { SolverOf } from '../../core/solver.js';
import activity from './activity.js';
import fast from './fast.js';
import type { Formula } from './formula.js';
import learning from './learning.js';
import naive from './naive.js';
import restarts from './restarts.js';
import units from './units.js';
import watched from './watched.js';

/** In the order of the ladder: a parent comes before its variants. */
// biome-ignore format: one line a solver
export const satSolvers: SolverOf<Formula>[] = [
  naive,
  units,
  watched,
  learning,
  activity,
  restarts,
  fast,
];
