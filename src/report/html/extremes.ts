// The instances on which each solver did worst and best against the baseline.
import { isBatch, isOk } from '../../analysis/comparison.js';
import type { Row } from '../../analysis/rows.js';
import type { SetSummary } from '../../analysis/summary.js';
import { LazyList } from '../../columns/lazy-list.js';
import { isLimit } from '../../core/status.js';
import type { RecordedInstance, RecordedSolver, SetPlan } from '../../record/schema.js';
import { type SolverRows, soundRows } from '../by-solver.js';

/** One solve to see again, beside the baseline's. */
export interface ReplayedSolve {
  plan: SetPlan;
  seed: number;
  instance: RecordedInstance;
  /** Whether the set holds no other, but for this one at other sizes. */
  isAlone: boolean;
  solver: ReplaySolver;
  baseline: ReplaySolver;
}

export interface ReplaySolver extends RecordedSolver {
  countsNodes: boolean;
}

/** Words the command for it, where there is one. */
export type ReplayAdvice = (solve: ReplayedSolve) => string | undefined;

export interface Extreme {
  position: number;
  /** The solver's cost over the baseline's. Infinity where a limit stopped only the solver, and 0 only the baseline. */
  ratio: number;
}

export interface Extremes {
  solver: SolverRows;
  baseline: SolverRows;
  of: 'time' | 'nodes';
  /** Each starts with the most extreme, and no instance is in both. */
  worst: Extreme[];
  best: Extreme[];
}

const MOST_EACH_WAY = 3;

/** Of the solvers that are not faulty, solved something, and have a cost of their own for two instances or more. */
export function extremesOf(set: SetSummary, baselineName: string | undefined): Extremes[] {
  const solvers = soundRows(set);
  const baseline = solvers.find(({ name }) => name === baselineName);
  if (!baseline) return [];
  return solvers.flatMap((solver) => {
    if (solver === baseline || !solver.rows.some(isOk)) return [];
    const isTimed = [solver, baseline].every(({ rows }) => !isBatch(rows) && rows.some(({ timeNs }) => timeNs));
    const of = isTimed ? 'time' : 'nodes';
    const ratios = solver.rows.numbers((row, position) => costOf(row, of) / costOf(baseline.rows.at(position), of));
    const known = LazyList.of(ratios)
      .map((ratio, position) => ({ position, ratio }))
      .filter(({ ratio }) => !Number.isNaN(ratio));
    const each = Math.min(MOST_EACH_WAY, Math.floor(known.length / 2));
    if (each === 0 || !known.some(({ ratio }) => ratio !== 1)) return [];
    const worst = known.least(each, worseFirst);
    return [{ solver, baseline, of, worst, best: known.least(each, (one, other) => worseFirst(other, one)) }];
  });
}

function worseFirst(one: Extreme, other: Extreme): number {
  return Number(one.ratio < other.ratio) - Number(one.ratio > other.ratio) || one.position - other.position;
}

/** NaN where it is unknown. */
function costOf(row: Row, of: Extremes['of']): number {
  if (isLimit(row.result.status)) return Infinity;
  if (!isOk(row)) return Number.NaN;
  return of === 'time' ? row.timeNs || Number.NaN : (row.counters.nodes ?? Number.NaN) + 1;
}
