// The tables that only the page has room for.

import { soundOf } from '../../analysis/group.js';
import type { RunSummary, SetSummary } from '../../analysis/summary.js';
import { least } from '../../core/lists.js';
import type { RecordedInstance } from '../../record/entries.js';
import { formatCount, formatNs } from '../../text/words.js';
import { instanceTitle, limitFlags, machinePhrase } from '../phrases.js';
import { type TextTable, tableOf } from '../tables.js';

const MOST_HARDEST = 5;

/** The one-line form, to paste into a command. A part of one would be another instance, so a long one is left out. */
export function inputOf({ input, name }: RecordedInstance): string | undefined {
  return input.length <= 300 && input !== name ? input : undefined;
}

/** Nothing for a set with one instance of each size, whose tables already show every instance. */
export function hardestTable(set: SetSummary): TextTable {
  const solvers = set.groups.some(({ instances }) => instances > 1) ? soundOf(set.whole) : [];
  const hasNodes = solvers.some(({ rows }) => rows.ids.some((id) => rows.nodesOf(id) !== undefined));
  function* standings(): Generator<{ id: number; solved: number; cost: number; by: string }> {
    for (const id of solvers.at(0)?.rows.ids ?? []) {
      if (solvers[0].rows.outcomeOf(id).status === 'invalid') continue;
      const worst = { id, solved: 0, cost: -1, by: '' };
      for (const { solver, rows } of solvers) {
        if (!rows.isOk(id)) continue;
        worst.solved++;
        const cost = (hasNodes ? rows.nodesOf(id) : rows.ownTimeOf(id)) ?? -1;
        if (cost > worst.cost) Object.assign(worst, { cost, by: solver.name });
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
  const caption = 'Those that the fewest solvers solved, and among them those with the longest finished solve.';
  return { ...table, title: `The hardest ${noun}s`, caption };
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
