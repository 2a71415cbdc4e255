import type { Solver } from '../../define.js';
import bitmask from './bitmask.js';
import bitmaskMrv from './bitmask-mrv.js';
import boolean from './boolean.js';
import copy from './copy.js';
import dlx from './dlx.js';
import fast from './fast.js';
import generator from './generator.js';
import mrv from './mrv.js';
import naive from './naive.js';
import propagate from './propagate.js';
import sat from './sat.js';
import stack from './stack.js';

/** In the order of the ladder: a parent comes before its variants. */
// biome-ignore format: one line a solver
export const sudokuSolvers: Solver<'sudoku'>[] = [
  naive,
  boolean,
  copy,
  mrv,
  bitmask,
  stack,
  bitmaskMrv,
  propagate,
  dlx,
  generator,
  fast,
  sat,
];
