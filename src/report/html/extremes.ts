// The instances on which each solver did worst and best against the baseline.

import type { SetSummary } from '../../analysis/summary.js';
import { least } from '../../core/lists.js';
import { isLimit } from '../../core/status.js';
import type { Rows } from '../../record/rows.js';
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
  id: number;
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
    if (solver === baseline || !solver.rows.ids.some(solver.rows.isOk)) return [];
    const isTimed = [solver, baseline].every(({ rows }) => rows.ids.some(rows.ownTimeOf));
    const of = isTimed ? 'time' : 'nodes';
    const { ids } = solver.rows;
    const ratios = ids.map((id) => costOf(solver.rows, id, of) / costOf(baseline.rows, id, of));
    const known = ids.map((_, at) => at).filter((at) => !Number.isNaN(ratios[at]));
    const each = Math.min(MOST_EACH_WAY, Math.floor(known.length / 2));
    if (each === 0 || known.every((at) => ratios[at] === 1)) return [];
    const worseFirst = (a: number, b: number): number => +(ratios[a] < ratios[b]) - +(ratios[a] > ratios[b]) || a - b;
    const [worst, best] = [1, -1].map((sign) =>
      least(known, each, (a, b) => sign * worseFirst(a, b)).map((at) => ({ id: ids[at], ratio: ratios[at] })),
    );
    return [{ solver, baseline, of, worst, best }];
  });
}

/** NaN where it is unknown. */
function costOf(rows: Rows, id: number, of: Extremes['of']): number {
  if (!rows.isOk(id)) return isLimit(rows.outcomeOf(id).status) ? Infinity : Number.NaN;
  return of === 'time' ? rows.timeOf(id) || Number.NaN : (rows.nodesOf(id) ?? Number.NaN) + 1;
}
