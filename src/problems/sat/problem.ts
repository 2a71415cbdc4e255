import type { ProblemDefinition } from '../../core/definition.js';
import { Random } from '../../core/random.js';
import { FALSE, type Formula, TRUE } from '../../solvers/sat/formula.js';
import { satSolvers } from '../../solvers/sat/index.js';
import { cases } from './cases.js';
import { clausesOf, formatFormula, parseFormula } from './formula.js';
import { drawModel, formatModel, parseModel, verifyModel } from './model.js';
import { programs } from './programs.js';
import { sets } from './sets.js';
import { view } from './view.js';

/** With its variables renamed, their signs flipped at random, and its clauses and their literals shuffled. */
function disguised(formula: Formula, random: Random): string {
  const names = random.permutation(formula.variables).map((index) => (random.below(2) ? index + 1 : -index - 1));
  const renamed = (literal: number): number => Math.sign(literal) * names[Math.abs(literal) - 1];
  const clauses = clausesOf(formula).map((clause) => random.shuffle(clause.map(renamed)));
  return formatFormula(formula.variables, random.shuffle(clauses));
}

const sat: ProblemDefinition<Formula> = {
  name: 'sat',
  title: 'SAT',
  noun: 'formula',
  defaultLimits: { maxNodes: Infinity },

  parse: parseFormula,
  verify: verifyModel,
  symmetry: (formula, random) => disguised(formula, Random.over(random)),
  draw: (_, values: number[]) => drawModel(values),
  describe: (_, index, value) => `x${index + 1} = ${value === TRUE}`,

  sets,
  solvers: satSolvers,
  picks: {
    sets: ['random-3sat'],
    // `naive` would take most of a run's time.
    solvers: satSolvers.map(({ name }) => name).filter((name) => name !== 'naive'),
    checkers: () => ['fast', 'restarts', 'activity'],
    cases,
    replay: { instance: 'random-3sat/20-3', solvers: ['units', 'learning'] },
  },

  sizing: { label: 'variables', of: ({ variables }) => variables },
  variables: { of: ({ variables }) => ({ count: variables, range: [TRUE, FALSE] }) },
  solutions: {
    format: formatModel,
    parse: (word, { variables }) => parseModel(word, variables),
    drawNone: () => 's UNSATISFIABLE',
  },
  files: {
    formats: async () => (await import('./formats/index.js')).FORMATS,
    isPasted: (argument) => /^\d+\s[\d\s-]*$|\bp\s+cnf\s/.test(argument),
    extension: '.cnf',
  },
  programs,
  view,
};

export default sat;
