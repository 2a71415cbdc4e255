// What a problem's file exports. The bundled problems are defined in just this way.
// A definition runs in the harness, in solver processes and in the replay page.
import type { Constraints } from './constraints.js';
import type { Functions } from './functions/shape.js';
import type { ListedInstance, NamedSet, SetBySize, SetInstance } from './instance-set.js';
import type { ProgramForms } from './program-forms.js';
import type { Files } from './reader.js';
import type { Setting } from './setting.js';
import type { Goal, Method, OptimiserOf, SolverOf } from './solver.js';
import type { View } from './view.js';

/** It needs `verify` or `constraints`, and may have both. */
export interface ProblemDefinition<Instance = unknown> {
  name: string;
  /** For headings: `N-Queens`. By default its name. */
  title?: string;
  /** What an instance is called: `puzzle`. */
  noun?: string;

  /** Reads the one-line form into a fresh instance, or throws an Error that says what is wrong with it. */
  parse(line: string): Instance;
  /** The one-line forms of a whole file, for a format of its own. It throws as `parse` does. */
  read?(text: string): ListedInstance[];
  /** Says what is wrong with a solution, or nothing if it is right. By default the constraints decide. */
  verify?(instance: Instance, solution: ArrayLike<number>): string | undefined;
  /** With this, the problem gets the solvers `csp`, `csp-forward` and their like. */
  constraints?(instance: Instance): Constraints;
  /** The objective of a verified solution, for the goal `best`. By default it is the sum of the constraints' `costs`. */
  minimise?(instance: Instance, solution: number[]): number;
  maximise?(instance: Instance, solution: number[]): number;
  /** The one-line form of a random instance with as many solutions, and the same best. `random` is like `Math.random`. */
  symmetry?(instance: Instance, random: () => number): string;

  /**
   * Text, or rows of cells. `values[v]` is undefined while the variable v is open. Here and in `describe`, `labels` are
   * the names of the variables, where a file gives them.
   */
  draw?(instance: Instance, values: (number | undefined)[], labels?: string[]): Drawing;
  /** A step in words: `move 12 to c4`. */
  describe?(instance: Instance, variable: number, value: number, labels?: string[]): string;

  sets?: Record<string, ListedInstance[] | SetBySize | Omit<NamedSet, 'name'>>;
  /**
   * The first is the baseline, and without `constraints` the others' counts are checked against its own. A function makes
   * a solver from a setting of `--param`.
   */
  solvers?: (ListedSolver<Instance> | ((setting: Setting) => ListedSolver<Instance>))[];

  /** Those that mean something for it. By default all, but `best` only with an objective. */
  goals?: readonly Goal[];
  /** By default `best` where there is an objective, and else `first`. */
  defaultGoal?: Goal;
  defaultLimits?: Partial<Limits>;
  /** The default of `--n`, for each set that is a function. */
  sizes?: number[];

  // Only a large problem needs the rest.
  picks?: Picks<Instance>;
  sizing?: Partial<Sizing<Instance>>;
  variables?: Variables<Instance>;
  solutions?: Partial<SolutionForms<Instance>>;
  files?: Files;
  functions?: Functions<Instance>;
  programs?: ProgramForms<Instance>;
  view?: View<Instance>;
}

export type Drawing = string | (string | number | undefined)[][];

/** One with `prepare` gives the type of its input itself, on the first parameter of `solve` or `optimise`. */
type ListedSolver<Instance> =
  | SolverOf<Instance>
  | OptimiserOf<Instance>
  | (Omit<SolverOf<Instance>, 'prepare' | Method> & {
      prepare(instance: Instance): unknown;
    } & Partial<Record<Method, CallableFunction>>);

/** For one solve. Infinity lifts a limit. */
export interface Limits {
  maxNodes: number;
  timeoutMs: number;
}

/** What the harness takes where the user names nothing. */
export interface Picks<Instance = unknown> {
  /** For a run. By default all. `--quick` has time for only the first. */
  sets?: string[];
  /** For a run, and for one under `best`. By default all that have the method which the goal needs. */
  solvers?: string[];
  optimisers?: string[];
  /** The solvers that overrule the others' answers and serve `solve`, best first. Some may decline the instance. */
  checkers?(instance: Instance, goal: Goal): string[];
  /** Small instances with known answers, smallest first, for `check`. By default those come from the sets. */
  cases?(): SetInstance[];
  /** What the replay opens on, with the instance written as a SET is, and the `others` of many solvers that are in view. */
  replay?: { instance?: string; solvers?: string[]; others?: string[] };
}

/**
 * An instance's size is the `n` that it was made for, or else what `of` measures. A set that is made by size, or that is
 * tried at several, is reported size by size.
 */
export interface Sizing<Instance = unknown> {
  /** What a size counts: `colours`. By default `n`. */
  label: string;
  of(instance: Instance): number;
  /** The one-line form of the same instance at another size. With this, every set takes a size. */
  at?(line: string, size: number): string;
  /** With `at`, where the size is the objective: one that is surely enough. Each instance takes it under `best`. */
  enough?(instance: Instance): number;
  /** The option that asks for sizes. By default `n`. */
  option: string;
  /** The largest that it may ask for, where it is not `n`. */
  most?: number;
  /** Whether any other set is reported size by size too. */
  apart?: 'always' | 'if-mixed';
}

/** What the solvers give values to. */
export interface Variables<Instance = unknown> {
  of(instance: Instance): Extent;
  /** Names two givens that break a rule, if any do. No solver is then given the instance. */
  clash?(instance: Instance): string | undefined;
}

export interface Extent {
  count: number;
  /** The least and the greatest value. */
  range?: [number, number];
  /** The values that the instance fixes, with 0 for each variable that is open. */
  givens?: ArrayLike<number>;
  /** Whether a search must give each open variable a value, which is never 0, and those values are its solution. */
  isComplete?: boolean;
}

/** How a solution is written. By default its one-line form is its values, joined by commas. */
export interface SolutionForms<Instance = unknown> {
  format(solution: ArrayLike<number>, instance: Instance): string;
  /** Undefined if the word is not a solution's form. */
  parse(word: string, instance: Instance): ArrayLike<number> | undefined;
  /** What `solve` prints in place of a drawing where there is no solution, such as the reason. */
  drawNone?(instance: Instance): string;
  /** What `solve` says of an objective that is the best: `5 colours, and 4 are not enough`. */
  describeBest?(objective: number): string;
}
