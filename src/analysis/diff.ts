// What changed for a solver: between two runs, or since its old version.

import type { LazyList } from '../columns/lazy-list.js';
import { MAX_SOLUTIONS } from '../core/goal.js';
import { Judge } from '../core/judge.js';
import { testimonyOf } from '../record/evidence.js';
import { revisionOf, type SetPlan } from '../record/schema.js';
import { isOk } from './comparison.js';
import { type Fault, faultsIn } from './faults.js';
import { type Match, matchRuns } from './matching.js';
import type { Row } from './rows.js';
import type { GroupSummary, RunSummary, SetSummary, SolverSummary } from './summary.js';
import { pairedChangeOf, type Sameness, type TimeChange, timeChangesIn, type Untimed } from './time-change.js';

/** One solver on one group of the new run. */
export interface Change {
  plan: SetPlan;
  size?: number;
  solver: string;
  /** Instances that it met in both runs; of those, the ones that it solved in both, only in the old, and only in the new. */
  matched: number;
  common: number;
  lost: number;
  gained: number;
  /** Totals over what it solved in both, and on how many instances they differ. */
  nodes?: { before: number; after: number; differing: number };
  /** Whether it counted its nodes before, and no longer does. */
  stoppedCounting: boolean;
  /** Instances whose count of solutions has changed, with nothing to show that the new one is right. */
  recounted: number;
  time: TimeChange | Untimed;
  /** Whether it is the same compiled code on the same Node, and whose. A program's digest cannot tell. */
  unchanged?: 'bundled' | 'module';
  /** Whether its digest differs, and was worked out in the same way. */
  edited: boolean;
}

export interface Diff {
  /** Those of the new run. */
  sets: SetPlan[];
  changes: Change[];
  /** Those of the new run, whether or not the old run has them. */
  faults: Fault[];
  onlyOld: number;
  onlyNew: number;
  /** Whether the new run was interrupted, and so may lack the rows that would fail. */
  isPartial: boolean;
  /** Whether either side was timed. */
  asksForTimes: boolean;
}

/** Another version of either may give the same code another digest. */
const DIGEST_MAKERS = ['backtrack-bench', 'esbuild'];

export function diffRuns(before: RunSummary, after: RunSummary): Diff {
  const { matchesOf, onlyOld, onlyNew } = matchRuns(before, after);
  const machines = [...before.run.machines, ...after.run.machines];
  const isShared = (fact: 'cpu' | 'node' | 'runtime'): boolean =>
    machines.every((machine) => machine[fact] === machines[0][fact]);
  const sameness = {
    sameNode: isShared('node') && isShared('runtime'),
    sameCpu: isShared('cpu'),
    sameDigests: DIGEST_MAKERS.every((tool) => before.run.header.versions[tool] === after.run.header.versions[tool]),
  };
  const changes = after.sets.flatMap((set) =>
    set.groups.flatMap((group) => {
      const times = timeChangesIn(set, group, matchesOf, sameness);
      return group.solvers.flatMap(
        (own, at) => changeIn(set, group, own, matchesOf(set, own), sameness, times[at]) ?? [],
      );
    }),
  );
  return { ...factsOf(after, before), changes, onlyOld, onlyNew };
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
        return changeIn(set, group, current, matches, { sameNode: true, sameDigests: true }, time ?? 'no-times') ?? [];
      }),
    ),
  );
  return { ...factsOf(summary, summary), changes, onlyOld: 0, onlyNew: 0 };
}

function factsOf(after: RunSummary, before: RunSummary): Omit<Diff, 'changes' | 'onlyOld' | 'onlyNew'> {
  return {
    sets: after.sets.map(({ plan }) => plan),
    faults: faultsIn(after),
    isPartial: !after.run.finished,
    asksForTimes: [before, after].some(({ run }) => !run.header.options.countOnly),
  };
}

function changeIn(
  { plan }: SetSummary,
  { size }: GroupSummary,
  { solver }: SolverSummary,
  matches: LazyList<Match | undefined>,
  { sameNode, sameDigests }: Omit<Sameness, 'sameCpu'>,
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
  const differs = found.some(({ old }) => old.solver.code !== solver.code);
  return {
    plan,
    size,
    solver: solver.name,
    matched: found.length,
    common: found.count(({ old, row }) => isOk(old.row) && isOk(row)),
    lost: found.count(({ old, row }) => isOk(old.row) && !isOk(row)),
    gained: found.count(({ old, row }) => !isOk(old.row) && isOk(row)),
    nodes: counted > 0 ? nodes : undefined,
    stoppedCounting: counted === 0 && found.some(({ old, row }) => isOk(row) && old.row.counters.nodes !== undefined),
    recounted: found.count(({ old, row }) => isRecounted(old.row, row, plan)),
    time,
    unchanged: kind !== 'program' && sameNode && !differs ? kind : undefined,
    edited: differs && sameDigests,
  };
}

/** A new count is a correction only if its own run confirms it, and the old run's evidence does not gainsay that. */
function isRecounted(old: Row, row: Row, { goal }: SetPlan): boolean {
  if (!isOk(old) || !isOk(row) || old.solutions === row.solutions) return false;
  if (!row.result.confirmed || old.result.confirmed) return true;
  const testimony = testimonyOf({ solver: 'old', lineage: '' }, old.result);
  const judge = new Judge({ maxSolutions: MAX_SOLUTIONS[goal], testimonies: [testimony] });
  return judge.weigh(testimony.lineage, row.solutions ?? 0).is === 'wrong';
}
