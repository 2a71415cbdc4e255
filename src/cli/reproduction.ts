// The command that gives one solver one instance again.
import type { FailedSolve } from '../bench/set-context.js';
import { DEFAULT_SEED } from '../core/option.js';
import { readerOf } from '../sets/reader.js';
import { shellWord } from '../system/shell.js';
import { commandPrefix } from './invocation.js';
import { fitsCommand, limitWords, pathAsTyped, problemWords, solverWords } from './solve-words.js';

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
function instanceWords({ problem, ref, instance: { input, name, symmetry } }: FailedSolve): string[] {
  const reader = problem.file ? readerOf(problem) : problem.notation;
  // A formula with no clauses is a lone number, which only a space after it tells from the name of a set.
  const pasted = [input, `${input} `].find((word) => fitsCommand(word) && reader?.isPasted(word));
  if (pasted) return ['solve', pasted];
  const folder = problem.sets.some((set) => set.name === ref) ? `${ref}/` : ref;
  const words = [folder.endsWith('/') ? folder + name : ref];
  if (problem.atSizes) words.push(`--${problem.impliedBy}`, String(problem.size(problem.parse(input))));
  if (symmetry === undefined) return ['solve', ...words];
  // Only `run` makes symmetries, and the first few are the same however many follow.
  return ['run', ...words, '--symmetries', String(symmetry), '--count-only'];
}
