// The flags that several commands share, as `--help` shows them.
import type { Options } from 'yargs';
import { PROBLEM_OPTIONS } from '../bench/options.js';
import { GOALS } from '../core/goal.js';
import { BUNDLED_PROBLEMS } from '../problems/index.js';
import { VALUE } from './flags.js';

const ofSets = { ...VALUE, group: 'Sets:' } as const;
const ofSearch = { ...VALUE, group: 'Search:', defaultDescription: "the problem's" } as const;

export const PROBLEM_FLAG = {
  problem: { ...ofSets, describe: `Your problem's file, or ${BUNDLED_PROBLEMS.map(({ name }) => name).join(', ')}` },
} as const;

export const SET_FLAGS: Record<string, Options> = {
  ...PROBLEM_FLAG,
  n: { ...ofSets, describe: 'Sizes of a set that is made by size: 8, 4..14 or 8,10,12' },
  head: { ...ofSets, describe: 'Take the first K instances of each set' },
  sample: { ...ofSets, describe: 'Take a seeded sample of K instances of each set' },
  seed: { ...ofSets, describe: 'Seed of all that is random', defaultDescription: '1' },
  as: { ...ofSets, describe: "A file's format, where its content does not settle that: edges, adjacency..." },
  'skip-bad': { type: 'boolean', group: ofSets.group, describe: "Go on without a file's damaged instances" },
  ...Object.fromEntries(
    Object.entries(PROBLEM_OPTIONS).map(([name, { about, alias }]) => [
      name,
      { ...ofSets, describe: about, ...(alias && { alias }) },
    ]),
  ),
};

export const EXEC_FLAG = {
  exec: {
    ...VALUE,
    group: 'Solvers:',
    describe:
      'Add a program, as "NAME=COMMAND". May be repeated. COMMAND may hold {instance}, {file}, {grid}, {set}, {out}, {path}',
  },
} as const;

export const PARAM_FLAG = {
  param: { ...VALUE, group: 'Solvers:', describe: 'Settings to try, as in k=1..4 or order=up,down. May be repeated' },
} as const;

export const LIMIT_FLAGS = {
  'max-nodes': { ...ofSearch, describe: 'Node limit of one solve, as in 10M, or none' },
  timeout: { ...ofSearch, describe: 'Time limit of one solve, as in 60s, or none' },
  'max-memory': {
    ...ofSearch,
    describe: 'Memory limit of a solver, as in 2GB',
    defaultDescription: '1GB for a module, none for a program',
  },
} as const;

export const SEARCH_FLAGS = {
  goal: { ...ofSearch, choices: GOALS, describe: 'Stop at one solution, at two, or never' },
  ...LIMIT_FLAGS,
} as const;
