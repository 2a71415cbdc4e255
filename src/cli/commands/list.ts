import type { NamedSet } from '../../core/instance-set.js';
import { defaultSolversOf } from '../../core/problem.js';
import type { AnySolver } from '../../core/solver.js';
import { SET_OPTIONS } from '../../options/table.js';
import { printable } from '../../text/words.js';
import { command, withProblems } from '../command.js';
import { commandPrefix } from '../invocation.js';
import { print } from '../stdout.js';

export default command({
  name: 'list',
  about: 'Show the solvers with their ideas, and the sets',
  options: { problem: SET_OPTIONS.problem },
  examples: {
    list: 'The names that --solvers and SET take',
  },
  async run(options) {
    const { tabulate } = await import('../help.js');
    const { isPresent } = await import('../../sets/named.js');
    const problems = await withProblems(options, async (problems) => problems);
    for (const problem of problems) {
      const solvers = problem.solvers.map((solver) => solverRow(solver, defaultSolversOf(problem)));
      const sets = problem.sets.map((set) => setRow(set, isPresent(set, problem), problem.file !== undefined));
      print(`${printable(problem.title)} solvers\n${tabulate([['name', 'parent', 'idea'], ...solvers])}\n`);
      print(`${printable(problem.title)} sets\n${tabulate([['name', 'size', 'status', 'what'], ...sets], 1)}\n`);
    }
    const isDownloadable = problems.some(({ sets }) => sets.some(({ origin }) => origin));
    print(`* runs by default.${isDownloadable ? ` To get an absent set: ${commandPrefix()} download NAME` : ''}`);
  },
});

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
