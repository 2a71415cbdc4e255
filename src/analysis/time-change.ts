// How a solver's time changed between two runs, each measured against something that did not change.

import { geometricMean } from 'simple-statistics';
import type { LazyList } from '../columns/lazy-list.js';
import { groupOf } from '../record/run.js';
import { changeOf, type Ratio } from './ratio.js';
import type { Row } from './rows.js';
import { figuresByRound, type Pair, type Pairs, type RoundFigures, totalSpeedup, typicalSpeedup } from './speedup.js';
import type { SetSummary } from './summary.js';

/** New over old. */
export interface TimeChange {
  against: 'baseline' | 'yardstick';
  typical: Ratio;
  total: Ratio;
}

/** An instance in both runs: the solver's times, and then those of what it is measured against. */
export interface BothRuns {
  before: Pair;
  after: Pair;
}

export function timeChangeOf(against: TimeChange['against'], instances: LazyList<BothRuns>): TimeChange {
  const before = figuresByRound(instances.map(({ before }) => before));
  const after = figuresByRound(instances.map(({ after }) => after));
  const changeIn = (logOf: (round: RoundFigures) => number): Ratio => changeOf(before.map(logOf), after.map(logOf));
  return {
    against,
    typical: changeIn(({ typicalLog }) => typicalLog),
    total: changeIn(({ totalsNs: [own, other] }) => Math.log(own / other)),
  };
}

/** Within one run: each pair has an instance's new row and then its old one. Undefined if none is timed in both. */
export function pairedChangeOf(rows: Pairs<Row>): TimeChange | undefined {
  const rounds = figuresByRound(rows.filter((pair) => pair.every((row) => row.timeNs)));
  const [typical, total] = [typicalSpeedup(rounds), totalSpeedup(rounds)];
  return typical && total && { against: 'baseline', typical, total };
}

/** A row, with the yardstick as a solver that took every turn of it. Records of release 1.0 have no yardstick. */
export function besideYardstick(row: Row, set: SetSummary): Pair | undefined {
  const yardstick = yardsticksOf(set).get(groupOf(set.plan, row.instance)) ?? [];
  const passes = row.passesNs.length / row.rounds;
  const passesNs = row.passesNs.map((_, pass) => yardstick[Math.floor(pass / passes)]);
  return passesNs.every((ns) => ns !== undefined) ? [row, { rounds: row.rounds, passesNs }] : undefined;
}

const YARDSTICKS = new WeakMap<SetSummary, Map<number, number[]>>();

/** By group, its time in each round. Merged shards each have their own, which are averaged. */
function yardsticksOf(set: SetSummary): Map<number, number[]> {
  if (!YARDSTICKS.has(set)) {
    const taken = new Map<number, number[][]>();
    for (const { group, round, yardstickNs } of set.rounds) {
      const rounds = taken.get(group) ?? [];
      if (yardstickNs) rounds[round] = [...(rounds[round] ?? []), yardstickNs];
      taken.set(group, rounds);
    }
    YARDSTICKS.set(set, new Map([...taken].map(([group, rounds]) => [group, rounds.map((ns) => geometricMean(ns))])));
  }
  return YARDSTICKS.get(set) as Map<number, number[]>;
}
