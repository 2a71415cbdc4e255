// The tables that rank a group's solvers: by what they solved, and by speed.

import { plainLead } from '../analysis/comparison.js';
import type { Finding } from '../analysis/findings/finding.js';
import { failuresElsewhere } from '../analysis/findings/index.js';
import { gainOf } from '../analysis/findings/races.js';
import { byRank, type Duel, type Figures, type GroupSummary, type SolverSummary, soundOf } from '../analysis/group.js';
import { type Ratio, ROUNDS_FOR_INTERVAL } from '../analysis/ratio.js';
import { type Score, scoreOf } from '../analysis/standing.js';
import { hasUnsolved, isLesson, type SetSummary } from '../analysis/summary.js';
import { formatObjective } from '../core/objective.js';
import { runsApart } from '../record/entries.js';
import { formatBytes, formatCount, formatFactor, formatNs, plural, sentences } from '../text/words.js';
import { atSizes, commonPhrase, nodesAgainst, ratioPhrase } from './phrases.js';
import { type Cell, type Column, figure, type TextTable, tableOf } from './tables.js';

/** A process of Node holds about 60 MB, whatever its solver does. */
const MUCH_MEMORY = 256 * 2 ** 20;

export const NAME: Column<{ solver: { name: string } }> = ['solver', 'left', ({ solver }) => solver.name];
export const MEMORY: Column<SolverSummary> = ['memory', 'right', ({ peakBytes }) => figure(peakBytes, formatBytes)];

export function ratioCell(ratio: Ratio | undefined): Cell {
  return ratio && [ratioPhrase(ratio), ratio.value];
}

function standingColumns({ instances, solvers }: GroupSummary): Column<Score & { rank?: number }>[] {
  return [
    ['rank', 'right', ({ rank }) => figure(solvers.length > 1 ? rank : undefined, String)],
    ['solved', 'right', ({ solved }) => [`${formatCount(solved)}/${formatCount(instances)}`, solved]],
  ];
}

/** For a set of one instance. */
const BEST: Column<SolverSummary> = [
  'best',
  'right',
  ({ rows }) => figure(rows.results.objectiveOf(rows.ids[0]), formatObjective),
];

const BY_ANSWER: Column<Score>[] = [
  ['with a solution', 'right', ({ solved, unsolvable }) => figure(solved - unsolvable, formatCount)],
  ['without', 'right', ({ unsolvable }) => figure(unsolvable, formatCount)],
];

/** What ranks those that solved as many, under `best`. */
const SHORTFALL: Column<Pick<SolverSummary, 'shortfall'>> = [
  'short by',
  'right',
  ({ shortfall }) => {
    if (!shortfall) return undefined;
    const { unsolved, empty, total } = shortfall;
    const none = empty > 0 && (unsolved > 1 ? `${formatCount(empty)} with no solution` : 'none found');
    const amount = empty < unsolved && formatObjective(total);
    return [[amount, none].filter(Boolean).join(', '), empty > 0 ? Number.MAX_VALUE : total];
  },
];

export function averageColumn(
  label: string,
  value: (figures: Figures) => number | undefined,
  format = formatNs,
): Column<SolverSummary> {
  return [label, 'right', ({ figures }) => figure(figures && value(figures), format)];
}

/** What stands against a solver's speedup, if anything does. */
export function reservationOf(
  findings: Finding[],
  set: SetSummary,
  { own, rival, moreSolved }: Duel,
): string | undefined {
  if (failuresElsewhere(findings, set, [own]).length > 0) return 'fails elsewhere';
  if (own.doubts.length + rival.doubts.length > 0) return 'in doubt';
  return moreSolved < 0 ? 'solved fewer' : undefined;
}

/** How a solver stands against the baseline, in tables and charts alike. */
export function verdictPhrase(
  findings: Finding[],
  set: SetSummary,
  group: GroupSummary,
  own: SolverSummary,
): string | undefined {
  const { fault, figures, statuses, overBaseline: duel } = own;
  if (fault || !figures)
    return fault ?? [...statuses.keys()].find((status) => !['ok', 'invalid', 'skipped'].includes(status));
  if (!duel) return group.rounds > 0 && group.solvers.length > 1 ? 'baseline' : undefined;
  const verdict = figures.total?.interval && figures.verdict;
  const reservation = reservationOf(findings, set, duel);
  if (reservation) return verdict === 'slower' && reservation !== 'in doubt' ? verdict : reservation;
  return duel.moreSolved > 0 && verdict !== 'faster' ? 'solved more' : verdict;
}

/** As the SAT competitions rank solvers. */
export function solvedTable({ plan, whole }: SetSummary): TextTable {
  const { noun } = plan.problem;
  const sound = byRank(soundOf(whole));
  const team = sound.map(({ rows }) => rows);
  const best = team.length > 1 ? [{ solver: { name: 'virtual best' }, ...scoreOf(team, plan.limits.timeoutMs) }] : [];
  const table = tableOf<(typeof best)[number] & Pick<SolverSummary, 'shortfall'>>(
    [...sound, ...best],
    [
      NAME,
      ...standingColumns(whole),
      SHORTFALL,
      ...(plan.goal === 'best' ? [] : BY_ANSWER),
      ['PAR-2', 'right', ({ par2Ns }) => figure(whole.rounds > 0 ? par2Ns : undefined, formatNs)],
    ],
  );
  const caption = sentences(
    table.columns.at(-1)?.label === 'PAR-2' &&
      `PAR-2 is the mean time, with twice the timeout for an unsolved ${noun}.`,
    sound.some(({ shortfall }) => shortfall) &&
      `"Short by" is how far it fell short of the best that was shown, added up over its unsolved ${noun}s.`,
    team.length > 1 && `The virtual best takes the best solver for each ${noun}.`,
  );
  return { ...table, title: `Ranking over all ${plural(whole.instances, noun)}`, caption };
}

