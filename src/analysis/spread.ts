import { max, median, min } from 'simple-statistics';
import type { LazyList } from '../columns/lazy-list.js';
import { isLimit } from '../core/status.js';
import { originalOf } from '../record/instances.js';
import type { SetPlan } from '../record/schema.js';
import { isOk, ownTimeNs } from './comparison.js';
import type { Row, Rows } from './rows.js';

/** How far a solver's cost moves between the symmetries of an instance. */
export interface Spread {
  /** Nodes (plus one) for a solver that counts them, else nanoseconds. */
  of: 'nodes' | 'time';
  /** Those whose spread is known, if only as a lower bound. */
  instances: LazyList<InstanceSpread>;
  /** How many others limits left with nothing to compare. */
  unknown: number;
  /** Over `instances`, of the dearest symmetry's cost to the cheapest's. Absent if there are none. */
  medianRatio?: number;
  maxRatio?: number;
  /** Whether a limit cut a search of one of them short. */
  cutShort: boolean;
}

export interface InstanceSpread {
  name: string;
  least: number;
  most: number;
  /** Whether a limit cut a search short, so that the true spread may be wider. */
  cutShort: boolean;
}

export function spreadOf(rows: Rows, { limits }: SetPlan): Spread | undefined {
  if (rows.length === 0 || rows.at(0).instance.symmetry === undefined) return undefined;
  const originals = symmetriesIn(rows).filter(({ length }) => length > 1);
  const countsNodes = ({ counters, result }: Row): boolean =>
    counters.nodes !== undefined || result.status === 'node-limit';
  const of = rows.some(countsNodes) ? 'nodes' : 'time';
  const costOf = (row: Row): number | undefined => {
    if (of === 'time') return ownTimeNs(row);
    const nodes = row.result.status === 'node-limit' ? limits.maxNodes : row.counters.nodes;
    return nodes === undefined ? undefined : nodes + 1;
  };

  const isCutShort = (symmetries: Rows): boolean =>
    symmetries.some(({ result }) => isLimit(result.status) || result.status === 'skipped');

  // Searches that all stopped at the node limit have the same count, whatever they would have cost.
  const known = originals.filter((symmetries) => symmetries.some(isOk) && symmetries.numbers(costOf).length > 1);
  const instances = known.map((symmetries) => {
    const costs = symmetries.numbers(costOf);
    const { name } = symmetries.at(0).instance;
    return { name, least: min(costs), most: max(costs), cutShort: isCutShort(symmetries) };
  });
  const knownCutShort = known.count(isCutShort);
  const unknown = originals.count(isCutShort) - knownCutShort;
  if (instances.length === 0) return unknown > 0 ? { of, instances, unknown, cutShort: false } : undefined;
  const ratios = instances.numbers(({ least, most }) => most / least);
  return { of, instances, unknown, medianRatio: median(ratios), maxRatio: max(ratios), cutShort: knownCutShort > 0 };
}

/** The rows of each instance's symmetries, which are neighbours. */
function symmetriesIn(rows: Rows): LazyList<Rows> {
  const originalAt = (position: number): number => originalOf(rows.at(position).instance);
  const starts = rows.map((_, at) => at).filter((at) => at === 0 || originalAt(at) !== originalAt(at - 1));
  return starts.map((start, index) => rows.slice(start, index + 1 < starts.length ? starts.at(index + 1) : undefined));
}
