// A set's figures as tables of text, for the terminal, Markdown and the page to draw.

import { verdictWord } from '../analysis/comparison.js';
import type { Figures, GroupSummary, SetSummary, SolverSummary } from '../analysis/summary.js';
import { isFault } from '../core/answers.js';
import { countOf } from '../core/lists.js';
import type { SetPlan } from '../record/entries.js';
import { formatBytes, formatCount, formatFactor, formatNs, plural } from '../text/words.js';
import { begunGroups, featuredGroup, isLesson } from './groups.js';
import { growthRows } from './growth.js';
import { atSize, ratioPhrase } from './phrases.js';

export interface TextTable {
  title?: string;
  columns: { label: string; align: 'left' | 'right' }[];
  rows: string[][];
  caption?: string;
  /** The labels of the columns to leave out where there is no room, the least needed first. */
  spare?: string[];
}

/** The share of a group that the common instances must reach to speak for it. */
const FEW_LEFT_OUT = 0.9;

type Column<T> = [label: string, align: 'left' | 'right', cell: (item: T) => string | undefined];

/** Columns with nothing in them are left out. */
export function tableOf<T>(items: T[], columns: Column<T>[]): TextTable {
  const filled = columns.filter(([, , cell]) => items.some((item) => cell(item)));
  return {
    columns: filled.map(([label, align]) => ({ label, align })),
    rows: items.map((item) => filled.map(([, , cell]) => cell(item) ?? '')),
  };
}

/** Whether it has rows, and more in them than their names. */
export function hasContent({ rows, columns }: TextTable): boolean {
  return rows.length > 0 && columns.length > 1;
}

export function show<T>(value: T | undefined, format: (value: T) => string): string | undefined {
  return value === undefined ? undefined : format(value);
}

type GroupTables = (plan: SetPlan, group: GroupSummary) => TextTable[];

function solverTables(plan: SetPlan, group: GroupSummary): TextTable[] {
  return [...rankingTables(plan, group), groupTable(plan, group)];
}

/** With more, tables for each size would run to many screens. */
const MOST_SIZES_IN_FULL = 8;

/** `ofSolvers` gives the tables that set a group's solvers side by side, for a report that has room for more. */
export function setTables(set: SetSummary, ofSolvers: GroupTables = solverTables): TextTable[] {
  const [{ plan }, groups] = [set, begunGroups(set)];
  const isLadder = groups.length > (groups.every(({ instances }) => instances === 1) ? 1 : MOST_SIZES_IN_FULL);
  const tables = isLadder
    ? ladderTables(plan, groups, ofSolvers)
    : [
        ...groups.flatMap((group) => [...ofSolvers(plan, group), ideasTable(plan, group), spreadTable(plan, group)]),
        growthTable(plan, groups),
      ];
  return tables.filter(hasContent);
}

/** A fault outranks any speed, and a solver with no figures says what stopped it. */
export function verdictOrStatus({ figures, statuses }: SolverSummary): string | undefined {
  const met = [...statuses.keys()].filter((status) => status !== 'ok' && status !== 'invalid');
  return met.find(isFault) ?? (figures ? verdictWord(figures) : met.find((status) => status !== 'skipped'));
}

function nodesCell({ figures, outcomes }: SolverSummary): string | undefined {
  const mark = outcomes.some(({ incomplete }) => incomplete) ? ' (incomplete)' : '';
  return show(figures?.nodesMean, (nodes) => formatCount(nodes) + mark);
}

function groupTable(plan: SetPlan, group: GroupSummary): TextTable {
  const { noun } = plan.problem;
  const speedup = ({ solver, figures }: SolverSummary): string | undefined =>
    show(figures?.speedup, (ratio) => (solver.name === group.baseline ? 'baseline' : ratioPhrase(ratio, group.rounds)));
  const total = ({ solver, figures }: SolverSummary): string | undefined => {
    if (!figures?.total || solver.name === group.baseline) return undefined;
    return figures.speedup ? formatFactor(figures.total.value) : ratioPhrase(figures.total, group.rounds);
  };
  const table = tableOf(group.solvers, [
    ['solver', 'left', ({ solver }) => solver.name],
    ['solved', 'right', ({ solved }) => `${solved}/${group.instances}`],
    ['nodes', 'right', nodesCell],
    ['checks', 'right', ({ figures }) => show(figures?.checksMean, formatCount)],
    [`time/${noun}`, 'right', ({ figures }) => show(figures?.time?.meanNs, formatNs)],
    ['time/node', 'right', ({ figures }) => show(figures?.nsPerNode, formatNs)],
    ['speedup (95%)', 'right', speedup],
    ['in total', 'right', total],
    ['verdict', 'left', verdictOrStatus],
    ['memory', 'right', ({ peakBytes }) => show(peakBytes, formatBytes)],
  ]);
  // A lesson is about the search, and a race with a user's solver about the bill.
  return {
    ...table,
    spare: isLesson(plan) ? ['memory', 'in total'] : ['time/node', 'checks'],
    title: plan.bySize ? `Solvers${atSize(plan, group)}` : undefined,
    caption: groupCaption(noun, group),
  };
}

