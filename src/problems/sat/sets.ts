// Formulas that are made by rule, each in its one-line form, and the sets of them.

import type { ProblemDefinition } from '../../core/definition.js';
import { exactly } from '../../core/instance-set.js';
import { formatFormula } from './formula.js';
import { PUBLIC_SETS } from './public-sets.js';

/** Each clause has three different variables, and each of them either sign. `random` is like `Math.random`. */
export function random3Sat(variables: number, clauses: number, random: () => number): string {
  if (variables < 3) throw new Error('a clause needs 3 variables');
  const clause = (): number[] => {
    const chosen = new Set<number>();
    while (chosen.size < 3) chosen.add(1 + Math.floor(random() * variables));
    return [...chosen].map((variable) => (random() < 0.5 ? variable : -variable));
  };
  return formatFormula(variables, Array.from({ length: clauses }, clause));
}

/** Each pigeon sits in a hole, and no two share one. */
export function pigeonhole(pigeons: number, holes: number): string {
  const upTo = (count: number): number[] => [...Array(count).keys()];
  const sits = (pigeon: number, hole: number): number => pigeon * holes + hole + 1;
  const seated = upTo(pigeons).map((pigeon) => upTo(holes).map((hole) => sits(pigeon, hole)));
  const apart = upTo(holes).flatMap((hole) =>
    upTo(pigeons).flatMap((one) => upTo(one).map((other) => [-sits(other, hole), -sits(one, hole)])),
  );
  return formatFormula(pigeons * holes, [...apart, ...seated]);
}

/** With this many clauses to a variable, about half of all large random formulas have a model. */
const THRESHOLD = 4.26;
const SWEEP_VARIABLES = 60;
/** The clauses grow with the cube of the holes. */
const MOST_HOLES = 100;

export const sets: ProblemDefinition['sets'] = {
  'random-3sat': {
    description: `Five random formulas at the threshold for each n, with n variables and ${THRESHOLD}n clauses`,
    length: 25,
    sizes: [20, 30, 40, 50, 60],
    make: ({ n, random }) => Array.from({ length: 5 }, () => random3Sat(n, Math.round(THRESHOLD * n), random)),
  },
  pigeonhole: {
    description: 'n + 1 pigeons in n holes: unsatisfiable, and hard for every solver here',
    length: 5,
    sizes: [3, 4, 5, 6, 7],
    sizeLabel: 'holes',
    known: exactly(0),
    make({ n }) {
      if (n > MOST_HOLES) throw new Error(`the limit is ${MOST_HOLES} holes`);
      return [pigeonhole(n + 1, n)];
    },
  },
  'phase-transition': {
    description: `Random formulas of ${SWEEP_VARIABLES} variables, from few clauses to many: easy, hard, easy`,
    length: 220,
    sizes: [100, 200, 300, 350, 400, 430, 460, 500, 600, 800, 1000],
    sizeLabel: 'clauses per 100 variables',
    make: ({ n, random }) =>
      Array.from({ length: 20 }, () => random3Sat(SWEEP_VARIABLES, Math.round((n * SWEEP_VARIABLES) / 100), random)),
  },
  ...PUBLIC_SETS,
};
