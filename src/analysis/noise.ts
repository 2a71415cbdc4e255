// How steady the timing was.
import { mean } from 'simple-statistics';
import type { GroupSummary } from './group.js';
import type { SetSummary } from './summary.js';

/** Unless a solver has threads, a round needs one core for the solvers, and one for the harness and V8's own threads. */
export const CORES_OF_A_ROUND = 2;
/** A machine counts as busy once other programs take this share of the cores that a round needs. */
const LEAST_BUSY_SHARE = 0.25;

/** How many of those cores other programs kept at work while a set was timed. Undefined if the machine was quiet. */
export function busyCoresOf({ rounds }: Pick<SetSummary, 'rounds'>): number | undefined {
  const loads = rounds.flatMap(({ otherLoad }) => otherLoad ?? []);
  if (loads.length === 0) return undefined;
  const needed = mean(rounds.map(({ cores = CORES_OF_A_ROUND }) => cores));
  return mean(loads) >= LEAST_BUSY_SHARE * needed ? mean(loads) : undefined;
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
