// SAT solvers read DIMACS. They answer as in the competitions, with an `s` line and `v` lines, or as MiniSat does.
import { numbersOn, type ProgramForms } from '../../core/program-forms.js';
import { FALSE, type Formula, UNSET } from '../../solvers/sat/formula.js';
import { clausesOf } from './formula.js';
import { valuesOf } from './model.js';

const VALUE_LINE = /^\s*v(\s|$)/;
const SAYS_SOME = /^\s*(?:s\s+)?sat(?:isfiable)?\W*$/i;
const SAYS_NONE = /^\s*(?:(?:s\s+)?unsat(?:isfiable)?\b|no solution|-(?:\s+\w+=\S+)*\s*$)/i;
const [EXIT_SOME, EXIT_NONE] = [10, 20];

export function dimacsLines(formula: Formula): string[] {
  const header = `p cnf ${formula.variables} ${formula.starts.length - 1}`;
  return [header, ...clausesOf(formula).map((clause) => [...clause, 0].join(' '))];
}

export const programs: ProgramForms<Formula> = {
  file: { extension: '.cnf', lines: dimacsLines },

  solutionAt(lines, last, formula) {
    const listed = VALUE_LINE.test(lines[last]) ? onValueLines(lines, last) : numbersOn(lines[last]);
    if (!listed) return undefined;
    const literals = listed.at(-1) === 0 ? listed.slice(0, -1) : listed;
    const isAnnounced = VALUE_LINE.test(lines[last]) || SAYS_SOME.test(lines[last - 1] ?? '');
    if (!isAnnounced && (literals.length !== formula.variables || literals.length < 2)) return undefined;
    const values = valuesOf(literals, formula.variables);
    // MiniSat does not list the variables that come after the last one in a clause. Any value will do for those.
    const isUsed = new Uint8Array(formula.variables);
    for (const literal of formula.literals) isUsed[Math.abs(literal) - 1] = 1;
    return values?.map((value, variable) => (value === UNSET && !isUsed[variable] ? FALSE : value));
  },

  saysSolvable(lines, exitStatus) {
    if (exitStatus === EXIT_SOME || lines.some((line) => SAYS_SOME.test(line))) return true;
    return exitStatus === EXIT_NONE || lines.some((line) => SAYS_NONE.test(line)) ? false : undefined;
  },
};

/** The numbers on the run of `v` lines that ends here. */
function onValueLines(lines: string[], last: number): number[] | undefined {
  if (VALUE_LINE.test(lines[last + 1] ?? '')) return undefined;
  const first = lines.findLastIndex((line, at) => at < last && !VALUE_LINE.test(line)) + 1;
  return numbersOn(
    lines
      .slice(first, last + 1)
      .join(' ')
      .replaceAll('v', ''),
  );
}
