// What the file of a solver or a problem imports from the package. The two `define` functions only supply types.
import type { ProblemDefinition } from './core/definition.js';
import type { Answer, OptimiserOf, Optimum, SolverOf } from './core/solver.js';
import type { Instances } from './problems/index.js';

export { allDifferent, type Constraint, sum, table } from './core/constraint-kinds.js';
export type { Constraints, Cost } from './core/constraints.js';
export type { Instances, ProblemDefinition };

export type ProblemName = keyof Instances;

export interface Solver<P extends ProblemName = ProblemName, Input = Instances[P]>
  extends SolverOf<Instances[P], Input, Answer> {
  problem: P;
}

/** A solver that has `optimise`, and need not have `solve`. */
export interface Optimiser<P extends ProblemName = ProblemName, Input = Instances[P], Returned = Optimum>
  extends OptimiserOf<Instances[P], Input, Returned> {
  problem: P;
}

/** A solver whose `solve` returns a promise. It is timed until that settles. */
export interface AsyncSolver<P extends ProblemName = ProblemName, Input = Instances[P]>
  extends SolverOf<Instances[P], Input> {
  problem: P;
}

/** Returns its argument, with the types of its methods worked out from `problem`. */
export function defineSolver<
  P extends ProblemName,
  Input = Instances[P],
  Returned extends Answer | Promise<Answer> = Answer,
>(
  solver: SolverOf<Instances[P], Input, Returned> & { problem: P },
): [Returned] extends [Answer] ? Solver<P, Input> : AsyncSolver<P, Input>;
export function defineSolver<
  P extends ProblemName,
  Input = Instances[P],
  Returned extends Optimum | Promise<Optimum> = Optimum,
>(solver: Optimiser<P, Input, Returned>): Optimiser<P, Input, Returned>;
export function defineSolver(solver: unknown): unknown {
  return solver;
}

/** Returns its argument, with the type of an instance worked out from `parse`. */
export function defineProblem<Instance>(problem: ProblemDefinition<Instance>): ProblemDefinition<Instance> {
  return problem;
}
