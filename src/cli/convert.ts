import type { CommandModule } from 'yargs';
import { warn } from './invocation.js';
import { withProblems } from './loading.js';
import { SET_FLAGS } from './option-flags.js';
import { optionsOf } from './options.js';
import { isRead, write } from './stdout.js';

const LINES_PER_WRITE = 1000;

export const convertCommand: CommandModule<object, { file: string }> = {
  command: 'convert <file>',
  describe: 'Print each instance that a file holds, in its one-line form',
  builder: (yargs) =>
    yargs
      .options(SET_FLAGS)
      .positional('file', { type: 'string', demandOption: true, describe: 'A file, - for standard input, or any set' })
      // Without this, yargs takes a lone `-` for a flag.
      .nargs('file', 1)
      .example('$0 convert puzzles.csv', 'See how a file is read')
      .example('$0 convert edges.csv --colours 3', 'See how a graph is read')
      .example('$0 convert big.csv --sample 1000', 'Draw a seeded sample')
      .example('$0 convert scraped.txt --skip-bad', 'Keep only the sound puzzles'),

  async handler(argv) {
    const options = optionsOf(argv);
    const { openSet } = await import('../sets/open.js');
    const { instances } = await withProblems(options, (problems) => openSet(argv.file, problems, options, warn));
    for (let first = 0; first < instances.length && isRead(); first += LINES_PER_WRITE) {
      const lines = instances.slice(first, first + LINES_PER_WRITE).map(({ input }) => `${input}\n`);
      await write(lines.join(''));
    }
  },
};
