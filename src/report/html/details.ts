// The tables that only the page has room for.

import type { RunSummary, SetSummary } from '../../analysis/summary.js';
import { isFault } from '../../core/answers.js';
import { countOf, least, sumOf } from '../../core/lists.js';
import type { RecordedInstance } from '../../record/entries.js';
import { formatCount, formatNs, shorten } from '../../text/words.js';
import { countsNodes, idsWith, rowsBySolver, soundRows } from '../by-solver.js';
import { instanceTitle, limitFlags, machinePhrase } from '../phrases.js';
import { type TextTable, tableOf } from '../tables.js';

const MOST_FAULTS = 10;
const MOST_HARDEST = 5;

/** The one-line form, to paste into a command. A part of one would be another instance, so a long one is left out. */
export function inputOf({ input, name }: RecordedInstance): string | undefined {
  return input.length <= 300 && input !== name ? input : undefined;
}

/** A message may end in a command, which is of no use once it is cut short. */
function partsOf(message = ''): { cause: string; command?: string } {
  const [, cause = message, command] = /^(.*) To reproduce: (.*)$/s.exec(message) ?? [];
  return { cause, command };
}

export function faultsTable(set: SetSummary): TextTable {
  const faults = rowsBySolver(set).map((solver) => ({ solver, ids: idsWith(solver, ({ status }) => isFault(status)) }));
  const each = Math.ceil(MOST_FAULTS / countOf(faults, ({ ids }) => ids.length));
  const shown = faults.flatMap(({ solver: { name, rows }, ids }) =>
    ids.slice(0, each).map((id) => {
      const { status } = rows.outcomeOf(id);
      return { name, status, instance: set.planned.get(id), ...partsOf(rows.results.messageOf(id)) };
    }),
  );
  const total = sumOf(faults, ({ ids }) => ids.length);
  const table = tableOf(shown, [
    ['solver', 'left', ({ name }) => name],
    [set.plan.problem.noun, 'left', ({ instance }) => instanceTitle(set.plan, instance)],
    ['status', 'left', ({ status }) => status],
    ['message', 'left', ({ cause }) => shorten(cause, 300)],
    ['command', 'left', ({ command }) => command],
    ['input', 'left', ({ command, instance }) => (command ? undefined : inputOf(instance))],
  ]);
  const caption =
    total > shown.length ? `${shown.length} of ${formatCount(total)}. results.csv has them all.` : undefined;
  return { ...table, title: 'What went wrong', caption };
}

/** Nothing for a set with one instance of each size, whose tables already show every instance. */
export function hardestTable(set: SetSummary): TextTable {
  const solvers = set.groups.some(({ instances }) => instances > 1) ? soundRows(set) : [];
  const hasNodes = solvers.some(countsNodes);
  function* standings(): Generator<{ id: number; solved: number; cost: number; by: string }> {
    for (const id of solvers.at(0)?.rows.ids ?? []) {
      if (solvers[0].rows.outcomeOf(id).status === 'invalid') continue;
      const worst = { id, solved: 0, cost: -1, by: '' };
      for (const { name, rows } of solvers) {
        if (!rows.isOk(id)) continue;
        worst.solved++;
        const cost = (hasNodes ? rows.nodesOf(id) : rows.ownTimeOf(id)) ?? -1;
        if (cost > worst.cost) Object.assign(worst, { cost, by: name });
      }
      yield worst;
    }
  }
  const hardest = least(standings(), MOST_HARDEST, (a, b) => a.solved - b.solved || b.cost - a.cost);

  const { noun } = set.plan.problem;
  const format = hasNodes ? formatCount : formatNs;
  const table = tableOf(hardest, [
    [noun, 'left', ({ id }) => instanceTitle(set.plan, set.planned.get(id))],
    ['solved by', 'right', ({ solved }) => `${solved}/${solvers.length}`],
    [hasNodes ? 'most nodes' : 'longest time', 'right', ({ cost }) => (cost < 0 ? undefined : format(cost))],
    ['taken by', 'left', ({ by }) => by],
    ['input', 'left', ({ id }) => inputOf(set.planned.get(id))],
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
