// Each option of a run, declared once. Its flag, its help, its type in the library and its check follow from that.
import * as z from 'zod/mini';
import { UsageError } from '../core/errors.js';
import { MAX_SIZE } from '../core/option.js';
import { PLACEHOLDERS } from '../core/placeholders.js';
import type { Problem } from '../core/problem.js';
import { GOALS } from '../core/solver.js';
import { BUNDLED_PROBLEMS, type ProblemOptions } from '../problems/index.js';
import { formatCount } from '../text/words.js';
import { type Option, oneOf, SWITCH, type Table, TEXT, type ValuesOf } from './check.js';
import {
  BYTES,
  COUNT,
  LIMIT,
  NAMES,
  NODES,
  PARAMS,
  PERCENTAGE,
  PROGRAMS,
  SHARE,
  sizesUpTo,
  TIME,
  wholeFrom,
} from './kinds.js';

const MOST_SETTINGS = 100;

const [sets, solvers, search, timing] = ['Sets', 'Solvers', 'Search', 'Timing'].map((group) => ({ group }));
const ofProblem = { ...search, byDefault: "the problem's" };

export const SET_OPTIONS = {
  problem: {
    ...TEXT,
    ...sets,
    about: `Your problem's file, or ${BUNDLED_PROBLEMS.map(({ name }) => name).join(', ')}`,
  },
  n: { ...sizesUpTo(MAX_SIZE), ...sets, about: 'Sizes of a set that is made by size: 8, 4..14 or 8,10,12' },
  head: {
    ...COUNT,
    ...sets,
    isRecorded: true,
    about: 'Take the first K instances of each set, or of each size that is asked for',
  },
  sample: { ...COUNT, ...sets, isRecorded: true, about: 'The same, but a seeded sample of K' },
  seed: { ...wholeFrom(0), ...sets, isRecorded: true, about: 'Seed of all that is random', byDefault: '1' },
  as: { ...TEXT, ...sets, about: "A file's format, where its content does not settle that" },
  skipBad: { ...SWITCH, ...sets, about: "Go on without a file's damaged instances" },
} satisfies Table;

export const SOLVER_OPTIONS = {
  solvers: {
    ...NAMES,
    ...solvers,
    flags: ['solvers', 'solver'],
    about: 'Names, files or folders, joined by commas; or all. FILE#NAME is a function of a file',
  },
  shape: {
    ...TEXT,
    ...solvers,
    about: 'How a plain function takes an instance, such as chars or numbers',
    byDefault: 'the one that works',
  },
  programs: {
    ...PROGRAMS,
    ...solvers,
    flags: ['exec'],
    about:
      'Add a program, as "NAME=COMMAND". May be repeated. COMMAND may hold {instance}, {file}, {grid}, {set}, {out}, {path}',
  },
  params: {
    ...PARAMS,
    ...solvers,
    flags: ['param'],
    about: 'Settings to try, as in k=1..4 or order=up,down. May be repeated',
  },
} satisfies Table;

export const SEARCH_OPTIONS = {
  goal: {
    ...oneOf(GOALS),
    ...ofProblem,
    about: 'Find one solution, two, all, or the best: first, unique, all or best',
  },
  maxNodes: { ...NODES, ...ofProblem, about: 'Node limit of one solve, as in 10M, or none' },
  timeoutMs: {
    ...TIME,
    ...ofProblem,
    schema: z.union([z.number().check(z.positive()), z.literal(Infinity)]),
    takes: 'a number above 0, or Infinity',
    written: 'a time such as 500ms, 60s, 5m or 2h, or none',
    about: 'Time limit of one solve, as in 60s, or none',
  },
  maxMemoryBytes: {
    ...BYTES,
    ...search,
    about: 'Memory limit of a solver, as in 2GB',
    byDefault: '1GB for a module, none for a program',
  },
} satisfies Table;

