// The library's view of instances: reading them, and solving one.
import { answerOf, objectiveOf } from '../core/answers.js';
import { UsageError } from '../core/errors.js';
import { checkersOn } from '../core/opinions.js';
import { silentProbe } from '../core/probes.js';
import { goalOf } from '../core/problem.js';
import { type Answer, type Goal, search, whyUnsupported } from '../core/solver.js';
import type { ProblemName } from '../define.js';
import { lendProblems, withOwnOptions } from '../load/problems.js';
import { callback, checkOptions, type Table, TEXT, type ValuesOf } from '../options/check.js';
import { checkTogether, type RunOptions, SEARCH_OPTIONS, SET_OPTIONS } from '../options/table.js';
import { BUNDLED_PROBLEMS, type ProblemOptions } from '../problems/index.js';
import { openSet } from '../sets/open.js';
import { underGoal } from '../sets/sizes.js';
import { withWebAssemblyRemedy } from '../system/address-space.js';

const READ_OPTIONS = { ...SET_OPTIONS, goal: SEARCH_OPTIONS.goal, onWarning: callback<(message: string) => void>() };

export interface ReadOptions extends ValuesOf<typeof READ_OPTIONS>, ProblemOptions {}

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
  const options = await checked(given, READ_OPTIONS);
  const warn = (message: string): void => options.onWarning?.(message);
  return lendProblems(options.problem, { warn }, async (problems) => {
    const { problem, instances } = await openSet(set, problems, options, warn);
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
  /** Under the goal `best`, that of the solution. */
  objective?: number;
}

/** Solves an instance in its one-line form, in this thread and with no limit. Throws if it is not a valid instance. */
export function solve(problemName: ProblemName, input: string, options: SolveOptions = {}): SolveResult {
  const problem = BUNDLED_PROBLEMS.find(({ name }) => name === problemName);
  if (!problem)
    throw new UsageError(`the problem must be one of ${BUNDLED_PROBLEMS.map(({ name }) => name).join(', ')}`);
  const { goal: wanted, solver: name } = checkOptions(options, { goal: SEARCH_OPTIONS.goal, solver: TEXT });
  const goal = goalOf(problem, wanted);
  const instance = problem.parse(underGoal({ input: String(input).trim() }, problem, goal).input);
  const solvers = (name ? [name] : checkersOn(problem, instance, goal).map(({ solver }) => solver)).flatMap((name) =>
    problem.solvers.filter((own) => own.name === name),
  );
  if (solvers.length === 0) throw new UsageError(`no ${problem.title} solver is called "${name}"`);

  const clash = problem.variables?.clash?.(instance);
  if (clash) throw new UsageError(`the givens clash: ${clash}`);
  const solver = solvers.find((solver) => !whyUnsupported(solver, () => instance, goal));
  if (!solver) throw new UsageError(`this instance or goal is beyond ${name ?? 'the bundled solvers'}`);

  const prepared = solver.prepare ? solver.prepare(instance) : instance;
  // No bundled solver returns a promise.
  const answer = answerOf(
    withRemedy(() => search(solver, prepared, goal, silentProbe)),
    goal,
  ) as Answer;
  const [{ count, solution }, objective] = [answer, objectiveOf(problem, instance, answer, goal)];
  if (count === 0 || !solution) return { count };
  return { count, solution: problem.solutions.format(solution, instance), ...(goal === 'best' && { objective }) };
}

function withRemedy<T>(call: () => T): T {
  try {
    return call();
  } catch (error) {
    if (error instanceof RangeError) throw new RangeError(withWebAssemblyRemedy(error.message), { cause: error });
    throw error;
  }
}

/** Checks a caller's options against a table, and against those that its problem adds. */
export async function checked<T extends Table>(given: unknown, table: T): Promise<ValuesOf<T>> {
  const { problem } = (given ?? {}) as RunOptions;
  const hasOthers = Object.keys(given ?? {}).some((name) => !(name in table));
  const options = checkOptions(given, await withOwnOptions(table, problem, hasOthers));
  checkTogether(options as RunOptions);
  return options;
}
