import { fitted } from '../../core/constraints.js';
import type { Problem } from '../../core/problem.js';
import type { AnySolver } from '../../core/solver.js';
import plain from './csp.js';
import ac3 from './csp-ac3.js';
import backjump from './csp-backjump.js';
import bounds from './csp-bounds.js';
import fast from './csp-fast.js';
import forward from './csp-forward.js';
import lcv from './csp-lcv.js';
import mrv from './csp-mrv.js';
import wdeg from './csp-wdeg.js';

/** In the order of the ladder: a parent comes before its variants, and the best checker comes last. */
export const constraintSolvers: AnySolver[] = [plain, backjump, forward, mrv, lcv, ac3, bounds, wdeg, fast];

/** Adds them to a problem that has constraints. Where one of its own solvers has the same name, that one stays. */
export function withConstraintSolvers(problem: Problem): Problem {
  if (!problem.constraints) return problem;
  const isFree = (name?: string): boolean => !problem.solvers.some((own) => own.name === name);
  const added = constraintSolvers
    .filter(({ name }) => isFree(name))
    .map((solver) => ({ ...fitted(solver, problem), parent: isFree(solver.parent) ? solver.parent : undefined }));
  return { ...problem, solvers: [...problem.solvers, ...added] };
}
