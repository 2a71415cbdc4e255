// How a plain function takes a problem's instance and gives its answer. The problem's definition says so.
import type { Goal } from '../solver.js';

export interface Functions<Instance = unknown> {
  /** What such a function is usually called. Letter case and underscores make no difference. */
  names?: string[];
  /** In the order in which they are tried. */
  shapes: Record<string, Shape<Instance>>;
  /**
   * Small instances that have a solution, on which the shapes are tried. Where a shape is a board, the last is hard
   * instead, so that a search on the board writes more values than there are cells. `count` is for a function that
   * returns only the number of solutions.
   */
  samples: { input: string; count?: number }[];
}

export interface Shape<Instance = unknown> {
  /** What the function is given, in words: `one list of 81 numbers`. */
  takes: string;
  /** What it is to do, in words: `fill the board, or return one`. */
  must: string;
  /** Its argument, made of what JSON can hold. Undefined for an instance that does not have this shape. */
  give(instance: Instance): unknown;
  /** Undefined if that is no kind of answer. It throws an Error that names the flaw of a malformed one. */
  read(returned: unknown, argument: unknown, instance: Instance): ShapeAnswer | undefined;
  /**
   * For an argument that is a board: a list, or a list of rows, with a cell for each variable. This is the value that
   * a cell holds, if it holds one.
   */
  valueIn?(cell: unknown): number | undefined;
}

/** One solution, all of them, or their number. With none of the three, it found no solution. */
export interface ShapeAnswer {
  solution?: ArrayLike<number>;
  solutions?: ArrayLike<number>[];
  count?: number;
}

/** How the harness calls the function of a file. A record keeps it. */
export interface FunctionCall {
  /** With that of its class or object: `Solution.solveSudoku`. */
  name: string;
  shape: string;
  /** How many further arguments it needs. Each is 0, as in `solve(grid, 0, 0)`. */
  zeros?: number;
  /** Those that its answer can meet. By default the problem's default. */
  goals?: Goal[];
  /** What a node is: a value that it writes on the board, or a call of its recursive function after the first. */
  nodes?: 'writes' | 'calls';
  /** What the user said, and the harness did not find out. */
  chosen?: { name?: string; shape?: string };
}

export function shapeOf({ shape }: FunctionCall, { functions }: { functions?: Functions }): Shape {
  return (functions as Functions).shapes[shape];
}

export const PYTHON = 'python3';

export const isPython = (path: string): boolean => /\.py$/i.test(path);

/** Undefined for "no solution", which does not show what kind of answer the function gives. */
export function goalsMetBy({ solution, solutions, count }: ShapeAnswer, goals: readonly Goal[]): Goal[] | undefined {
  if (solutions?.length) return ['first', 'unique', 'all'];
  if (solution) return goals.includes('best') ? ['first', 'best'] : ['first'];
  return count ? ['unique', 'all'] : undefined;
}

/** The rows of a board. A flat one is its own only row. */
export function rowsOf(board: unknown): unknown[][] {
  if (!Array.isArray(board)) return [];
  return board.every(Array.isArray) ? board : [board];
}
