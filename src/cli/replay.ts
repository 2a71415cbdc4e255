import { writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { CommandModule } from 'yargs';
import { messageOf, UsageError } from '../core/errors.js';
import { makeFolder } from '../system/folder.js';
import { printable } from '../text/words.js';
import { single, VALUE } from './flags.js';
import { warn } from './invocation.js';
import { withProblems } from './loading.js';
import { openPage } from './open-page.js';
import { PARAM_FLAG, SEARCH_FLAGS, SET_FLAGS } from './option-flags.js';
import { optionsOf } from './options.js';

const DEFAULT_PAGE = 'replay.html';

function write(path: string, page: string): void {
  try {
    makeFolder(dirname(path));
    writeFileSync(path, page);
  } catch (error) {
    throw new UsageError(`Cannot write ${path}: ${messageOf(error)}. Give --out another file.`);
  }
}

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
    const { replayHtml } = await import('../replay/html.js');
    write(out, await withProblems(options, (problems, launcher) => replayHtml({ ref, options, problems }, launcher)));
    console.log(`Wrote ${printable(out)}`);
    if (process.stdout.isTTY) await openPage(out).catch(() => warn('No browser would open it.'));
  },
};
