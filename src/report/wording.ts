// Each kind of finding in words, once for all reports.

import { extent } from 'simple-statistics';
import type { Finding, Kind, RowKind } from '../analysis/findings/finding.js';
import type { GroupSummary, SolverSummary } from '../analysis/group.js';
import type { SharedGrowth } from '../analysis/growth.js';
import type { SetSummary } from '../analysis/summary.js';
import { LIMITS, type Status } from '../core/answers.js';
import { formatObjective } from '../core/objective.js';
import { giveUpAfterOf, revisionOf } from '../record/entries.js';
import { formatCount, formatFactor, formatNs, list, plural, sentences, shorten, withFullStop } from '../text/words.js';
import { duelPhrase, overallSentence, scopeOf } from './duels.js';
import {
  atSizes,
  growthPhrase,
  instanceTitle,
  namesOf,
  partsOf,
  setTitle,
  shortfallPhrase,
  someOf,
  timingPhrase,
} from './phrases.js';

const MOST_INSTANCES_NAMED = 4;
const LONGEST_TEXT = 2000;

const STOPPED: Record<(typeof LIMITS)[number], (set: SetSummary) => string> = {
  'node-limit': ({ plan }) => `reached the limit of ${plural(plan.limits.maxNodes ?? 0, 'node')}`,
  timeout: ({ plan }) => `reached the timeout of ${(plan.limits.timeoutMs ?? 0) / 1000} s`,
  'stack-overflow': () => 'overflowed the call stack',
  'out-of-memory': () => 'ran out of memory',
};

const stopped = (rows: Finding<keyof typeof STOPPED>): string => `${tally(rows, STOPPED[rows.kind](rows.set))}.`;

