import type { SolverOf } from '../../core/solver.js';
import type { BundledInstances } from '../../define.js';
import memo from './memo.js';
import naive from './naive.js';
import pike from './pike.js';
import stack from './stack.js';
import v8 from './v8.js';

/** A parent comes before its variants. */
export const regexSolvers: SolverOf<BundledInstances['regex'], unknown>[] = [naive, stack, memo, pike, v8];
