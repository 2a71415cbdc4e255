import type { BundledInstances } from '../../define.js';

/** In conjunctive normal form. There is one more start than there are clauses, and a clause may be empty. */
export type Formula = BundledInstances['sat'];

export const UNSET = 0;
export const TRUE = 1;
export const FALSE = 2;
