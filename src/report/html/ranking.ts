// A group's solvers side by side, best first: how they stand, and what a solve costs them.
import type { Ratio } from '../../analysis/ratio.js';
import type { Figures, GroupSummary, SetSummary, SolverSummary } from '../../analysis/summary.js';
import { isFault } from '../../core/answers.js';
import { formatBytes, formatCount, formatFactor, formatNs, plural } from '../../text/words.js';
import { namesWith } from '../by-solver.js';
import { atSize, ratioPhrase } from '../phrases.js';
import { verdictOrStatus } from '../tables.js';
import type { PageTable } from './table.js';
import { commonPhrase, sentences } from './wording.js';

/** Text, or a figure's text with the number that it sorts by. */
type Cell = string | [text: string, key: number] | undefined;
type Column = [label: string, cell: (solver: SolverSummary) => Cell];

function figure(value: number | undefined, format: (value: number) => string): Cell {
  return value === undefined ? undefined : [format(value), value];
}

/** By rank. Solvers that share one keep the order of their speed, and faulty ones come last. */
export function ranked({ solvers }: GroupSummary): SolverSummary[] {
  const rankOf = ({ rank }: SolverSummary): number => rank ?? solvers.length + 1;
  const speedOf = ({ figures }: SolverSummary): number => figures?.total?.value ?? 0;
  return solvers.toSorted((a, b) => rankOf(a) - rankOf(b) || speedOf(b) - speedOf(a));
}

function sortableTable(solvers: SolverSummary[], all: Column[]): PageTable {
  const name: Column = ['solver', ({ solver }) => solver.name];
  const columns = [name, ...all.filter(([, cell]) => solvers.some(cell))];
  const cells = solvers.map((solver) => columns.map(([, cell]) => cell(solver) ?? ''));
  return {
    columns: columns.map(([label], at) => ({
      label,
      align: cells.some((row) => Array.isArray(row[at])) ? 'right' : 'left',
    })),
    rows: cells.map((row) => row.map((cell) => (typeof cell === 'string' ? cell : cell[0]))),
    keys: cells.map((row) => row.map((cell) => (typeof cell === 'string' ? undefined : cell[1]))),
  };
}

export function rankingTable(set: SetSummary, group: GroupSummary): PageTable {
  const { noun } = set.plan.problem;
  const faulty = namesWith(set, isFault);
  const isBaseline = ({ solver }: SolverSummary): boolean => solver.name === group.baseline;
  const speedup = (summary: SolverSummary, ratio: Ratio | undefined): Cell =>
    ratio && [isBaseline(summary) ? '1x' : ratioPhrase(ratio, group.rounds), ratio.value];
  const verdict = (summary: SolverSummary): string | undefined => {
    const word = verdictOrStatus(summary) ?? (isBaseline(summary) ? 'baseline' : undefined);
    if (summary.isFaulty || !faulty.includes(summary.solver.name)) return word;
    return word ? `${word}, but at fault elsewhere` : 'at fault elsewhere';
  };
  const sample = ({ figures }: SolverSummary): Cell =>
    figures?.sample && [`${formatFactor(figures.sample.low)}–${formatFactor(figures.sample.high)}`, figures.sample.low];

  const isSingle = group.instances === 1;
  const [typical, total, others, par2] = [
    isSingle ? 'speedup' : `speedup on a typical ${noun}`,
    'speedup in total time',
    `on other ${noun}s`,
    isSingle ? 'time' : 'PAR-2',
  ];
  const ofMany: Column[] = [
    [others, sample],
    ['wins', ({ wins }) => figure(wins, formatCount)],
    ['losses', ({ losses }) => figure(losses, formatCount)],
  ];
  const speedups: Column[] = [
    [typical, (summary) => speedup(summary, summary.figures?.speedup)],
    [total, (summary) => speedup(summary, summary.figures?.total)],
  ];
  const table = sortableTable(ranked(group), [
    ['rank', ({ rank, solved }) => figure(solved > 0 ? rank : undefined, String)],
    ['verdict', verdict],
    ['solved', ({ solved }) => [`${formatCount(solved)}/${formatCount(group.instances)}`, solved]],
    [par2, ({ par2Ns, isFaulty }) => figure(isFaulty ? undefined : par2Ns, formatNs)],
    ...(group.solvers.length > 1 ? speedups : []),
    ...(isSingle ? [] : ofMany),
    ['mean nodes', ({ figures }) => figure(group.rounds > 0 ? undefined : figures?.nodesMean, formatCount)],
  ]);

  const has = (label: string): boolean => table.columns.some((column) => column.label === label);
  const hasIntervals = group.solvers.some(({ figures }) => figures?.speedup?.interval ?? figures?.total?.interval);
  const caption = sentences(
    `Ranked by ${noun}s solved, and then by ${group.rounds > 0 ? 'total time; solvers that timing cannot tell apart share a rank' : 'nodes'}.`,
    has(total) &&
      `Speedups are over ${group.baseline}, on ${commonPhrase(noun, group)}, ${hasIntervals ? 'with 95% intervals ' : ''}from ${plural(group.rounds, 'round')}.`,
    has(typical) &&
      (isSingle
        ? 'Only the total counts stalls.'
        : `On a typical ${noun}, each ${noun} weighs the same (a geometric mean). In total time the slowest ${noun}s weigh most, as they do in the mean time.`),
    has(others) && `"On other ${noun}s" is where the typical speedup would likely fall on another set like this one.`,
    has('wins') && `Wins and losses count the ${noun}s on which it beat ${group.baseline}, or was beaten.`,
    has(par2) &&
      `${isSingle ? 'The time counts' : `PAR-2 is the mean time over all ${noun}s, and counts`} an unsolved ${noun} as twice the timeout.`,
    has('mean nodes') && `Nodes are for ${commonPhrase(noun, group)}.`,
    group.solvers.some(({ isFaulty, figures }) => isFaulty || !figures) &&
      'A solver that was at fault, or solved under half, is not compared.',
  );
  return { ...table, title: `Ranking${atSize(set.plan, group)}`, caption };
}

export function costsTable({ plan }: SetSummary, group: GroupSummary): PageTable {
  const { noun } = plan.problem;
  const column = (label: string, value: (figures: Figures) => number | undefined, format = formatNs): Column => [
    label,
    ({ figures }) => figure(figures && value(figures), format),
  ];
  const isMean = group.common > 1;
  const mean = isMean ? 'mean ' : '';
  const table = sortableTable(
    ranked(group).filter(({ figures, peakBytes }) => figures || peakBytes),
    [
      column(`${mean}nodes`, ({ nodesMean }) => nodesMean, formatCount),
      column(`${mean}checks`, ({ checksMean }) => checksMean, formatCount),
      column(`${mean}time`, ({ time }) => time?.meanNs),
      // A batch has no speedup on a typical instance, for want of a time for each.
      column('median time', ({ time, speedup }) => (isMean && speedup ? time?.medianNs : undefined)),
      column('longest time', ({ time, speedup }) => (isMean && speedup ? time?.maxNs : undefined)),
      column('time a node', ({ nsPerNode }) => nsPerNode),
      ['peak memory', ({ peakBytes }) => figure(peakBytes, formatBytes)],
    ],
  );
  const caption = sentences(
    isMean && `Over ${commonPhrase(noun, group)}.`,
    group.solvers.some(({ peakBytes }) => peakBytes) && "Memory is that of the solver's whole process.",
  );
  return { ...table, title: `What a solve costs${atSize(plan, group)}`, caption };
}
