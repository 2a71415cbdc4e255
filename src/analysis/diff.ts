// What changed for a solver: between two runs, or since its old version.

import { isFault, type Status } from '../core/answers.js';
import type { Testimony } from '../core/evidence.js';
import { Judge } from '../core/judge.js';
import { isBetter } from '../core/objective.js';
import { MAX_SOLUTIONS } from '../core/solver.js';
import { revisionOf, type SetPlan } from '../record/entries.js';
import { testimonyOf } from '../record/evidence.js';
import type { Rows } from '../record/rows.js';
import type { GroupSummary, SolverSummary } from './group.js';
import { type Matches, matchRuns, type OldRow } from './matching.js';
import type { RunSummary, SetSummary } from './summary.js';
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
  /** Instances whose count of solutions has changed, with nothing to show that the new one is right, or whose best is worse. */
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
        const matches = { rows: current.rows, oldOf: (id: number) => ({ set, solver, rows, id }) };
        const time = pairedChangeOf(current.rows, rows);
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
  { rows, oldOf }: Matches,
  { sameNode, sameDigests }: Omit<Sameness, 'sameCpu'>,
  time: Change['time'],
): Change | undefined {
  const { kind } = solver.origin;
  const counts = { matched: 0, common: 0, lost: 0, gained: 0, recounted: 0 };
  const nodes = { before: 0, after: 0, differing: 0 };
  let [counted, wasCounted, differs] = [false, false, false];
  for (const id of rows.ids) {
    const old = oldOf(id);
    if (!old) continue;
    const [wasOk, isOk] = [old.rows.isOk(old.id), rows.isOk(id)];
    counts.matched++;
    if (wasOk || isOk) counts[!isOk ? 'lost' : !wasOk ? 'gained' : 'common']++;
    if (plan.goal === 'best' ? isWorse(old, rows, id, plan) : wasOk && isOk && isRecounted(old, rows, id, plan)) {
      counts.recounted++;
    }
    differs ||= old.solver.code !== solver.code;

    const [before, after] = [old.rows.nodesOf(old.id), rows.nodesOf(id)];
    wasCounted ||= isOk && before !== undefined;
    if (before === undefined || after === undefined) continue;
    nodes.before += before;
    nodes.after += after;
    nodes.differing += Number(before !== after);
    counted = true;
  }
  if (counts.matched === 0) return undefined;
  return {
    plan,
    size,
    solver: solver.name,
    ...counts,
    nodes: counted ? nodes : undefined,
    stoppedCounting: wasCounted && !counted,
    time,
    unchanged: kind !== 'program' && sameNode && !differs ? kind : undefined,
    edited: differs && sameDigests,
  };
}

/** A new count is a correction only if the judge confirms it. A run that confirmed its count is a checker, the old first. */
function isRecounted(old: OldRow, rows: Rows, id: number, { goal }: SetPlan): boolean {
  const count = rows.results.figureOf(id, 'solutions');
  if (count === old.rows.results.figureOf(old.id, 'solutions')) return false;
  const testimonies = [old, { rows, id }].map(({ rows, id }, rank): Testimony => {
    const testimony = testimonyOf({ solver: `run ${rank}`, lineage: `run ${rank}` }, rows.results.evidenceOf(id));
    return { ...testimony, rank: rows.outcomeOf(id).confirmed ? rank : undefined };
  });
  return (
    new Judge({ maxSolutions: MAX_SOLUTIONS[goal], testimonies }).weigh({ lineage: 'solver', count }).is !== 'confirmed'
  );
}

/** The old solution was verified, so it settles this. How far a search gets before a timeout is chance, and does not count. */
function isWorse(old: OldRow, rows: Rows, id: number, { problem: { direction }, limits }: SetPlan): boolean {
  const [before, after] = [old.rows.results.objectiveOf(old.id), rows.results.objectiveOf(id)];
  const areStopped = [old.rows.outcomeOf(old.id), rows.outcomeOf(id)].every(({ status }) => status === 'node-limit');
  const isAlike = rows.isOk(id) || (areStopped && Number(limits.maxNodes) >= Number(old.set.plan.limits.maxNodes));
  return isAlike && before !== undefined && direction !== undefined && isBetter(before, after, direction);
}

/** One solver's `wrong` or `error` rows in one group. */
export interface Fault {
  plan: SetPlan;
  size?: number;
  solver: string;
  status: Status;
  rows: number;
}

/** What an old version gets wrong does not count: the edit may be its fix. */
export function faultsIn({ sets }: RunSummary): Fault[] {
  return sets.flatMap(({ plan, groups }) =>
    groups.flatMap(({ size, solvers }) =>
      solvers.flatMap(({ solver, statuses }) =>
        [...statuses].flatMap(([status, rows]) =>
          isFault(status) && !revisionOf(solver) ? { plan, size, solver: solver.name, status, rows } : [],
        ),
      ),
    ),
  );
}
