// The contract of the bundled solvers that know no problem, and solve any that states its constraints.
import type { Constraints } from '../define.js';
import type { Problem } from './problem.js';
import { type Answer, type AnySolver, COUNTERS, type SolverOf } from './solver.js';

/** A solver that is given the constraints of an instance, and not the instance. */
export interface ConstraintSolver extends SolverOf<Constraints, Constraints, Answer> {
  takesConstraints: true;
}

export function takesConstraints(solver: AnySolver): boolean {
  return 'takesConstraints' in solver;
}

/** Makes a constraint solver one of this problem's. Any other is returned as it is. */
export function fitted(solver: AnySolver, { name, constraints }: Problem): AnySolver {
  if (!takesConstraints(solver)) return solver;
  // The counters are listed so that they are 0, and not absent, where an empty domain leaves nothing to search.
  return { ...solver, problem: name, prepare: constraints, counters: [...COUNTERS] };
}
