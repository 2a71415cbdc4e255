import type { NamedSet } from '../../core/instance-set.js';
import { defaultSolversOf, type Problem } from '../../core/problem.js';
import type { AnySolver } from '../../core/solver.js';
import { SET_OPTIONS } from '../../options/table.js';
import { printable } from '../../text/words.js';
import { command, withProblems } from '../command.js';
import { commandPrefix } from '../invocation.js';
import { print } from '../stdout.js';

export default command({
  name: 'list',
  about: 'Show the problems, or the solvers and sets of one',
  options: { problem: { ...SET_OPTIONS.problem, about: "Show this one in full, with its solvers' ideas" } },
  examples: {
    list: 'The names that --solvers and SET take',
    'list --problem ./tour.ts': 'What each solver does, and what each set holds',
  },
  async run(options) {
    const { tabulate } = await import('../help.js');
    const { isPresent } = await import('../../sets/named.js');
    const problems = await withProblems(options, async (problems) => problems);
    if (options.problem === undefined) {
      print(tabulate(problems.flatMap((problem) => problemRows(problem, (set) => isPresent(set, problem)))));
      print(`\nFor each solver's idea, and each set: ${commandPrefix()} list --problem NAME`);
      return;
    }
    const [problem] = problems;
    const solvers = problem.solvers.map((solver) => solverRow(solver, defaultSolversOf(problem)));
    const sets = problem.sets.map((set) => setRow(set, isPresent(set, problem), problem.file !== undefined));
    print(`${printable(problem.title)} solvers\n${tabulate([['name', 'parent', 'idea'], ...solvers])}\n`);
    print(`${printable(problem.title)} sets\n${tabulate([['name', 'size', 'status', 'what'], ...sets], 1)}\n`);
    const isDownloadable = problem.sets.some(({ origin }) => origin);
    print(`* runs by default.${isDownloadable ? ` To get an absent set: ${commandPrefix()} download NAME` : ''}`);
  },
});

function problemRows({ name, solvers, sets }: Problem, isPresent: (set: NamedSet) => boolean): string[][] {
  const present = sets.filter(isPresent).map((set) => set.name);
  const absent = present.length < sets.length ? [`and ${sets.length - present.length} to download`] : [];
  return [
    [name, 'solvers', solvers.map((solver) => solver.name).join(', ')],
    ['', 'sets', [...present, ...absent].join(', ')],
  ];
}

function solverRow({ name, parent, idea }: AnySolver, defaults: string[]): string[] {
  return [defaults.includes(name) ? `${name} *` : name, parent ?? '', idea ?? ''].map(printable);
}

function setRow(set: NamedSet, isPresent: boolean, isOwn: boolean): string[] {
  const { name, length, sizes = [], origin, credit } = set;
  const status = isPresent ? (origin || isOwn ? 'present' : 'bundled') : 'absent';
  const isRun = sizes.length > 1 && sizes.every((size, index) => size === sizes[0] + index);
  const ofSizes =
    sizes.length > 0
      ? `n ${isRun ? `from ${sizes[0]} to ${sizes.at(-1)}` : `= ${sizes.join(', ')}`}, or as --n says`
      : '';
  const about = [set.description ?? ofSizes, ...(credit ? [`Credit: ${credit}`] : [])].map(printable).join('\n');
  return [printable(name), length?.toLocaleString('en-US') ?? '', status, about];
}
