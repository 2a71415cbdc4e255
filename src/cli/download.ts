import type { CommandModule } from 'yargs';
import { UsageError } from '../core/errors.js';
import { BUNDLED_PROBLEMS } from '../problems/index.js';
import { didYouMean } from '../text/suggest.js';
import { plural, printable } from '../text/words.js';
import { warn } from './invocation.js';
import { print } from './stdout.js';

export const downloadCommand: CommandModule<object, { sets: string[] }> = {
  command: 'download [sets..]',
  describe: 'Fetch public benchmark sets into the cache folder',
  builder: (yargs) =>
    yargs
      .positional('sets', { type: 'string', array: true, default: [] as string[], describe: 'Names from list' })
      .example('$0 download top95 17clue', 'Then run them by name')
      .epilogue('BENCH_CACHE_DIR names another folder, and BENCH_DOWNLOAD_URL another server.'),

  async handler(argv) {
    const { download } = await import('../sets/download.js');
    const sets = BUNDLED_PROBLEMS.flatMap(({ noun, sets }) => sets.map((set) => ({ ...set, noun })));
    const names = sets.filter(({ origin }) => origin).map(({ name }) => name);
    const choice = ` The public sets are ${names.join(', ')}.`;
    if (argv.sets.length === 0) throw new UsageError(`Name the sets to download.${choice}`);

    const wanted = [...new Set(argv.sets)].map((name) => {
      const set = sets.find((set) => set.name === name);
      if (!set) throw new UsageError(`No public set "${printable(name)}".${didYouMean(name, names) || choice}`);
      if (!set.origin) throw new UsageError(`${name} comes with the package and needs no download.`);
      return { ...set, origin: set.origin };
    });
    for (const { name, size = 0, noun, credit, origin } of wanted) {
      const { path, wasPresent } = await download(name, origin, warn);
      print(`${name}: ${plural(size, noun)} ${wasPresent ? 'already in' : 'saved to'} ${path}`);
      print(`  Credit: ${credit}`);
      print(`  From github.com/${origin.repository} (licence: ${origin.licence})`);
    }
  },
};
