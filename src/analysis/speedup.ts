// From paired turns to speedups. Each round gives one figure, worked out from that round alone, so the rounds are
// independent and whatever differs between processes shows in the interval.

import { mean, median } from 'simple-statistics';
import { sumOf } from '../core/lists.js';
import type { Ids } from '../record/instances.js';
import type { Rows } from '../record/rows.js';
import type { Passes } from '../record/times.js';
import { type Interval, type Ratio, ratioOf, studentT95 } from './ratio.js';

/** One instance's times for two solvers. A speedup is the first's time over the second's. */
export type Pair<T = Passes> = [T, T];

function passesOf({ passesNs, rounds }: Passes, round: number): number[] {
  const passes = passesNs.length / rounds;
  // It is the usual case in a large set, and `slice` is slow.
  if (passes === 1) return [passesNs[round]];
  return passesNs.slice(round * passes, (round + 1) * passes);
}

/** On a shared machine a turn is now and then slowed while its partner is not, so the median pass counts. */
function logRatioIn([one, other]: Pair, round: number): number {
  const others = passesOf(other, round);
  const logs = passesOf(one, round).map((ns, pass) => Math.log(ns / others[pass]));
  return logs.length === 1 ? logs[0] : median(logs);
}

/** An instance's log ratio, over the rounds. */
export function logRatioOf(pair: Pair, rounds: number = Math.min(pair[0].rounds, pair[1].rounds)): number {
  let total = 0;
  for (let round = 0; round < rounds; round++) total += logRatioIn(pair, round);
  return total / rounds;
}

/** What each round says of two solvers. */
export interface RoundFigures {
  /** The mean log ratio. All instances weigh the same. */
  typicalLog: number;
  /** For each of the two, the time that one pass took on average. Nothing is left out. */
  totalsNs: Pair<number>;
}

/** For the rounds that all the pairs have. Each is read once, since in a large set the reading is most of the work. */
export function figuresByRound(pairs: Iterable<Pair>): RoundFigures[] {
  let sums: { log: number; oneNs: number; otherNs: number }[] | undefined;
  let count = 0;
  for (const pair of pairs) {
    const rounds = Math.min(pair[0].rounds, pair[1].rounds);
    sums ??= Array.from({ length: rounds }, () => ({ log: 0, oneNs: 0, otherNs: 0 }));
    if (rounds < sums.length) sums.length = rounds;
    sums.forEach((own, round) => {
      own.log += logRatioIn(pair, round);
      own.oneNs += mean(passesOf(pair[0], round));
      own.otherNs += mean(passesOf(pair[1], round));
    });
    count++;
  }
  return (sums ?? []).map(({ log, oneNs, otherNs }) => ({ typicalLog: log / count, totalsNs: [oneNs, otherNs] }));
}

/** Two solvers' times on these instances. */
export function* pairsOf(one: Rows, other: Rows, ids: Ids): Generator<Pair> {
  for (const id of ids) yield [one.passesOf(id), other.passesOf(id)];
}

/** The geometric mean of the instances' ratios. */
export function typicalSpeedup(rounds: RoundFigures[]): Ratio | undefined {
  return ratioOf(rounds.map(({ typicalLog }) => typicalLog));
}

/** The ratio of the total times. A round counts by how far it tips that ratio (the delta method). */
export function totalSpeedup(rounds: RoundFigures[]): Ratio | undefined {
  if (rounds.length === 0) return undefined;
  const [one, other] = [0, 1].map((side) => mean(rounds.map(({ totalsNs }) => totalsNs[side])));
  return ratioOf(rounds.map(({ totalsNs }) => Math.log(one / other) + totalsNs[0] / one - totalsNs[1] / other));
}

/** Widens a typical speedup's interval to cover the choice of instances. The symmetries of an instance count as one. */
export function sampleInterval(one: Rows, other: Rows, ids: Ids, { value, interval }: Ratio): Interval | undefined {
  const rounds = ids.reduce((fewest, id) => Math.min(fewest, one.roundsOf(id), other.roundsOf(id)), Infinity);
  const departureOf = (id: number): number =>
    logRatioOf([one.passesOf(id), other.passesOf(id)], rounds) - Math.log(value);
  let [size, squares] = [0, 0];
  for (const symmetries of one.instances.byOriginal(ids)) {
    squares += sumOf(symmetries, departureOf) ** 2;
    size++;
  }
  if (!interval || size < 2) return undefined;
  const choice = (studentT95(size - 1) * Math.sqrt((squares * size) / (size - 1))) / ids.length;
  const factor = Math.exp(Math.hypot(choice, Math.log(interval.high / value)));
  return { low: value / factor, high: value * factor };
}
