// What changed for a solver: between two runs, or since its old version.

import type { LazyList } from '../columns/lazy-list.js';
import { isSameCode, revisionOf, type SetPlan } from '../record/schema.js';
import { isOk } from './comparison.js';
import { type Fault, faultsIn } from './faults.js';
import { busyLoadOf } from './load.js';
import { type Match, type Matching, matchRuns } from './matching.js';
import type { Row } from './rows.js';
import type { GroupSummary, RunSummary, SetSummary, SolverSummary } from './summary.js';
import { type BothRuns, besideYardstick, pairedChangeOf, type TimeChange, timeChangeOf } from './time-change.js';

/** One solver on one group of the new run. */
export interface Change {
  plan: SetPlan;
  size?: number;
  solver: string;
  /** Instances that it met in both runs; of those, the ones that it solved only in the old, and only in the new. */
  matched: number;
  lost: number;
  gained: number;
  /** Totals over what it solved in both, and on how many instances they differ. */
  nodes?: { before: number; after: number; differing: number };
  /** Instances whose count of solutions has changed, with nothing to show that the new one is right. */
  recounted: number;
  /** Or why there is none. */
  time: TimeChange | 'baseline' | 'no-yardstick' | 'no-times';
  /** Whether it is the same compiled code on the same Node, and whose. A program's digest cannot tell. */
  unchanged?: 'bundled' | 'module';
  /** Whether its digest differs. */
  edited: boolean;
}

export interface Diff {
  changes: Change[];
  /** Those of the new run, whether or not the old run has them. */
  faults: Fault[];
  onlyOld: number;
  onlyNew: number;
  /** Whether the new run was interrupted, and so may lack the rows that would fail. */
  isPartial: boolean;
}

/** Which facts hold for all the machines of both runs. */
interface Sameness {
  sameNode: boolean;
  sameCpu: boolean;
}

export function diffRuns(before: RunSummary, after: RunSummary): Diff {
  const { matchesOf, onlyOld, onlyNew } = matchRuns(before, after);
  const machines = [...before.run.machines, ...after.run.machines];
  const isShared = (fact: 'cpu' | 'node' | 'runtime'): boolean =>
    machines.every((machine) => machine[fact] === machines[0][fact]);
  const sameness = { sameNode: isShared('node') && isShared('runtime'), sameCpu: isShared('cpu') };
  const changes = after.sets.flatMap((set) =>
    set.groups.flatMap((group) =>
      group.solvers.flatMap((own) => {
        const time = timeChange(set, group, own, matchesOf, sameness);
        return changeIn(set, group, own, matchesOf(set, own), sameness, time) ?? [];
      }),
    ),
  );
  return { changes, faults: faultsIn(after), onlyOld, onlyNew, isPartial: !after.run.finished };
}

/** Each solver against its old version in the same run. */
export function diffVersions(summary: RunSummary): Diff {
  const changes = summary.sets.flatMap((set) =>
    set.groups.flatMap((group) =>
      group.solvers.flatMap(({ solver, rows }) => {
        const current = group.solvers.find((other) => other.solver.name === revisionOf(solver)?.of);
        if (!current) return [];
        const matches = current.rows.map((row, at) => ({ row, old: { row: rows.at(at), solver, set } }));
        const time = pairedChangeOf(matches.map(({ row, old }) => [row, old.row]));
        return changeIn(set, group, current, matches, { sameNode: true }, time ?? 'no-times') ?? [];
      }),
    ),
  );
  return { changes, faults: faultsIn(summary), onlyOld: 0, onlyNew: 0, isPartial: !summary.run.finished };
}

function changeIn(
  { plan }: SetSummary,
  { size }: GroupSummary,
  { solver }: SolverSummary,
  matches: LazyList<Match | undefined>,
  { sameNode }: Pick<Sameness, 'sameNode'>,
  time: Change['time'],
): Change | undefined {
  const { kind } = solver.origin;
  const found = matches.defined();
  if (found.length === 0) return undefined;

  const nodes = { before: 0, after: 0, differing: 0 };
  let counted = 0;
  for (const { old, row } of found) {
    const [before, after] = [old.row.counters.nodes, row.counters.nodes];
    if (before === undefined || after === undefined) continue;
    nodes.before += before;
    nodes.after += after;
    nodes.differing += Number(before !== after);
    counted++;
  }
  const edited = found.some(({ old }) => !isSameCode(old.solver, solver));
  return {
    plan,
    size,
    solver: solver.name,
    matched: found.length,
    lost: found.count(({ old, row }) => isOk(old.row) && !isOk(row)),
    gained: found.count(({ old, row }) => !isOk(old.row) && isOk(row)),
    nodes: counted > 0 ? nodes : undefined,
    recounted: found.count(({ old, row }) => isRecounted(old.row, row)),
    time,
    unchanged: kind !== 'program' && sameNode && !edited ? kind : undefined,
    edited,
  };
}

function isRecounted(old: Row, row: Row): boolean {
  const isCorrection = row.result.confirmed === true && !old.result.confirmed;
  return isOk(old) && isOk(row) && old.solutions !== row.solutions && !isCorrection;
}

/** Machines drift, so each time is taken against the baseline's in the same turns, or failing that the yardstick's. */
function timeChange(
  set: SetSummary,
  group: GroupSummary,
  own: SolverSummary,
  matchesOf: Matching['matchesOf'],
  { sameCpu, sameNode }: Sameness,
): Change['time'] {
  const isTimed = (match?: Match): match is Match => Boolean(match?.row.rounds && match.old.row.rounds);
  const matches = matchesOf(set, own);
  const timed = matches.filter(isTimed).defined();
  if (timed.length === 0) return 'no-times';

  const baseline = group.solvers.find(({ solver }) => solver.name === group.baseline);
  if (baseline && baseline !== own) {
    const byBaseline = matchesOf(set, baseline)
      .map((base, position): BothRuns | undefined => {
        const match = matches.at(position);
        if (!isTimed(match) || !isTimed(base) || !isSameCode(base.old.solver, baseline.solver)) return undefined;
        return { before: [match.old.row, base.old.row], after: [match.row, base.row] };
      })
      .defined();
    if (byBaseline.length > 0) return timeChangeOf('baseline', byBaseline);
  }

  const isMeasure = own === baseline && group.solvers.length > 1 && isSameCode(timed.at(0).old.solver, own.solver);
  if (isMeasure) return 'baseline';

  // The yardstick is short enough to slip between other programs' work, and a solver may not be.
  const sets = new Set(timed.map(({ old }) => old.set)).add(set);
  if (!sameCpu || !sameNode || [...sets].some(busyLoadOf)) return 'no-yardstick';
  const byYardstick = timed
    .map(({ old, row }) => {
      const [before, after] = [besideYardstick(old.row, old.set), besideYardstick(row, set)];
      return before && after && { before, after };
    })
    .defined();
  return byYardstick.length > 0 ? timeChangeOf('yardstick', byYardstick) : 'no-yardstick';
}
