import type { CommandModule } from 'yargs';
import { UsageError } from '../core/errors.js';
import { single, VALUE } from './flags.js';
import { EXEC_FLAG, PARAM_FLAG, SEARCH_FLAGS, SET_FLAGS } from './option-flags.js';
import { optionsOf } from './options.js';

const FLAGS = {
  solvers: {
    ...VALUE,
    alias: 'solver',
    group: 'Solvers:',
    describe: 'A name or a module',
    defaultDescription: 'the best',
  },
  ...EXEC_FLAG,
  ...PARAM_FLAG,
  ...SEARCH_FLAGS,
  format: {
    ...VALUE,
    group: 'Output:',
    choices: ['table', 'line'],
    defaultDescription: 'table',
    describe: 'Draw, or print SOLUTION count=N',
  },
  trace: { type: 'boolean', group: 'Output:', describe: 'Print the search as a tree' },
} as const;

export const solveCommand: CommandModule = {
  command: 'solve [set]',
  describe: 'Print solutions',
  builder: (yargs) =>
    yargs
      .options(FLAGS)
      .options(SET_FLAGS)
      .positional('set', {
        type: 'string',
        describe: 'A name from list, name/instance, a file, a pasted instance, or -',
      })
      .example('$0 solve classic/inkala-2012', 'Draw the solved grid')
      .example('$0 solve puzzles.txt --goal unique --format line', 'Which have one solution only?')
      .example('$0 solve --n 8', 'Each solution of eight queens')
      .example('$0 solve --n 4 --trace', 'The whole search for four queens'),
  handler: async (argv) => {
    const [asLine, trace] = [single(argv, 'format') === 'line', argv.trace === true];
    if (asLine && trace) throw new UsageError('Give --trace or --format line, not both.');
    const options = optionsOf(argv);
    const { solveAndShow } = await import('./solve-and-show.js');
    process.exitCode = await solveAndShow(single(argv, 'set'), options, trace ? 'trace' : asLine ? 'line' : 'drawing');
  },
};
