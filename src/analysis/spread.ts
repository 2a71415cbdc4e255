import { max, median, min } from 'simple-statistics';
import { numbersOf } from '../core/lists.js';
import { isLimit } from '../core/status.js';
import type { Rows } from '../record/rows.js';
import type { SetPlan } from '../record/schema.js';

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
  /** Whether a limit cut a search short, so that the true spread may be wider. */
  cutShort: boolean;
}

export function spreadOf(rows: Rows, plan: SetPlan): Spread | undefined {
  const { ids, instances } = rows;
  if (ids.length === 0 || instances.get(ids[0]).symmetry === undefined) return undefined;
  const countsNodes = (id: number): boolean =>
    rows.nodesOf(id) !== undefined || rows.outcomeOf(id).status === 'node-limit';
  const spread: Spread = { of: ids.some(countsNodes) ? 'nodes' : 'time', known: 0, unknown: 0, cutShort: false };
  const ratios: number[] = [];
  for (const each of spreadsIn(rows, spread.of, plan)) {
    if (each) ratios.push(each.most / each.least);
    else spread.unknown++;
    spread.cutShort ||= each?.cutShort ?? false;
  }
  if (ratios.length === 0) return spread.unknown > 0 ? spread : undefined;
  return { ...spread, known: ratios.length, medianRatio: median(ratios), maxRatio: max(ratios) };
}

/** For each instance that has several symmetries. Undefined stands for one that limits left with nothing to compare. */
export function* spreadsIn(rows: Rows, of: Spread['of'], { limits }: SetPlan): Generator<InstanceSpread | undefined> {
  const costOf = (id: number): number | undefined => {
    if (of === 'time') return rows.ownTimeOf(id);
    const nodes = rows.outcomeOf(id).status === 'node-limit' ? limits.maxNodes : rows.nodesOf(id);
    return nodes === undefined ? undefined : nodes + 1;
  };
  for (const ids of rows.instances.byOriginal(rows.ids)) {
    const costs = numbersOf(ids, costOf);
    const cutShort = ids.map(rows.outcomeOf).some(({ status }) => isLimit(status) || status === 'skipped');
    // Searches that all stopped at the node limit have the same count, whatever they would have cost.
    if (costs.length > 1 && ids.some(rows.isOk)) yield { id: ids[0], least: min(costs), most: max(costs), cutShort };
    else if (ids.length > 1 && cutShort) yield undefined;
  }
}
