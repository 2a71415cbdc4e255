import { UsageError } from '../core/errors.js';
import type { Problem } from '../core/problem.js';
import type { Launcher } from '../load/launcher.js';
import { lendProblems, withOwnOptions } from '../load/problems.js';
import { checkOptions, type Option, OptionError, SWITCH, type Table, type ValuesOf } from '../options/option.js';
import { checkTogether, type RunOptions } from '../options/table.js';
import { didYouMean } from '../text/suggest.js';
import { printable } from '../text/words.js';
import { refuseSwallowedFlags, warn } from './invocation.js';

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
  { problem }: RunOptions,
  use: (problems: Problem[], launcher: Launcher) => Promise<T>,
  onPrint: (text: string) => void = () => {},
): Promise<T> {
  return lendProblems(problem, { warn, onPrint }, use);
}

/** A command line, taken apart. A switch has the text `true`. */
export interface Line {
  words: string[];
  flags: { name: string; text?: string }[];
}

const dashed = (name: string): string => name.replace(/(?<=[a-z])[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

/** `maxNodes` is `max-nodes`. A value carries its own unit, so `timeoutMs` is `timeout`. American spelling serves too. */
export function flagsOf(name: string, { flags }: Option): string[] {
  const flag = dashed(name.replace(/(Ms|Bytes)$/, ''));
  return flags ?? [...new Set([flag, flag.replace(/(?<=\w\w)our/, 'or')])];
}

const isSwitch = ({ schema }: Option): boolean => schema === SWITCH.schema;

/** A word that has the form of a flag. A pasted `--3-2-6--9...` has not, and nor has a lone `-`. */
const FLAG = /^--?([a-z][\w.]*(?:-[a-z]\w*){0,3})(?:=(.*))?$/is;

/** Any flag but a switch takes a value, since it may be one of a problem that is not loaded yet. */
export function lineOf(args: string[], commands: Command[]): Line {
  const switches = commands
    .flatMap(({ options }) => Object.entries(options))
    .flatMap(([name, option]) => (isSwitch(option) ? flagsOf(name, option) : []))
    .concat('help', 'h', 'version');
  const line: Line = { words: [], flags: [] };
  for (const rest = [...args]; rest.length > 0; ) {
    const word = rest.shift() as string;
    const [, typed, attached] = FLAG.exec(word) ?? [];
    if (!typed) {
      line.words.push(...(word === '--' ? rest.splice(0) : [word]));
      continue;
    }
    const [name, denied] = [dashed(typed), dashed(typed).replace(/^no-/, '')];
    if (switches.includes(denied)) line.flags.push({ name: denied, text: attached ?? String(name === denied) });
    else line.flags.push({ name, text: attached ?? (FLAG.test(rest[0] ?? '') ? undefined : rest.shift()) });
  }
  return line;
}

/** Its own, and those that the problems add. */
export async function tableOf({ options }: Command, { flags }: Line): Promise<Table> {
  if (!('seed' in options && 'problem' in options)) return options;
  const known = Object.entries(options).flatMap(([name, option]) => flagsOf(name, option));
  const hasOthers = flags.some(({ name }) => !known.includes(name));
  return withOwnOptions(options, flags.find(({ name }) => name === 'problem')?.text, hasOthers);
}

export async function runCommand(command: Command, line: Line, args: string[]): Promise<void> {
  const table = await tableOf(command, line);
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

export function optionsIn({ flags }: Line, table: Table): ValuesOf<Table> {
  const given = Object.entries(table).flatMap(([name, option]) => {
    const own = flagsOf(name, option);
    const texts = flags.filter((flag) => own.includes(flag.name)).map(({ text }) => text);
    return texts.length > 0 ? { name, option, flag: own[0], texts } : [];
  });
  try {
    const values = given.map(({ name, option, flag, texts }) => [name, valueIn(option, flag, texts)]);
    const options = checkOptions(Object.fromEntries(values), table);
    checkTogether(options);
    return options;
  } catch (error) {
    const refused = given.find(({ name }) => error instanceof OptionError && error.option === name);
    if (!refused) throw error;
    const takes = refused.option.written ?? (error as OptionError).takes;
    throw new UsageError(`--${refused.flag} takes ${takes}, not "${printable(refused.texts.join(' '))}".`);
  }
}

function valueIn(option: Option, flag: string, texts: (string | undefined)[]): unknown {
  if (!texts.every((text) => text !== undefined)) throw new UsageError(`--${flag} needs a value.`);
  if (option.gather) return option.gather(texts);
  if (isSwitch(option)) return { true: true, false: false }[String(texts.at(-1))] ?? texts;
  if (texts.length > 1) throw new UsageError(`--${flag} is given more than once. Keep one.`);
  if (texts[0] === '') throw new UsageError(`--${flag} needs a value.`);
  return option.read ? option.read(texts[0], flag) : texts[0];
}
