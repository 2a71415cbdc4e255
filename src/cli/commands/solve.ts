import { UsageError } from '../../core/errors.js';
import { oneOf, SWITCH } from '../../options/check.js';
import { SEARCH_OPTIONS, SET_OPTIONS, SOLVER_OPTIONS } from '../../options/table.js';
import { command } from '../command.js';
import { ANY_SET, FORMAT } from '../flags.js';

export default command({
  name: 'solve',
  about: 'Print solutions',
  takes: { '[set]': ANY_SET },
  options: {
    ...SOLVER_OPTIONS,
    solvers: { ...SOLVER_OPTIONS.solvers, about: 'A name or a file', byDefault: 'the best' },
    ...SET_OPTIONS,
    ...SEARCH_OPTIONS,
    format: {
      ...FORMAT,
      ...oneOf(['table', 'line']),
      about: 'table draws each solution, and line prints it as SOLUTION count=N',
    },
    trace: { ...SWITCH, group: 'Output', about: 'Print the search as a tree' },
  },
  examples: {
    'solve classic/inkala-2012': 'Draw the solved grid',
    'solve puzzles.txt --goal unique --format line': 'Which have one solution only?',
    'solve --n 8': 'Each solution of eight queens',
    'solve graphs/myciel4 --goal best': 'The fewest colours',
    'solve --n 4 --trace': 'The whole search for four queens',
  },
  async run({ format, trace, ...options }, [set]) {
    if (format === 'line' && trace) throw new UsageError('Give --trace or --format line, not both.');
    const { solveAndShow } = await import('../show/solve.js');
    process.exitCode = await solveAndShow(set, options, trace ? 'trace' : format === 'line' ? 'line' : 'drawing');
  },
});
