import { type Goal, MAX_SOLUTIONS } from '../../core/goal.js';
import { checkersOf } from '../../core/problem.js';
import type { LoadedProblem } from '../../load/problems.js';
import { type LoadedSolver, ownSolvers } from '../../load/solvers.js';

/** A problem's checkers, less the bundled ones that decline this instance. A user's decline it in their own process. */
export function checkersFor(problem: LoadedProblem, input: string, goal: Goal): LoadedSolver[] {
  if (problem.file) return ownSolvers(problem, problem.checkers);
  const instance = problem.parse(input);
  return ownSolvers(problem, checkersOf(problem, instance)).filter(
    ({ name }) => problem.solvers.find((own) => own.name === name)?.supports?.(instance, MAX_SOLUTIONS[goal]) ?? true,
  );
}
