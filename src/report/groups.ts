// Which groups of a set a report shows.
import type { GroupSummary, SetSummary } from '../analysis/summary.js';
import type { SetPlan } from '../record/entries.js';

/** Those with something to show: all, unless the run is partial. */
export function begunGroups({ groups }: SetSummary): GroupSummary[] {
  return groups.filter(({ instances }) => instances > 0);
}

/** Groups whose contrasts are this close count as equal, so that noise does not choose among them. */
const AS_WIDE = 0.9;

/**
 * The size at which solvers are best compared: the one where they differ most, and of equals the largest. It is
 * chosen among those where most solvers have figures, the baseline among them, they finished at least half of the
 * instances, and the speedups have intervals. Failing that, these wishes are given up from the last.
 */
export function featuredGroup(groups: GroupSummary[]): GroupSummary {
  const compared = ({ solvers }: GroupSummary): number => solvers.filter(({ figures }) => figures).length;
  const most = Math.max(...groups.map(compared));
  const fullest = groups.find((group) => compared(group) === most);
  const wishes: ((group: GroupSummary) => boolean)[] = [
    (group) => 2 * compared(group) > most,
    ({ baseline }) => baseline === fullest?.baseline,
    ({ common, instances }) => 2 * common >= instances,
    ({ solvers }) => solvers.some(({ figures }) => figures?.total?.interval),
  ];
  const fit = preferring(groups, wishes);
  const contrasts = contrastsOf(fit);
  const widest = Math.max(...contrasts);
  return fit[contrasts.findLastIndex((contrast) => contrast >= AS_WIDE * widest)];
}

/** The items that meet each wish in turn. A wish that would leave none is given up. */
export function preferring<T>(items: T[], wishes: ((item: T) => boolean)[]): T[] {
  return wishes.reduce((left, wish) => (left.some(wish) ? left.filter(wish) : left), items);
}

/** For each group, the best solver over the worst: in speed, or else in nodes. Only those compared in all count. */
function contrastsOf(groups: GroupSummary[]): number[] {
  const isTimed = groups.every(({ rounds }) => rounds > 0);
  const scores = groups.map(({ solvers }) =>
    solvers.map(({ figures }) => (isTimed ? (figures?.speedup ?? figures?.total)?.value : figures?.nodesGeomean)),
  );
  return scores.map((own) => {
    const shared = own.flatMap((score, solver) => (score && scores.every((other) => other[solver]) ? score : []));
    return shared.length > 0 ? Math.max(...shared) / Math.min(...shared) : 1;
  });
}

/** Whether only bundled solvers ran, so that the reader came for their ideas and not for a winner. */
export function isLesson({ solvers }: SetPlan): boolean {
  return solvers.every(({ origin }) => origin.kind === 'bundled');
}

/** The instances that some solver has not met, since the run was interrupted. */
export function notYetRun({ planned, groups }: SetSummary): number {
  return groups.reduce((left, { instances }) => left - instances, planned.size);
}
