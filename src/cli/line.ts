// From the words of a command line to the options that they give.
import { UsageError } from '../core/errors.js';
import { checkOptions, type Option, OptionError, SWITCH, type Table, type ValuesOf } from '../options/check.js';
import { checkTogether } from '../options/table.js';
import { printable } from '../text/words.js';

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
export function lineOf(args: string[], commands: { options: Table }[]): Line {
  const switches = commands
    .flatMap(({ options }) => Object.entries(options))
    .flatMap(([name, option]) => (isSwitch(option) ? flagsOf(name, option) : []))
    .concat('help', 'h', 'version');
  const line: Line = { words: [], flags: [] };
  for (const rest = [...args]; rest.length > 0; ) {
    const word = rest.shift() as string;
    const [, typed, attached] = FLAG.exec(word.replace(/^-n(?=\d)/, '-n=')) ?? [];
    if (!typed) {
      line.words.push(...(word === '--' ? rest.splice(0) : [word]));
      continue;
    }
    const [name, denied] = [dashed(typed), dashed(typed).replace(/^no-/, '')];
    if (switches.includes(denied)) {
      const said = attached ?? (['true', 'false'].includes(rest[0]) ? rest.shift() : undefined);
      line.flags.push({ name: denied, text: said ?? String(name === denied) });
    } else line.flags.push({ name, text: attached ?? (FLAG.test(rest[0] ?? '') ? undefined : rest.shift()) });
  }
  return line;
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
