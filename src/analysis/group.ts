// The solvers side by side, on some of a set's instances.
import { isFault, type Status } from '../core/answers.js';
import { sumOf, where } from '../core/lists.js';
import { type RecordedSolver, revisionOf } from '../record/entries.js';
import type { Ids } from '../record/instances.js';
import type { Outcome } from '../record/results.js';
import type { Rows } from '../record/rows.js';
import { groupOf, type SetRun } from '../record/run.js';
import { type Averages, averagesOf } from './averages.js';
import { type Shortfall, shortfallsOf } from './best.js';
import { type Comparison, compare, jointVerdict, leadingRatio, leadOf } from './comparison.js';
import type { Interval, Ratio } from './ratio.js';
import { sampleInterval } from './speedup.js';
import { type Spread, spreadOf } from './spread.js';
import { type Contest, ranksOf, type Score, scoreOf, winsAndLosses } from './standing.js';

export interface GroupSummary {
  /** Absent where the instances differ in size. */
  size?: number;
  /** Those that every solver has been given: all, unless the run is partial. */
  instances: number;
  /** The instances that all the compared solvers solved. Every average and ratio covers exactly these. */
  common: Ids;
  rounds: number;
  baseline?: string;
  solvers: SolverSummary[];
}

export interface SolverSummary extends Score {
  solver: RecordedSolver;
  /** Whether it is one of the user's own, as it is today. */
  isUsers: boolean;
  /** The reasons not to take its times at their word. */
  doubts: string[];
  rows: Rows;
  statuses: Map<Status, number>;
  /** The different ways in which its solves ended. There are few, however many rows there are. */
  outcomes: Outcome[];
  /** `wrong` or `error`, if it has such a row anywhere in the set. It is then compared with no other, and has no rank. */
  fault?: Status;
  /** Absent for a solver that is at fault here or solved under half, and for all where no instance is common. */
  figures?: Figures;
  /** On all that the two solved. That is more than the common instances if a third solved fewer. */
  overBaseline?: Duel;
  overOldVersion?: Duel;
  /** On the common instances. `speedup / nodeRatio` is how much faster a node became. */
  overParent?: Duel;
  /** These cover all the group's instances, and not only the common ones. */
  rank?: number;
  wins?: number;
  losses?: number;
  peakBytes?: number;
  spread?: Spread;
  /** Under `best`, if it left an instance unsolved. */
  shortfall?: Shortfall;
}

/** The comparison is with the baseline, whose own speedups are 1, with no interval and no verdict. */
export interface Figures extends Averages, Comparison {
  /** For `speedup`, covering the choice of instances as well as noise. */
  sample?: Interval;
}

export interface Duel extends Comparison {
  own: SolverSummary;
  rival: SolverSummary;
  ids: Ids;
  /** The rival's nodes over its own: their totals, or if `hasTypicalNodes` the geometric means of nodes + 1. */
  nodeRatio?: number;
  hasTypicalNodes: boolean;
  /** How many more instances it solved: in the whole set, or if that is even, in the group. */
  moreSolved: number;
  /** Its speedup on the common instances, where `ids` are more. */
  onCommon?: Ratio;
}

export interface Terms {
  /** A solver to take for the baseline if it can be compared, in place of the first. */
  wanted?: string;
  /** For instances of several groups: the costs of a group count only if it has this many rounds. */
  fewestRounds?: number;
}

/** `rows` are each solver's, on the same instances. */
export function summariseGroup(set: SetRun, rows: Rows[], { wanted, fewestRounds }: Terms): GroupSummary {
  const ids = rows.at(0)?.ids ?? [];
  const roundsOf = (id: number): number => set.roundsDone.get(groupOf(set, id)) ?? 0;
  const counted = where(ids, (id) => roundsOf(id) >= (fewestRounds ?? 0));
  const solvers = set.plan.solvers.map((_, index) => summariseSolver(set, index, rows[index]));
  for (const [at, shortfall] of shortfallsOf(rows, set.plan).entries()) solvers[at].shortfall = shortfall;
  const compared = soundOf({ solvers })
    .filter(({ solved, statuses }) => solved > 0 && 2 * solved >= ids.length - (statuses.get('invalid') ?? 0))
    .sort((a, b) => Number(b.solver.name === wanted) - Number(a.solver.name === wanted));
  const common = where(counted, (id) => compared.every(({ rows }) => rows.isOk(id)));
  const timed = common.length > 0 ? common : counted;
  const rounds = timed.reduce((fewest, id) => Math.min(fewest, roundsOf(id)), timed.length && Infinity);
  const contest = { ids: counted, isTimed: rounds > 0, hasTypical: fewestRounds === undefined };

  for (const summary of solvers) {
    const isShown = summary.fault ? summary.solved > 0 && !faultIn(summary) : compared.includes(summary);
    if (isShown && common.length > 0 && common.every(summary.rows.isOk))
      summary.figures = averagesOf(summary.rows, common);
    if (!contest.isTimed) summary.par2Ns = undefined;
  }
  addComparisons(compared, common, contest);
  if (ids.length > 0) addStandings(soundOf({ solvers }), compared.at(0), contest);
  return {
    instances: ids.length,
    common: solvers.some(({ figures }) => figures) ? common : [],
    rounds,
    baseline: compared.at(0)?.solver.name,
    solvers,
  };
}

/** Without the solvers that were at fault anywhere in the set. */
export function soundOf({ solvers }: Pick<GroupSummary, 'solvers'>): SolverSummary[] {
  return solvers.filter(({ fault }) => !fault);
}

