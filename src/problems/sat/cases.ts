import { exactly, type SetInstance } from '../../core/instance-set.js';
import { Random } from '../../core/random.js';
import { FALSE, TRUE } from '../../solvers/sat/formula.js';
import { bySize, countedCase, range } from '../exhaustive.js';
import { clausesOf, parseFormula } from './formula.js';
import { pigeonhole, random3Sat } from './sets.js';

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
  ['long-clause', '6 1 2 3 4 5 6 0 -1 0 -2 0 -3 0 -4 0 -5 0', 1],
  ['4-pigeons-3-holes', pigeonhole(4, 3), 0],
  ['4-pigeons-4-holes', pigeonhole(4, 4), 24],
];

/** Variables, clauses and a seed. Each was picked for a formula on which some usual way of choosing meets a conflict. */
const SEEDED: [number, number, number][] = [
  [3, 7, 309],
  [4, 12, 179],
  [5, 18, 18],
  [6, 24, 261],
  [7, 29, 135],
  [8, 34, 60],
  [9, 38, 184],
  [10, 42, 69],
  [11, 47, 3],
];

function seeded(variables: number, clauseCount: number, seed: number): SetInstance {
  const random = new Random(variables, seed);
  const input = random3Sat(variables, clauseCount, () => random.fraction());
  const clauses = clausesOf(parseFormula(input));
  const domains = range(1, variables).map(() => [TRUE, FALSE]);
  return countedCase(`${variables}-variables-${clauseCount}-clauses`, input, domains, (values) =>
    clauses.every((clause) => clause.some((literal) => values[Math.abs(literal) - 1] !== (literal > 0 ? FALSE : TRUE))),
  );
}

export function cases(): SetInstance[] {
  const listed = CASES.map(([name, input, count]) => ({ name, input, known: exactly(count) }));
  return bySize([...listed, ...SEEDED.map((size) => seeded(...size))], (input) => Number.parseInt(input, 10));
}
