import { isFault, type Status } from '../core/status.js';
import { revisionOf, type SetPlan } from '../record/schema.js';
import type { RunSummary } from './summary.js';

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