export const RUN_OPTIONS = {
  ...SOLVER_OPTIONS,
  baseline: { ...TEXT, ...solvers, about: 'Put this solver first: speedups are over it' },
  against: { ...TEXT, ...solvers, about: 'Race each solver against itself at this git revision' },
  ...SET_OPTIONS,
  sets: { ...NAMES, flags: [] },
  symmetries: { ...COUNT, ...sets, isRecorded: true, about: 'Replace each instance by K random symmetries of it' },
  ...SEARCH_OPTIONS,
  giveUpAfter: {
    ...LIMIT,
    ...search,
    isRecorded: true,
    about: "Failures in a row that skip a solver's other rows, or never",
    byDefault: '3',
  },
  rounds: {
    ...COUNT,
    ...timing,
    isRecorded: true,
    about: 'Rounds of timing; an interval needs 3',
    byDefault: '1 to 20',
  },
  precision: {
    ...PERCENTAGE,
    ...timing,
    isRecorded: true,
    about: 'Add rounds, for up to 2 minutes a set, until intervals are this narrow: 1%',
  },
  warmupMs: { ...TIME, ...timing, isRecorded: true, about: 'How long each process warms up', byDefault: '60ms' },
  plainTiming: { ...SWITCH, ...timing, about: 'Do not have the solvers share one core' },
  countOnly: { ...SWITCH, ...timing, isRecorded: true, about: 'Count nodes, and time nothing' },
  quick: {
    ...SWITCH,
    ...timing,
    about: "A first look: each problem's first set, sizes 4 to 10, 1M nodes and 3 rounds",
  },
  out: { ...TEXT, group: 'Output', about: 'The folder for the run', byDefault: 'new, under results/' },
  shard: { ...SHARE, group: 'Long runs', about: 'Take share K of N, as K/N; merge joins them' },
} satisfies Table;

export type RunOptions = ValuesOf<typeof RUN_OPTIONS> & ProblemOptions;

/** The options that these problems add: for their files, and for their sizes if a command takes any. */
export function optionsOf(problems: Problem[], takesSizes = true): Table {
  const table: Table = {};
  for (const { sizing, noun, files } of problems) {
    const { option, label, most = MAX_SIZE } = sizing;
    const about = `Numbers of ${label} to try on each ${noun}: 4, 3..6 or 3,5`;
    if (takesSizes && option !== 'n') table[option] = { ...sizesUpTo(most), ...sets, about };
    for (const [name, { about, read }] of Object.entries(files?.options ?? {})) {
      const refine: Option['refine'] = (value, earlier) => read(String(value).trim(), earlier);
      table[name] = { ...sets, about, schema: z.union([z.string(), z.number()]), takes: 'text or a number', refine };
    }
  }
  return table;
}

/** Throws if two options cannot stand together. */
export function checkTogether(options: RunOptions): void {
  const {
    head,
    sample,
    params = {},
    against,
    solvers,
    problem,
    countOnly,
    rounds,
    precision,
    warmupMs,
    shard,
  } = options;
  const timed = Object.entries({ rounds, precision, warmup: warmupMs }).find(([, value]) => value !== undefined)?.[0];
  const taken = Object.keys(params).find((name) => PLACEHOLDERS.includes(name));
  const settings = Object.values(params).reduce((product, { length }) => product * length, 1);
  const conflict = [
    head && sample && 'Give --head or --sample, not both.',
    taken && `a parameter cannot be called ${taken}, since {${taken}} has a meaning in a command`,
    settings > MOST_SETTINGS &&
      `--param makes ${formatCount(settings)} settings, and a run takes up to ${MOST_SETTINGS}`,
    against && !solvers && !problem && '--against needs --solvers: name the solver to race against its old version',
    countOnly && timed && `--count-only takes no --${timed}: nothing is timed`,
    shard && precision && 'Shards cannot agree on a number of rounds as they go. Give them --rounds, not --precision',
  ].find(Boolean);
  if (conflict) throw new UsageError(conflict);
}
