/**
 * In conjunctive normal form. Clause `c` is the literals from `starts[c]` up to `starts[c + 1]`, and may be empty. A literal
 * is as in DIMACS: 3 says that the variable with index 2 is true, and -3 that it is false. No clause names a variable twice.
 */
export type Formula = { variables: number; literals: Int32Array; starts: Int32Array };

export const UNSET = 0;
export const TRUE = 1;
export const FALSE = 2;
