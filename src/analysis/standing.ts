// How solvers stand over all the instances of a group, those that some left unsolved included.

import { mean } from 'simple-statistics';
import { sumOf, where } from '../core/lists.js';
import type { Ids } from '../record/instances.js';
import type { Rows } from '../record/rows.js';
import { byShortfall, type Shortfall } from './best.js';
import { compare, type Lead, leadOf, plainLead } from './comparison.js';
import { logRatioOf } from './speedup.js';

export interface Score {
  solved: number;
  /** Of those, how many have no solution. */
  unsolvable: number;
  /** The mean time, with twice the timeout for an instance that is not solved. */
  par2Ns?: number;
}

/** Over all its passes, so that stalls count. */
function meanNs(rows: Rows, id: number): number | undefined {
  const { passesNs } = rows.passesOf(id);
  return passesNs.length > 0 ? mean(passesNs) : undefined;
}

/** Of one solver, or of the virtual best of several: the one that takes the quickest of them for each instance. */
export function scoreOf(team: Rows[], timeoutMs?: number): Score {
  const valid = where(team[0].ids, (id) => team[0].outcomeOf(id).status !== 'invalid');
  const score = { solved: 0, unsolvable: 0 };
  let totalNs = 0;
  for (const id of valid) {
    let [isSolved, hasSolution, leastNs] = [false, false, Infinity];
    for (const rows of team) {
      if (!rows.isOk(id)) continue;
      isSolved = true;
      hasSolution ||= rows.results.figureOf(id, 'solutions') !== 0;
      leastNs = Math.min(leastNs, meanNs(rows, id) ?? Number.NaN);
    }
    score.solved += Number(isSolved);
    score.unsolvable += Number(isSolved && !hasSolution);
    totalNs += isSolved ? leastNs : 2e6 * (timeoutMs ?? Number.NaN);
  }
  // A batch has no time for one instance, to set against another solver's.
  const hasTimes = team.length === 1 || !team.some(({ isBatch }) => isBatch);
  return { ...score, par2Ns: (hasTimes && totalNs / valid.length) || undefined };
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

export interface Entrant {
  rows: Rows;
  solved: number;
  shortfall?: Shortfall;
  /** Over the baseline, for one that was timed against it and solved as many. */
  lead?: Lead;
}

/** The instances whose costs count, and how they are compared. */
export interface Contest {
  ids: Ids;
  isTimed: boolean;
  hasTypical: boolean;
}

/**
 * For each entrant, its rank from 1: by instances solved in the whole set and in the group, then by how near it came
 * to the best on the others, then by its lead over the baseline, and then by time, or by nodes if nothing was timed. So
 * among equally good answers a rank never contradicts a verdict. One that would have to be placed by its nodes, and
 * counts none, has no rank.
 */
export function ranksOf(entrants: Entrant[], { ids, isTimed, hasTypical }: Contest): (number | undefined)[] {
  const entries = entrants.map(({ rows, solved, shortfall, lead }, index) => {
    const cost = sumOf(where(ids, rows.isOk), (id) => (isTimed ? meanNs(rows, id) : rows.nodesOf(id)) ?? Infinity);
    return { index, rows, solved, shortfall, lead, cost };
  });
  type Entry = (typeof entries)[number];
  const byClass = (a: Entry, b: Entry): number =>
    a.rows.unsolved.length - b.rows.unsolved.length ||
    b.solved - a.solved ||
    byShortfall(a.shortfall, b.shortfall) ||
    (b.lead ?? 0) - (a.lead ?? 0);
  const isAhead = (a: Entry, b: Entry): boolean => {
    if (byClass(a, b) !== 0 || !isTimed) return byClass(a, b) !== 0 || a.cost < b.cost;
    // All that the baseline cannot be told from share its rank.
    if (a.lead === 0) return false;
    const both = where(ids, (id) => a.rows.isOk(id) && b.rows.isOk(id));
    return both.length > 0 ? leadOf(compare(b.rows, a.rows, both, hasTypical)) > 0 : a.cost < b.cost;
  };
  entries.sort((a, b) => byClass(a, b) || Number(a.cost > b.cost) - Number(a.cost < b.cost));

  // The best that is left shares its rank with all that it is not surely ahead of.
  const ranks: (number | undefined)[] = [];
  const lacksNodes = (own: Entry): boolean =>
    !isTimed && own.cost === Infinity && entries.some((other) => other.cost < Infinity && byClass(own, other) === 0);
  const placed = entries.filter((own) => !lacksNodes(own));
  for (let left = placed; left.length > 0; ) {
    const [leader, ...others] = left;
    const rank = placed.length - others.length;
    for (const { index } of left) ranks[index] = rank;
    // Beyond the next, only a close one is worth a walk through the instances.
    const isFar = (other: Entry): boolean =>
      other !== others[0] && other.lead !== 0 && plainLead(other.cost / leader.cost) > 0;
    left = others.filter((other) => isFar(other) || isAhead(leader, other));
  }
  return ranks;
}
