import type { CommandModule } from 'yargs';
import type { NamedSet } from '../core/instance-set.js';
import type { AnySolver } from '../core/solver.js';
import { isPresent } from '../sets/named.js';
import { printable } from '../text/words.js';
import { commandPrefix } from './invocation.js';
import { withProblems } from './loading.js';
import { PROBLEM_FLAG } from './option-flags.js';
import { optionsOf } from './options.js';
import { print } from './stdout.js';

const WIDTH = 100;
const LEAST_LAST_WIDTH = 30;
const GUTTER = 2;
const BORDERS = ['top', 'bottom', 'left', 'right', 'mid'].flatMap((side) =>
  ['', '-mid', '-left', '-right'].map((part) => [side + part, '']),
);

export const listCommand: CommandModule = {
  command: 'list',
  describe: 'Show the solvers with their ideas, and the sets',
  builder: (yargs) => yargs.options(PROBLEM_FLAG).example('$0 list', 'The names that --solvers and SET take'),
  async handler(argv) {
    const problems = await withProblems(optionsOf(argv), async (problems) => problems);
    for (const { title, solvers, defaultSolvers, sets, file } of problems) {
      const solverRows = solvers.map((solver) => solverRow(solver, defaultSolvers));
      print(`${printable(title)} solvers\n${await tabulate(['name', 'parent', 'idea'], solverRows)}\n`);
      print(
        `${printable(title)} sets\n${await tabulate(
          ['name', 'size', 'status', 'what'],
          sets.map((set) => setRow(set, file !== undefined)),
        )}\n`,
      );
    }
    const isDownloadable = problems.some(({ sets }) => sets.some(({ origin }) => origin));
    print(`* runs by default.${isDownloadable ? ` To get an absent set: ${commandPrefix()} download NAME` : ''}`);
  },
};

function solverRow({ name, parent, idea }: AnySolver, defaults: string[]): string[] {
  return [defaults.includes(name) ? `${name} *` : name, parent ?? '', idea ?? ''].map(printable);
}

function setRow(set: NamedSet, isOwn: boolean): string[] {
  const { name, size, sizes, origin, credit } = set;
  const status = isPresent(set) ? (origin || isOwn ? 'present' : 'bundled') : 'absent';
  const about = set.description ?? (sizes ? `n from ${sizes[0]} to ${sizes.at(-1)}, or as --n says` : '');
  return [printable(name), size?.toLocaleString('en-US') ?? '', status, credit ? `${about}\nCredit: ${credit}` : about];
}

/** Columns without borders. The last takes the width that is left, and wraps. */
async function tabulate(head: string[], rows: string[][]): Promise<string> {
  const { default: Table } = await import('cli-table3');
  const widths = head
    .slice(0, -1)
    .map((_, column) => GUTTER + Math.max(...[head, ...rows].map((row) => row[column].length)));
  const table = new Table({
    head,
    colWidths: [...widths, Math.max(LEAST_LAST_WIDTH, WIDTH - widths.reduce((sum, width) => sum + width))],
    colAligns: head.map((heading) => (heading === 'size' ? 'right' : 'left')),
    wordWrap: true,
    chars: { ...Object.fromEntries(BORDERS), middle: '' },
    style: { head: [], border: [], 'padding-left': GUTTER, 'padding-right': 0 },
  });
  table.push(...rows);
  return table.toString().replace(/ +$/gm, '');
}
