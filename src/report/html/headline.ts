// What a run found, in sentences that claim no more than its figures do.

import { differsOnlyInTotal, isMixed, verdictWord } from '../../analysis/comparison.js';
import type { Ratio } from '../../analysis/ratio.js';
import type { Figures, GroupSummary, RunSummary, SetSummary } from '../../analysis/summary.js';
import { isLimit, type Status } from '../../core/answers.js';
import { countOf } from '../../core/lists.js';
import { formatCount, formatFactor, formatNs, plural, significant } from '../../text/words.js';
import { idsWith, namesWith, rowsBySolver, soundIn, soundRows } from '../by-solver.js';
import { begunGroups, featuredGroup, isLesson, notYetRun, preferring } from '../groups.js';
import { atSize, instanceTitle, list } from '../phrases.js';
import { leadsWithRanking } from '../tables.js';
import { type Idea, payingIdeas } from './lessons.js';
import { ranked } from './ranking.js';
import { commonPhrase, nodesPhrase, sentences, someOf } from './wording.js';

export interface Headline {
  text: string;
  /** What comes second. */
  sequel?: string;
  /** Who reached a limit, and what is not yet run. */
  caveat?: string;
  /** The speedup that it tells of, if that has the verdict `faster`. */
  gain?: number;
  /** Whether it compares solvers at all. */
  compares?: boolean;
}

interface ComparedSolver extends Figures {
  name: string;
  shortfall: number;
}

const FAULTS: [Status, string][] = [
  ['wrong', 'gave a wrong answer'],
  ['error', 'failed with an error'],
];

const STOPPED_BY: [Status, string][] = [
  ['stack-overflow', 'overflowed the call stack'],
  ['out-of-memory', 'ran out of memory'],
  ['node-limit', 'reached the node limit'],
  ['timeout', 'ran out of time'],
];

/** The headline of the set with the largest sure gain, or else of the first that compares solvers. */
export function runHeadline({ sets }: RunSummary): Headline {
  if (sets.length === 0) return { text: 'The run stopped before it reached a set.' };
  return highest(sets.map(setHeadline), ({ gain, compares }) => gain ?? (compares ? 1 : 0));
}

/** A sentence for each solver whose answers cannot be trusted, and each way in which it failed: who, and on what. */
export function faultWarnings({ sets }: RunSummary): string[] {
  return FAULTS.flatMap(([status, phrase]) => {
    const places = new Map<string, string[]>();
    for (const set of sets) {
      for (const solver of rowsBySolver(set)) {
        const { name, rows } = solver;
        const ids = idsWith(solver, (outcome) => outcome.status === status);
        if (ids.length === 0) continue;
        const { noun } = set.plan.problem;
        const share = `${formatCount(ids.length)} of ${plural(rows.ids.length, noun)}`;
        // Without the noun, an instance that is named by its position would read as a count.
        const which = `${noun}${ids.length > 1 ? 's' : ''} ${someOf(ids, (id) => instanceTitle(set.plan, set.planned.get(id)))}`;
        places.set(name, [...(places.get(name) ?? []), `${share} in ${set.plan.name} (${which})`]);
      }
    }
    return [...places].map(([name, where]) => `${name} ${phrase} on ${list(where)}.`);
  });
}

export function setHeadline(set: SetSummary): Headline {
  const { name, problem } = set.plan;
  const groups = begunGroups(set);
  if (set.planned.size === 0) return { text: `This run holds no ${problem.noun} of ${name}.` };
  if (groups.length === 0) return { text: `On ${name}, no ${problem.noun} has a result from every solver yet.` };

  const featured = featuredGroup(groups);
  const headline =
    groups.some(({ common }) => common > 0) || leadsWithRanking(featured)
      ? groupHeadline(set, featured)
      : { text: noComparison(set, groups) };
  const rout = routOf(set, featured);
  const [limited, left] = [rout ? [] : namesWith(set, isLimit), notYetRun(set)];
  const who = limited.length > 3 ? `${limited.length} of the ${set.plan.solvers.length} solvers` : list(limited);
  const caveat = sentences(
    left > 0 &&
      `${formatCount(left)} of its ${plural(set.planned.size, problem.noun)} ${left === 1 ? 'is' : 'are'} not yet run.`,
    who && `A limit stopped ${who} at least once.`,
  );
  return { ...headline, text: sentences(rout, headline.text), caveat };
}

/** Where limits kept most solvers out of the comparison, that is the news: which limit stopped how many. */
function routOf({ plan }: SetSummary, group: GroupSummary): string | undefined {
  const causes = group.solvers.flatMap(({ figures, statuses }) => {
    const [status, phrase] = highest(STOPPED_BY, ([status]) => statuses.get(status) ?? 0);
    return !figures && statuses.has(status) ? phrase : [];
  });
  if (causes.length < 2 || 2 * causes.length <= group.solvers.length) return undefined;
  const [first, ...others] = [...new Set(causes)]
    .map((phrase) => ({ phrase, count: causes.filter((cause) => cause === phrase).length }))
    .sort((a, b) => b.count - a.count);
  const clauses = [
    `${first.count} of the ${group.solvers.length} solvers ${first.phrase}`,
    ...others.map(({ count, phrase }) => `${count} ${phrase}`),
  ];
  return `${list(clauses)}${atSize(plan, group)}.`;
}

