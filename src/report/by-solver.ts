import type { Row, Rows } from '../analysis/rows.js';
import type { GroupSummary, SetSummary, SolverSummary } from '../analysis/summary.js';
import { LazyList } from '../columns/lazy-list.js';
import { isFault, type Status } from '../core/status.js';
import type { RecordedSolver } from '../record/schema.js';
import { plural } from '../text/words.js';

export interface SolverRows extends RecordedSolver {
  rows: Rows;
}

/** Each solver's rows over all the groups of a set. The same position holds the same instance for every solver. */
export function rowsBySolver({ plan, groups }: SetSummary): SolverRows[] {
  return plan.solvers.map((solver, index) => ({
    ...solver,
    rows: LazyList.concat(groups.map(({ solvers }) => solvers[index].rows)),
  }));
}

/** Without the solvers that were at fault anywhere in the set. */
export function soundRows(set: SetSummary): SolverRows[] {
  const faulty = namesWith(set, isFault);
  return rowsBySolver(set).filter(({ name }) => !faulty.includes(name));
}

/** The same solvers, as they did in one group. */
export function soundIn(set: SetSummary, { solvers }: GroupSummary): SolverSummary[] {
  const faulty = namesWith(set, isFault);
  return solvers.filter(({ solver }) => !faulty.includes(solver.name));
}

/** The solvers with such a status on some instance of the set. */
export function namesWith({ plan, groups }: SetSummary, test: (status: Status) => boolean): string[] {
  return plan.solvers
    .filter((_, index) => groups.some(({ solvers }) => [...solvers[index].statuses.keys()].some(test)))
    .map(({ name }) => name);
}

/** `naive, boolean (5 puzzles each); mrv (1 puzzle)` */
export function tally(solvers: SolverRows[], test: (row: Row) => boolean, noun: string): string {
  const namesByCount = new Map<number, string[]>();
  for (const { name, rows } of solvers) {
    const count = rows.count(test);
    if (count > 0) namesByCount.set(count, [...(namesByCount.get(count) ?? []), name]);
  }
  return [...namesByCount]
    .map(([count, names]) => `${names.join(', ')} (${plural(count, noun)}${names.length > 1 ? ' each' : ''})`)
    .join('; ');
}
