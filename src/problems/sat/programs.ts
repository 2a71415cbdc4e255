// SAT solvers read DIMACS. They answer as in the competitions, with an `s` line and `v` lines, or as MiniSat does.
import type { ProgramForms } from '../../core/program-forms.js';
import type { Formula } from '../../solvers/sat/formula.js';
import { clausesOf } from './formula.js';
import { modelAt, SAYS_SOME } from './printed-model.js';

const SAYS_NONE = /^\s*(?:(?:s\s+)?unsat(?:isfiable)?\b|no solution|-(?:\s+\w+=\S+)*\s*$)/i;
const [EXIT_SOME, EXIT_NONE] = [10, 20];

export function dimacsLines(formula: Formula): string[] {
  const header = `p cnf ${formula.variables} ${formula.starts.length - 1}`;
  return [header, ...clausesOf(formula).map((clause) => [...clause, 0].join(' '))];
}

export const programs: ProgramForms<Formula> = {
  file: { extension: '.cnf', lines: dimacsLines },

  form: 'the lines `s SATISFIABLE` and `v 1 -2 3 0`',
  solutionAt: modelAt,
  isPartial: true,

  saysSolvable(lines, exitStatus) {
    if (exitStatus === EXIT_SOME || lines.some((line) => SAYS_SOME.test(line))) return true;
    return exitStatus === EXIT_NONE || lines.some((line) => SAYS_NONE.test(line)) ? false : undefined;
  },
};
