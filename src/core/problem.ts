import type { Constraints } from '../define.js';
import { UsageError } from './errors.js';
import type { Goal } from './goal.js';
import type { NamedSet, SetInstance } from './instance-set.js';
import type { Layout } from './layout.js';
import type { ProblemOption, SetOptions } from './option.js';
import type { ProgramForms } from './program-forms.js';
import type { Random } from './random.js';
import type { Notation } from './reader.js';
import type { SolverOf } from './solver.js';

/** For one solve. Infinity lifts a limit. */
export interface Limits {
  maxNodes: number;
  timeoutMs: number;
}

/**
 * All that the harness knows of a problem: its definition, with the defaults of `problemOf` filled in.
 * It runs in the harness, in solver processes and in the replay page, so it touches no file.
 */
export interface Problem<Instance = unknown> {
  name: string;
  /** For headings: `N-Queens`. */
  title: string;
  /** What an instance is called: `puzzle`. */
  noun: string;
  /** What `size` measures: `N`. */
  sizeLabel: string;
  /** Those that mean something for it. */
  goals: readonly Goal[];
  defaultGoal: Goal;
  defaultLimits: Limits;

  /** Reads the one-line form into a fresh instance, or throws an Error that says what is wrong with it. */
  parse(line: string): Instance;
  size(instance: Instance): number;
  givens?(instance: Instance): number;
  /** Names two givens that break a rule, if any do. */
  clash?(instance: Instance): string | undefined;
  /** The one-line form of a random instance with the same number of solutions and the same logic. */
  symmetry?(instance: Instance, random: Random): string;
  /** States the instance afresh, for the solvers that know no problem. Throws if that has the wrong form. */
  constraints?(instance: Instance): Constraints;

  /** Says what is wrong with a solution, or nothing if it is right. It shares no code with the solvers. */
  verify(instance: Instance, solution: ArrayLike<number>): string | undefined;
  formatSolution(solution: ArrayLike<number>, instance: Instance): string;
  /** Reads what `formatSolution` writes; undefined if the word is not a solution's form. */
  parseSolution(word: string, instance: Instance): ArrayLike<number> | undefined;

  /** A solution, for a terminal. Here and below, `labels` are those of the SetInstance. */
  draw(instance: Instance, solution: ArrayLike<number>, labels?: string[]): string;
  /** What `solve` prints in place of a drawing where there is no solution. */
  drawNoSolution?(instance: Instance): string;
  layout(instance: Instance, labels?: string[]): Layout;
  /** A placement in the problem's own words: `r1c3 = 4`. */
  describe(instance: Instance, variable: number, value: number, labels?: string[]): string;

  solvers: SolverOf<Instance, unknown>[];
  /** For the replay, where a solver counts by symmetry and so tells the probe only of some solutions. */
  twins?: Twins;
  /** For a problem of release 1.0.0, the solvers that came after it. `--solvers all` leaves them out. */
  laterSolvers?: string[];
  /** The solvers of a run without `--solvers`. */
  defaultSolvers: string[];
  /** The solvers that check the others' counts and serve `solve`, in order of preference. */
  checkers: string[];
  /** A solver that goes before those on this instance, if there is one. */
  firstChecker?(instance: Instance): string | undefined;
  /** Those of the checkers whose count overrules another solver's. Without this, all. */
  references?: string[];

  sets: NamedSet[];
  /** Whether release 1.0.0 had it. The names of its sets then win over files, and its commands need no `--problem`. */
  isReleased?: boolean;
  /** The sets of a run without a SET. `--quick` has time for only the first. */
  defaultSets: string[];
  /** Makes small instances with known counts, smallest first, for `check`. Without it, those come from the sets. */
  cases?(): SetInstance[];
  /** The formats of its files. Without it, a file holds an instance a line. */
  notation?: Notation;
  programs?: ProgramForms<Instance>;
  generator?: Generator;
  /** Options that only its sets and files take, by name. */
  options: Record<string, ProblemOption>;
  /** An option that, given without a SET or a problem, means this problem's default sets. */
  impliedBy?: string;
  /** For a problem whose size an option sets, and not the file: each instance at each size that is asked for. */
  atSizes?(instances: SetInstance[], options: SetOptions): SetInstance[];
  /** Whether each size among these instances is a group of its own. In a set that is made by size, it always is. */
  bySize?(instances: SetInstance[], options: SetOptions): boolean;
}

/** A solution's twin is a second solution that a solver counts with it, and never meets. */
export interface Twins {
  /** What a twin is called: `mirror image`. */
  noun: string;
  /** The problem's own solvers that count so. */
  countedBy: string[];
  has(solution: ArrayLike<number>): boolean;
}

/** Makes instances from a seed, for the command `generate`. */
export interface Generator {
  /** A line about each kind, by its name. */
  kinds: Record<string, string>;
  /** Throws a UsageError if that kind cannot be made with these options. */
  open(kind: string, options: SetOptions): Promise<Generated>;
}

export interface Generated {
  /** The options that the lines depend on, with their defaults filled in. */
  options: SetOptions;
  /** What the lines hold, for a comment above them. */
  about: string;
  /** Positions count from 1. */
  line(position: number): string;
}

/** The solvers that check counts of this instance, in order of preference. Some may decline it. */
export function checkersOf<Instance>(problem: Problem<Instance>, instance: Instance): string[] {
  const first = problem.firstChecker?.(instance);
  return first ? [first, ...problem.checkers] : problem.checkers;
}

/** The goal that is asked for, or else the problem's default. */
export function goalOf({ title, goals, defaultGoal }: Problem, wanted: Goal = defaultGoal): Goal {
  if (goals.includes(wanted)) return wanted;
  throw new UsageError(`the goal for ${title} must be ${goals.join(' or ')}, not ${wanted}`);
}
