/** An instance of a set: its one-line form, perhaps with a name, its number of solutions and its best objective. */
export type ListedInstance = string | { input: string; name?: string; count?: number; best?: number };

/** Makes a set's instances of one size. `random` is like `Math.random`, but follows from `--seed` and `n`. */
export type SetBySize = (size: { n: number; random: () => number }) => ListedInstance[];

/** Bounds on an instance's number of solutions, and its optimum. */
export interface KnownAnswer {
  atLeast: number;
  /** Absent when there is no known bound. */
  atMost?: number;
  /** The objective of its best solution. */
  best?: number;
  /** The user's file or set that says so, and its line. The package's own answers have neither. */
  source?: string;
  line?: number;
}

/** `puzzles.csv:12`. */
export function placeOf({ source, line }: KnownAnswer): string | undefined {
  return source && line ? `${source}:${line}` : source;
}

export function exactly(count: number): KnownAnswer {
  return { atLeast: count, atMost: count };
}

export interface SetInstance {
  /** Its name where it has one, else its position in the whole set, from 1. */
  name: string;
  /** The one-line form. */
  input: string;
  known?: KnownAnswer;
  /** The `n` that it was made for, in a set that is made by size. */
  n?: number;
  /** The name of each variable, where its file gives names. They are fit to print in a terminal. */
  labels?: string[];
}

/** A set that a problem offers. Its instances come from `make`, from `file` or from `origin`. */
export interface NamedSet {
  name: string;
  description?: string;
  credit?: string;
  /** How many instances it has by default, for `list`. */
  length?: number;
  /** Holds for each instance that has no count of its own. */
  known?: KnownAnswer;
  /** Said under the set's table when it is run without symmetries. */
  symmetryNote?: string;
  /** The default of `--n`. A set that has these is made once for each size, and any other once. */
  sizes?: number[];
  /** What its `n` measures, if not the problem's size. */
  sizeLabel?: string;
  make?(size: { n: number; random: () => number }): (ListedInstance | SetInstance)[];
  /** From the folder of the problem's file. A bundled problem's are in datasets/. */
  file?: string;
  origin?: Origin;
}

/** Where `download` gets a public set. */
export interface Origin {
  /** On GitHub: `owner/name`. */
  repository: string;
  commit: string;
  path: string;
  /** For a set with a file for each instance. `path` is then their folder, and `sha256` is of them all, end to end. */
  files?: string[];
  sha256: string;
  licence: string;
}

/** The most that a run holds. */
export const MAX_INSTANCES = 1_000_000;

/** Of all the one-line forms together: a million of 256 characters. */
export const MAX_CHARACTERS = 256_000_000;

export function charactersIn(instances: { input: string }[]): number {
  return instances.reduce((sum, { input }) => sum + input.length, 0);
}
