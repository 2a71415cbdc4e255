import { UsageError } from '../../core/errors.js';
import { TEXT } from '../../options/check.js';
import { RUN_OPTIONS } from '../../options/table.js';
import { command } from '../command.js';
import { DETAILS, FAIL_ABOVE, FORMAT, OPEN } from '../flags.js';

export default command({
  name: 'run',
  about: 'Count, time and compare solvers',
  takes: { '[sets..]': 'Names from list, name/instance, files, pasted instances, or -' },
  options: {
    ...RUN_OPTIONS,
    failAbove: { ...FAIL_ABOVE, group: 'Solvers', about: `With --against. ${FAIL_ABOVE.about}` },
    format: FORMAT,
    details: DETAILS,
    open: OPEN,
    resume: { ...TEXT, group: 'Long runs', about: 'Continue the run in this folder' },
  },
  examples: {
    '--quick': 'A first look at the bundled solvers, in seconds',
    'hard --solvers boolean,mrv --symmetries 5': 'What MRV buys, under any symmetry',
    '--solvers bitmask-mrv,./mine.ts': 'Is my solver faster?',
    '--solvers ./mine.ts --against HEAD': 'Did my edit help?',
    'hard --exec "mine=./solver"': 'The same for a program',
    '--problem ./tour.ts': 'A problem of your own',
    '--n 8..12 --format csv': 'N-Queens, as CSV',
  },
  async run({ failAbove, format, details, open, resume, ...given }, sets) {
    const options = sets.length > 0 ? { ...given, sets } : given;
    if (sets.includes('')) throw new UsageError('the name of a set is empty.');
    if (resume && Object.keys(options).length > 0) {
      throw new UsageError(
        '--resume takes the sets and options from the record. Give it only --format, --details or --open.',
      );
    }
    if (failAbove !== undefined && !options.against) {
      throw new UsageError('--fail-above needs --against. For two stored runs, give it to diff.');
    }
    const { runAndShow } = await import('../show/run.js');
    await runAndShow(resume ? { resume } : { options }, { format, details, open }, failAbove);
  },
});
