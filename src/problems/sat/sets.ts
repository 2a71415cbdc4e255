import type { Definition } from '../../core/definition.js';
import { exactly } from '../../core/instance-set.js';
import { pigeonhole, random3Sat } from './families.js';
import { PUBLIC_SETS } from './public-sets.js';

/** With this many clauses to a variable, about half of all large random formulas have a model. */
const THRESHOLD = 4.26;
const SWEEP_VARIABLES = 60;
/** The clauses grow with the cube of the holes. */
const MOST_HOLES = 100;

export const sets: Definition['sets'] = {
  'random-3sat': {
    description: `Five random formulas at the threshold for each n, with n variables and ${THRESHOLD}n clauses`,
    size: 25,
    sizes: [20, 30, 40, 50, 60],
    make: ({ n, random }) => Array.from({ length: 5 }, () => random3Sat(n, Math.round(THRESHOLD * n), random)),
  },
  pigeonhole: {
    description: 'n + 1 pigeons in n holes: unsatisfiable, and hard for every solver here',
    size: 5,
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
    size: 220,
    sizes: [100, 200, 300, 350, 400, 430, 460, 500, 600, 800, 1000],
    sizeLabel: 'clauses per 100 variables',
    make: ({ n, random }) =>
      Array.from({ length: 20 }, () => random3Sat(SWEEP_VARIABLES, Math.round((n * SWEEP_VARIABLES) / 100), random)),
  },
  ...PUBLIC_SETS,
};
