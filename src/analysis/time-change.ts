// How a solver's time changed between two runs, each measured against something that did not change.

import { where } from '../core/lists.js';
import type { Ids } from '../record/instances.js';
import type { Rows } from '../record/rows.js';
import { groupOf } from '../record/run.js';
import type { Passes } from '../record/times.js';
import type { GroupSummary, SolverSummary } from './group.js';
import type { Matches, Matching, OldRow } from './matching.js';
import { busyCoresOf } from './noise.js';
import { changeOf, type Ratio } from './ratio.js';
import { figuresByRound, type Pair, pairsOf, type RoundFigures, totalSpeedup, typicalSpeedup } from './speedup.js';
import type { SetSummary } from './summary.js';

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
    own.rows.ids.some((id) => isUneditedOn(id, matchesOf(set, own), own));
  // Only a bundled solver's digest covers all that it runs. `java Solver` names no file, and a module may read one.
  const isSteady = (own: SolverSummary): boolean => {
    if (own.solver.origin.kind === 'bundled') return true;
    const time = byYardstick(own);
    const changes = typeof time === 'string' ? [byClock(matchesOf(set, own))] : [time.typical.value, time.total.value];
    return changes.every((change) => Math.max(change, 1 / change) <= LEAST_RISE_BY_YARDSTICK);
  };
  const measure = [
    ...group.solvers.filter(({ solver }) => solver.name === group.baseline),
    ...group.solvers.filter(({ solver, figures }) => solver.origin.kind === 'bundled' && figures?.total),
  ].find((own) => group.solvers.length > 1 && isUnedited(own) && isSteady(own));

  const measured = group.solvers.map((own) =>
    measure && own !== measure ? againstSolver(matchesOf(set, own), matchesOf(set, measure), measure) : undefined,
  );
  return group.solvers.map((own, at) =>
    own === measure && measured.some(Boolean) ? 'baseline' : (measured[at] ?? byYardstick(own)),
  );
}

/** Its old row, if both were timed. */
function timedOld({ rows, oldOf }: Matches, id: number): OldRow | undefined {
  const old = oldOf(id);
  return rows.roundsOf(id) > 0 && old?.rows.roundsOf(old.id) ? old : undefined;
}

function isUneditedOn(id: number, matches: Matches, { solver }: SolverSummary): boolean {
  return timedOld(matches, id)?.solver.code === solver.code;
}

/** The change in total time, with the machine's drift left in. */
function byClock(matches: Matches): number {
  let [before, after] = [0, 0];
  for (const id of matches.rows.ids) {
    const old = timedOld(matches, id);
    if (!old) continue;
    before += old.rows.timeOf(old.id) ?? 0;
    after += matches.rows.timeOf(id) ?? 0;
  }
  return after / before;
}

function againstSolver(matches: Matches, measures: Matches, measure: SolverSummary): TimeChange | undefined {
  const ids = where(matches.rows.ids, (id) => timedOld(matches, id) && isUneditedOn(id, measures, measure));
  if (ids.length === 0) return undefined;
  const oldPasses = ({ oldOf }: Matches, id: number): Passes => {
    const old = oldOf(id) as OldRow;
    return old.rows.passesOf(old.id);
  };
  return timeChangeOf(
    'baseline',
    ids,
    (id) => [oldPasses(matches, id), oldPasses(measures, id)],
    (id) => [matches.rows.passesOf(id), measures.rows.passesOf(id)],
  );
}

function againstYardstick(matches: Matches, set: SetSummary, { sameCpu, sameNode }: Sameness): TimeChange | Untimed {
  const timed = where(matches.rows.ids, (id) => timedOld(matches, id));
  if (timed.length === 0) return 'no-times';
  const oldOf = (id: number): OldRow => matches.oldOf(id) as OldRow;
  // The yardstick is short enough to slip between other programs' work, and a solver may not be.
  const sets = timed.reduce((all, id) => all.add(oldOf(id).set), new Set([set]));
  if (!sameCpu || !sameNode || [...sets].some(busyCoresOf)) return 'no-yardstick';
  const before = (id: number): Pair => besideYardstick(oldOf(id));
  const after = (id: number): Pair => besideYardstick({ set, rows: matches.rows, id });
  const ids = where(timed, (id) => [before(id), after(id)].every(([, { passesNs }]) => passesNs.every(Boolean)));
  return ids.length > 0 ? timeChangeOf('yardstick', ids, before, after) : 'no-yardstick';
}

/** Each side gives an instance's pair in one run: the solver's times, and then those of what it is measured against. */
function timeChangeOf(against: TimeChange['against'], ids: Ids, ...sides: ((id: number) => Pair)[]): TimeChange {
  function* pairsIn(side: (id: number) => Pair): Generator<Pair> {
    for (const id of ids) yield side(id);
  }
  const [before, after] = sides.map((side) => figuresByRound(pairsIn(side)));
  const changeIn = (logOf: (round: RoundFigures) => number): Ratio => changeOf(before.map(logOf), after.map(logOf));
  return {
    against,
    typical: changeIn(({ typicalLog }) => typicalLog),
    total: changeIn(({ totalsNs: [own, other] }) => Math.log(own / other)),
  };
}

/** Within one run. Undefined if no instance is timed in both. */
export function pairedChangeOf(current: Rows, old: Rows): TimeChange | undefined {
  const ids = where(current.ids, (id) => current.timeOf(id) && old.timeOf(id));
  const rounds = figuresByRound(pairsOf(current, old, ids));
  const [typical, total] = [typicalSpeedup(rounds), totalSpeedup(rounds)];
  return typical && total && { against: 'baseline', typical, total };
}

/** A row, with the yardstick as a solver that took every turn of it. Its time is 0 in a round that has no yardstick. */
function besideYardstick({ set, rows, id }: Omit<OldRow, 'solver'>): Pair {
  const yardstick = set.yardsticks.get(groupOf({ plan: set.plan, instances: set.planned }, id)) ?? [];
  const own = rows.passesOf(id);
  const passes = own.passesNs.length / own.rounds;
  return [own, { rounds: own.rounds, passesNs: own.passesNs.map((_, at) => yardstick[Math.floor(at / passes)] ?? 0) }];
}
