// How a solve can end, and what can be checked of one answer by itself. Its count is for the judge.
import { isWhole } from './option.js';
import type { Problem } from './problem.js';
import type { Answer, Goal } from './solver.js';

export const LIMITS = ['node-limit', 'timeout', 'stack-overflow', 'out-of-memory'] as const;
export const NOT_RUN = ['unsupported', 'invalid', 'skipped'] as const;
export const FAULTS = ['wrong', 'error'] as const;

export const STATUSES = ['ok', ...LIMITS, ...NOT_RUN, ...FAULTS] as const;
export type Status = (typeof STATUSES)[number];

export const TIME_SOURCES = ['measured', 'self-reported', 'round-trip'] as const;
export type TimeSource = (typeof TIME_SOURCES)[number];

export function isLimit(status: Status): boolean {
  return LIMITS.some((limit) => limit === status);
}

export function isFault(status: Status): boolean {
  return FAULTS.some((fault) => fault === status);
}

/** What a solver returned, if it has the right form. That of `optimise` counts its one solution. */
export function answerOf(returned: unknown, goal: Goal): Answer | undefined {
  if (typeof returned !== 'object' || returned === null) return undefined;
  const { count, solution, nodes, stats } = returned as Partial<Answer>;
  if (!isWhole(nodes ?? 0) || !isWhole((solution ?? []).length)) return undefined;
  if (goal !== 'best') return isWhole(count) ? (returned as Answer) : undefined;
  // A list, or a solution under another name, would pass for "no solution".
  const hasOthers = Object.keys(returned).some((key) => !['count', 'nodes', 'stats'].includes(key));
  const isMisshapen = !('solution' in returned) && (hasOthers || returned instanceof Promise);
  return isMisshapen ? undefined : { count: solution ? 1 : 0, solution, nodes, stats };
}

export function formOfAnswer(goal: Goal): string {
  return goal === 'best' ? '{ solution?, nodes? }' : '{ count, solution?, nodes? }';
}

/** Under `best`, that of the solution of an answer that has been checked. */
export function objectiveOf(problem: Problem, instance: unknown, answer: Answer, goal: Goal): number | undefined {
  const { count, solution } = answer;
  return goal === 'best' && count > 0 && solution ? problem.objective(instance, solution) : undefined;
}

export function flawOfSolution(problem: Problem, instance: unknown, solution: ArrayLike<number>): string | undefined {
  const flaw = problem.verify(instance, solution);
  return flaw && `its solution is wrong: ${flaw}`;
}

/** A solution that comes with a count of 0 is ignored: many solvers hand back their grid either way. */
export function flawOfAnswer(
  problem: Problem,
  instance: unknown,
  { count, solution }: Answer,
  maxSolutions: number,
): string | undefined {
  if (count > maxSolutions) return `counted ${count} solutions, though asked to stop at ${maxSolutions}`;
  return count > 0 && solution ? flawOfSolution(problem, instance, solution) : undefined;
}

/** A module that is asked for one solution must return it. */
export function lackOfSolution({ count, solution }: Answer, maxSolutions: number): string | undefined {
  return maxSolutions === 1 && count === 1 && !solution ? 'counted a solution, but returned none' : undefined;
}
