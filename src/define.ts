// What the file of a solver or a problem imports from the package. The two `define` functions only supply types.
import type { Answer, SolverOf } from './core/solver.js';

/** What a solver is given, by the name of its problem. Values count from 1, and 0 means unassigned. */
export interface Instances {
  sudoku: { size: number; boxRows: number; boxCols: number; cells: Uint8Array };
  queens: { n: number };
  colouring: { colours: number; neighbours: number[][] };
}

export type ProblemName = keyof Instances;

/** On the package with this index. Bit v of `allows` is set if the range matches the value v. */
interface Requirement {
  package: number;
  range: string;
  allows: bigint;
}

/** With the problems that came after release 1.0.0. `Instances` gains no keys, since a program may list them all. */
export interface BundledInstances extends Instances {
  /**
   * A variable is an index into `packages`. Its value v stands for `releases[v - 1]`, which are newest first, and 0 for not
   * installed. A package that is required but missing from the registry has no releases.
   */
  packages: {
    root: Requirement[];
    packages: { name: string; releases: { version: string; requires: Requirement[] }[] }[];
  };
  /** As in `new RegExp(source, flags).exec(text)`. */
  regex: { source: string; flags: string; text: string };
  /**
   * Clause `c` is the literals from `starts[c]` up to `starts[c + 1]`. A literal is as in DIMACS: 3 says that the variable
   * with index 2 is true, and -3 that it is false. No clause names a variable twice. The value 1 is true, and 2 false.
   */
  sat: { variables: number; literals: Int32Array; starts: Int32Array };
}

export interface Solver<P extends keyof BundledInstances = ProblemName, Input = BundledInstances[P]>
  extends SolverOf<BundledInstances[P], Input, Answer> {
  problem: P;
}

/** A solver whose `solve` returns a promise. It is timed until that settles. */
export interface AsyncSolver<P extends keyof BundledInstances = ProblemName, Input = BundledInstances[P]>
  extends SolverOf<BundledInstances[P], Input> {
  problem: P;
}

/** Returns its argument, with the types of `prepare` and `solve` worked out from `problem`. */
export function defineSolver<
  P extends keyof BundledInstances,
  Input = BundledInstances[P],
  Returned extends Answer | Promise<Answer> = Answer,
>(
  solver: SolverOf<BundledInstances[P], Input, Returned> & { problem: P },
): [Returned] extends [Answer] ? Solver<P, Input> : AsyncSolver<P, Input>;
export function defineSolver(solver: unknown): unknown {
  return solver;
}

/** An instance of a set: its one-line form, perhaps with a name and with its number of solutions. */
export type ListedInstance = string | { input: string; name?: string; count?: number };

/** Makes a set's instances of one size. `random` is like `Math.random`, but follows from `--seed` and `n`. */
export type SetBySize = (size: { n: number; random: () => number }) => ListedInstance[];

/** One with `prepare` gives the type of its input itself, on the first parameter of `solve`. */
type ListedSolver<Instance> =
  | SolverOf<Instance, Instance, Answer | Promise<Answer>>
  | (Omit<SolverOf<Instance>, 'prepare' | 'solve'> & { prepare(instance: Instance): unknown; solve: CallableFunction });

/** A rule on some variables, which count from 0. */
export interface Constraint {
  variables: number[];
  /** Is given the values of `variables`, in that order. */
  holds(...values: number[]): boolean;
}

/** An instance, stated as variables and the rules on them. A solution is a value for each variable. */
export interface Constraints {
  /** For each variable, the integers that it may take, in the order in which they are tried. */
  domains: number[][];
  constraints: Constraint[];
  /** What each variable is called. By default `x0`, `x1` and so on. */
  names?: string[];
  /** What the values are called, by value: `['red', 'green']` names 0 and 1. */
  valueNames?: Record<number, string>;
  /** A solution as text. By default it is a line for each variable: `WA = red`. */
  draw?(solution: number[]): string;
}

const differ = (one: number, other: number): boolean => one !== other;

/** A constraint for each pair of these variables: their values differ. */
export function allDifferent(variables: number[]): Constraint[] {
  return variables.flatMap((one, index) =>
    variables.slice(index + 1).map((other) => ({ variables: [one, other], holds: differ })),
  );
}

/** It needs `verify` or `constraints`, and may have both. */
export interface ProblemDefinition<Instance = unknown> {
  name: string;
  /** Reads the one-line form into a fresh instance, or throws an Error that says what is wrong with it. */
  parse(line: string): Instance;
  /** Says what is wrong with a solution, or nothing if it is right. By default the constraints decide. */
  verify?(instance: Instance, solution: ArrayLike<number>): string | undefined;
  /** With this, the problem gets the solvers `csp`, `csp-forward` and their like. */
  constraints?(instance: Instance): Constraints;
  sets?: Record<string, ListedInstance[] | SetBySize>;
  /** The first is the baseline, and without `constraints` the others' counts are checked against its own. */
  solvers?: ListedSolver<Instance>[];
}

/** Returns its argument, with the type of an instance worked out from `parse`. */
export function defineProblem<Instance>(problem: ProblemDefinition<Instance>): ProblemDefinition<Instance> {
  return problem;
}
