import type { Definition } from '../../core/definition.js';
import type { Random } from '../../core/random.js';
import { type Formula, TRUE } from '../../solvers/sat/formula.js';
import { satSolvers } from '../../solvers/sat/index.js';
import { cases } from './cases.js';
import { notation } from './formats/notation.js';
import { clausesOf, formatFormula, parseFormula } from './formula.js';
import { drawModel, formatModel, parseModel } from './model.js';
import { programs } from './programs.js';
import { sets } from './sets.js';
import { verifyModel } from './verify.js';

/** With its variables renamed, their signs flipped at random, and its clauses and their literals shuffled. */
function disguised(formula: Formula, random: Random): string {
  const names = random.permutation(formula.variables).map((index) => (random.below(2) ? index + 1 : -index - 1));
  const renamed = (literal: number): number => Math.sign(literal) * names[Math.abs(literal) - 1];
  const clauses = clausesOf(formula).map((clause) => random.shuffle(clause.map(renamed)));
  return formatFormula(formula.variables, random.shuffle(clauses));
}

const sat: Definition<Formula> = {
  isBundled: true,
  name: 'sat',
  title: 'SAT',
  noun: 'formula',
  sizeLabel: 'variables',
  defaultLimits: { maxNodes: Infinity, timeoutMs: 60_000 },

  parse: parseFormula,
  size: ({ variables }) => variables,
  symmetry: disguised,
  verify: verifyModel,
  formatSolution: formatModel,
  parseSolution: (word, { variables }) => parseModel(word, variables),

  draw: (_, values) => drawModel(values),
  drawNoSolution: () => 's UNSATISFIABLE',
  layout: (formula) => ({ kind: 'formula', variables: formula.variables, clauses: clausesOf(formula) }),
  describe: (_, index, value) => `x${index + 1} = ${value === TRUE}`,

  solvers: satSolvers,
  // `naive` would take most of a run's time.
  defaultSolvers: satSolvers.map(({ name }) => name).filter((name) => name !== 'naive'),
  checkers: ['fast', 'restarts', 'activity'],

  sets,
  defaultSets: ['random-3sat'],
  cases,
  programs,
  notation,
};

export default sat;
