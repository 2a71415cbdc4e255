// One solver against another, on instances that both solved.

import { countOf } from '../core/lists.js';
import type { Ids } from '../record/instances.js';
import type { Rows } from '../record/rows.js';
import { type Ratio, type Verdict, verdictOf } from './ratio.js';
import { figuresByRound, pairsOf, totalSpeedup, typicalSpeedup } from './speedup.js';

export interface Comparison {
  /** On a typical instance. A batch has none, for want of a time for each, and nor have instances of many sizes. */
  speedup?: Ratio;
  /** Of the total times, which the slowest instances and any stalls decide. */
  total?: Ratio;
  totalVerdict?: Verdict;
  /** The one word that every report gives. It weighs both speedups. */
  verdict?: Verdict | 'mixed';
}

/** Ahead, level or behind. */
export type Lead = 1 | 0 | -1;

/** Where there is no interval to go by, only times this far apart are told apart. */
const PLAINLY_APART = 1.5;

const LEADS = { faster: 1, slower: -1, tie: 0, undecided: 0 } as const;

/** On `ids`, which both solved. */
export function compare(other: Rows, own: Rows, ids: Ids, hasTypical = true): Comparison {
  const rounds = figuresByRound(pairsOf(other, own, ids));
  const total = totalSpeedup(rounds);
  if (!total) return {};
  const speedup = hasTypical && !own.isBatch && !other.isBatch ? typicalSpeedup(rounds) : undefined;
  const verdict = speedup ? verdictOfBoth(speedup, total, ids.length) : verdictOf(total);

  // What a solver left unsolved may cost any amount, so the one that solved fewer cannot be ahead, or level.
  const lead = solvedLead(other, own, own.unsolved, other.unsolved) || solvedLead(other, own, own.ids, own.ids);
  const only = lead > 0 ? 'faster' : 'slower';
  const allowed = <T>(word: T): T | 'undecided' => (lead === 0 || word === only ? word : 'undecided');
  return { speedup, total, totalVerdict: allowed(verdictOf(total)), verdict: allowed(verdict) };
}

/** How many more it solved than the other, of those among which each may have failed. To decline is not to fail. */
function solvedLead(other: Rows, own: Rows, ownIds: Ids, otherIds: Ids): number {
  const lost = (loser: Rows, winner: Rows, ids: Ids): number =>
    countOf(ids, (id) => !loser.isOk(id) && winner.isOk(id) && loser.outcomeOf(id).status !== 'unsupported');
  return lost(other, own, otherIds) - lost(own, other, ownIds);
}

/** That of the typical instance, unless the total tells another story. */
function verdictOfBoth(typical: Ratio, total: Ratio, instances: number): Verdict | 'mixed' {
  const usual = verdictOf(typical);
  const [lead, sure, plain] = [LEADS[usual], LEADS[verdictOf(total)], plainLead(total.value)];
  if (lead * sure >= 0 && (plain === 0 || plain === lead)) return usual;
  if (sure !== 0 && areApart(typical, total)) return 'mixed';
  // On one instance the two differ only by stalls, and a stall that is not sure may be the machine's.
  return instances === 1 ? usual : 'undecided';
}

/** The common instances are the easy ones, so their verdict stands only if all that the two solved bear it out. */
export function jointVerdict(onCommon: Comparison, onBoth: Comparison): Comparison['verdict'] {
  if (onBoth.verdict === onCommon.verdict) return onBoth.verdict;
  const differ =
    [onCommon, onBoth].some(({ verdict }) => verdict === 'mixed') ||
    areApart(leadingRatio(onCommon), leadingRatio(onBoth));
  return differ && onBoth.total?.interval && leadOf(onBoth) !== 0 ? 'mixed' : 'undecided';
}

export function areApart({ interval: one }: Ratio, { interval: other }: Ratio): boolean {
  return one !== undefined && other !== undefined && (one.low > other.high || other.low > one.high);
}

export function plainLead(ratio: number): Lead {
  return ratio > PLAINLY_APART ? 1 : ratio < 1 / PLAINLY_APART ? -1 : 0;
}

/** What a rank goes by: the verdict, or where that is mixed the total, or else times that are plainly apart. */
export function leadOf({ speedup, total, verdict = 'undecided' }: Comparison): Lead {
  if (!total?.interval) return plainLead(total?.value ?? 1);
  return verdict === 'mixed' ? LEADS[verdictOf(total)] || LEADS[verdictOf(speedup ?? total)] : LEADS[verdict];
}

/** The speedup that a verdict is first of all about. */
export function leadingRatio({ speedup, total }: Comparison): Ratio {
  return speedup ?? total ?? { value: 1 };
}
