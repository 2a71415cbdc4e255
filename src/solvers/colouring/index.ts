import type { Solver } from '../../define.js';
import bitmask from './bitmask.js';
import bitmaskMrv from './bitmask-mrv.js';
import boolean from './boolean.js';
import clique from './clique.js';
import copy from './copy.js';
import dsatur from './dsatur.js';
import mrv from './mrv.js';
import naive from './naive.js';
import sat from './sat.js';
import stack from './stack.js';

/** In the order of the ladder: a parent comes before its variants. */
// biome-ignore format: one line a solver
export const colouringSolvers: Solver<'colouring'>[] = [
  naive,
  boolean,
  copy,
  mrv,
  bitmask,
  stack,
  bitmaskMrv,
  dsatur,
  clique,
  sat,
];
