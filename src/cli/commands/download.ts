import { UsageError } from '../../core/errors.js';
import { SET_OPTIONS } from '../../options/table.js';
import { didYouMean } from '../../text/suggest.js';
import { plural, printable } from '../../text/words.js';
import { command, withProblems } from '../command.js';
import { warn } from '../invocation.js';
import { print } from '../stdout.js';

export default command({
  name: 'download',
  about: 'Fetch public benchmark sets into the cache folder',
  takes: { '[sets..]': 'Names from list' },
  options: { problem: SET_OPTIONS.problem },
  examples: {
    'download top95 17clue': 'Then run them by name',
  },
  epilogue: 'BENCH_CACHE_DIR names another folder, and BENCH_DOWNLOAD_URL another server.',
  async run(options, words) {
    // The HTTP parser is WebAssembly. If `ulimit -v` leaves no room for that, it throws where nothing can catch it.
    new WebAssembly.Memory({ initial: 1, maximum: 1 });
    const { download } = await import('../../sets/download.js');
    const problems = await withProblems(options, async (problems) => problems);
    const sets = problems.flatMap((problem) => problem.sets.map((set) => ({ ...set, problem })));
    const names = sets.filter(({ origin }) => origin).map(({ name }) => name);
    const choice = ` The public sets are ${names.join(', ')}.`;
    if (words.length === 0) throw new UsageError(`Name the sets to download.${choice}`);

    const wanted = [...new Set(words)].map((name) => {
      const set = sets.find((set) => set.name === name);
      if (!set) throw new UsageError(`No public set "${printable(name)}".${didYouMean(name, names) || choice}`);
      if (!set.origin) throw new UsageError(`${name} comes with the package and needs no download.`);
      return { ...set, origin: set.origin };
    });
    for (const set of wanted) {
      const { name, length = 0, problem, credit, origin } = set;
      const { path, wasPresent } = await download(set, problem, warn);
      print(`${name}: ${plural(length, problem.noun)} ${wasPresent ? 'already in' : 'saved to'} ${path}`);
      print(`  Credit: ${credit}`);
      print(`  From github.com/${origin.repository} (licence: ${origin.licence})`);
    }
  },
});
