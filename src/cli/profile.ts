import type { CommandModule } from 'yargs';
import { single, VALUE } from './flags.js';
import { PARAM_FLAG, SEARCH_FLAGS, SET_FLAGS } from './option-flags.js';
import { optionsOf } from './options.js';

const DEFAULT_FILE = 'solver.cpuprofile';

export const profileCommand: CommandModule = {
  command: 'profile [set]',
  describe: "Show where a solver's time goes",
  builder: (yargs) =>
    yargs
      .options({
        solvers: { ...VALUE, alias: 'solver', group: 'Solvers:', describe: 'A name or a module' },
        ...PARAM_FLAG,
        ...SEARCH_FLAGS,
        out: { ...VALUE, group: 'Output:', describe: 'The profile to write', defaultDescription: DEFAULT_FILE },
      })
      .options(SET_FLAGS)
      .positional('set', {
        type: 'string',
        describe: 'A name from list, name/instance, a file, a pasted instance, or -',
      })
      .example('$0 profile hard --solver ./mine.ts', 'Its hottest functions')
      .example('$0 profile --n 11 --solver bitmask', 'A bundled solver, on eleven queens'),
  handler: async (argv) => {
    const options = optionsOf(argv);
    const { profileAndShow } = await import('./profile-and-show.js');
    process.exitCode = await profileAndShow(single(argv, 'set'), options, options.out ?? DEFAULT_FILE);
  },
};
