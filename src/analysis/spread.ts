import { max, median, min } from 'simple-statistics';
import { isLimit } from '../core/answers.js';
import { numbersOf, sortedBy } from '../core/lists.js';
import type { SetPlan } from '../record/entries.js';
import type { Ids } from '../record/instances.js';
import type { Rows } from '../record/rows.js';

/** How far a solver's cost moves between the symmetries of an instance. */
export interface Spread {
  /** Nodes (plus one) for a solver that counts them, else nanoseconds. */
  of: 'nodes' | 'time';
  /** Of how many instances the spread is known, if only as a lower bound. */
  known: number;
  /** How many others limits left with nothing to compare. */
  unknown: number;
  /** Over the known, of the dearest symmetry's cost to the cheapest's. Absent if there are none. */
  medianRatio?: number;
  maxRatio?: number;
  /** Whether a limit cut a search of one of them short. */
  cutShort: boolean;
}

export interface InstanceSpread {
  /** That of its first symmetry. */
  id: number;
  least: number;
  most: number;
  /** The one over the other. */
  factor: number;
  /** Whether a limit cut a search short, so that the true spread may be wider. */
  cutShort: boolean;
}

export function spreadOf(rows: Rows, plan: SetPlan): Spread | undefined {
  const { ids, instances } = rows;
  if (ids.length === 0 || instances.get(ids[0]).symmetry === undefined) return undefined;
  const countsNodes = (id: number): boolean =>
    rows.nodesOf(id) !== undefined || rows.outcomeOf(id).status === 'node-limit';
  const spread: Spread = { of: ids.some(countsNodes) ? 'nodes' : 'time', known: 0, unknown: 0, cutShort: false };
  const ratios = new Array<number>(ids.length >> 1);
  for (const symmetries of instances.byOriginal(ids)) {
    const each = instanceSpread(rows, symmetries, spread.of, plan);
    if (each) ratios[spread.known++] = each.factor;
    else if (symmetries.length > 1 && isCutShort(rows, symmetries)) spread.unknown++;
    spread.cutShort ||= each?.cutShort ?? false;
  }
  if (spread.known === 0) return spread.unknown > 0 ? spread : undefined;
  ratios.length = spread.known;
  return { ...spread, medianRatio: median(ratios), maxRatio: max(ratios) };
}

/** The known spreads at these ranks, counted from the narrowest. There may be too many to keep them all. */
export function spreadsAt(ranks: number[], rows: Rows, of: Spread['of'], plan: SetPlan): InstanceSpread[] {
  const starts = [0];
  for (const { length } of rows.instances.byOriginal(rows.ids)) starts.push(starts[starts.length - 1] + length);
  const spreadAt = (at: number): InstanceSpread | undefined =>
    instanceSpread(rows, rows.ids.slice(starts[at], starts[at + 1]), of, plan);
  const ranked = sortedBy(
    starts.map((_, at) => at),
    (at) => spreadAt(at)?.factor,
  );
  return ranks.flatMap((rank) => spreadAt(ranked[rank]) ?? []);
}

function instanceSpread(
  rows: Rows,
  symmetries: Ids,
  of: Spread['of'],
  { limits }: SetPlan,
): InstanceSpread | undefined {
  const costs = numbersOf(symmetries, (id) => {
    if (of === 'time') return rows.ownTimeOf(id);
    const nodes = rows.outcomeOf(id).status === 'node-limit' ? limits.maxNodes : rows.nodesOf(id);
    return nodes === undefined ? undefined : nodes + 1;
  });
  // Searches that all stopped at the node limit have the same count, whatever they would have cost.
  if (costs.length < 2 || !symmetries.some(rows.isOk)) return undefined;
  const [least, most] = [min(costs), max(costs)];
  return { id: symmetries[0], least, most, factor: most / least, cutShort: isCutShort(rows, symmetries) };
}

function isCutShort(rows: Rows, symmetries: Ids): boolean {
  return symmetries.map(rows.outcomeOf).some(({ status }) => isLimit(status) || status === 'skipped');
}
