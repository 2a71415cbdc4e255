import type { CommandModule } from 'yargs';
import { writeOwnFiles } from '../system/files.js';
import { printable } from '../text/words.js';
import { single, VALUE } from './flags.js';
import { warn } from './invocation.js';
import { withProblems } from './loading.js';
import { openPage } from './open-page.js';
import { PARAM_FLAG, SEARCH_FLAGS, SET_FLAGS } from './option-flags.js';
import { optionsOf } from './options.js';
import { print } from './stdout.js';

const DEFAULT_PAGE = 'replay.html';

export const replayCommand: CommandModule = {
  command: 'replay [set]',
  describe: 'Write a page in which solvers race, step by step',
  builder: (yargs) =>
    yargs
      .options(SET_FLAGS)
      .positional('set', { type: 'string', describe: 'A set, set/instance, a file, a pasted instance, or -' })
      .options({
        solvers: {
          ...VALUE,
          alias: 'solver',
          describe: 'Up to four names or modules',
          defaultDescription: 'naive,mrv',
        },
        ...PARAM_FLAG,
        goal: SEARCH_FLAGS.goal,
        out: { ...VALUE, describe: 'The page to write', defaultDescription: DEFAULT_PAGE },
      })
      .example('$0 replay', 'Reading order against MRV')
      .example('$0 replay classic/anti-brute-force', '69 million nodes')
      .example('$0 replay --n 6 --goal first', 'Six queens')
      .example('$0 replay graphs/queen5_5', 'Colouring a graph')
      .example('$0 replay --solvers ./mine.ts,mrv', 'Your own solver')
      .example('$0 replay --problem ./tour.ts', 'Your own problem'),

  async handler(argv) {
    const { out = DEFAULT_PAGE, ...options } = optionsOf(argv);
    const ref = single(argv, 'set');
    const { isReplayPage, replayHtml } = await import('../replay/html.js');
    const page = await withProblems(options, (problems, launcher) => replayHtml({ ref, options, problems }, launcher));
    writeOwnFiles(new Map([[out, page]]), isReplayPage, '--out');
    print(`Wrote ${printable(out)}`);
    if (process.stdout.isTTY) await openPage(out).catch(() => warn('No browser would open it.'));
  },
};
