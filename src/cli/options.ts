// From the text of flags to options. Only their notation is known here: `checkOptions` says which values are allowed.

import { existsSync } from 'node:fs';
import {
  checkOptions,
  MAX_SIZE,
  OptionError,
  PROBLEM_OPTIONS,
  RUN_OPTIONS,
  type RunOptions,
} from '../bench/options.js';
import { UsageError } from '../core/errors.js';
import { type Flags, listOf, refusal, single } from './flags.js';
import { paramsOf } from './param-flag.js';

interface Notation {
  /** Text that it cannot read gives a value that no option takes. */
  read(text: string, flag: string): unknown;
  /** Words what the flag takes, given what its option takes. */
  takes?(option: string): string;
}

const FORMS = {
  text: { read: (text) => text },
  number: { read: (text) => (/^\s*\d+\s*$/.test(text) ? Number(text) : Number.NaN) },
  numbers: { read: ranges, takes: (option) => `${option}, as in 8, 4..14 or 8,10,12` },
} satisfies Record<string, Notation>;

const NODES = { '': 1, k: 1e3, m: 1e6, g: 1e9, b: 1e9 };
const BYTES = { kb: 2 ** 10, k: 2 ** 10, mb: 2 ** 20, m: 2 ** 20, mib: 2 ** 20, gb: 2 ** 30, g: 2 ** 30, gib: 2 ** 30 };
const MILLISECONDS = { ms: 1, '': 1000, s: 1000, m: 60_000, min: 60_000, h: 3_600_000 };

/** By option. */
const NOTATIONS: Record<string, Notation> = {
  problem: FORMS.text,
  as: FORMS.text,
  n: FORMS.numbers,
  head: FORMS.number,
  sample: FORMS.number,
  seed: FORMS.number,
  goal: FORMS.text,
  maxNodes: { read: (text) => limit(text, NODES), takes: () => 'a number such as 5000, 200k or 10M, or none' },
  timeoutMs: { read: (text) => limit(text, MILLISECONDS), takes: () => 'a time such as 500ms, 60s, 5m or 2h, or none' },
  maxMemoryBytes: { read: (text) => limit(text, BYTES), takes: () => 'a size such as 512MB or 2GB' },
  warmupMs: { read: (text) => limit(text, MILLISECONDS), takes: () => 'a time such as 500ms or 2s' },
  baseline: FORMS.text,
  against: FORMS.text,
  rounds: FORMS.number,
  precision: {
    read: (text) => (/^[\d.]+ ?%$/.test(text) ? Number.parseFloat(text) / 100 : Number.NaN),
    takes: () => 'a percentage, as in 1%',
  },
  giveUpAfter: {
    read: (text) => (text === 'never' ? Infinity : FORMS.number.read(text)),
    takes: () => 'a whole number from 1, or never',
  },
  symmetries: FORMS.number,
  out: FORMS.text,
  shard: { read: share, takes: () => 'K/N with a whole K from 1 to N, as in 2/8' },
  ...Object.fromEntries(Object.entries(PROBLEM_OPTIONS).map(([name, { form }]) => [name, FORMS[form]])),
};

const SWITCHES = ['skipBad', 'countOnly', 'quick', 'plainTiming'];

/** `maxNodes` is `max-nodes`. A flag's value carries its own unit, so `timeoutMs` is `timeout`. */
export function flagOf(option: string): string {
  return option.replace(/(Ms|Bytes)$/, '').replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

/** Holds only the options that were given. */
export function optionsOf(argv: Flags): RunOptions {
  const options: Record<string, unknown> = {
    sets: unlessEmpty(listOf(argv.sets)),
    solvers: unlessEmpty(solversOf(listOf(argv.solvers))),
    programs: unlessEmpty(listOf(argv.exec).map(programOf)),
    params: paramsOf(listOf(argv.param)),
  };
  for (const name of SWITCHES) options[name] = single(argv, flagOf(name));
  for (const [name, { read }] of Object.entries(NOTATIONS)) {
    const text = single(argv, flagOf(name));
    if (text !== undefined) options[name] = read(String(text), flagOf(name));
  }
  try {
    return checkOptions(options, RUN_OPTIONS);
  } catch (error) {
    if (!(error instanceof OptionError && error.option in NOTATIONS)) throw error;
    throw refusal(argv, flagOf(error.option), NOTATIONS[error.option].takes?.(error.takes) ?? error.takes);
  }
}

function unlessEmpty<T>(list: T[]): T[] | undefined {
  return list.length > 0 ? list : undefined;
}

/** `8`, `4..14` or `4..6,10`. */
function ranges(text: string, flag: string): number[] {
  return text.split(',').flatMap((part) => {
    const [, from, to = from] = /^(\d+)(?:\.\.(\d+))?$/.exec(part.trim()) ?? [];
    const [first, last] = [Number(from), Number(to)];
    if (first > last) throw new UsageError(`--${flag} ${first}..${last} runs backwards. Write ${last}..${first}.`);
    return last <= MAX_SIZE ? Array.from({ length: last - first + 1 }, (_, step) => first + step) : last;
  });
}

/** A number with one of `units`, or `none` for Infinity. */
function limit(text: string, units: Record<string, number>): number {
  const typed = text.trim().toLowerCase();
  if (typed === 'none') return Infinity;
  const [, digits, unit] = /^(\d+(?:[,_]\d{3})*(?:\.\d+)?(?:e\d+)?) ?([a-z]*)$/.exec(typed) ?? [];
  const value = Math.round(Number(digits?.replace(/[,_]/g, '')) * units[unit]);
  return Number.isSafeInteger(value) ? value : Number.NaN;
}

function share(text: string): RunOptions['shard'] {
  const [, index, of] = /^(\d+)\/(\d+)$/.exec(text.trim()) ?? [];
  return { index: Number(index), of: Number(of) };
}

function solversOf(lists: string[]): string[] {
  const words = lists.flatMap((list) => (existsSync(list) ? list : list.split(',').map((word) => word.trim())));
  if (lists.length > 0 && !words.some(Boolean)) throw new UsageError('--solvers needs a name or a path.');
  return words.filter(Boolean);
}

function programOf(text: string): { name: string; command: string } {
  const [, name, command] = /^\s*([^=]*[^=\s])\s*=\s*(\S.*)$/s.exec(text) ?? [];
  // The = of a flag, as in "./solver --depth=3", does not end a name.
  if (name && !/\s-/.test(name)) return { name, command };
  throw new UsageError(`--exec takes "NAME=COMMAND", as in --exec "mine=${text.replace(/^=|=$/, '') || './solver'}".`);
}
