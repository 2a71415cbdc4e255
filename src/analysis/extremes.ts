// The instances on which each solver did worst and best against the baseline.

import { isLimit } from '../core/answers.js';
import { least, where } from '../core/lists.js';
import type { Rows } from '../record/rows.js';
import { type GroupSummary, type SolverSummary, soundOf } from './group.js';

export interface Extreme {
  id: number;
  /** In the order of the report, which settles a tie. */
  position: number;
  /** The solver's cost over the baseline's. Infinity where a limit stopped only the solver, and 0 only the baseline. */
  ratio: number;
}

export interface Extremes {
  own: SolverSummary;
  baseline: SolverSummary;
  of: 'time' | 'nodes';
  /** Each starts with the most extreme, and no instance is in both. */
  worst: Extreme[];
  best: Extreme[];
}

const MOST_EACH_WAY = 3;

/** Of the solvers that are not faulty, solved something, and have a cost of their own for two instances or more. */
export function extremesOf(group: GroupSummary): Extremes[] {
  const solvers = soundOf(group);
  const baseline = solvers.find(({ solver }) => solver.name === group.baseline);
  if (!baseline) return [];
  return solvers.flatMap((own) => {
    if (own === baseline || own.solved === 0) return [];
    const isTimed = [own, baseline].every(({ rows }) => rows.ids.some(rows.ownTimeOf));
    const of = isTimed ? 'time' : 'nodes';
    const ratioOf = (id: number): number => costOf(own.rows, id, of) / costOf(baseline.rows, id, of);
    const known = where(own.rows.ids, (id) => !Number.isNaN(ratioOf(id)));
    const each = Math.min(MOST_EACH_WAY, Math.floor(known.length / 2));
    if (each === 0 || known.every((id) => ratioOf(id) === 1)) return [];
    function* all(): Generator<Extreme> {
      for (const [position, id] of known.entries()) yield { id, position, ratio: ratioOf(id) };
    }
    const worst = least(all(), each, worseFirst);
    const best = least(all(), each, (one, other) => worseFirst(other, one));
    return [{ own, baseline, of, worst, best }];
  });
}

function worseFirst(one: Extreme, other: Extreme): number {
  return Number(one.ratio < other.ratio) - Number(one.ratio > other.ratio) || one.position - other.position;
}

/** NaN where it is unknown. */
function costOf(rows: Rows, id: number, of: Extremes['of']): number {
  if (!rows.isOk(id)) return isLimit(rows.outcomeOf(id).status) ? Infinity : Number.NaN;
  return of === 'time' ? rows.timeOf(id) || Number.NaN : (rows.nodesOf(id) ?? Number.NaN) + 1;
}
