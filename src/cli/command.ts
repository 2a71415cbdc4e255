// What a command is, and how it is run.

import { UsageError } from '../core/errors.js';
import type { Problem } from '../core/problem.js';
import type { Launcher } from '../load/launcher.js';
import { lendProblems, withOwnOptions } from '../load/problems.js';
import type { Table, ValuesOf } from '../options/check.js';
import type { RunOptions } from '../options/table.js';
import { didYouMean } from '../text/suggest.js';
import { refuseSwallowedFlags, warn } from './invocation.js';
import { flagsOf, type Line, optionsIn } from './line.js';
import { tellerFor } from './stdout.js';

export interface Command<Options extends Table = Table> {
  name: string;
  about: string;
  /** A line about each, by its form: `<needed>`, `[optional]`, and with `..` for several. */
  takes?: Record<string, string>;
  /** With `seed` and `problem` among them, it takes the options that the problems add too. */
  options: Options;
  /** A line about each, by its words. */
  examples: Record<string, string>;
  epilogue?: string;
  /** `options` holds only those that were given. */
  run(options: ValuesOf<Options>, words: string[]): Promise<void>;
}

/** Returns its argument, with the types of `run` worked out from `options`. */
export function command<Options extends Table>(declared: Command<Options>): Command {
  return declared as Command;
}

/** Lends `use` the problems that `--problem` allows, and a launcher. What solvers print is dropped, unless it is asked for. */
export function withProblems<T>(
  { problem, format, timeoutMs }: RunOptions & { format?: string },
  use: (problems: Problem[], launcher: Launcher) => Promise<T>,
  onPrint: (text: string) => void = () => {},
): Promise<T> {
  return lendProblems(problem, { warn, onPrint, tell: tellerFor(format), timeoutMs }, use);
}

/** Its own, and those that the problems add. */
export async function allOptionsOf({ options }: Command, { flags }: Line): Promise<Table> {
  if (!('seed' in options && 'problem' in options)) return options;
  const known = Object.entries(options).flatMap(([name, option]) => flagsOf(name, option));
  const hasOthers = flags.some(({ name }) => !known.includes(name));
  return withOwnOptions(options, flags.find(({ name }) => name === 'problem')?.text, hasOthers);
}

export async function runCommand(command: Command, line: Line, args: string[]): Promise<void> {
  const table = await allOptionsOf(command, line);
  const known = Object.entries(table).flatMap(([name, option]) => flagsOf(name, option));
  refuseSwallowedFlags(known, args);
  const forms = Object.keys(command.takes ?? {});
  const surplus = forms.at(-1)?.includes('..') ? undefined : line.words.at(forms.length);
  const stray = line.flags.find(({ name }) => !known.includes(name))?.name ?? surplus;
  if (stray !== undefined) {
    const denied = stray.replace(/^no-/, '');
    if (denied !== stray && known.includes(denied))
      throw new UsageError(`--${denied} takes a value, so there is no --${stray}.`);
    // Any short word is near to a flag of one letter.
    const advice = didYouMean(
      stray,
      known.filter(({ length }) => length > 1),
    );
    throw new UsageError(`this command takes no "${stray}".${advice || ' --help shows what it takes.'}`);
  }
  if (line.words.length < forms.filter((form) => form.startsWith('<')).length) {
    throw new UsageError('an argument is missing. --help shows what the command takes.');
  }
  await command.run(optionsIn(line, table), line.words);
}
