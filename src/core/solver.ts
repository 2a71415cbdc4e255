// Every problem is "give each variable a value": cell -> digit, row -> column, vertex -> colour.
// Variables count from 0.

export const COUNTERS = ['nodes', 'backtracks', 'checks', 'scans', 'forced', 'max_depth'] as const;
export type Counter = (typeof COUNTERS)[number];

/** A solver of the problem whose instances are of this type. Each solve gets its own copy, and may change it. */
export interface SolverOf<Instance, Input = Instance, Returned = Answer | Promise<Answer>> {
  /** Unique within its problem. */
  name: string;
  /** The problem's name. A solver in the problem's own file may leave it out. */
  problem?: string;
  /** One sentence, shown in reports. */
  idea?: string;
  /** The variant it differs from by that one idea. */
  parent?: string;
  /** Those it reports; by default all, or none if it never calls the probe. */
  counters?: Counter[];
  /** Awaited once in each process, untimed. */
  setup?(): unknown;
  supports?(instance: Instance, maxSolutions: number, goal: Goal): boolean;
  /** Untimed, and only to change representation. */
  prepare?(instance: Instance): Input;
  /** `maxSolutions` is 1, 2 or Infinity. Nothing derived from an instance may survive between solves. */
  solve(input: Input, maxSolutions: number, probe: Probe): Returned;
  /** For the goal `best`. It gives each solution that beats all before it to `probe.solution`. */
  optimise?(input: Input, probe: Probe): Optimum | Promise<Optimum>;
}

/** A solver that has `optimise`, and need not have `solve`. */
export interface OptimiserOf<Instance, Input = Instance, Returned = Optimum | Promise<Optimum>>
  extends Omit<SolverOf<Instance, Input>, 'solve' | 'optimise'>,
    Partial<Pick<SolverOf<Instance, Input>, 'solve'>> {
  optimise(input: Input, probe: Probe): Returned;
}

/** A solver as the harness sees it, which knows nothing of instances. */
export type AnySolver = SolverOf<unknown> | OptimiserOf<unknown>;

export interface Answer {
  /** Solutions found, at most `maxSolutions`. */
  count: number;
  /** Any one of them; required when `maxSolutions` is 1 and there is one. */
  solution?: ArrayLike<number>;
  /** From a solver that counts for itself. */
  nodes?: number;
  /** Counts of its own, such as `conflicts`. Each becomes a column `stat_NAME`. */
  stats?: Record<string, number>;
}

/** Its solution is a claim that no other is better. Without one, it claims that there is none. */
export type Optimum = Omit<Answer, 'count'>;

/** A solver tells the probe what it does. The same solver is counted, timed and replayed, with different probes. */
export interface Probe {
  /** The search tries a value: one node. */
  place(variable: number, value: number): void;
  /** Propagation fills in a value. */
  force(variable: number, value: number): void;
  /** A branch is left. Also takes back what was forced since its `place`. */
  undo(variable: number): void;
  /** A value is tested by scanning, or a candidate mask computed. */
  check(): void;
  /** A pass over the variables: to find the next one, or to see whether all are filled. */
  scan(): void;
  /** Textbook variants report each solution; one that counts by symmetry need not. */
  solution(values: ArrayLike<number>): void;
  /** A value leaves a variable's domain, until the latest placement is undone. */
  prune(variable: number, value: number): void;
  /** The calls of `undo` that follow, up to and including that of this variable, are one jump. */
  backjump(variable: number): void;
  /** The values that these variables have now cannot stand together. */
  conflict(variables: ArrayLike<number>): void;
  /** This branch is given up: no solution in it is better than `bound`, which does not beat the best so far. */
  cut(bound: number): void;
  /** True only in a replay. A solver asks before it works out a reason, which then costs nothing while it is timed. */
  readonly wantsReasons: boolean;
  /** Why the solver takes its next step, or makes its next prune. */
  because(reason: string | Reason): void;
}

export interface Reason {
  /** One sentence. Without it, the replay makes one from the other two. */
  text?: string;
  /** A variable that has no value left. */
  stuck?: number;
  /** The variables whose values are the cause. */
  causes?: ArrayLike<number>;
}

export function isPromise(returned: unknown): returned is PromiseLike<unknown> {
  return typeof (returned as Partial<PromiseLike<unknown>> | undefined)?.then === 'function';
}

/** Whether it says that it tells the probe each step. A solver that counts for itself lists only `nodes`. */
export function declaresSteps({ counters }: Pick<AnySolver, 'counters'>): boolean {
  return counters?.includes('backtracks') ?? true;
}

export const COUNTING_GOALS = ['first', 'unique', 'all'] as const;
export const GOALS = [...COUNTING_GOALS, 'best'] as const;
export type Goal = (typeof GOALS)[number];

/** The most solutions that an answer counts. */
export const MAX_SOLUTIONS: Record<Goal, number> = { first: 1, unique: 2, all: Infinity, best: 1 };

export const GOAL_PHRASE: Record<Goal, string> = {
  first: 'first solution',
  unique: 'up to two solutions',
  all: 'all solutions',
  best: 'best solution',
};

export type Method = 'solve' | 'optimise';

export function methodFor(goal: Goal): Method {
  return goal === 'best' ? 'optimise' : 'solve';
}

export function methodsOf(solver: AnySolver): Method[] {
  return (['solve', 'optimise'] as const).filter((method) => typeof solver[method] === 'function');
}

export function hasMethodFor(solver: AnySolver, goal: Goal): boolean {
  return methodsOf(solver).includes(methodFor(goal));
}

/** Undefined if the solver takes this instance under this goal. */
export function whyUnsupported(solver: AnySolver, instance: () => unknown, goal: Goal): string | undefined {
  if (!hasMethodFor(solver, goal)) return `it has no ${methodFor(goal)}, which the goal ${goal} needs`;
  const isTaken = !solver.supports || solver.supports(instance(), MAX_SOLUTIONS[goal], goal);
  return isTaken ? undefined : 'the solver does not support this instance or goal';
}

/** Calls the method that the goal needs. What that returns is not yet checked. */
export function search(solver: AnySolver, input: unknown, goal: Goal, probe: Probe): unknown {
  return goal === 'best' ? solver.optimise?.(input, probe) : solver.solve?.(input, MAX_SOLUTIONS[goal], probe);
}