/** Its fault in this group, if any. */
export function faultIn({ statuses }: SolverSummary): Status | undefined {
  return [...statuses.keys()].find(isFault);
}

/** The best first. Within a rank the one that measured quickest comes first, and those without a rank come last. */
export function byRank<T extends SolverSummary>(solvers: T[]): T[] {
  const rankOf = ({ rank }: T): number => rank ?? Number.MAX_VALUE;
  const speedOf = ({ figures }: T): number => figures?.total?.value ?? 0;
  return solvers.toSorted((a, b) => rankOf(a) - rankOf(b) || speedOf(b) - speedOf(a));
}

function summariseSolver({ plan, doubts }: SetRun, index: number, rows: Rows): SolverSummary {
  const solver = plan.solvers[index];
  const statuses = new Map<Status, number>();
  const outcomes = new Set<Outcome>();
  let peakBytes = 0;
  for (const id of rows.ids) {
    const result = rows.outcomeOf(id);
    outcomes.add(result);
    statuses.set(result.status, (statuses.get(result.status) ?? 0) + 1);
    peakBytes = Math.max(peakBytes, rows.results.figureOf(id, 'peakBytes') ?? 0);
  }
  const faulty = rows.unsolved.find((id) => isFault(rows.outcomeOf(id).status));
  return {
    solver,
    isUsers: solver.origin.kind !== 'bundled' && !revisionOf(solver),
    doubts: doubts.flatMap((doubt) => (doubt.solver === index ? doubt.reason : [])),
    rows,
    ...scoreOf([rows], plan.limits.timeoutMs),
    statuses,
    outcomes: [...outcomes],
    fault: faulty === undefined ? undefined : rows.outcomeOf(faulty).status,
    peakBytes: peakBytes || undefined,
    spread: spreadOf(rows, plan),
  };
}

/** The first is the baseline. */
function addComparisons(compared: SolverSummary[], common: Ids, { ids, hasTypical }: Contest): void {
  const [baseline] = compared;
  const onAll = (own: SolverSummary, rival: SolverSummary, onCommon: Comparison): Duel => {
    const both = where(ids, (id) => rival.rows.isOk(id) && own.rows.isOk(id));
    if (both.length === common.length) return duelOf(own, rival, common, onCommon);
    const onBoth = compare(rival.rows, own.rows, both, hasTypical);
    const verdict = jointVerdict(onCommon, onBoth);
    return { ...duelOf(own, rival, both, { ...onBoth, verdict }), onCommon: leadingRatio(onCommon) };
  };
  for (const own of compared) {
    const { rows, solver, figures } = own;
    if (!figures) continue;
    const onCommon = own === baseline ? undefined : compare(baseline.rows, rows, common, hasTypical);
    if (onCommon) {
      own.overBaseline = onAll(own, baseline, onCommon);
      const sample = onCommon.speedup && sampleInterval(baseline.rows, rows, common, onCommon.speedup);
      Object.assign(figures, { ...onCommon, verdict: own.overBaseline.verdict, sample });
    } else if (figures.time) {
      Object.assign(figures, { speedup: hasTypical ? { value: 1 } : undefined, total: { value: 1 } });
    }

    const parent = compared.find((other) => other.solver.name === solver.parent && other !== own);
    if (!parent) continue;
    const comparison = (parent === baseline && onCommon) || compare(parent.rows, rows, common, hasTypical);
    // One instance needs no mean, and so no 1 added to its nodes, unless a solver took none.
    const isExact = common.length === 1 && figures.nodesMean !== 0 && parent.figures?.nodesMean !== 0;
    own.overParent = duelOf(own, parent, common, comparison, hasTypical && !isExact);
    if (revisionOf(parent.solver)) own.overOldVersion = onAll(own, parent, comparison);
  }
}

function duelOf(
  own: SolverSummary,
  rival: SolverSummary,
  ids: Ids,
  comparison: Comparison,
  hasTypicalNodes = false,
): Duel {
  // Typical nodes are asked for only on the common instances, which the figures cover.
  const [before, after] = [rival, own].map(({ rows, figures }) =>
    hasTypicalNodes ? Number(figures?.nodesGeomean) : sumOf(ids, (id) => rows.nodesOf(id) ?? Number.NaN),
  );
  const nodeRatio = Number.isNaN(before + after) ? undefined : before === after ? 1 : before / after;
  const moreSolved = rival.rows.unsolved.length - own.rows.unsolved.length || own.solved - rival.solved;
  return { ...comparison, own, rival, ids, nodeRatio, hasTypicalNodes, moreSolved };
}

function addStandings(sound: SolverSummary[], baseline: SolverSummary | undefined, contest: Contest): void {
  const hasVerdicts = sound.some(({ figures }) => figures?.total?.interval);
  const entrants = sound.map((own) => {
    const { rows, solved, shortfall, overBaseline } = own;
    const isLevel = own === baseline || overBaseline?.moreSolved === 0;
    return { rows, solved, shortfall, lead: isLevel && hasVerdicts ? leadOf(overBaseline ?? {}) : undefined };
  });
  const ranks = ranksOf(entrants, contest);
  for (const [index, own] of sound.entries()) {
    own.rank = ranks[index];
    if (baseline && own !== baseline && contest.isTimed) Object.assign(own, winsAndLosses(baseline.rows, own.rows));
  }
}
