import { RUN_OPTIONS, SEARCH_OPTIONS, SET_OPTIONS, SOLVER_OPTIONS } from '../../options/table.js';
import { writeOwnFiles } from '../../system/files.js';
import { printable } from '../../text/words.js';
import { command, withProblems } from '../command.js';
import { ANY_SET } from '../flags.js';
import { openPage, warn } from '../invocation.js';
import { print } from '../stdout.js';

const DEFAULT_PAGE = 'replay.html';

export default command({
  name: 'replay',
  about: 'Write a page in which solvers race, step by step',
  takes: { '[set]': ANY_SET },
  options: {
    solvers: { ...SOLVER_OPTIONS.solvers, about: 'Up to four names or files', byDefault: "two of the problem's" },
    shape: SOLVER_OPTIONS.shape,
    params: SOLVER_OPTIONS.params,
    ...SET_OPTIONS,
    goal: SEARCH_OPTIONS.goal,
    out: { ...RUN_OPTIONS.out, about: 'The page to write', byDefault: DEFAULT_PAGE },
  },
  examples: {
    replay: 'Reading order against MRV',
    'replay classic/anti-brute-force': '69 million nodes',
    'replay --n 6 --goal first': 'Six queens',
    'replay graphs/queen5_5': 'Colouring a graph',
    'replay --solvers ./mine.ts,mrv': 'Your own solver',
    'replay --problem ./tour.ts': 'Your own problem',
  },
  async run({ out = DEFAULT_PAGE, ...options }, [ref]) {
    const { isReplayPage, replayHtml } = await import('../../replay/html.js');
    const page = await withProblems(options, (problems, launcher) => replayHtml({ ref, options, problems }, launcher));
    writeOwnFiles(new Map([[out, page]]), isReplayPage, '--out');
    print(`Wrote ${printable(out)}`);
    if (process.stdout.isTTY) await openPage(out).catch(() => warn('No browser would open it.'));
  },
});
