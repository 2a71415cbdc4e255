// How a solve can end, and what can be checked of one answer by itself. Its count is for the judge.
import { isWhole } from './option.js';
import type { Problem } from './problem.js';
import type { Answer } from './solver.js';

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

export function isAnswer(answer: unknown): answer is Answer {
  const { count, solution, nodes } = (answer ?? {}) as Partial<Answer>;
  return isWhole(count) && isWhole(nodes ?? 0) && isWhole((solution ?? []).length);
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
