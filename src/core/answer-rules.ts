// When a solver's answer is wrong. A run and the replay page go by the same rules.
import { plural } from '../text/words.js';
import type { KnownCount } from './instance-set.js';
import { isWhole } from './option.js';
import type { Problem } from './problem.js';
import type { Answer } from './solver.js';

export function isAnswer(answer: unknown): answer is Answer {
  const { count, solution, nodes } = Object(answer);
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

export interface Count {
  /** Absent if the solver failed, or declined the instance. */
  solutions?: number;
  /** Whether it showed a verified solution, in its answer or to the probe. */
  witnessed?: boolean;
}

/** One of a problem's checkers. */
export interface SecondOpinion {
  name: string;
  /** Whether it is the solver whose count is in question. */
  isSelf: boolean;
  isBundled: boolean;
  /** Undefined if it reached a limit of nodes or time, as the next best would too. */
  count(): Promise<Count | undefined>;
}

/** `truth` is what speaks against the count: `the known count is 92`. */
export type CountVerdict = { confirmed: boolean } | { truth: string };

/** Checks a count against the set's known answer, or else against the best solver other than the one that gave it. */
export async function checkCount(
  { solutions, witnessed }: Count & { solutions: number },
  maxSolutions: number,
  known: KnownCount | undefined,
  checkers: () => SecondOpinion[],
): Promise<CountVerdict> {
  if (solutions === 0 && witnessed) return { truth: 'told the probe of one' };
  if (maxSolutions === 1 && witnessed) return { confirmed: true };

  const { atLeast, atMost = Infinity } = known ?? { atLeast: 0 };
  const [least, most] = [Math.min(atLeast, maxSolutions), Math.min(atMost, maxSolutions)];
  if (solutions < least || solutions > most) {
    return { truth: `the known count is ${atLeast === atMost ? '' : 'at least '}${atLeast}` };
  }
  if (least === most) return { confirmed: true };

  // Any of a user's own solvers may be the faulty one. So one that is listed later overrules only by a solution.
  let isLater = false;
  for (const checker of checkers()) {
    if (checker.isSelf) {
      isLater = !checker.isBundled;
      continue;
    }
    const second = await checker.count();
    if (!second) break;
    if (second.solutions === solutions) return { confirmed: true };
    const isDisproved = second.solutions === 0 && witnessed;
    if (second.solutions === undefined || isDisproved) continue;
    if (!isLater || (solutions === 0 && second.witnessed))
      return { truth: `${checker.name} finds ${second.solutions}` };
  }
  return { confirmed: false };
}

export function wrongCountMessage(solutions: number, truth: string): string {
  return `found ${solutions === 0 ? 'no solution' : plural(solutions, 'solution')}, but ${truth}`;
}
