// The tables that only the page has room for.

import { isOk, ownTimeNs } from '../../analysis/comparison.js';
import type { Row } from '../../analysis/rows.js';
import type { RunSummary, SetSummary } from '../../analysis/summary.js';
import { LazyList } from '../../columns/lazy-list.js';
import { isFault } from '../../core/status.js';
import type { RecordedInstance } from '../../record/schema.js';
import { formatCount, formatNs } from '../../text/units.js';
import { shorten } from '../../text/words.js';
import { rowsBySolver, rowsWith, soundRows } from '../by-solver.js';
import { instanceTitle, limitFlags, machinePhrase } from '../phrases.js';
import { type TextTable, tableOf } from '../tables.js';

const MOST_FAULTS = 10;
const MOST_HARDEST = 5;

/** The one-line form, to paste into a command. A part of one would be another instance, so a long one is left out. */
export function inputOf({ input, name }: RecordedInstance): string | undefined {
  return input.length <= 300 && input !== name ? input : undefined;
}

/** A message may end in a command, which is of no use once it is cut short. */
function partsOf({ message = '' }: Row): { cause: string; command?: string } {
  const [, cause = message, command] = /^(.*) To reproduce: (.*)$/s.exec(message) ?? [];
  return { cause, command };
}

export function faultsTable(set: SetSummary): TextTable {
  const faults = rowsBySolver(set).map((solver) =>
    rowsWith(solver, ({ status }) => isFault(status)).map((row) => ({ name: solver.name, row })),
  );
  const each = Math.ceil(MOST_FAULTS / faults.filter(({ length }) => length > 0).length);
  const shown = faults.flatMap((own) => own.first(each));
  const total = faults.reduce((sum, { length }) => sum + length, 0);
  const table = tableOf(shown, [
    ['solver', 'left', ({ name }) => name],
    [set.plan.problem.noun, 'left', ({ row }) => instanceTitle(set.plan, row.instance)],
    ['status', 'left', ({ row }) => row.result.status],
    ['message', 'left', ({ row }) => shorten(partsOf(row).cause, 300)],
    ['command', 'left', ({ row }) => partsOf(row).command],
    ['input', 'left', ({ row }) => (partsOf(row).command ? undefined : inputOf(row.instance))],
  ]);
  const caption =
    total > shown.length ? `${shown.length} of ${formatCount(total)}. results.csv has them all.` : undefined;
  return { ...table, title: 'What went wrong', caption };
}

/** Nothing for a set with one instance of each size, whose tables already show every instance. */
export function hardestTable(set: SetSummary): TextTable {
  const solvers = set.groups.some(({ instances }) => instances > 1) ? soundRows(set) : [];
  const hasNodes = solvers.some(({ rows }) => rows.some(({ counters }) => counters.nodes !== undefined));
  const costOf = (row: Row): number | undefined => (hasNodes ? row.counters.nodes : ownTimeNs(row));
  const instances = (solvers.at(0)?.rows ?? LazyList.of([])).map(({ instance, result }, position) => {
    const worst = { instance, invalid: result.status === 'invalid', solved: 0, cost: -1, by: '' };
    for (const { name, rows } of solvers) {
      const row = rows.at(position);
      if (!isOk(row)) continue;
      worst.solved++;
      const cost = costOf(row) ?? -1;
      if (cost > worst.cost) Object.assign(worst, { cost, by: name });
    }
    return worst;
  });
  const hardest = instances
    .least(MOST_HARDEST, (a, b) => +a.invalid - +b.invalid || a.solved - b.solved || b.cost - a.cost)
    .filter(({ invalid }) => !invalid);

  const { noun } = set.plan.problem;
  const format = hasNodes ? formatCount : formatNs;
  const table = tableOf(hardest, [
    [noun, 'left', ({ instance }) => instanceTitle(set.plan, instance)],
    ['solved by', 'right', ({ solved }) => `${solved}/${solvers.length}`],
    [hasNodes ? 'most nodes' : 'longest time', 'right', ({ cost }) => (cost < 0 ? undefined : format(cost))],
    ['taken by', 'left', ({ by }) => by],
    ['input', 'left', ({ instance }) => inputOf(instance)],
  ]);
  const caption = 'Those that the fewest solvers solved, and among them those with the dearest finished solve.';
  return { ...table, title: `The hardest ${noun}s`, caption };
}

/** A table for each problem, since its sets share their solvers. */
export function solversTables({ sets }: RunSummary): TextTable[] {
  const titles = new Set(sets.map(({ plan }) => plan.problem.title));
  return [...titles].map((title) => {
    const solvers = sets.flatMap(({ plan }) => (plan.problem.title === title ? plan.solvers : []));
    const table = tableOf(
      [...new Map(solvers.map((solver) => [solver.name, solver])).values()],
      [
        ['solver', 'left', ({ name }) => name],
        ['idea', 'left', ({ idea, origin }) => idea ?? (origin.kind === 'program' ? 'A separate program.' : undefined)],
        ['parent', 'left', ({ parent }) => parent],
      ],
    );
    return { ...table, title };
  });
}

/** The machine and the options, as terms and their values. */
export function runFacts({ run, sets }: RunSummary): [term: string, value: string][] {
  const { id, started, options, versions } = run.header;
  const flags = Object.entries(options).flatMap(([name, value]) => {
    const flag = `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
    return value === undefined || value === false ? [] : value === true ? flag : `${flag} ${value}`;
  });
  const setOptions = ({ plan: { name, goal, limits } }: SetSummary): [string, string] => [
    `Set ${name}`,
    ['--goal', goal, ...limitFlags(limits).flat()].join(' '),
  ];
  return [
    ['Run', id],
    ['Started', started],
    ...run.machines.map((machine): [string, string] => ['Machine', machinePhrase(machine)]),
    ['Options', flags.join(' ')],
    ...sets.map(setOptions),
    [
      'Versions',
      Object.entries(versions)
        .map((version) => version.join(' '))
        .join(', '),
    ],
  ];
}