/** Where the common instances leave many out, the figures on them may mislead, so the ranking over all comes first. */
export function leadsWithRanking({ common, instances, solvers }: GroupSummary): boolean {
  const valid = instances - (solvers[0].statuses.get('invalid') ?? 0);
  const ranked = solvers.filter(({ rank, solved }) => rank !== undefined && solved > 0);
  return valid > 1 && ranked.length > 1 && common < FEW_LEFT_OUT * valid;
}

function rankingTables(plan: SetPlan, group: GroupSummary): TextTable[] {
  if (!leadsWithRanking(group)) return [];
  const { noun } = plan.problem;
  const ranked = group.solvers.filter(({ rank }) => rank !== undefined).sort((a, b) => Number(a.rank) - Number(b.rank));
  const table = tableOf(ranked, [
    ['solver', 'left', ({ solver }) => solver.name],
    ['rank', 'right', ({ rank }) => String(rank)],
    ['solved', 'right', ({ solved }) => `${solved}/${group.instances}`],
    ['PAR-2', 'right', ({ par2Ns }) => show(par2Ns, formatNs)],
    ['wins', 'right', ({ wins }) => show(wins, formatCount)],
    ['losses', 'right', ({ losses }) => show(losses, formatCount)],
  ]);
  const caption = [
    `By ${noun}s solved, and then by ${group.rounds > 0 ? 'time' : 'nodes'}.`,
    ranked.some(({ par2Ns }) => par2Ns) && `PAR-2 is the mean time, with twice the timeout for an unsolved ${noun}.`,
    ranked.some(({ wins }) => wins !== undefined) && `Wins and losses are against ${group.baseline}.`,
  ];
  const title = `Ranking over all ${plural(group.instances, noun)}${atSize(plan, group)}`;
  return [{ ...table, title, caption: caption.filter(Boolean).join(' ') }];
}

function groupCaption(noun: string, { common, instances, rounds, solvers }: GroupSummary): string | undefined {
  if (common === 0)
    return solvers.some(({ solved, isFaulty }) => solved > 0 && !isFaulty)
      ? `Too few ${noun}s were solved for a comparison.`
      : undefined;
  const sentences: string[] = [];
  if (instances > 1) {
    const which =
      common < instances
        ? `the ${plural(common, noun)} that all compared solvers solved`
        : `all ${plural(instances, noun)}`;
    sentences.push(`Means over ${which}.`);
    if (rounds > 0 && solvers.length > 1) sentences.push(`Speedup is the geometric mean of each ${noun}'s ratio.`);
  }
  if (rounds > 0) sentences.push(`${plural(rounds, 'round')}.`);
  if (solvers.some(({ solved, figures }) => solved > 0 && !figures))
    sentences.push('A solver that was at fault, or solved under half, is not compared.');
  return sentences.join(' ');
}

