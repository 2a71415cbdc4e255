// What the command hands to the page, as JSON.

import type { Warn } from '../core/errors.js';
import type { FunctionCall } from '../core/functions/shape.js';
import type { SetInstance } from '../core/instance-set.js';
import type { SetOptions } from '../core/option.js';
import type { Problem } from '../core/problem.js';
import type { Setting } from '../core/setting.js';
import { type Counter, type Goal, type Method, methodFor } from '../core/solver.js';

export const MAX_LANES = 4;
/** A page holds at most this many instances of the set that is asked for, or of a paste. */
export const MOST_INSTANCES = 200;

export interface PageData {
  /** A script that defines `replayWorker.serve`. */
  worker: string;
  seed: number;
  /** The page opens on the first. */
  problems: PageProblem[];
}

/** What can be chosen for one problem, and what is chosen at first. */
export interface PageProblem {
  /** The source of a function that returns its ProblemBundle. */
  source: string;
  goals: readonly Goal[];
  solvers: PageSolver[];
  /** The names of those that are in view at first. */
  offered: string[];
  sets: PageSet[];
  start: Choice;
}

export interface ProblemBundle {
  definition: unknown;
  readPaste: ReadPaste;
}

/** Reads a paste as `convert` does, with its warnings and its errors. */
export type ReadPaste = (problem: Problem, text: string, options: SetOptions, warn: Warn) => Promise<SetInstance[]>;

export interface PageSolver {
  name: string;
  /** Who it is to the judge. */
  lineage: string;
  idea?: string;
  counters?: Counter[];
  methods?: Method[];
  /** For a module, the source of a function that loads the solver and returns it. Any other is the problem's own. */
  source?: string;
  setting?: Setting;
  /** For a plain function, whose file `source` only runs. */
  call?: FunctionCall;
}

export function canMeet({ methods }: Pick<PageSolver, 'methods'>, goal: Goal): boolean {
  return methods?.includes(methodFor(goal)) ?? true;
}

export interface PageSet {
  name: string;
  credit?: string;
  instances: (PageInstance & { title: string })[];
}

export type PageInstance = Pick<SetInstance, 'input' | 'labels' | 'known'>;

export interface Choice extends PageInstance {
  goal: Goal;
  solvers: string[];
}
