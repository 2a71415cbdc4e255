// What an option is, and the one check that the command line and the library share.
import { inspect } from 'node:util';
import * as z from 'zod/mini';
import { messageOf, UsageError } from '../core/errors.js';
import { didYouMean } from '../text/suggest.js';
import { shorten } from '../text/words.js';

/** A kind of value. */
export interface Kind<Value = unknown> {
  schema: z.ZodMiniType<Value>;
  /** For messages: `a whole number from 1`. */
  takes: string;
  /** The same for a flag, where its notation differs. */
  written?: string;
  /** From a flag's text, which by default is the value. Text that it cannot read gives what the schema refuses. */
  read?(text: string, flag: string): unknown;
  /** In place of `read`, for a flag that may be repeated. */
  gather?(texts: string[]): unknown;
  /** A last step, which sees the options before it in its table. It throws what the option takes. */
  refine?(value: Value, earlier: object): unknown;
}

export interface Option<Value = unknown> extends Kind<Value> {
  /** For `--help`, as are the next two. */
  about?: string;
  group?: string;
  byDefault?: string;
  /** Its flags, where those do not follow from its name. */
  flags?: string[];
  /** Whether a run's header keeps it, for `--resume` and the reports. */
  isRecorded?: true;
}

export type Table = Record<string, Option>;

export type ValuesOf<T extends Table> = { [Name in keyof T]?: z.output<T[Name]['schema']> };

export const TEXT: Kind<string> = { schema: z.string().check(z.minLength(1)), takes: 'text' };

/** Its flag takes no value. */
export const SWITCH: Kind<boolean> = { schema: z.boolean(), takes: 'true or false' };

export function oneOf<const Value extends string>(values: readonly Value[]): Kind<Value> {
  return { schema: z.literal(values), takes: `one of ${values.map((value) => `"${value}"`).join(', ')}` };
}

export function callback<Callback>(): Kind<Callback> {
  return { schema: z.custom<Callback>((value) => typeof value === 'function'), takes: 'a function' };
}

/** A value that an option does not take. The command line says so in the words of its flag. */
export class OptionError extends UsageError {
  constructor(
    readonly option: string,
    readonly takes: string,
    value: unknown,
  ) {
    super(`option ${option} takes ${takes}, not ${shorten(inspect(value, { breakLength: Infinity }), 60)}`);
  }
}

/** Only those that are given, as they are to be kept. In JavaScript nothing else would notice `round: 3`. */
export function checkOptions<T extends Table>(options: unknown, table: T): ValuesOf<T> {
  if (typeof options !== 'object' || options === null) throw new UsageError('the options must be an object');
  const given = new Map(Object.entries(options).filter(([, value]) => value !== undefined));
  const stray = [...given.keys()].find((name) => !Object.hasOwn(table, name));
  if (stray !== undefined)
    throw new UsageError(`there is no option "${stray}".${didYouMean(stray, Object.keys(table))}`);
  const checked: Record<string, unknown> = {};
  for (const [name, { schema, takes, refine }] of Object.entries(table).filter(([name]) => given.has(name))) {
    const { success, data } = schema.safeParse(given.get(name));
    if (!success) throw new OptionError(name, takes, given.get(name));
    try {
      checked[name] = refine ? refine(data, checked) : data;
    } catch (error) {
      throw new OptionError(name, messageOf(error), data);
    }
  }
  return checked as ValuesOf<T>;
}
