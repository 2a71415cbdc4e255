// How a solver's time changed between two runs, each measured against something that did not change.

import { geometricMean } from 'simple-statistics';
import type { LazyList } from '../columns/lazy-list.js';
import { groupOf } from '../record/run.js';
import { busyLoadOf } from './load.js';
import type { Match, Matching } from './matching.js';
import { changeOf, type Ratio } from './ratio.js';
import type { Row } from './rows.js';
import { figuresByRound, type Pair, type Pairs, type RoundFigures, totalSpeedup, typicalSpeedup } from './speedup.js';
import type { GroupSummary, SetSummary, SolverSummary } from './summary.js';

/** New over old. */
export interface TimeChange {
  against: 'baseline' | 'yardstick';
  typical: Ratio;
  total: Ratio;
}

/** Why a solver has no TimeChange. `baseline` is the solver that the others are measured against. */
export type Untimed = 'baseline' | 'no-yardstick' | 'no-times';

/** What both runs have in common, on all their machines. */
export interface Sameness {
  sameNode: boolean;
  sameCpu: boolean;
  /** Whether they work out a solver's digest in the same way. */
  sameDigests: boolean;
}

/** A yardstick follows the machine's drift only roughly, since it is not the solver's own work. */
export const LEAST_RISE_BY_YARDSTICK = 1.5;

/** An instance in both runs: the solver's times, and then those of what it is measured against. */
interface BothRuns {
  before: Pair;
  after: Pair;
}

type Matches = LazyList<Match | undefined>;

/** For each solver of a group. Machines drift, so its time is taken against another's in the same turns, or the yardstick's. */
export function timeChangesIn(
  set: SetSummary,
  group: GroupSummary,
  matchesOf: Matching['matchesOf'],
  sameness: Sameness,
): (TimeChange | Untimed)[] {
  const byYardstick = (own: SolverSummary): TimeChange | Untimed =>
    againstYardstick(matchesOf(set, own), set, sameness);
  const isUnedited = (own: SolverSummary): boolean =>
    matchesOf(set, own).some((match) => isTimed(match) && match.old.solver.code === own.solver.code);
  // Only a bundled solver's digest covers all that it runs. `java Solver` names no file, and a module may read one.
  const isSteady = (own: SolverSummary): boolean => {
    if (own.solver.origin.kind === 'bundled') return true;
    const time = byYardstick(own);
    const changes = typeof time === 'string' ? [byClock(matchesOf(set, own))] : [time.typical.value, time.total.value];
    return changes.every((change) => Math.max(change, 1 / change) <= LEAST_RISE_BY_YARDSTICK);
  };
  const measure = [
    ...group.solvers.filter(({ solver }) => solver.name === group.baseline),
    ...group.solvers.filter(({ solver, figures }) => solver.origin.kind === 'bundled' && figures),
  ].find((own) => group.solvers.length > 1 && isUnedited(own) && isSteady(own));

  const measured = group.solvers.map((own) =>
    measure && own !== measure ? againstSolver(matchesOf(set, own), matchesOf(set, measure), measure) : undefined,
  );
  return group.solvers.map((own, at) =>
    own === measure && measured.some(Boolean) ? 'baseline' : (measured[at] ?? byYardstick(own)),
  );
}

function isTimed(match?: Match): match is Match {
  return Boolean(match?.row.rounds && match.old.row.rounds);
}

/** The change in total time, with the machine's drift left in. */
function byClock(matches: Matches): number {
  let [before, after] = [0, 0];
  for (const { old, row } of matches.filter(isTimed).defined()) {
    before += old.row.timeNs ?? 0;
    after += row.timeNs ?? 0;
  }
  return after / before;
}

function againstSolver(matches: Matches, measures: Matches, { solver }: SolverSummary): TimeChange | undefined {
  const instances = measures
    .map((base, position): BothRuns | undefined => {
      const match = matches.at(position);
      if (!isTimed(match) || !isTimed(base) || base.old.solver.code !== solver.code) return undefined;
      return { before: [match.old.row, base.old.row], after: [match.row, base.row] };
    })
    .defined();
  return instances.length > 0 ? timeChangeOf('baseline', instances) : undefined;
}

function againstYardstick(matches: Matches, set: SetSummary, { sameCpu, sameNode }: Sameness): TimeChange | Untimed {
  const timed = matches.filter(isTimed).defined();
  if (timed.length === 0) return 'no-times';
  // The yardstick is short enough to slip between other programs' work, and a solver may not be.
  const sets = new Set(timed.map(({ old }) => old.set)).add(set);
  if (!sameCpu || !sameNode || [...sets].some(busyLoadOf)) return 'no-yardstick';
  const instances = timed
    .map(({ old, row }) => {
      const [before, after] = [besideYardstick(old.row, old.set), besideYardstick(row, set)];
      return before && after && { before, after };
    })
    .defined();
  return instances.length > 0 ? timeChangeOf('yardstick', instances) : 'no-yardstick';
}

function timeChangeOf(against: TimeChange['against'], instances: LazyList<BothRuns>): TimeChange {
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
function besideYardstick(row: Row, set: SetSummary): Pair | undefined {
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
