// The library's public surface, all of it described in docs/library.md. What is exported here can never be taken back.
export type { NamedInstance, ReadOptions, SolveOptions, SolveResult } from './api/instances.js';
export { readSet, solve } from './api/instances.js';
export type { BenchmarkOptions, Report } from './api/runs.js';
export { benchmark, loadRun } from './api/runs.js';
export type { Progress } from './bench/progress.js';
export type { Answer, Counter, Goal, OptimiserOf, Optimum, Probe, Reason, SolverOf } from './core/solver.js';
export type {
  AsyncSolver,
  Constraint,
  Constraints,
  Cost,
  Instances,
  Optimiser,
  ProblemDefinition,
  Solver,
} from './define.js';
export { allDifferent, defineProblem, defineSolver, sum, table } from './define.js';
export type { ResultRow, SummaryRow } from './report/columns.js';