const WORDING: { [K in Kind]: (finding: Finding<K>) => string } = {
  wrong: (rows) => `${tally(rows, 'gave a wrong answer')}.`,
  error: (rows) => `${tally(rows, 'failed with an error')}.`,
  'node-limit': stopped,
  timeout: stopped,
  'stack-overflow': stopped,
  'out-of-memory': stopped,
  skipped: (rows) =>
    `Skipped after ${plural(giveUpAfterOf(rows.run.header.options), 'failure')} in a row: ${tally(rows)}.`,
  unsupported: (rows) => `Unsupported: ${tally(rows)}.`,
  invalid: ({ set, ids }) => `Not run, since the givens clash: ${plural(ids[0].length, set.plan.problem.noun)}.`,
  cause({ set, solvers: [{ solver, rows }], ids: [ids] }) {
    if (solver.origin.kind === 'module' && solver.origin.loadError) return `${solver.name}: ${solver.origin.loadError}`;
    const [{ status }, { cause, command }] = [rows.outcomeOf(ids[0]), partsOf(rows.results.messageOf(ids[0]) ?? '')];
    const where = `${set.plan.problem.noun} ${instanceTitle(set.plan, set.planned.get(ids[0]))}`;
    const more = ids.length > 1 ? ` (and ${formatCount(ids.length - 1)} more)` : '';
    const repeat = command && status !== 'timeout' && `To reproduce: ${command}`;
    return sentences(
      `${solver.name}: ${status} on ${where}${more}:`,
      withFullStop(shorten(cause, LONGEST_TEXT)),
      repeat,
    );
  },
  unconfirmed: (rows) => `Nothing confirms the answers of ${tally(rows)}.`,
  incomplete: (rows) =>
    `Counts are incomplete for ${tally(rows)}: the values that it placed and forced through the probe do not add up to its solution.`,
  'by-calls': ({ solvers }) =>
    `For ${namesOf(solvers)}, a node is a call of its recursive function after the first, and not a value that it tries.`,
  randomised: ({ solvers, run }) =>
    `Randomised: ${namesOf(solvers)}. These figures hold for --seed ${run.header.options.seed}.`,

  caching: ({ solvers }) => `${namesOf(solvers)} may be caching answers: solving an instance again is far quicker.`,
  prepare: ({ solvers }) => `${namesOf(solvers)} works in prepare, which is not timed, for far longer than in solve.`,
  rebuilt: ({ solvers }) =>
    `${namesOf(solvers)} was rebuilt during the run: a file that its command names has changed, so its figures may mix two versions.`,
  'self-timed': ({ solvers }) => `Times are as the program reported them for ${namesOf(solvers)}.`,
  overclaimed: (rows) =>
    `The ns= of ${tally(rows)} was longer than the round trip that carried it, so the round trip is used in its place.`,
  underclaimed: (rows) =>
    `The ns= of ${tally(rows)} was 0, or far too short for the round trip, so the round trip is used in its place.`,
  piped: ({ solvers, run: { pipeNs } }) =>
    sentences(
      `Times are round trips through a pipe, start-up left out, for ${namesOf(solvers)}.`,
      pipeNs !== undefined && `The pipe itself costs about ${formatNs(pipeNs)} of each.`,
    ),
  'mostly-pipe': (rows) =>
    `The pipe takes over half of the time of ${tally(rows)}, so there the speedup mostly measures the pipe.`,
  started: (rows) =>
    `Times include starting a process for each ${rows.set.plan.problem.noun}, for ${withStartUps(rows)}.`,
  batched: (rows) =>
    `Times include starting a process for each batch, for ${withStartUps(rows)}. Each ${rows.set.plan.problem.noun} gets its batch's mean time, so only totals are compared.`,

  spread({ set, solvers }) {
    const factors = solvers.map(({ solver, spread: { of, medianRatio = 1, cutShort } = {} }) => {
      return `${cutShort ? 'at least ' : ''}${formatFactor(medianRatio)} the ${of} for ${solver.name}`;
    });
    return `Compared with the easiest symmetry of the median ${set.plan.problem.noun}, the hardest took ${list(factors)}.`;
  },
  peak({ set, solvers: [{ solver }], peak, ends }) {
    const ownIn = ({ solvers }: GroupSummary): SolverSummary => solvers[set.plan.solvers.indexOf(solver)];
    const nodesIn = (group: GroupSummary): string => formatCount(ownIn(group).figures?.nodesMean ?? 0);
    const { solved, unsolvable } = ownIn(peak);
    const share = solved > 1 ? `, where ${solved - unsolvable} of ${solved} have a solution` : '';
    const sides = list(ends.map((end) => `${nodesIn(end)} at ${end.size}`));
    return `The search peaks${atSizes(set, peak.common)}${share}: ${solver.name} took ${nodesIn(peak)} nodes there, against ${sides}.`;
  },
  growth({ set, most, least }) {
    const { sizeLabel } = set.plan.problem;
    const phrase = ({ growth, solvers }: SharedGrowth): string =>
      `${namesOf(solvers)} ${growthPhrase(growth, sizeLabel)}`;
    return `As ${sizeLabel} rises, the node count of ${phrase(most)}, while that of ${phrase(least)}.`;
  },
  solved: solvedSentence,
  idea: (idea) =>
    `${idea.isBest ? `The idea of ${namesOf(idea.solvers)} buys most: it` : namesOf(idea.solvers)} ${duelPhrase(idea, false)}.`,
  dear: (idea) => `A smaller search need not be a quicker one: ${namesOf(idea.solvers)} ${duelPhrase(idea)}.`,
  race: (race) => `${namesOf(race.solvers)}${race.isFirst ? ' ranks first: it' : ''} ${duelPhrase(race)}.`,
  mixed: (race) => `${namesOf(race.solvers)} ${duelPhrase(race)}.`,
  level({ set, solvers }) {
    const duels = solvers.flatMap(({ overBaseline }) => overBaseline ?? []);
    const shared = `${namesOf(solvers)} share rank ${solvers[0].rank}`;
    if (!duels[0].total) return `${shared}, with as many nodes.`;
    if (duels.length < solvers.length)
      return `${shared}: these timings cannot tell any of them apart from ${set.whole.baseline}.`;
    const batch = duels.find(({ speedup }) => !speedup);
    const speeds = extent(duels.map(({ speedup, total }) => Number((batch ? total : speedup)?.value))).map(
      formatFactor,
    );
    return `${shared}, at ${[...new Set(speeds)].join(' to ')} the speed of ${set.whole.baseline}${scopeOf({ set, duel: batch ?? duels[0] })}.`;
  },
  'no-solution'({ set: { whole, plan }, count }) {
    if (whole.instances === 1) return `The ${plan.problem.noun} has no solution.`;
    if (count === whole.instances) return `None of the ${plural(count, plan.problem.noun)} has a solution.`;
    return `${formatCount(count)} of the ${plural(whole.instances, plan.problem.noun)} ${count === 1 ? 'has' : 'have'} no solution.`;
  },
  best({ solvers, objective, isProved }) {
    if (isProved) return `The best is ${formatObjective(objective)}.`;
    return `The best that was shown is ${formatObjective(objective)}, by ${namesOf(solvers)}, and nothing confirms that it cannot be beaten.`;
  },
  shortfall({ set, solvers }) {
    const phrases = solvers.map(({ solver, shortfall }) => `${solver.name} ${shortfallPhrase(shortfall, set)}`);
    return `Where they were stopped, ${phrases.join(', while ')}.`;
  },

  shaky({ set, solvers }) {
    const ranges = someOf(solvers, ({ solver, figures, wins, losses }) => {
      const { low = 1, high = 1 } = figures?.sample ?? {};
      return `${solver.name} (${formatFactor(low)} to ${formatFactor(high)}; won ${wins}, lost ${losses})`;
    });
    return `On other ${set.plan.problem.noun}s like these, the verdict could be reversed for ${ranges}.`;
  },
  'same-code': ({ solvers: [current, old] }) =>
    `${current.solver.name} compiles to the same code as ${old.solver.name}. If you edited its code and committed that, race it against an earlier revision.`,
  chosen: ({ solvers, choice }) =>
    `${namesOf(solvers)} measured best of ${choice.settings} settings, but it was chosen on this set, and may do less well on another.`,
  'no-parent'({ solvers }) {
    const parents = list([...new Set(solvers.map(({ solver }) => String(solver.parent)))]);
    return `Add ${parents} to see what the ${solvers.length > 1 ? `ideas of ${namesOf(solvers)} buy` : `idea of ${namesOf(solvers)} buys`}.`;
  },
  imprecise({ precision, widest }) {
    if (widest === undefined) return '--precision added no rounds, since there were no two solvers to compare.';
    const reached =
      widest === Infinity ? 'some speedups have no interval' : `the widest interval is ±${percent(widest)}`;
    return `--precision ${percent(precision)} ran out of time: ${reached}.`;
  },
  warning: ({ text }) => withFullStop(shorten(text, LONGEST_TEXT)),

  overall: overallSentence,
  'no-sets': () => 'The run stopped before it reached a set.',
  partial: () =>
    'Partial run: it covers only the instances that have a result from every solver, and the rounds that were finished.',
  shard: ({ index, of }) => `This is shard ${index} of ${of}. The merge command joins the shards.`,
  machines: ({ count }) => `Absolute times come from ${count} different machines. Each ratio was measured on one.`,
  timing: ({ ways }) =>
    `${ways.length > 1 ? 'The ways of timing differ: parts of this run' : 'Solvers'} were ${list(ways.map(timingPhrase))}.`,
  busy: ({ cores }) =>
    `The machine was busy: other programs kept ${cores.toFixed(1)} cores at work. Trust only large ratios.`,
  'no-core': () => 'In some rounds the solvers did not share one core, since other runs held every core.',
};

