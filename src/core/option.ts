import type { Goal } from './solver.js';

/** Which instances of a set to take. A problem may add options of its own. */
export interface SetOptions {
  /** The sizes to make. `head` and `sample` then apply to each. */
  n?: number[];
  /** Sizes that no one asked for, in place of each set's own. */
  defaultSizes?: number[];
  head?: number;
  sample?: number;
  seed?: number;
  skipBad?: boolean;
  as?: string;
  goal?: Goal;
}

export const DEFAULT_SEED = 1;
export const MAX_SIZE = 100_000;

/** An option that only one problem's files take. */
export interface OwnOption<Value = unknown> {
  /** For `--help`. */
  about: string;
  /** Throws an Error that says what it takes: `a whole number`. `options` has those that the problem lists before it. */
  read(text: string, options: SetOptions): Value;
}

/** The value of an option that a problem adds, by its name. */
export function ownValue(options: SetOptions, name: string): unknown {
  return Reflect.get(options, name);
}

export function isWhole(value: unknown, least = 0, most = Infinity): value is number {
  return Number.isSafeInteger(value) && Number(value) >= least && Number(value) <= most;
}
