// One solver against another, in words that claim no more than the intervals do.

import { areApart, leadingRatio, plainLead, reversed } from '../analysis/comparison.js';
import type { Finding } from '../analysis/findings/finding.js';
import { type Ratio, verdictOf } from '../analysis/ratio.js';
import { hasUnsolved } from '../analysis/summary.js';
import { formatCount, formatFactor, list, plural } from '../text/words.js';
import { atSizes, nodesPhrase, ratioPhrase, setTitle } from './phrases.js';

type Race = Pick<Finding<'race'>, 'set' | 'duel'>;

/** What the solver did, without its name: `was 3.69x as fast as bitmask, with 21.9x fewer nodes`. */
export function duelPhrase(race: Race, withIntervals = true): string {
  const { own, rival, total, verdict, nodeRatio } = race.duel;
  const [name, lead, scope] = [rival.solver.name, leadingRatio(race.duel), scopeOf(race)];
  const figureOf = (ratio: Ratio): string => (withIntervals ? ratioPhrase(ratio) : formatFactor(ratio.value));
  const hasGuessed = own.figures?.nodesMean !== 0 || nodeRatio === 1;
  if (!total) {
    if (!hasGuessed) return `needed no guess at all, unlike ${name}`;
    return `searched ${nodesPhrase(nodeRatio ?? 1)} ${nodeRatio === 1 ? 'as' : 'than'} ${name}${scope}`;
  }
  if (!lead.interval)
    return `measured ${formatFactor(lead.value)} the speed of ${name}${scope}, in too few rounds for a verdict`;
  if (verdict === 'tie') return `tied with ${name}${scope}, at ${figureOf(lead)} its speed`;
  if (verdict === 'undecided' && verdictOf(lead) === 'undecided') {
    return `cannot be told from ${name} by these timings, at ${figureOf(lead)} its speed${scope}`;
  }
  if (verdict === 'mixed' || verdict === 'undecided')
    return `is ${verdict} against ${name}${scope}: it ran at ${speedsPhrase(race)}`;

  const rest =
    isUneven(race) && (withIntervals || total.value < lead.value)
      ? ` on a typical ${race.set.plan.problem.noun}, and ${figureOf(total)} in total`
      : '';
  const nodes = nodeRatio ? `, with ${hasGuessed ? nodesPhrase(nodeRatio) : 'no guess at all'}` : '';
  if (verdict === 'slower') return `was slower than ${name}${scope}, at ${figureOf(lead)} its speed${rest}${nodes}`;
  const speed = `${figureOf(lead)} as fast as ${name}${scope}${rest}`;
  return nodeRatio === 1 ? `made the same search ${speed}` : `was ${speed}${nodes}`;
}

/** ` in total at N = 4..12`, or ` on 10 of the 20 puzzles`. With `title`, it names the set too. */
function scopeOf({ set, duel: { ids, isInTotal } }: Race, title?: string): string {
  const { plan, whole } = set;
  const [isPart, inTotal] = [ids.length < whole.instances, isInTotal && ids.length > 1 ? ' in total' : ''];
  const share =
    isPart && !plan.bySize && `${formatCount(ids.length)} of the ${plural(whole.instances, plan.problem.noun)}`;
  const place = [share, title].filter(Boolean).join(' of ');
  return `${inTotal}${place && ` on ${place}`}${isPart ? atSizes(set, ids) : ''}`;
}

/** Whether the total is surely far from the typical instance. */
function isUneven({ duel: { speedup, total, ids } }: Race): boolean {
  return (
    ids.length > 1 && !!speedup && !!total && plainLead(total.value / speedup.value) !== 0 && areApart(speedup, total)
  );
}

/** Each speedup that there is, where they disagree. One instance has no typical one and no total, but it may have stalls. */
function speedsPhrase({ set, duel: { speedup, total, ids, own, rival } }: Race): string {
  const { common, baseline } = set.whole;
  const isMany = ids.length > 1;
  const figures = [own, rival].find(({ solver }) => solver.name !== baseline)?.figures;
  const onCommon =
    ids.length > common.length && figures && leadingRatio(figures === own.figures ? figures : reversed(figures));
  const speeds = [
    speedup && [speedup, isMany ? `on a typical ${set.plan.problem.noun}` : 'as a rule'],
    total && [total, isMany ? 'in total' : 'with stalls counted'],
    onCommon && [onCommon, `on the ${formatCount(common.length)} that all compared solvers solved`],
  ].filter(Boolean) as [Ratio, string][];
  return list(speeds.map(([ratio, where], at) => `${ratioPhrase(ratio)}${at === 0 ? ' its speed' : ''} ${where}`));
}

/** `fast ranks first: it`, where that says more than these races do. */
export function subjectOf(races: Race[]): string {
  const isFirst = ({ set, duel: { own } }: Race): boolean =>
    set.plan.solvers.length > 2 &&
    !hasUnsolved(set) &&
    set.whole.solvers.every((other) => (other.rank === 1) === (other === own));
  return `${races[0].duel.own.solver.name}${races.every(isFirst) ? ' ranks first: it' : ''}`;
}

export function overallSentence({ races }: Finding<'overall'>): string {
  const { verdict, rival } = races[0].duel;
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
  return `${subjectOf(races)} ${verb} ${list(speeds)}.`;
}