const OWN_CLOCK = 'A program that you can change may time itself, and add ns=N to each answer.';

/** What the user can do about a finding. A report says each once, however often it applies. */
const ADVICE: Partial<Record<Kind, string>> = {
  'node-limit': '--max-nodes none lifts the limit on nodes.',
  timeout: '--timeout none lifts the limit on time.',
  skipped: 'With --give-up-after never, nothing is skipped.',
  randomised: 'Try other seeds too.',
  prepare: 'Move the search from prepare into solve.',
  underclaimed: 'An ns= must be the whole solve, in nanoseconds.',
  piped: OWN_CLOCK,
  started: OWN_CLOCK,
};

/** Where the finding is not about the set `here`, it names its own. */
export function sentenceOf<K extends Kind>(finding: Finding<K>, here?: SetSummary): string {
  const [sentence, { set }] = [WORDING[finding.kind](finding), finding as Finding];
  if (!set || set === here) return sentence;
  const opensWithName = set.plan.solvers.some(({ name }) => sentence.startsWith(shorten(name, 80)));
  return `On ${setTitle(set)}, ${opensWithName ? sentence : sentence[0].toLowerCase() + sentence.slice(1)}`;
}

/** Each names its set, unless the one before it has. */
export function sentencesOf(findings: Finding[], here?: SetSummary): string[] {
  const isFailure = ({ weight }: Finding): boolean => weight === 'failure';
  return findings.map((finding, at) => {
    const before = at > 0 ? findings[at - 1] : undefined;
    // A conclusion's results stand apart from its failures.
    return sentenceOf(finding, before && (here || isFailure(before) === isFailure(finding)) ? before.set : here);
  });
}

