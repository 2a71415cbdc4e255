// Which tables a set gets.
import type { Finding } from '../analysis/findings/finding.js';
import { type Figures, faultIn, type GroupSummary, type SolverSummary, soundOf } from '../analysis/group.js';
import { scoreOf } from '../analysis/standing.js';
import { hasUnsolved, isLesson, type SetSummary } from '../analysis/summary.js';
import { formatObjective } from '../core/objective.js';
import { formatCount, formatNs, withCommas } from '../text/words.js';
import { baselineTable, costsTable, growthTable, ideasTable, spreadTable } from './detail-tables.js';
import { provingTable } from './proving.js';
import { solvedTable, speedTable } from './ranking.js';
import { type Column, hasContent, type TextTable, tableOf } from './tables.js';

/** `main` is all that the terminal prints, unless `--details` asks for the rest. */
export function setTables(
  findings: Finding[],
  set: SetSummary,
  withDetails = true,
): { main: TextTable[]; rest: TextTable[] } {
  if (set.whole.instances === 0) return { main: [], rest: [] };
  const isBySize = set.groups.length > 1;
  // Between bundled solvers, the tables by size say enough.
  const isRace = !isBySize || (set.plan.solvers.length > 1 && (withDetails || !isLesson(set)));
  const main = [
    ...(hasUnsolved(set) && set.whole.instances > 1 ? [solvedTable(set)] : []),
    spreadTable(set),
    ...(isRace ? [speedTable(findings, set, set.whole)] : []),
    ...(isBySize ? sizeTables(set) : []),
    provingTable(set),
  ];
  const ofOneSize = isBySize ? [growthTable(set), speedTable(findings, set, set.featured)] : [];
  const rest = withDetails ? [...ofOneSize, ideasTable(set), costsTable(set), baselineTable(set)] : [];
  return { main: main.filter(hasContent), rest: rest.filter(hasContent) };
}

/** Nodes and times, with sizes down and solvers across. */
function sizeTables({ plan, groups: all }: SetSummary): TextTable[] {
  const groups = all.filter(({ instances }) => instances > 0);
  const isSingle = groups.every(({ instances }) => instances === 1);
  const caption = isSingle ? '' : `Means over the ${plan.problem.noun}s of each size that all compared solvers solved.`;
  type Measure = (figures: Figures) => string | undefined;
  const cellOf = (own: SolverSummary, { instances }: GroupSummary, measure: Measure): string | undefined => {
    if (!own.figures) return faultIn(own) ?? [...own.statuses.keys()].find((status) => status !== 'ok');
    const cell = measure(own.figures);
    return cell && own.solved < instances ? `${cell} (${own.solved}/${instances})` : cell;
  };
  const table = (title: string, measure: Measure, last: Column<GroupSummary>): TextTable[] => {
    if (!groups.some(({ solvers }) => solvers.some(({ figures }) => figures && measure(figures)))) return [];
    const across = plan.solvers.map(
      ({ name }, at): Column<GroupSummary> => [name, 'right', (group) => cellOf(group.solvers[at], group, measure)],
    );
    return [
      {
        title,
        caption,
        ...tableOf(groups, [[plan.problem.sizeLabel, 'right', ({ size }) => String(size)], ...across, last]),
      },
    ];
  };
  const answers = (group: GroupSummary): string | undefined => {
    const team = soundOf(group).flatMap(({ solved, rows }) => (solved > 0 ? rows : []));
    if (team.length === 0) return undefined;
    if (!isSingle) {
      const { solved, unsolvable } = scoreOf(team);
      return `${solved - unsolvable}/${solved}`;
    }
    // Where the judge could not rule, the solvers may differ, and none has the last word.
    const claims = team.map(({ results, ids: [id] }) =>
      plan.goal === 'best' ? results.objectiveOf(id) : results.figureOf(id, 'solutions'),
    );
    const format = plan.goal === 'best' ? formatObjective : withCommas;
    const sorted = claims.flatMap((claim) => claim ?? []).sort((a, b) => a - b);
    return [...new Set(sorted.map((claim) => format(claim)))].join(' or ') || 'none';
  };
  const answer = plan.goal === 'best' ? 'best' : 'solutions';
  const nodes: Measure = ({ nodesMean }) => (nodesMean === undefined ? undefined : formatCount(nodesMean));
  return [
    ...table('Nodes', nodes, [isSingle ? answer : 'with a solution', 'right', answers]),
    ...table('Time', ({ time }) => time && formatNs(time.meanNs), ['rounds', 'right', ({ rounds }) => String(rounds)]),
  ];
}
