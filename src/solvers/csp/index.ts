import { fitted } from '../../core/constraint-solver.js';
import type { Problem } from '../../core/problem.js';
import type { AnySolver } from '../../core/solver.js';
import plain from './csp.js';
import ac3 from './csp-ac3.js';
import backjump from './csp-backjump.js';
import forward from './csp-forward.js';
import lcv from './csp-lcv.js';
import mrv from './csp-mrv.js';

/** In the order of the ladder: a parent comes before its variants. */
export const constraintSolvers: AnySolver[] = [plain, backjump, forward, mrv, lcv, ac3];

const CHECKERS = [mrv.name, ac3.name];

/**
 * Adds the ladder to a problem that has constraints. One that release 1.0.0 had runs it only when asked.
 * A solver of the problem's own keeps its name, and the constraint solver of that name is left out.
 */
export function withConstraintSolvers(problem: Problem): Problem {
  if (!problem.constraints) return problem;
  const isFree = (name?: string): boolean => !problem.solvers.some((own) => own.name === name);
  const added = constraintSolvers
    .filter(({ name }) => isFree(name))
    .map((solver) => ({ ...fitted(solver, problem), parent: isFree(solver.parent) ? solver.parent : undefined }));
  const solvers = [...problem.solvers, ...added];
  const names = added.map(({ name }) => name);
  if (problem.isReleased) return { ...problem, solvers, laterSolvers: [...(problem.laterSolvers ?? []), ...names] };
  const checkers = CHECKERS.filter(isFree);
  return {
    ...problem,
    solvers,
    defaultSolvers: [...problem.defaultSolvers, ...names],
    checkers: [...checkers, ...problem.checkers],
    references: problem.references && (checkers.length > 0 ? checkers : problem.references),
  };
}
