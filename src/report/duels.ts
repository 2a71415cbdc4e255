// One solver against another, in words that claim no more than the intervals do.

import { areApart, leadingRatio, plainLead } from '../analysis/comparison.js';
import type { Finding } from '../analysis/findings/finding.js';
import { type Ratio, verdictOf } from '../analysis/ratio.js';
import { formatCount, formatFactor, list, plural } from '../text/words.js';
import { atSizes, nodesAgainst, nodesPhrase, ratioPhrase, setTitle } from './phrases.js';

type Race = Pick<Finding<'race'>, 'set' | 'duel'>;

const IN_TOTAL = ' in total';

/** What the solver did, without its name: `was 3.69x as fast as bitmask, with 21.9x fewer nodes`. */
export function duelPhrase(race: Race, withIntervals = true): string {
  const { own, rival, ids, total, verdict, nodeRatio, hasTypicalNodes } = race.duel;
  const [name, lead, scope] = [rival.solver.name, leadingRatio(race.duel), scopeOf(race)];
  const figureOf = (ratio: Ratio): string => (withIntervals ? ratioPhrase(ratio) : formatFactor(ratio.value));
  const typical = ` on a typical ${race.set.plan.problem.noun}`;
  const ofNodes = hasTypicalNodes && ids.length > 1 ? typical : '';
  const hasGuessed = own.figures?.nodesMean !== 0 || nodeRatio === 1;
  if (!total) {
    if (!hasGuessed) return `needed no guess at all, unlike ${name}`;
    return `searched ${nodesAgainst(race.duel)}${ofNodes}${scope}`;
  }
  if (!lead.interval) return `measured ${figureOf(lead)} the speed of ${name}${scope}, in too few rounds for a verdict`;
  if (verdict === 'tie') return `tied with ${name}${scope}, at ${figureOf(lead)} its speed`;
  if (verdict === 'undecided' && verdictOf(lead) === 'undecided') {
    return `cannot be told apart from ${name} by these timings, at ${figureOf(lead)} its speed${scope}`;
  }
  if (verdict === 'mixed' || verdict === 'undecided') {
    return `is ${verdict} against ${name}${scope.replace(IN_TOTAL, '')}: it ran at ${speedsPhrase(race)}`;
  }

  const rest =
    isUneven(race) && (withIntervals || total.value < lead.value) ? `${typical}, and ${figureOf(total)} in total` : '';
  const nodes = nodeRatio ? `, with ${hasGuessed ? nodesPhrase(nodeRatio) + ofNodes : 'no guess at all'}` : '';
  if (verdict === 'slower') return `was slower than ${name}${scope}, at ${figureOf(lead)} its speed${rest}${nodes}`;
  const speed = `${figureOf(lead)} as fast as ${name}${scope}${rest}`;
  return nodeRatio === 1 ? `made the same search ${speed}` : `was ${speed}${nodes}`;
}

/** ` in total at N = 4..12`, or ` on 10 of the 20 puzzles`. With `title`, it names the set too. */
export function scopeOf({ set, duel: { ids, speedup, total, hasTypicalNodes } }: Race, title?: string): string {
  const { plan, whole } = set;
  const [isPart, isTotal] = [ids.length < whole.instances, ids.length > 1 && (total ? !speedup : !hasTypicalNodes)];
  const share =
    isPart && !plan.bySize && `${formatCount(ids.length)} of the ${plural(whole.instances, plan.problem.noun)}`;
  const place = [share, title].filter(Boolean).join(' of ');
  return `${isTotal ? IN_TOTAL : ''}${place && ` on ${place}`}${isPart ? atSizes(set, ids) : ''}`;
}

/** Whether the total is surely far from the typical instance. */
function isUneven({ duel: { speedup, total, ids } }: Race): boolean {
  if (!speedup || !total || ids.length === 1) return false;
  return plainLead(total.value / speedup.value) !== 0 && areApart(speedup, total);
}

/** Each speedup that there is, where they disagree. One instance has no typical one and no total, but it may have stalls. */
function speedsPhrase({ set, duel: { speedup, total, onCommon, ids } }: Race): string {
  const speeds = [
    speedup && [speedup, ids.length > 1 ? `on a typical ${set.plan.problem.noun}` : 'in most solves'],
    total && [total, ids.length > 1 ? 'in total' : 'with its slowest solves counted'],
    onCommon && [onCommon, `on just the ${formatCount(set.whole.common.length)} that all compared solvers solved`],
  ].filter(Boolean) as [Ratio, string][];
  return list(speeds.map(([ratio, where], at) => `${ratioPhrase(ratio)}${at === 0 ? ' its speed' : ''} ${where}`));
}

export function overallSentence({ races }: Finding<'overall'>): string {
  const { verdict, own, rival } = races[0].duel;
  const [verb, measure] =
    verdict === 'faster'
      ? ['was', `as fast as ${rival.solver.name}`]
      : [`was slower than ${rival.solver.name}, at`, 'its speed'];
  const speeds = races.map((race, at) => {
    const { value } = leadingRatio(race.duel);
    const flatters = isUneven(race) && Number(race.duel.total?.value) < value;
    const where = `${flatters ? `a typical ${race.set.plan.problem.noun} of ` : ''}${setTitle(race.set)}`;
    return `${formatFactor(value)}${at === 0 ? ` ${measure}` : ''}${scopeOf(race, where)}`;
  });
  return `${own.solver.name}${races.every(({ isFirst }) => isFirst) ? ' ranks first: it' : ''} ${verb} ${list(speeds)}.`;
}