function noComparison(set: SetSummary, groups: GroupSummary[]): string {
  const { plan } = set;
  const total = groups.reduce((sum, { instances }) => sum + instances, 0);
  const scores = soundRows(set).map(({ name, rows }) => ({ name, solved: countOf(rows.ids, rows.isOk) }));
  const tried = plural(total, plan.problem.noun);
  if (scores.length === 0) return `On ${plan.name} (${tried}), no solver was free of faults.`;
  if (scores.every(({ solved }) => solved === 0)) {
    return `On ${plan.name} (${tried}), nothing was solved${scores.length < plan.solvers.length ? ' without a fault' : ''}.`;
  }
  const { name, solved } = highest(scores, ({ solved }) => solved);
  const verdict = scores.length > 1 ? '; no solver solved more, and too little was solved to compare them' : '';
  return `On ${plan.name}, ${name} solved ${formatCount(solved)} of ${tried}${verdict}.`;
}

function groupHeadline(set: SetSummary, group: GroupSummary): Headline {
  const { plan } = set;
  const { noun } = plan.problem;
  const place = `On ${plan.name}${atSize(plan, group)}`;
  const scope = group.common < group.instances ? ` (${commonPhrase(noun, group)})` : '';
  const race = raceOf(set, group);
  const ideas = isLesson(plan) ? payingIdeas(set, group) : [];
  const standing = leadsWithRanking(group) && standingOf(set, group);
  if (standing) {
    const sequel = ideas.length > 0 ? ideaClaim(ideas[0]) : race?.compares && race.text;
    return {
      text: `${place}, ${standing}.`,
      sequel: sequel ? `On ${commonPhrase(noun, group)}, ${sequel}.` : undefined,
      compares: true,
    };
  }
  if (!race) return { text: noComparison(set, begunGroups(set)) };
  if (!race.compares) return { text: `${place}, ${race.text}.` };
  if (ideas.length === 0) return { ...race, text: `${place}${scope}, ${race.text}.` };

  const [best, ...next] = ideas.slice(0, 4);
  const others = next.map(({ variant, name, gain }) => `${variant} (${formatFactor(gain)} over ${name})`);
  return {
    text: `${place}${scope}, ${ideaClaim(best)}.`,
    sequel: sentences(
      next.length > 0 && `Next ${next.length > 1 ? 'come' : 'comes'} ${list(others)}.`,
      `Of all the solvers, ${race.text}.`,
    ),
    gain: best.gain,
    compares: true,
  };
}

function ideaClaim({ variant, name, gain, speedup, nodeRatio }: Idea): string {
  const nodes = nodeRatio ? `, with ${nodesPhrase(nodeRatio)}` : '';
  const claim = speedup
    ? `ran ${formatFactor(gain)} as fast as ${name}${nodes}`
    : `searched ${nodesPhrase(gain)} than ${name}`;
  return `the idea that buys most is that of ${variant}: it ${claim}`;
}

/** Who ranks first over all the instances, and who solved fewest. */
function standingOf(set: SetSummary, group: GroupSummary): string | undefined {
  const solvers = ranked({ ...group, solvers: soundIn(set, group) });
  if (solvers.length < 2) return undefined;
  const [first, last] = [solvers[0], solvers[solvers.length - 1]];
  const leaders = solvers.filter(({ rank }) => rank === first.rank).map(({ solver }) => solver.name);
  const score = `${formatCount(first.solved)} of ${plural(group.instances, set.plan.problem.noun)} solved`;
  const doubted = leaders.filter((name) => isDoubted(set, name));
  const doubt = doubted.length > 0 ? `, but the times of ${someOf(doubted)} are in doubt` : '';
  const trail = last.solved < first.solved ? `; ${last.solver.name} solved ${formatCount(last.solved)}` : '';
  return `${someOf(leaders)} ${leaders.length > 1 ? 'share first place' : 'ranks first'}, with ${score}${doubt}${trail}`;
}

function isDoubted({ plan, doubts }: SetSummary, name: string): boolean {
  return doubts.some(({ solver }) => plan.solvers[solver].name === name);
}

