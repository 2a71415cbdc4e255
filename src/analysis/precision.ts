import type { GroupSummary } from './summary.js';

/**
 * The widest interval of a group's speedups, typical and total, over the baseline and over a parent. It is a fraction
 * either way, and Infinity if a speedup has too few rounds for any interval.
 */
export function widestMargin({ solvers, baseline }: GroupSummary): number | undefined {
  const margins = solvers
    .flatMap(({ solver, figures }) => [solver.name === baseline ? undefined : figures, figures?.parent])
    .flatMap((comparison) => [comparison?.speedup, comparison?.total])
    .flatMap((ratio) => (ratio ? (ratio.interval?.high ?? Infinity) / ratio.value - 1 : []));
  return margins.length > 0 ? Math.max(...margins) : undefined;
}
