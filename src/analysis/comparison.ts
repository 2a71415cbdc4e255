// One solver against another, on instances that both solved.
import { type Interval, type Ratio, type Verdict, verdictOf } from './ratio.js';
import type { Row, Rows } from './rows.js';
import { figuresByRound, type Pair, type Pairs, sampleInterval, totalSpeedup, typicalSpeedup } from './speedup.js';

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

export function isOk({ result }: Row): boolean {
  return result.status === 'ok';
}

export function isBatch(rows: Rows): boolean {
  return rows.length > 0 && rows.at(0).isBatch;
}

/** Absent in a batch, where each row only carries the batch's mean. */
export function ownTimeNs({ isBatch, timeNs }: Row): number | undefined {
  return isBatch ? undefined : timeNs;
}

/** Whether the instance at this position is to count. */
type Keep = (position: number) => boolean;

/** Both lists hold the same instances in the same order. The pairs are of those that both solved, and `keep` keeps. */
export function pairsOf(other: Rows, own: Rows, keep: Keep = () => true): Pairs<Row> {
  return own.map((row, at): Pair<Row> => [other.at(at), row]).filter((pair, at) => pair.every(isOk) && keep(at));
}

/** How many instances it solved fewer than the other, leaving out those that it does not support. */
export function shortfallOf(other: Rows, own: Rows): number {
  const lack = own.sum((row, at) => (row.result.status === 'unsupported' ? 0 : +isOk(other.at(at)) - +isOk(row)));
  return Math.max(0, lack);
}

export function compare(other: Rows, own: Rows, keep?: Keep): Comparison {
  const rounds = figuresByRound(pairsOf(other, own, keep));
  // What a solver left unsolved may cost any amount, so the one that solved fewer cannot be ahead, or level.
  const only = shortfallOf(other, own) > 0 ? 'slower' : shortfallOf(own, other) > 0 ? 'faster' : undefined;
  const judge = (ratio: Ratio): Verdict => (only && verdictOf(ratio) !== only ? 'undecided' : verdictOf(ratio));
  const speedup = isBatch(own) || isBatch(other) ? undefined : typicalSpeedup(rounds);
  const total = totalSpeedup(rounds);
  return { speedup, verdict: speedup && judge(speedup), total, totalVerdict: total && judge(total) };
}

export function sampleOf(other: Rows, own: Rows, speedup: Ratio, keep: Keep): Interval | undefined {
  return sampleInterval(pairsOf(other, own, keep), speedup);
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
