/** Which instances of a set to take. A problem may add options of its own. */
export interface SetOptions {
  /** The sizes of a set that is made by size. */
  n?: number[];
  head?: number;
  sample?: number;
  /** Of all that is random; 1 by default. */
  seed?: number;
  skipBad?: boolean;
  /** The format of a file, where its content does not settle that. */
  as?: string;
}

export const DEFAULT_SEED = 1;

/** What an option takes, from the command line and the library alike. */
export interface Option {
  /** For messages: `a whole number from 1`. */
  takes: string;
  /** The value as it is to be kept, or undefined if the option does not take it. */
  accept(value: unknown): unknown;
  /** Says how it disagrees with another option, if it does. */
  conflict?(options: SetOptions): string | undefined;
}

export interface ProblemOption extends Option {
  /** For `--help`. */
  about: string;
  /** Another spelling of its flag. */
  alias?: string;
  /** How its flag's value is written: `9`, `3..6` or any text. */
  form: 'number' | 'numbers' | 'text';
}

export function where(takes: string, test: (value: unknown) => boolean): Option {
  return { takes, accept: (value) => (test(value) ? value : undefined) };
}

export function isWhole(value: unknown, least = 0, most = Infinity): value is number {
  return Number.isSafeInteger(value) && Number(value) >= least && Number(value) <= most;
}

/** They are kept in ascending order, without repeats. */
export function numbersUpTo(most: number): Option {
  return {
    takes: `numbers from 1 to ${most.toLocaleString('en-US')}`,
    accept: (value) =>
      Array.isArray(value) && value.length > 0 && value.every((number) => isWhole(number, 1, most))
        ? [...new Set(value)].sort((one, other) => one - other)
        : undefined,
  };
}
