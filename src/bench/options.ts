// The options of a run, and the one check of them that the command line and the library share.

import { inspect } from 'node:util';
import { UsageError } from '../core/errors.js';
import { GOALS, type Goal } from '../core/goal.js';
import { isWhole, numbersUpTo, type Option, type ProblemOption, type SetOptions, where } from '../core/option.js';
import { PLACEHOLDERS } from '../core/placeholders.js';
import { BUNDLED_PROBLEMS, type ProblemOptions } from '../problems/index.js';
import { didYouMean } from '../text/suggest.js';
import { formatCount } from '../text/units.js';
import { shorten } from '../text/words.js';

export interface InstanceOptions extends SetOptions, ProblemOptions {
  /** A bundled problem's name, or the path of a problem's file. */
  problem?: string;
}

export interface SearchOptions {
  /** By default the problem's. */
  goal?: Goal;
  /** For one solve. Infinity lifts the limit. */
  maxNodes?: number;
  /** For one solve. Infinity lifts the limit. */
  timeoutMs?: number;
  /** For a module's process, where it is 1,024 MB by default, and for a program. */
  maxMemoryBytes?: number;
}

/** The options of the `run` command. */
export interface RunOptions extends InstanceOptions, SearchOptions {
  /** Names, `name/instance`, files or pasted instances. */
  sets?: string[];
  /** Names of a problem's solvers, `all`, and paths of modules or of folders of them. */
  solvers?: string[];
  programs?: { name: string; command: string }[];
  /** Values to try, as in `{ k: [1, 2, 3] }`. Each combination makes a solver of each tunable one. */
  params?: Record<string, (string | number | boolean)[]>;
  baseline?: string;
  /** A git revision. Each solver also races itself as it was then. */
  against?: string;
  rounds?: number;
  /** How long each process warms up before it is timed; 60 by default. */
  warmupMs?: number;
  /** Adds rounds until every speedup's interval is within this fraction either way: 0.01 for 1%. */
  precision?: number;
  /** Leaves solvers to the system while they are timed, in place of having them share one core. */
  plainTiming?: boolean;
  /** How many failures in a row skip a solver's other rows in a set; 3 by default. Infinity is never. */
  giveUpAfter?: number;
  countOnly?: boolean;
  quick?: boolean;
  symmetries?: number;
  /** The folder for the run; by default a new one under `results/`. */
  out?: string;
  /** `index` counts from 1. */
  shard?: { index: number; of: number };
}

export const MAX_SIZE = 100_000;
const MOST_SETTINGS = 100;

const isText = (value: unknown): boolean => typeof value === 'string' && value !== '';
const isProgram = (value: unknown): boolean => isText(Object(value).name) && isText(Object(value).command);
const isValues = (values: unknown): boolean =>
  Array.isArray(values) &&
  values.length > 0 &&
  values.every((value) => isText(value) || Number.isFinite(value) || typeof value === 'boolean') &&
  new Set(values.map(String)).size === values.length;
const isParams = (value: unknown): boolean =>
  typeof value === 'object' &&
  Object.entries(value ?? [0]).every(([name, values]) => /^[a-z]\w*$/i.test(name) && isValues(values));
const listOf = (takes: string, test: (value: unknown) => boolean): Option =>
  where(`a list of ${takes}`, (value) => Array.isArray(value) && value.every(test));

export const TEXT = where('text', isText);
const POSITIVE = where('a whole number from 1', (value) => isWhole(value, 1));
const LIMIT = where('a whole number from 1, or Infinity', (value) => isWhole(value, 1) || value === Infinity);
const SWITCH = where('true or false', (value) => typeof value === 'boolean');

export const PROBLEM_OPTIONS: Record<string, ProblemOption> = Object.assign(
  {},
  ...BUNDLED_PROBLEMS.map(({ options }) => options),
);

export const INSTANCE_OPTIONS: Record<string, Option> = {
  problem: TEXT,
  n: numbersUpTo(MAX_SIZE),
  head: POSITIVE,
  sample: { ...POSITIVE, conflict: ({ head }) => (head ? 'Give --head or --sample, not both.' : undefined) },
  seed: where('a whole number from 0', (value) => isWhole(value)),
  skipBad: SWITCH,
  as: TEXT,
  ...PROBLEM_OPTIONS,
};

export const RUN_OPTIONS: Record<string, Option> = {
  ...INSTANCE_OPTIONS,
  goal: where(`one of ${GOALS.join(', ')}`, (value) => GOALS.some((goal) => goal === value)),
  maxNodes: LIMIT,
  timeoutMs: where('a number above 0, or Infinity', (value) => typeof value === 'number' && value > 0),
  maxMemoryBytes: where('a whole number from 1,048,576', (value) => isWhole(value, 2 ** 20)),
  sets: listOf('names or paths', isText),
  solvers: listOf('names or paths', isText),
  programs: listOf('{ name, command }', isProgram),
  params: {
    ...where('an object with a list of numbers, words or booleans for each parameter', isParams),
    conflict({ params = {} }: RunOptions) {
      const taken = Object.keys(params).find((name) => PLACEHOLDERS.includes(name));
      if (taken) return `a parameter cannot be called ${taken}, since {${taken}} has a meaning in a command`;
      const count = Object.values(params).reduce((product, { length }) => product * length, 1);
      return count > MOST_SETTINGS
        ? `--param makes ${formatCount(count)} settings, and a run takes up to ${MOST_SETTINGS}`
        : undefined;
    },
  },
  baseline: TEXT,
  against: {
    ...TEXT,
    conflict: ({ solvers, problem }: RunOptions) =>
      solvers || problem ? undefined : '--against needs --solvers: name the solver to race against its old version',
  },
  rounds: {
    ...POSITIVE,
    conflict: ({ countOnly }: RunOptions) =>
      countOnly ? '--count-only takes no --rounds: nothing is timed' : undefined,
  },
  precision: {
    ...where('a fraction between 0 and 1', (value) => typeof value === 'number' && value > 0 && value < 1),
    conflict({ countOnly, shard }: RunOptions) {
      if (countOnly) return '--count-only takes no --precision: nothing is timed';
      return shard && 'Shards cannot agree on a number of rounds as they go. Give them --rounds, not --precision';
    },
  },
  warmupMs: {
    ...where('a number from 0', (value) => Number.isFinite(value) && Number(value) >= 0),
    conflict: ({ countOnly }: RunOptions) =>
      countOnly ? '--count-only takes no --warmup: nothing is timed' : undefined,
  },
  plainTiming: SWITCH,
  giveUpAfter: LIMIT,
  countOnly: SWITCH,
  quick: SWITCH,
  symmetries: POSITIVE,
  out: TEXT,
  shard: where('a share from 1 to the number of shares', (value) => {
    const { index, of } = Object(value);
    return isWhole(of, 1) && isWhole(index, 1, of);
  }),
};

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
export function checkOptions<Options extends object>(options: Options, known: Record<string, Option>): Options {
  if (typeof options !== 'object' || options === null) throw new UsageError('the options must be an object');
  const checked: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined) continue;
    if (!Object.hasOwn(known, name)) {
      throw new UsageError(`there is no option "${name}".${didYouMean(name, Object.keys(known))}`);
    }
    checked[name] = known[name].accept(value);
    if (checked[name] === undefined) throw new OptionError(name, known[name].takes, value);
  }
  const conflict = Object.keys(checked).flatMap((name) => known[name].conflict?.(checked) ?? []);
  if (conflict.length > 0) throw new UsageError(conflict[0]);
  return checked as Options;
}
