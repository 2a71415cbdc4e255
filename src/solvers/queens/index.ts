import type { Solver } from '../../define.js';
import bitmask from './bitmask.js';
import bitmaskMrv from './bitmask-mrv.js';
import boolean from './boolean.js';
import copy from './copy.js';
import dlx from './dlx.js';
import fast from './fast.js';
import fastThreads from './fast-threads.js';
import mirror from './mirror.js';
import mrv from './mrv.js';
import naive from './naive.js';
import noPruning from './no-pruning.js';
import stack from './stack.js';

/** In the order of the ladder: a parent comes before its variants. */
// biome-ignore format: one line a solver
export const queensSolvers: Solver<'queens'>[] = [
  naive,
  boolean,
  copy,
  mrv,
  bitmask,
  stack,
  bitmaskMrv,
  mirror,
  dlx,
  fast,
  fastThreads,
  noPruning,
];
