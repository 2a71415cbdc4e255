import type { ProblemDefinition } from '../../core/definition.js';
import { Random } from '../../core/random.js';
import { knapsackSolvers } from '../../solvers/knapsack/index.js';
import { cases } from './cases.js';
import { drawPacking } from './draw.js';
import { formatKnapsack, type Knapsack, parseKnapsack } from './knapsack.js';
import { programs } from './programs.js';
import { valueOfPacking, verifyPacking } from './rules.js';
import { sets } from './sets.js';
import { view } from './view.js';

const knapsack: ProblemDefinition<Knapsack> = {
  name: 'knapsack',
  title: 'Knapsack',
  noun: 'knapsack',
  goals: ['best'],

  parse: parseKnapsack,
  verify: verifyPacking,
  maximise: valueOfPacking,
  symmetry: ({ capacity, items }, random) =>
    formatKnapsack({ capacity, items: Random.over(random).shuffle([...items]) }),
  draw: drawPacking,
  describe: (_, item, choice) => `item ${item + 1}, ${choice === 1 ? 'taken' : 'left out'}`,

  sets,
  solvers: knapsackSolvers,
  picks: {
    checkers: () => ['table', 'fractional', 'sorted'],
    cases,
    replay: { instance: 'uncorrelated/8-1', solvers: ['bound', 'fractional'] },
  },

  sizing: { of: ({ items }) => items.length },
  variables: { of: ({ items }) => ({ count: items.length, range: [0, 1] }) },
  solutions: { describeBest: (value) => `The best value is ${value}` },
  files: {
    formats: async () => (await import('./formats.js')).FORMATS,
    isPasted: (argument) => /^\s*\d+\s+[\d.]+:[\d.]|\n/.test(argument),
  },
  programs,
  view,
};

export default knapsack;
