import { RUN_OPTIONS, SEARCH_OPTIONS, SET_OPTIONS, SOLVER_OPTIONS } from '../../options/table.js';
import { command } from '../command.js';
import { ANY_SET } from '../flags.js';

const DEFAULT_FILE = 'solver.cpuprofile';

export default command({
  name: 'profile',
  about: "Show where a solver's time goes",
  takes: { '[set]': ANY_SET },
  options: {
    solvers: { ...SOLVER_OPTIONS.solvers, about: 'A name or a file' },
    shape: SOLVER_OPTIONS.shape,
    params: SOLVER_OPTIONS.params,
    ...SET_OPTIONS,
    ...SEARCH_OPTIONS,
    out: { ...RUN_OPTIONS.out, about: 'The profile to write', byDefault: DEFAULT_FILE },
  },
  examples: {
    'profile hard --solver ./mine.ts': 'Its hottest functions',
    'profile --n 11 --solver bitmask': 'A bundled solver, on eleven queens',
  },
  async run(options, [set]) {
    const { profileAndShow } = await import('../show/profile.js');
    process.exitCode = await profileAndShow(set, options, options.out ?? DEFAULT_FILE);
  },
});
