import type { SolverOf } from '../../core/solver.js';
import type { Instances } from '../../define.js';
import memo from './memo.js';
import naive from './naive.js';
import pike from './pike.js';
import stack from './stack.js';
import v8 from './v8.js';

/** A parent comes before its variants. */
const prepared: SolverOf<Instances['regex'], unknown>[] = [naive, stack, memo, pike, v8];

export const regexSolvers = prepared as SolverOf<Instances['regex']>[];