/** What the variant does, if this result sets one against its parent. */
export function ideaSentenceOf(finding: Finding): string | undefined {
  const { own, rival } = 'duel' in finding ? finding.duel : {};
  const idea = rival && rival.solver.name === own?.solver.parent && !revisionOf(rival.solver) && own.solver.idea;
  return idea ? `Its idea: ${withFullStop(shorten(idea.split(/(?<=\.) /)[0], 200))}` : undefined;
}

export function adviceOn(findings: Finding[]): string {
  return sentences(...new Set(findings.map(({ kind }) => ADVICE[kind])));
}

/** `mine ran out of memory on 2 of 20 puzzles (puzzles 3 and 17)` */
function tally({ set, solvers, ids }: Finding<RowKind>, verb?: string): string {
  const [{ plan, planned, whole }, [fewest, most]] = [set, extent(ids.map(({ length }) => length))];
  const who = sentences(namesOf(solvers), verb);
  if (whole.instances === 1) return who;
  const share = `${fewest < most ? `${formatCount(fewest)} to ` : ''}${formatCount(most)} of ${plural(whole.instances, plan.problem.noun)}`;
  if (most > MOST_INSTANCES_NAMED || most === whole.instances || ids.some((own) => own.join() !== ids[0].join()))
    return `${who} on ${share}`;
  if (set.groups.length === planned.size) return `${who} on ${share},${atSizes(set, ids[0])}`;
  // Without the noun, an instance that is named by its position would read as a count.
  const names = [...new Set(ids[0].map((id) => planned.nameOf(id)))];
  return `${who} on ${share} (${plan.problem.noun}${names.length > 1 ? 's' : ''} ${someOf(names)})`;
}

function withStartUps({ set, solvers }: Finding<RowKind>): string {
  return someOf(solvers, ({ solver }) => {
    const ns = set.startUpNs.get(set.plan.solvers.indexOf(solver));
    return ns === undefined ? solver.name : `${solver.name} (start-up costs about ${formatNs(ns)})`;
  });
}

function solvedSentence({ set, solvers, behind, isFirst }: Finding<'solved'>): string {
  const { plan, planned, whole } = set;
  const { noun } = plan.problem;
  if (planned.size === 0) return `This run holds no ${noun}.`;
  if (whole.instances === 0) return `No ${noun} has a result from every solver yet.`;
  if (solvers.length === 0) return 'No solver was free of faults.';
  const [{ solved, figures: { time, nodesMean } = {} }] = solvers;
  if (solved === 0) return `Nothing was solved${solvers.length < plan.solvers.length ? ' without a fault' : ''}.`;

  const score = `solved ${whole.instances > 1 ? `${formatCount(solved)} of ${plural(whole.instances, noun)}` : `the ${noun}`}`;
  if (behind.length > 0) {
    const isCause = (limit: Status): boolean =>
      behind.every(({ statuses, isUsers }) => statuses.has(limit) && !statuses.has('unsupported') && !isUsers);
    // The limits of a user's solver have been told as its failure.
    const limit = LIMITS.find(isCause);
    const count =
      behind[0].solved > 0
        ? `solved only ${formatCount(behind[0].solved)}`
        : whole.instances > 1
          ? 'solved none'
          : !limit && 'did not';
    const rest = [limit && STOPPED[limit](set), count].filter(Boolean).join(', and ');
    return `${namesOf(solvers)}${isFirst ? ' ranks first: it' : ''} ${score}; ${namesOf(behind)} ${rest}.`;
  }
  const costs = [
    time && formatNs(time.meanNs),
    nodesMean && `${formatCount(nodesMean)} node${nodesMean === 1 ? '' : 's'}`,
  ].flatMap((cost) => cost || []);
  if (solvers.length > 1 || whole.common.length < solved || costs.length === 0) return `${namesOf(solvers)} ${score}.`;
  return `${namesOf(solvers)} ${score}, in ${list(costs)}${solved > 1 ? ' on average' : ''}.`;
}

function percent(fraction: number): string {
  return fraction.toLocaleString('en-US', { style: 'percent', maximumSignificantDigits: 3 });
}
