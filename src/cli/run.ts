import type { CommandModule } from 'yargs';
import type { RunRequest } from '../bench/run.js';
import { UsageError } from '../core/errors.js';
import { type Flags, single, VALUE } from './flags.js';
import { FORMAT_FLAGS, presentationOf } from './format-flags.js';
import { allowedRise, GATE_FLAG } from './gate-flag.js';
import { EXEC_FLAG, PARAM_FLAG, SEARCH_FLAGS, SET_FLAGS } from './option-flags.js';
import { optionsOf } from './options.js';

const FLAGS = {
  solvers: {
    ...VALUE,
    alias: 'solver',
    group: 'Solvers:',
    describe: 'Names, modules or folders, joined by commas; or all',
  },
  ...EXEC_FLAG,
  ...PARAM_FLAG,
  baseline: { ...VALUE, group: 'Solvers:', describe: 'Put this solver first: speedups are over it' },
  against: { ...VALUE, group: 'Solvers:', describe: 'Race each solver against itself at this git revision' },
  'fail-above': { ...GATE_FLAG, group: 'Solvers:', describe: `With --against. ${GATE_FLAG.describe}` },
  ...SEARCH_FLAGS,
  'give-up-after': {
    ...VALUE,
    group: 'Search:',
    describe: "Failures in a row that skip a solver's other rows, or never",
    defaultDescription: '3',
  },
  symmetries: { ...VALUE, group: 'Sets:', describe: 'Replace each instance by K random symmetries of it' },
  rounds: {
    ...VALUE,
    group: 'Timing:',
    describe: 'Rounds of timing; an interval needs 3',
    defaultDescription: '1 to 20',
  },
  precision: {
    ...VALUE,
    group: 'Timing:',
    describe: 'Add rounds, for up to 2 minutes a set, until intervals are this narrow: 1%',
  },
  warmup: { ...VALUE, group: 'Timing:', describe: 'How long each process warms up', defaultDescription: '60ms' },
  'plain-timing': { type: 'boolean', group: 'Timing:', describe: 'Do not have the solvers share one core' },
  'count-only': { type: 'boolean', group: 'Timing:', describe: 'Count nodes, and time nothing' },
  quick: {
    type: 'boolean',
    group: 'Timing:',
    describe: 'Short for --n 4..10 --max-nodes 1M --rounds 3, on easy and queens',
  },
  out: { ...VALUE, group: 'Output:', describe: 'The folder for the run', defaultDescription: 'new, under results/' },
  ...FORMAT_FLAGS,
  shard: { ...VALUE, group: 'Long runs:', describe: 'Take share K of N, as K/N; merge joins them' },
  resume: { ...VALUE, group: 'Long runs:', describe: 'Continue the run in this folder' },
} as const;

export const runCommand: CommandModule = {
  command: ['run [sets..]', '$0'],
  describe: 'Count, time and compare solvers',
  builder: (yargs) =>
    yargs
      .options(FLAGS)
      .options(SET_FLAGS)
      .positional('sets', { type: 'string', describe: 'Names from list, name/instance, files, pasted instances, or -' })
      .example('$0 --quick', 'A first look at the bundled solvers, in seconds')
      .example('$0 hard --solvers boolean,mrv --symmetries 5', 'What MRV buys, under any symmetry')
      .example('$0 --solvers bitmask-mrv,./mine.ts', 'Is my solver faster?')
      .example('$0 --solvers ./mine.ts --against HEAD', 'Did my edit help?')
      .example('$0 hard --exec "mine=./solver"', 'The same for a program')
      .example('$0 --problem ./tour.ts', 'A problem of your own')
      .example('$0 --n 8..12 --format csv', 'N-Queens, as CSV'),
  handler: async (argv) => {
    const [request, presentation] = [requestOf(argv), presentationOf(argv)];
    const allowed = allowedRise(argv);
    if (allowed !== undefined && !('options' in request && request.options.against)) {
      throw new UsageError('--fail-above needs --against. For two stored runs, give it to diff.');
    }
    const { runAndShow } = await import('./run-and-show.js');
    await runAndShow(request, presentation, allowed);
  },
};

function requestOf(argv: Flags): RunRequest {
  const [options, resume] = [optionsOf(argv), single(argv, 'resume')];
  if (resume === undefined) return { options };
  if (Object.keys(options).length > 0) {
    throw new UsageError('--resume takes the sets and options from the record. Give it only --format or --open.');
  }
  return { resume };
}
