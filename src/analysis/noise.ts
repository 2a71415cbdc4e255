// How steady the timing was.
import { mean } from 'simple-statistics';
import type { GroupSummary } from './group.js';
import type { SetSummary } from './summary.js';

/** A machine counts as busy once other programs keep this many cores at work. */
const FEWEST_BUSY_CORES = 0.5;

/** How many cores other programs kept at work while a set was timed. Undefined if the machine was quiet. */
export function busyCoresOf({ rounds }: Pick<SetSummary, 'rounds'>): number | undefined {
  const cores = rounds.flatMap(({ otherLoad }) => otherLoad ?? []);
  return cores.length > 0 && mean(cores) >= FEWEST_BUSY_CORES ? mean(cores) : undefined;
}

/**
 * The widest interval of a group's speedups, typical and total, over the baseline and over a parent. It is a fraction
 * either way, and Infinity if a speedup has too few rounds for any interval.
 */
export function widestMargin({ solvers, baseline }: GroupSummary): number | undefined {
  const margins = solvers
    .flatMap(({ solver, figures, overParent }) => [solver.name === baseline ? undefined : figures, overParent])
    .flatMap((comparison) => [comparison?.speedup, comparison?.total])
    .flatMap((ratio) => (ratio ? (ratio.interval?.high ?? Infinity) / ratio.value - 1 : []));
  return margins.length > 0 ? Math.max(...margins) : undefined;
}
