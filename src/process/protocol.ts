// What the harness and a solver process say to each other. Requests go by Node's IPC channel. Replies are JSON lines
// on a pipe of their own, written synchronously, so they get out even from the middle of a search, and whatever a
// solver prints cannot be mistaken for one.

import type { HeapProfiler, Profiler } from 'node:inspector';
import type { Status } from '../core/answers.js';
import type { FunctionCall } from '../core/functions/shape.js';
import type { Invocation } from '../core/placeholders.js';
import type { Params, Setting } from '../core/setting.js';
import type { Counter, Goal, Method } from '../core/solver.js';
import type { Result } from '../record/entries.js';

export const REPLY_FD = 4;
/**
 * A reply is this character, JSON and a newline, as in RFC 7464. The watchdog may send a failure while the solver's thread
 * is in the middle of a long line, so only what follows a line's last such character counts.
 */
export const REPLY_START = '\x1e';
/** The most instances in one request to count. */
export const LARGEST_BATCH = 1000;
/** A solver process's cap, unless another is given. A program has none by default. */
export const MEMORY_CAP_BYTES = 2 ** 30;
export const LOAD_TIMEOUT_MS = 20_000;
/** Why a Python file did not load, if it is a program. */
export const READS_INPUT = 'it reads standard input as it loads';

/** A compiled file. With `name` it is a problem's, and the solver is its own of that name. It runs in `cwd`, if given. */
export type ModuleSource = { kind: 'module'; file: string; name?: string; setting?: Setting; cwd?: string };
/** A solver process is ended without notice, so a program's files go into `folder`, which the harness removes. */
export interface ProgramSource {
  kind: 'program';
  command: string;
  cwd: string;
  folder: string;
  invocation: Invocation;
  /** The variables of the harness that its solver process does without. */
  env: Record<string, string | undefined>;
}
/** A plain function's file is compiled twice, to be timed and to be counted. A Python file is only copied. */
export interface FunctionSource {
  kind: 'function';
  file: string;
  countedFile: string;
  call: FunctionCall;
  /** The file's own path, that of driver.py, and the name of its recursive function. */
  python?: { path: string; driver: string; search?: string };
  cwd?: string;
}
export type SolverSource = ModuleSource | FunctionSource | ProgramSource;

export interface Setup {
  solver: SolverSource;
  problemFile: string;
  goal: Goal;
  seed: number;
  maxNodes?: number;
  timeoutMs?: number;
  maxMemoryBytes?: number;
  /** Whether a count depends on how many of its solutions are distinct. */
  isDisputed?: boolean;
}

export interface SentInstance {
  id: number;
  input: string;
}

export interface LabelledInstance extends SentInstance {
  /** What a trace calls the variables. */
  labels?: string[];
}

export interface TimedInstance extends SentInstance {
  /** What the count phase found, which every timed answer must repeat. */
  solutions: number;
  objective?: number;
  /** Solves between two readings of the clock. */
  repeats: number;
  /** Whether a program's `ns=` is not to be believed. */
  byRoundTrip?: boolean;
}

/** A result before its count is judged. */
export interface Counted extends Omit<Result, 'confirmed'> {
  /** A verified solution in its one-line form, from `solve` alone. */
  solution?: string;
  /** How long its `prepare` took. */
  prepareNs?: number;
  /** Whether it placed or forced a value through the probe. */
  stepped?: boolean;
  /** A sentence to add if the count is wrong, such as what a program printed. */
  remark?: string;
  /** The board that a function left or gave, in the one-line form of a solution, unless that is right or unchanged. */
  left?: string;
  /** Those that a function's kind of answer can meet. */
  goals?: Goal[];
  /** A program's `ns=`. */
  ownNs?: number;
}

export interface SolverDescription {
  name: string;
  problem?: string;
  idea?: string;
  parent?: string;
  counters?: Counter[];
  methods: Method[];
  /** What it was made from, if its module exports a function and there are parameters. */
  setting?: Setting;
  /** The parameters that the function looked up, given or not. */
  reads?: string[];
}

