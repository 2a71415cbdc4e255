// How solvers stand over all the instances of a group, those that some left unsolved included.

import { mean, sum } from 'simple-statistics';
import { numbersOf, sumOf, where } from '../core/lists.js';
import type { Rows } from '../record/rows.js';
import { compare, isMixed, PLAINLY_APART } from './comparison.js';
import { logRatioOf } from './speedup.js';

/** Over all its passes, so that stalls count. */
function meanNs(rows: Rows, id: number): number | undefined {
  const { passesNs } = rows.passesOf(id);
  return passesNs.length > 0 ? mean(passesNs) : undefined;
}

/** The mean time, with twice the timeout for an instance that is not solved. */
export function par2Of(rows: Rows, timeoutMs: number | undefined): number | undefined {
  const penaltyNs = timeoutMs === undefined ? undefined : 2e6 * timeoutMs;
  const valid = where(rows.ids, (id) => rows.outcomeOf(id).status !== 'invalid');
  const times = numbersOf(valid, (id) => (rows.isOk(id) ? meanNs(rows, id) : penaltyNs));
  return times.length > 0 && times.length === valid.length ? sum(times) / times.length : undefined;
}

/** On how many instances it was quicker than the baseline, and slower. Solving beats not solving. */
export function winsAndLosses(baseline: Rows, own: Rows): { wins: number; losses: number } | undefined {
  if (own.isBatch || baseline.isBatch) return undefined;
  const score = { wins: 0, losses: 0 };
  for (const id of own.ids) {
    const areTimed = own.roundsOf(id) > 0 && baseline.roundsOf(id) > 0;
    const lead = areTimed ? logRatioOf([baseline.passesOf(id), own.passesOf(id)]) : +own.isOk(id) - +baseline.isOk(id);
    if (lead > 0) score.wins++;
    if (lead < 0) score.losses++;
  }
  return score;
}

/** For each solver's rows, its rank from 1: by instances solved, and then by time, or by nodes if nothing was timed. */
export function ranksOf(solvers: Rows[], isTimed: boolean): number[] {
  const entries = solvers.map((rows, index) => {
    const solved = where(rows.ids, rows.isOk);
    const cost = sumOf(solved, (id) => (isTimed ? meanNs(rows, id) : rows.nodesOf(id)) ?? Infinity);
    return { index, rows, solved: solved.length, cost };
  });
  entries.sort((a, b) => b.solved - a.solved || Number(a.cost > b.cost) - Number(a.cost < b.cost));

  const ranks: number[] = [];
  let leader = entries[0];
  for (const [position, entry] of entries.entries()) {
    const isBehind =
      entry.solved < leader.solved || (entry.cost > leader.cost && (!isTimed || isAhead(leader.rows, entry.rows)));
    if (isBehind) leader = entry;
    ranks[entry.index] = entry === leader ? position + 1 : ranks[leader.index];
  }
  return ranks;
}

/** Whether the timings bear out that it is quicker. With no instance in common, there is nothing to gainsay it. */
function isAhead(own: Rows, other: Rows): boolean {
  const comparison = compare(
    other,
    own,
    where(own.ids, (id) => own.isOk(id) && other.isOk(id)),
  );
  const { verdict, total, totalVerdict } = comparison;
  if (!total?.interval) return (total?.value ?? Infinity) > PLAINLY_APART;
  if (isMixed(comparison)) return verdict === 'slower';
  return verdict === 'faster' || totalVerdict === 'faster';
}