/** How fast each solver was. Over several sizes it leaves nodes and times to the tables by size. */
export function speedTable(findings: Finding[], set: SetSummary, group: GroupSummary): TextTable {
  const isOfSizes = set.groups.length > 1 && group === set.whole;
  const [isMany, hasTypical] = [group.common.length > 1, group.solvers.some(({ figures }) => figures?.speedup)];
  const nodes = ({ figures, outcomes }: SolverSummary): Cell =>
    figure(figures?.nodesMean, (mean) =>
      sentences(formatCount(mean), outcomes.some((one) => one.incomplete) && '(incomplete)'),
    );
  const speedup = ({ figures, overBaseline }: SolverSummary): Cell => ratioCell(overBaseline && figures?.speedup);
  const total = ({ figures: { speedup, total, verdict } = {}, overBaseline }: SolverSummary): Cell => {
    if (!overBaseline || !speedup) return ratioCell(overBaseline && total);
    if (!total || !(isMany || verdict === 'mixed')) return undefined;
    // One stall can move a total a long way, and its interval then shows that.
    return plainLead(Number(total.interval?.high) / total.value) > 0
      ? ratioCell(total)
      : figure(total.value, formatFactor);
  };
  const overParent = ({ overParent: duel }: SolverSummary): Cell =>
    duel && [duel.total ? `${formatFactor(gainOf(duel))} ${duel.rival.solver.name}` : nodesAgainst(duel), gainOf(duel)];
  const time = `time/${set.plan.problem.noun}`;
  const costs: Column<SolverSummary>[] = [
    ['nodes', 'right', nodes],
    averageColumn('checks', ({ checksMean }) => checksMean, formatCount),
    averageColumn(time, (figures) => figures.time?.meanNs),
  ];
  const speeds: Column<SolverSummary>[] = [
    ['speedup (95%)', 'right', speedup],
    [hasTypical ? (isMany ? 'in total' : 'with stalls') : 'speedup in total (95%)', 'right', total],
    ['verdict', 'left', (own) => verdictPhrase(findings, set, group, own)],
  ];
  const ideas: Column<SolverSummary> = [
    group.rounds > 0 ? 'over its parent' : 'against its parent',
    'left',
    overParent,
  ];
  const hasIdeas = group.solvers.some(
    ({ overParent: duel }) => duel && (duel.rival.solver.name !== group.baseline || !duel.total),
  );
  // A lesson is first about the search, and a race with a user's solver about the speed.
  const table = tableOf(isLesson(set) && !hasUnsolved(set) ? group.solvers : byRank(group.solvers), [
    NAME,
    ...standingColumns(group),
    ...(set.whole.instances === 1 ? [BEST] : []),
    ...(isOfSizes ? speeds : isLesson(set) ? [...costs, ...speeds] : [...speeds, ...costs]),
    ...(hasIdeas && !isOfSizes ? [ideas] : []),
    ...(tellsOfMemory(group) ? [MEMORY] : []),
  ]);
  const spare = isLesson(set)
    ? ['checks', 'rank', 'in total', 'over its parent']
    : ['checks', 'nodes', 'over its parent', time];
  const title = set.groups.length > 1 ? `Solvers${atSizes(set, group.common)}` : undefined;
  return { ...table, spare, title, caption: speedCaption(set, group, isOfSizes) };
}

/** Whether some solver needs much, or half as much again as another of its kind. */
function tellsOfMemory({ solvers }: GroupSummary): boolean {
  return [true, false].some((areApart) => {
    const peaks = solvers.flatMap(({ solver, peakBytes = [] }) => (runsApart(solver) === areApart ? peakBytes : []));
    return Math.max(...peaks) > Math.min(MUCH_MEMORY, 1.5 * Math.min(...peaks));
  });
}

function speedCaption(set: SetSummary, group: GroupSummary, isOfSizes: boolean): string {
  const { common, instances, rounds, solvers } = group;
  const { noun } = set.plan.problem;
  const isLeftOut = solvers.some(({ solved, fault, figures }) => solved > 0 && (fault || !figures));
  if (common.length === 0) return sentences(isLeftOut && `Too few ${noun}s were solved for a comparison.`);
  const areTimed = solvers.some(({ overBaseline }) => overBaseline?.total);
  return sentences(
    instances > 1 && `${isOfSizes ? 'Totals' : 'Means'} over ${commonPhrase(set, group)}.`,
    areTimed && common.length > 1 && !isOfSizes && `Speedup is the geometric mean of each ${noun}'s ratio.`,
    rounds > 0 &&
      `${plural(rounds, 'round')}${areTimed && rounds < ROUNDS_FOR_INTERVAL ? ', too few for verdicts' : ''}.`,
    isLeftOut && 'A solver that was at fault, or solved under half, is not compared.',
  );
}
