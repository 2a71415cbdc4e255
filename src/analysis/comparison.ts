// One solver against another, on instances that both solved.

import { sumOf } from '../core/lists.js';
import type { Ids } from '../record/instances.js';
import type { Rows } from '../record/rows.js';
import { type Ratio, type Verdict, verdictOf } from './ratio.js';
import { figuresByRound, pairsOf, totalSpeedup, typicalSpeedup } from './speedup.js';

export interface Comparison {
  /** On a typical instance. Absent where one of the two ran as a batch, which has no time of its own for each. */
  speedup?: Ratio;
  verdict?: Verdict;
  /** Of the total times, which the slowest instances and any stalls decide. */
  total?: Ratio;
  totalVerdict?: Verdict;
}

/** Where there is no interval to go by, only times this far apart are told apart. */
export const PLAINLY_APART = 1.5;

/** How many instances it solved fewer than the other, leaving out those that it does not support. */
export function shortfallOf(other: Rows, own: Rows): number {
  const lack = sumOf(own.ids, (id) =>
    own.outcomeOf(id).status === 'unsupported' ? 0 : +other.isOk(id) - +own.isOk(id),
  );
  return Math.max(0, lack);
}

/** On `ids`, which both solved. */
export function compare(other: Rows, own: Rows, ids: Ids): Comparison {
  const rounds = figuresByRound(pairsOf(other, own, ids));
  // What a solver left unsolved may cost any amount, so the one that solved fewer cannot be ahead, or level.
  const only = shortfallOf(other, own) > 0 ? 'slower' : shortfallOf(own, other) > 0 ? 'faster' : undefined;
  const judge = (ratio: Ratio): Verdict => (only && verdictOf(ratio) !== only ? 'undecided' : verdictOf(ratio));
  const speedup = own.isBatch || other.isBatch ? undefined : typicalSpeedup(rounds);
  const total = totalSpeedup(rounds);
  return { speedup, verdict: speedup && judge(speedup), total, totalVerdict: total && judge(total) };
}

/** Ahead on a typical instance and behind in total, or the other way round. Stalls widen the total's own interval. */
export function isMixed({ verdict, total, totalVerdict }: Comparison): boolean {
  const { value = 1 } = total ?? {};
  if (verdict === 'faster') return totalVerdict === 'slower' || value < 1 / PLAINLY_APART;
  return verdict === 'slower' && (totalVerdict === 'faster' || value > PLAINLY_APART);
}

/** With no verdict either way on a typical instance, where the two are close, and yet far apart in total. */
export function differsOnlyInTotal({ speedup, total }: Comparison): boolean {
  if (!speedup?.interval || !total || ['faster', 'slower'].includes(verdictOf(speedup))) return false;
  const isFar = (ratio: number): boolean => Math.max(ratio, 1 / ratio) > PLAINLY_APART;
  const { low, high } = speedup.interval;
  return !isFar(low) && !isFar(high) && isFar(total.value) && isFar(total.value / speedup.value);
}

/** The one word that reports give: `mixed`, or the verdict, or for a batch that of the totals. */
export function verdictWord(comparison: Comparison): Verdict | 'mixed' | undefined {
  return isMixed(comparison) ? 'mixed' : (comparison.verdict ?? comparison.totalVerdict);
}