/** The best of the baseline's rivals, as a clause. */
function raceOf(set: SetSummary, group: GroupSummary): Headline | undefined {
  const { plan } = set;
  const compared = (solvers: GroupSummary['solvers']): ComparedSolver[] =>
    solvers.flatMap(({ solver: { name }, figures, shortfall = 0 }) =>
      figures ? [{ name, shortfall, ...figures }] : [],
    );
  const baseline = compared(group.solvers).find(({ name }) => name === group.baseline);
  const sound = compared(soundIn(set, group));
  if (!baseline || sound.length === 0) return undefined;
  const rivals = sound.filter(({ name }) => name !== baseline.name);
  if (rivals.length === 0) {
    const others = plan.solvers.length > 1 ? '. No other solver solved enough, without a fault, to be compared' : '';
    const solved = group.solvers.find(({ solver }) => solver.name === baseline.name)?.solved ?? 0;
    const score = `${formatCount(solved)} of ${plural(group.instances, plan.problem.noun)}`;
    return { text: `${baseline.name} solved ${score}${costPhrase(baseline, group.common)}${others}` };
  }

  const trusted = preferring(rivals, [({ shortfall }) => shortfall === 0, (rival) => !isDoubted(set, rival.name)]);
  const timed = trusted.flatMap((rival) => (rival.total ? [{ ...rival, lead: rival.speedup ?? rival.total }] : []));
  if (timed.length === 0) return { text: nodesClaim([baseline, ...trusted]), compares: true };
  const fit = preferring(timed, [
    (rival) => verdictWord(rival) === 'faster',
    (rival) => verdictWord(rival) !== 'slower',
  ]);
  const best = highest(fit, ({ lead }) => lead.value);
  return {
    text: `${speedClaim(best, baseline, group.rounds, plan.problem.noun)}${isDoubted(set, best.name) ? ', but its times are in doubt' : ''}`,
    gain: verdictWord(best) === 'faster' && !isDoubted(set, best.name) ? best.lead.value : undefined,
    compares: true,
  };
}

function costPhrase({ time, nodesMean }: Figures, instances: number): string {
  const costs = [
    ...(time ? [formatNs(time.meanNs)] : []),
    ...(nodesMean === undefined ? [] : [`${formatCount(nodesMean)} node${nodesMean === 1 ? '' : 's'}`]),
  ];
  return costs.length > 0 ? `, in ${list(costs)}${instances > 1 ? ' on average' : ''}` : '';
}

function speedClaim(
  best: ComparedSolver & { lead: Ratio },
  baseline: ComparedSolver,
  rounds: number,
  noun: string,
): string {
  const { value, interval } = best.lead;
  const factor = formatFactor(value);
  if (best.shortfall > 0) {
    return `${baseline.name} stayed ahead: ${best.name} solved ${plural(best.shortfall, noun)} fewer, and ran at ${factor} its speed on the rest`;
  }
  if (best.total && isMixed(best)) {
    return `${best.name} is mixed: ${factor} the speed of ${baseline.name} on a typical ${noun}, but ${formatFactor(best.total.value)} in total`;
  }
  if (best.total && differsOnlyInTotal(best)) {
    return `${best.name} was close to ${baseline.name} on a typical ${noun} (${factor}), but ran at ${formatFactor(best.total.value)} its speed in total`;
  }
  if (!interval) {
    return `${best.name} measured ${factor} the speed of ${baseline.name} in ${plural(rounds, 'round')}, too few for a verdict`;
  }
  const doubt = `${best.speedup ? '' : 'in total time; '}95% interval ${significant(interval.low)} to ${significant(interval.high)}`;
  switch (verdictWord(best)) {
    case 'faster':
      return `${best.name} ran ${factor} as fast as ${baseline.name} (${doubt})${nodesAside(best, baseline)}`;
    case 'slower':
      return `${baseline.name} stayed ahead: ${best.name} ran at ${factor} its speed (${doubt})`;
    case 'tie':
      return `${best.name} tied with ${baseline.name} (${factor}, ${doubt})`;
    default:
      return `the timings cannot tell ${best.name} from ${baseline.name} (${factor}, ${doubt})`;
  }
}

function nodesAside(own: Figures, baseline: Figures): string {
  if (own.nodesMean === 0) return ', without a single guess';
  if (!own.nodesGeomean || !baseline.nodesGeomean) return '';
  return `, with ${nodesPhrase(baseline.nodesGeomean / own.nodesGeomean)}`;
}

function nodesClaim(solvers: ComparedSolver[]): string {
  const counted = solvers.flatMap(({ name, nodesGeomean: nodes }) => (nodes ? [{ name, nodes }] : []));
  if (counted.length < 2) return 'there is nothing to compare: no times, and node counts from fewer than two solvers';
  const [first, ...others] = counted;
  const best = highest(others, ({ nodes }) => -nodes);
  if (best.nodes === 1) return `${best.name} needed no guess at all; nothing was timed`;
  const as = best.nodes === first.nodes ? 'as' : 'than';
  return `${best.name} searched ${nodesPhrase(first.nodes / best.nodes)} ${as} ${first.name}; nothing was timed`;
}

/** The first of the highest. */
function highest<T>(items: T[], score: (item: T) => number): T {
  return items.reduce((best, item) => (score(item) > score(best) ? item : best));
}
