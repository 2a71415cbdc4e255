// Findings about the shape of the costs: over the symmetries of an instance, and over the sizes.
import { geometricMean } from 'simple-statistics';
import { type GroupSummary, soundOf } from '../group.js';
import { growthsOf, type SharedGrowth } from '../growth.js';
import { isLesson, type SetSummary } from '../summary.js';
import type { Finding } from './finding.js';

/** How many times the nodes of both ends a peak must have. */
const LEAST_PEAK = 1.5;

export function shapeFindings(set: SetSummary): Finding[] {
  return [spreadFinding(set), peakFinding(set), growthFinding(set)].flatMap((finding) => finding ?? []);
}

function spreadFinding(set: SetSummary): Finding | undefined {
  const known = soundOf(set.whole).filter(({ spread }) => spread?.medianRatio);
  const users = known.filter(({ isUsers }) => isUsers);
  const ranked = (users.length > 0 ? users : known).sort(
    (a, b) => Number(b.spread?.medianRatio) - Number(a.spread?.medianRatio),
  );
  if (ranked.length === 0) return undefined;
  return { kind: 'spread', weight: 'result', set, solvers: [...new Set([ranked[0], ranked[ranked.length - 1]])] };
}

/** Easy, hard, easy: the search is largest between sizes that have solutions and sizes that have none. */
function peakFinding(set: SetSummary): Finding | undefined {
  const groups = set.groups.toSorted((a, b) => Number(a.size) - Number(b.size));
  const nodesOf = ({ solvers }: GroupSummary, at: number): number => Number(solvers[at].figures?.nodesMean);
  const counting = [...set.whole.solvers.entries()].filter(
    ([at, { fault }]) => !fault && groups.every((group) => nodesOf(group, at) >= 0),
  );
  if (groups.length < 3 || counting.length === 0) return undefined;

  const heightOf = (group: GroupSummary): number => geometricMean(counting.map(([at]) => nodesOf(group, at) + 1));
  const peak = groups.reduce((highest, group) => (heightOf(group) > heightOf(highest) ? group : highest));
  const ends = [groups[0], groups[groups.length - 1]];
  const [at, witness] = counting.reduce((most, next) =>
    nodesOf(peak, next[0]) > nodesOf(peak, most[0]) ? next : most,
  );
  const [first, last] = ends.map(({ solvers }) => 2 * solvers[at].unsolvable > solvers[at].solved);
  const isLow = (end: GroupSummary): boolean =>
    LEAST_PEAK * heightOf(end) < heightOf(peak) && nodesOf(end, at) < nodesOf(peak, at);
  if (first === last || !ends.every(isLow)) return undefined;
  return { kind: 'peak', weight: isLesson(set) ? 'result' : 'note', set, solvers: [witness], peak, ends };
}

/** Only where the laws differ in kind, as an exponential does from a polynomial. */
function growthFinding(set: SetSummary): Finding | undefined {
  const orderOf = ({ growth }: SharedGrowth): number =>
    growth.kind === 'rising' || growth.factor > 1 ? Number.MAX_VALUE : growth.degree;
  const all = growthsOf(set).sort((a, b) => orderOf(b) - orderOf(a));
  const [most, least] = [all[0], all[all.length - 1]];
  if (all.length < 2 || orderOf(most) === orderOf(least)) return undefined;
  const solvers = [...most.solvers, ...least.solvers];
  const weight = isLesson(set) || solvers.some(({ isUsers }) => isUsers) ? 'result' : 'note';
  return { kind: 'growth', weight, set, solvers, most, least };
}
