// The library's view of instances: reading them, and solving one.
import { checkOptions, INSTANCE_OPTIONS, type InstanceOptions, RUN_OPTIONS, TEXT } from '../bench/options.js';
import { UsageError } from '../core/errors.js';
import { type Goal, MAX_SOLUTIONS } from '../core/goal.js';
import { silentProbe } from '../core/probes.js';
import { checkersOf, goalOf } from '../core/problem.js';
import type { Answer } from '../core/solver.js';
import type { BundledInstances, ProblemName } from '../define.js';
import { BUNDLED_PROBLEMS } from '../problems/index.js';
import { openSet } from '../sets/open.js';
import { CALLBACK } from './callback.js';

export interface ReadOptions extends InstanceOptions {
  onWarning?(message: string): void;
}

export interface NamedInstance<Problem extends string = ProblemName> {
  problem: Problem;
  name: string;
  /** The one-line form. */
  input: string;
}

/** Reads a set's name, `name/instance`, a file or a pasted instance. */
export function readSet(set: string, options: ReadOptions & { problem: string }): Promise<NamedInstance<string>[]>;
export function readSet(set: string, options?: ReadOptions): Promise<NamedInstance[]>;
export async function readSet(set: string, given: ReadOptions = {}): Promise<NamedInstance<string>[]> {
  const options = checkOptions(given, { ...INSTANCE_OPTIONS, onWarning: CALLBACK });
  const warn = (message: string): void => options.onWarning?.(message);
  // Only now, since the compiler is slow to load.
  const [{ withLauncher }, { loadProblems }] = [
    await import('../load/launcher.js'),
    await import('../load/problems.js'),
  ];
  return withLauncher({ warn }, async (launcher) => {
    const { problem, instances } = await openSet(set, await loadProblems(options.problem, launcher), options, warn);
    return instances.map(({ name, input }) => ({ problem: problem.name, name, input }));
  });
}

export interface SolveOptions {
  /** By default the problem's. */
  goal?: Goal;
  /** The name of a bundled solver; by default the best that takes the instance. */
  solver?: string;
}

export interface SolveResult {
  /** Solutions found, up to the goal's number. */
  count: number;
  /** One of them, in its one-line form. A solver that only counts may give none, except under the goal `first`. */
  solution?: string;
}

/** Solves an instance in its one-line form, in this thread and with no limit. Throws if it is not a valid instance. */
export function solve(problemName: keyof BundledInstances, input: string, options: SolveOptions = {}): SolveResult {
  const problem = BUNDLED_PROBLEMS.find(({ name }) => name === problemName);
  if (!problem)
    throw new UsageError(`the problem must be one of ${BUNDLED_PROBLEMS.map(({ name }) => name).join(', ')}`);
  const { goal: wanted, solver: name } = checkOptions(options, { goal: RUN_OPTIONS.goal, solver: TEXT });
  const goal = goalOf(problem, wanted);
  const instance = problem.parse(String(input).trim());
  const solvers = (name ? [name] : checkersOf(problem, instance)).flatMap((name) =>
    problem.solvers.filter((own) => own.name === name),
  );
  if (solvers.length === 0) throw new UsageError(`no ${problem.title} solver is called "${name}"`);

  const clash = problem.clash?.(instance);
  if (clash) throw new UsageError(`the givens clash: ${clash}`);
  const solver = solvers.find((solver) => solver.supports?.(instance, MAX_SOLUTIONS[goal]) ?? true);
  if (!solver) throw new UsageError(`this instance or goal is beyond ${name ?? 'the bundled solvers'}`);

  const prepared = solver.prepare ? solver.prepare(instance) : instance;
  // No bundled solver returns a promise.
  const { count, solution } = solver.solve(prepared, MAX_SOLUTIONS[goal], silentProbe) as Answer;
  return count > 0 && solution ? { count, solution: problem.formatSolution(solution, instance) } : { count };
}
