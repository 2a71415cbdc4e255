import { SET_OPTIONS } from '../../options/table.js';
import { command, withProblems } from '../command.js';
import { warn } from '../invocation.js';
import { isRead, write } from '../stdout.js';

const LINES_PER_WRITE = 1000;

export default command({
  name: 'convert',
  about: 'Print each instance that a file holds, in its one-line form',
  takes: { '<file>': 'A file, - for standard input, or any set' },
  options: SET_OPTIONS,
  examples: {
    'convert puzzles.csv': 'See how a file is read',
    'convert edges.csv --colours 3': 'See how a graph is read',
    'convert big.csv --sample 1000': 'Draw a seeded sample',
    'convert scraped.txt --skip-bad': 'Keep only the sound puzzles',
  },
  async run(options, [file]) {
    const { openSet } = await import('../../sets/open.js');
    const { instances } = await withProblems(options, (problems) => openSet(file, problems, options, warn));
    for (let first = 0; first < instances.length && isRead(); first += LINES_PER_WRITE) {
      const lines = instances.slice(first, first + LINES_PER_WRITE).map(({ input }) => `${input}\n`);
      await write(lines.join(''));
    }
  },
});
