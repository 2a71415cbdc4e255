import { exactly, type SetInstance } from '../../core/instance-set.js';
import { pigeonhole } from './families.js';

/** Name, formula and number of models. */
const CASES: [string, string, number][] = [
  ['two-clauses', '3 1 -2 0 2 3 0', 4],
  ['only-units', '2 1 0 -2 0', 1],
  ['contradiction', '1 1 0 -1 0', 0],
  ['all-false', '3 -1 2 0 -2 3 0 -3 0', 1],
  ['unused-variables', '4 -2 0', 8],
  ['no-clauses', '2', 4],
  ['empty-clause', '2 1 -2 0 0', 0],
  ['every-clause', '2 1 2 0 1 -2 0 -1 2 0 -1 -2 0', 0],
  ['odd-parity', '3 1 2 3 0 1 -2 -3 0 -1 2 -3 0 -1 -2 3 0', 4],
  ['4-pigeons-3-holes', pigeonhole(4, 3), 0],
  ['4-pigeons-4-holes', pigeonhole(4, 4), 24],
];

export const cases: SetInstance[] = CASES.map(([name, input, count]) => ({ name, input, known: exactly(count) }));