/** Sizes down and solvers across, and then the size at which they differ most in full. */
function ladderTables(plan: SetPlan, groups: GroupSummary[], ofSolvers: GroupTables): TextTable[] {
  const isSingle = groups.every(({ instances }) => instances === 1);
  const caption = isSingle
    ? undefined
    : `Means over the ${plan.problem.noun}s of each size that all compared solvers solved.`;
  const ladder = (
    title: string,
    figure: (figures: Figures) => string | undefined,
    last: Column<GroupSummary>,
  ): TextTable[] => {
    if (!groups.some(({ solvers }) => solvers.some(({ figures }) => figures && figure(figures)))) return [];
    const across = plan.solvers.map(
      ({ name }, index): Column<GroupSummary> => [
        name,
        'right',
        ({ solvers, instances }) => {
          const { figures, statuses, solved } = solvers[index];
          if (!figures) return verdictOrStatus(solvers[index]) ?? [...statuses.keys()].at(0);
          return show(figure(figures), (cell) => (solved < instances ? `${cell} (${solved}/${instances})` : cell));
        },
      ],
    );
    const sizes: Column<GroupSummary> = [plan.problem.sizeLabel, 'right', ({ size }) => String(size)];
    return [{ title, caption, ...tableOf(groups, [sizes, ...across, last]) }];
  };
  const solutions = ({ solvers }: GroupSummary): string | undefined => {
    const { rows } = solvers.find(({ solved }) => solved > 0) ?? {};
    return show(rows?.results.figureOf(rows.ids[0], 'solutions'), (count) => count.toLocaleString('en-US'));
  };
  const solvable = ({ solvers, instances }: GroupSummary): string => {
    const counts = solvers.map(({ rows }) => countOf(rows.ids, (id) => rows.results.figureOf(id, 'solutions')));
    return `${Math.max(...counts)}/${instances}`;
  };
  const answers: Column<GroupSummary> = isSingle
    ? ['solutions', 'right', solutions]
    : ['with a solution', 'right', solvable];

  const featured = featuredGroup(groups);
  return [
    ...ladder('Nodes', ({ nodesMean }) => show(nodesMean, formatCount), answers),
    growthTable(plan, groups),
    ...ladder('Time', ({ time }) => show(time?.meanNs, formatNs), ['rounds', 'right', ({ rounds }) => String(rounds)]),
    ...ofSolvers(plan, featured),
    ideasTable(plan, featured),
    spreadTable(plan, featured),
  ];
}

function growthTable(plan: SetPlan, groups: GroupSummary[]): TextTable {
  const rows = growthRows(plan, groups);
  const table = tableOf(rows, [
    ['solver', 'left', ({ names }) => names.join(', ')],
    [plan.problem.sizeLabel, 'right', ({ sizes }) => sizes],
    ['the node count', 'left', ({ phrase }) => phrase],
    ['each step', 'left', ({ factors }) => factors],
  ]);
  const caption = rows.some(({ isByStep }) => isByStep) ? `A step adds 1 to ${plan.problem.sizeLabel}.` : undefined;
  return { ...table, title: 'How nodes grow', caption };
}

function ideasTable(plan: SetPlan, group: GroupSummary): TextTable {
  const children = group.solvers.flatMap(({ solver, figures }) =>
    figures?.parent ? [{ solver, ...figures.parent }] : [],
  );
  const table = tableOf(children, [
    ['variant', 'left', ({ solver }) => solver.name],
    ['over', 'left', ({ name }) => name],
    ['speedup (95%)', 'right', ({ speedup }) => show(speedup, (ratio) => ratioPhrase(ratio, group.rounds))],
    [group.rounds > 0 ? '= fewer nodes' : 'fewer nodes', 'right', ({ nodeRatio }) => show(nodeRatio, formatFactor)],
    [
      'x cheaper nodes',
      'right',
      ({ speedup, nodeRatio }) => (speedup && nodeRatio ? formatFactor(speedup.value / nodeRatio) : undefined),
    ],
  ]);
  const caption =
    group.common > 1
      ? `Geometric means of each ${plan.problem.noun}'s ratio (for nodes, of nodes + 1), not ratios of the means above.`
      : undefined;
  return { ...table, title: `What each idea buys${atSize(plan, group)}`, caption };
}

function spreadTable(plan: SetPlan, group: GroupSummary): TextTable {
  const spreads = group.solvers.flatMap(({ solver, spread }) => (spread ? [{ solver, ...spread }] : []));
  const factor = (ratio: number | undefined, cutShort: boolean): string =>
    ratio === undefined ? 'unknown' : `${cutShort ? 'at least ' : ''}${formatFactor(ratio)}`;
  const table = tableOf(spreads, [
    ['solver', 'left', ({ solver }) => solver.name],
    ['cost in', 'left', ({ of }) => of],
    [`median ${plan.problem.noun}`, 'right', ({ medianRatio, cutShort }) => factor(medianRatio, cutShort)],
    [`worst ${plan.problem.noun}`, 'right', ({ maxRatio, cutShort }) => factor(maxRatio, cutShort)],
    ['unknown for', 'right', ({ unknown, known }) => (unknown > 0 ? `${unknown}/${unknown + known}` : '')],
  ]);
  const caption = spreads.some(({ unknown }) => unknown > 0)
    ? `Where limits left nothing to compare, a ${plan.problem.noun}'s spread is unknown, and the figures leave it out.`
    : undefined;
  return { ...table, caption, title: `Spread over symmetries${atSize(plan, group)}: the dearest against the cheapest` };
}
