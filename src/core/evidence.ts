// What the judge is given.
import type { KnownAnswer } from './instance-set.js';
import type { Direction } from './objective.js';
import { type Goal, MAX_SOLUTIONS } from './solver.js';

/** What the solvers were asked. There is a direction only under `best`. */
export interface Question {
  maxSolutions: number;
  direction?: Direction;
}

export function questionOf(goal: Goal, { direction }: { direction?: Direction }): Question {
  return { maxSolutions: MAX_SOLUTIONS[goal], direction: goal === 'best' ? direction : undefined };
}

export interface Identity {
  solver: string;
  /** The same for all the versions and settings of one solver. */
  lineage: string;
}

/** What one solve tells of an instance, or of a symmetry of it. */
export interface Testimony extends Identity {
  /** Absent if the solve did not finish. Under `best`, 1 claims that no solution beats its own. */
  count?: number;
  /** How many distinct solutions it showed, each of them verified. */
  shown: number;
  /** How many it gave the probe, if that was more than could be told apart. */
  told?: number;
  /** Under `best`, that of the best solution that it showed. */
  objective?: number;
  /** Of a checking solver, its place in the order of preference. */
  rank?: number;
}

export interface Evidence extends Question {
  known?: KnownAnswer;
  testimonies: Testimony[];
}
