// The command that gives one solver one instance again.
import type { FailedSolve } from '../../bench/set-context.js';
import { DEFAULT_SEED } from '../../core/option.js';
import { isPasted } from '../../sets/line-format.js';
import { shellWord } from '../../system/shell.js';
import { commandPrefix } from '../invocation.js';
import { fitsCommand, limitWords, pathAsTyped, problemWords, sizeWords, solverWords } from './words.js';

/** It goes into the record, which may be read anywhere, so it names the command as it is installed. */
export function reproduction(solve: FailedSolve): string {
  const { problem, terms } = solve;
  const words = [
    ...instanceWords(solve),
    ...problemWords(problem.name, problem.file && pathAsTyped(problem.file.path)),
    ...solverWords(solve.solver, pathAsTyped),
    ...['--goal', terms.goal],
    ...limitWords(terms.limits, problem.defaultLimits),
    ...(terms.seed === DEFAULT_SEED ? [] : ['--seed', String(terms.seed)]),
  ];
  return `To reproduce: backtrack-bench ${words.map(shellWord).join(' ')}`;
}

/** Rewrites the commands of `reproduction` as the user would type them here. */
export function asInvoked(text: string): string {
  return text.replace(/(?<=To reproduce:\s+)backtrack-bench(?= )/g, commandPrefix());
}

/** The instance itself where it can be pasted, else the nearest thing that names it. */
function instanceWords({ problem, ref, terms, instance: { input, name, symmetry } }: FailedSolve): string[] {
  // A bundled problem's instance is pasted without --problem, so it must show what it is.
  const isPlain = problem.file !== undefined || problem.files?.isPasted !== undefined;
  // A formula with no clauses is a lone number, which only a space after it tells from the name of a set.
  const pasted = [input, `${input} `].find((word) => fitsCommand(word) && isPlain && isPasted(word, problem));
  if (pasted) return ['solve', pasted];
  const folder = problem.sets.some((set) => set.name === ref) ? `${ref}/` : ref;
  const words = [
    folder.endsWith('/') ? folder + name : ref,
    ...sizeWords(problem, terms.goal, problem.sizing.of(problem.parse(input))),
  ];
  if (symmetry === undefined) return ['solve', ...words];
  // Only `run` makes symmetries, and the first few are the same however many follow.
  return ['run', ...words, '--symmetries', String(symmetry), '--count-only'];
}
