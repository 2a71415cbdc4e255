import type { Optimiser } from '../../define.js';
import bound from './bound.js';
import fits from './fits.js';
import fractional from './fractional.js';
import naive from './naive.js';
import sorted from './sorted.js';
import table from './table.js';

/** In the order of the ladder: a parent comes before its variants. */
export const knapsackSolvers: Optimiser<'knapsack'>[] = [naive, fits, bound, sorted, fractional, table];
