import type { GroupSummary, SetSummary, SolverSummary } from '../analysis/summary.js';
import { isFault, type Status } from '../core/answers.js';
import { where } from '../core/lists.js';
import type { Traits } from '../core/placeholders.js';
import { type RecordedSolver, traitsOf } from '../record/entries.js';
import type { Ids } from '../record/instances.js';
import type { Outcome } from '../record/results.js';
import type { Rows } from '../record/rows.js';
import { plural } from '../text/words.js';

export interface SolverRows extends RecordedSolver, Traits {
  rows: Rows;
  outcomes: Outcome[];
}

/** Each solver's rows over all the groups of a set. */
export function rowsBySolver({ plan, groups, rows }: SetSummary): SolverRows[] {
  return plan.solvers.map((solver, index) => ({
    ...solver,
    ...traitsOf(solver),
    rows: rows[index],
    outcomes: groups.flatMap(({ solvers }) => solvers[index].outcomes),
  }));
}

/** The instances whose outcome passes a test. Usually none does, which shows without a walk through them. */
export function idsWith({ rows, outcomes }: SolverRows, test: (outcome: Outcome) => unknown): Ids {
  return outcomes.some(test) ? where(rows.ids, (id) => test(rows.outcomeOf(id))) : [];
}

export function countsNodes({ rows }: SolverRows): boolean {
  return rows.ids.some((id) => rows.nodesOf(id) !== undefined);
}

export function isRoundTrip({ timeSource }: Outcome): boolean {
  return timeSource === 'round-trip';
}

/** The names of the solvers that were timed on a row with such an outcome. */
export function timedWith(solvers: SolverRows[], test: (outcome: Outcome) => unknown): string[] {
  return solvers.filter((solver) => idsWith(solver, test).some(solver.rows.roundsOf)).map(({ name }) => name);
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
export function tally(solvers: SolverRows[], idsOf: (solver: SolverRows) => Ids, noun: string): string {
  const namesByCount = new Map<number, string[]>();
  for (const solver of solvers) {
    const count = idsOf(solver).length;
    if (count > 0) namesByCount.set(count, [...(namesByCount.get(count) ?? []), solver.name]);
  }
  return [...namesByCount]
    .map(([count, names]) => `${names.join(', ')} (${plural(count, noun)}${names.length > 1 ? ' each' : ''})`)
    .join('; ');
}
