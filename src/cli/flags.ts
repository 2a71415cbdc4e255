// The reading of a flag's value, whatever the flag.
import { UsageError } from '../core/errors.js';
import { printable } from '../text/words.js';

export type Flags = Record<string, unknown>;

/** Numbers are taken as text, since yargs would turn `--rounds abc` into NaN without a word. */
export const VALUE = { type: 'string', requiresArg: true } as const;

/** yargs reads `--no-out` as `out: false`, whatever the type of the flag. */
export function refuseNegated(valueFlags: string[], argv: Flags): void {
  const flag = valueFlags.find((flag) => [argv[flag]].flat().includes(false));
  if (flag) throw new UsageError(`--${flag} takes a value, so there is no --no-${flag}.`);
}

/** The value of a flag that may be given once. */
export function single<T = string>(argv: Flags, flag: string): T | undefined {
  if (Array.isArray(argv[flag])) throw new UsageError(`--${flag} is given more than once. Keep one.`);
  if (argv[flag] === '') throw new UsageError(`--${flag} needs a value.`);
  return argv[flag] as T | undefined;
}

/** `parse` returns undefined for text that is not what is `expected`. */
export function parsed<T>(
  argv: Flags,
  flag: string,
  expected: string,
  parse: (text: string) => T | undefined,
): T | undefined {
  const text = single(argv, flag);
  if (text === undefined) return undefined;
  const value = parse(String(text).trim());
  if (value === undefined) throw refusal(argv, flag, expected);
  return value;
}

export function refusal(argv: Flags, flag: string, expected: string): UsageError {
  return new UsageError(`--${flag} takes ${expected}, not "${printable(String(argv[flag]))}".`);
}

export function wholeNumber(argv: Flags, flag: string, least: number, most: number): number | undefined {
  return parsed(argv, flag, `a whole number from ${least} to ${most.toLocaleString('en-US')}`, (text) =>
    /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most ? Number(text) : undefined,
  );
}

export function listOf(value: unknown): string[] {
  return [value ?? []].flat().map(String);
}
