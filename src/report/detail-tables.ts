import { byRank, type Duel, type SolverSummary, soundOf } from '../analysis/group.js';
import { growthsOf } from '../analysis/growth.js';
import type { SetSummary } from '../analysis/summary.js';
import { formatCount, formatFactor, sentences } from '../text/words.js';
import { atSizes, commonPhrase, growthPhrase, nodesPhrase, nodeTimePhrase } from './phrases.js';
import { averageColumn, MEMORY, NAME, ratioCell } from './ranking.js';
import { type Cell, figure, type TextTable, tableOf } from './tables.js';

/** What the speedups leave out. */
export function baselineTable({ plan, whole }: SetSummary): TextTable {
  const { noun } = plan.problem;
  const others = ({ figures: { sample } = {} }: SolverSummary): Cell =>
    sample && [`${formatFactor(sample.low)}–${formatFactor(sample.high)}`, sample.low];
  const rivals = byRank(whole.solvers).filter(({ wins }) => wins !== undefined && whole.instances > 1);
  const table = tableOf(rivals, [
    NAME,
    ['wins', 'right', ({ wins }) => figure(wins, formatCount)],
    ['losses', 'right', ({ losses }) => figure(losses, formatCount)],
    ['speedup in total (95%)', 'right', ({ figures }) => ratioCell(figures?.speedup && figures.total)],
    [`on other ${noun}s`, 'right', others],
  ]);
  const caption = sentences(
    `Wins and losses count the ${noun}s on which it was quicker, or slower.`,
    rivals.some(others) && 'The last column is where its speedup would likely fall on another set like this one.',
  );
  return { ...table, title: `Against ${whole.baseline}`, caption };
}

export function costsTable(set: SetSummary): TextTable {
  const { featured: group } = set;
  const isMean = group.common.length > 1;
  const table = tableOf(soundOf(group), [
    NAME,
    averageColumn('nodes', ({ nodesMean }) => nodesMean, formatCount),
    averageColumn('checks', ({ checksMean }) => checksMean, formatCount),
    averageColumn('time', ({ time }) => time?.meanNs),
    // A batch has no speedup on a typical instance, for want of a time for each.
    averageColumn('median', ({ time, speedup }) => (isMean && speedup ? time?.medianNs : undefined)),
    averageColumn('longest', ({ time, speedup }) => (isMean && speedup ? time?.maxNs : undefined)),
    averageColumn('time/node', ({ nsPerNode }) => nsPerNode),
    MEMORY,
  ]);
  const caption = sentences(
    isMean && `Means over ${commonPhrase(set, group)}, with the median and the longest time.`,
    group.solvers.some(({ peakBytes }) => peakBytes) && "Memory is the most that the solver's whole process held.",
  );
  return { ...table, title: `What a solve costs${atSizes(set, group.common)}`, caption };
}

export function ideasTable(set: SetSummary): TextTable {
  const { solvers, common } = set.featured;
  const duels = solvers.flatMap(({ overParent }) => overParent ?? []);
  const nodeTime = ({ speedup, nodeRatio }: Duel): Cell =>
    figure(speedup && nodeRatio && speedup.value / nodeRatio, nodeTimePhrase);
  const table = tableOf(duels, [
    ['variant', 'left', ({ own }) => own.solver.name],
    ['over', 'left', ({ rival }) => rival.solver.name],
    ['speedup (95%)', 'right', ({ speedup }) => ratioCell(speedup)],
    ['it searches', 'right', ({ nodeRatio }) => figure(nodeRatio, nodesPhrase)],
    ['each node takes', 'right', nodeTime],
  ]);
  const caption = `Geometric means of each ${set.plan.problem.noun}'s ratio (for nodes, of nodes + 1), not ratios of means.`;
  return { ...table, title: `What each idea buys${atSizes(set, common)}`, caption: common.length > 1 ? caption : '' };
}

export function spreadTable({ plan, whole }: SetSummary): TextTable {
  const { noun } = plan.problem;
  const spreads = soundOf(whole).flatMap(({ solver, spread }) => (spread ? [{ solver, ...spread }] : []));
  const factor = (ratio: number | undefined, cutShort: boolean): Cell =>
    figure(ratio, (ratio) => `${cutShort ? 'at least ' : ''}${formatFactor(ratio)}`) ?? 'unknown';
  const table = tableOf(spreads, [
    ['solver', 'left', ({ solver }) => solver.name],
    ['cost in', 'left', ({ of }) => of],
    [`median ${noun}`, 'right', ({ medianRatio, cutShort }) => factor(medianRatio, cutShort)],
    [`worst ${noun}`, 'right', ({ maxRatio, cutShort }) => factor(maxRatio, cutShort)],
    ['unknown for', 'right', ({ unknown, known }) => (unknown > 0 ? `${unknown}/${unknown + known}` : '')],
  ]);
  const caption = sentences(
    spreads.some(({ unknown }) => unknown > 0) &&
      `Where limits left nothing to compare, a ${noun}'s spread is unknown, and the figures leave it out.`,
  );
  return { ...table, caption, title: 'Spread over symmetries: the hardest against the easiest' };
}

export function growthTable(set: SetSummary): TextTable {
  const { sizeLabel } = set.plan.problem;
  const table = tableOf(growthsOf(set), [
    ['solver', 'left', ({ solvers }) => solvers.map(({ solver }) => solver.name).join(', ')],
    [sizeLabel, 'right', ({ growth }) => `${growth.from}..${growth.to}`],
    ['the node count', 'left', ({ growth }) => growthPhrase(growth, sizeLabel)],
  ]);
  const caption = sentences(table.rows.some((row) => row[2].includes('step')) && `A step adds 1 to ${sizeLabel}.`);
  return { ...table, title: 'How nodes grow', caption };
}
