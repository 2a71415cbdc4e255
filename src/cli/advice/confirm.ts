// The command that races the best setting of a run again, on instances that it was not chosen on.

import type { Choice } from '../../analysis/tuning.js';
import type { Problem } from '../../core/problem.js';
import { paramsCovering, paramWords } from '../../core/setting.js';
import { BUNDLED_PROBLEMS } from '../../problems/index.js';
import type { Header } from '../../record/entries.js';
import { commandLine } from '../invocation.js';
import { limitWords, pathAsTyped, problemWords, programName, sizeWords, solverWord, solverWords } from './words.js';

const SYMMETRIES = 3;

export function confirmAdvice(choice: Choice, options: Header['options']): string {
  const { problem, goal, limits } = choice.plan;
  const bundled = problem.file ? undefined : BUNDLED_PROBLEMS.find(({ name }) => name === problem.name);
  const others = otherInstances(choice, options, bundled);
  const command = commandLine(
    'run',
    ...(others ?? ['SET']),
    ...problemWords(problem.name, problem.file && pathAsTyped(problem.file.path)),
    ...sizeWords(bundled, goal, ...choice.sizes),
    ...rivalWords(choice),
    ...(goal === bundled?.defaultGoal ? [] : ['--goal', goal]),
    ...limitWords(limits, bundled?.defaultLimits),
    ...(options.countOnly ? ['--count-only'] : []),
  );
  return `To confirm ${choice.best.solver.name}${others ? '' : ' on another SET'}: ${command}`;
}

/** Other symmetries, or else another sample, or else the next size. */
function otherInstances({ plan, sizes }: Choice, options: Header['options'], bundled?: Problem): string[] | undefined {
  const { ref, shuffled, bySize } = plan;
  const { seed, head, sample, symmetries = SYMMETRIES } = options;
  const isMade = bySize && (!bundled || bundled.sets.some(({ name, sizes }) => sizes && name === ref));
  const reseeded = [
    ...(head ? ['--head', String(head)] : []),
    ...(sample ? ['--sample', String(sample)] : []),
    ...['--seed', String(seed + 1)],
  ];
  if (shuffled !== undefined)
    return [ref, ...(isMade ? ['--n', sizes.join()] : []), '--symmetries', String(symmetries), ...reseeded];
  if (isMade) return [ref, '--n', String(Math.max(...sizes) + 1)];
  return sample ? [ref, ...reseeded] : undefined;
}

function rivalWords({ rivals }: Choice): string[] {
  const solvers = rivals.map(({ solver }) => solver);
  if (solvers[0].origin.kind === 'program') {
    return [...solvers.flatMap((solver) => solverWords(solver)), '--solvers', solvers.map(programName).join()];
  }
  const params = paramsCovering(rivals.map(({ setting }) => setting));
  return ['--solvers', solverWord(solvers[0], pathAsTyped), ...paramWords(params)];
}