export interface Clocking {
  /** The solver has returned a promise before, so the clock must wait for its answers. */
  awaits?: boolean;
  /** Other solvers run on its core meanwhile, and their time is not its own. */
  shares?: boolean;
}

export interface TurnRequest extends Clocking {
  instances: TimedInstance[];
  /** First it cycles through these, untimed, for this many solves. */
  cacheWarmUp: TimedInstance[];
  cacheWarmUpSolves?: number;
}

export interface Profiled {
  time: Profiler.Profile;
  allocations: HeapProfiler.SamplingHeapProfileNode;
}

/** One look at a function that V8 does not run. Its frames are from the outermost, and their lines count from 1. */
export interface SampledStack {
  frames: [name: string, path: string, line: number][];
  us: number;
}

export interface Tasks {
  /** These two only try a file: whether it loads, and has the right shape. */
  'try-solver': { request: { file: string; params: Params }; reply: SolverDescription[] };
  'try-problem': { request: { file: string }; reply: null };
  'set-up': { request: Setup; reply: null };
  /** Sends a `counted` for each instance in order, and may stop before the last. */
  count: { request: { instances: SentInstance[] }; reply: null };
  /** Cycles through the instances for `ms`, and gives the least time of each that it reached. */
  warm: { request: Clocking & { instances: TimedInstance[]; ms: number }; reply: number[] };
  /** As `warm`, under the profiler, after a warm-up of its own. */
  profile: { request: Tasks['warm']['request']; reply: Profiled };
  'profile-uninlined': { request: Tasks['warm']['request']; reply: Profiler.Profile };
  /** As `warm`, for a Python function, whose driver looks at its stack. */
  'sample-stacks': { request: Tasks['warm']['request']; reply: SampledStack[] };
  turn: { request: TurnRequest; reply: number[] };
  /** Nanoseconds for a fixed piece of work. */
  yardstick: { request: object; reply: number };
  solve: { request: { instance: LabelledInstance; show: Show }; reply: Counted };
}

/** What `solve` prints while the search runs. */
export type Show = 'nothing' | 'solutions' | 'trace' | 'routes' | { along: Route[] };

export type Step = [variable: number, value: number];

/** A solution, and the steps that stood when a search reached it. Under `routes`, each is printed as JSON. */
export interface Route {
  solution: number[];
  steps: Step[];
}

/** How far a search got along any of some routes. Under `along`, this is printed as JSON, if it took any step. */
export interface Furthest {
  route: number;
  /** The steps that it took on that route, and those that it then took off it. */
  taken: Step[];
  tried: Step[];
  forced?: Step;
  /** The routes that it followed to their end. */
  completed: number[];
}

/** Why a program's `ns=` is not used. */
export type Misclaim = 'overclaimed' | 'underclaimed';

export type Request = { [T in keyof Tasks]: { task: T } & Tasks[T]['request'] }[keyof Tasks];

/** The best solution that a solve has shown so far. */
export type Improved = Pick<Counted, 'objective' | 'improvements' | 'solution'>;

export interface Failure extends Pick<Counted, 'left' | 'goals'>, Improved {
  status: Status;
  message: string;
  /** The instance that was running, where that is known. */
  id?: number;
  /** Whether a function's file did not load. */
  isOfLoading?: boolean;
}

export type Reply =
  | { type: 'done'; value: unknown }
  | { type: 'failed'; failure: Failure }
  | { type: 'counted'; counted: Counted }
  /** Sent at once, since a limit may end the process at any moment. */
  | { type: 'improved'; improved: Improved }
  | { type: 'misclaimed'; id: number; how: Misclaim }
  | { type: 'refused'; message: string }
  | { type: 'output'; text: string }
  | { type: 'hint'; text: string };

/** A solve that ended badly, as an exception on either side. */
export class SolveFailure extends Error {
  constructor(readonly failure: Failure) {
    super(failure.message);
  }
}
