import { geometricMean, max, mean, quantileSorted } from 'simple-statistics';
import { isFault, type Status } from '../core/answers.js';
import { numbersOf, sumOf, where } from '../core/lists.js';
import type { RecordedSolver, SetPlan } from '../record/entries.js';
import type { Ids, Instances } from '../record/instances.js';
import type { Outcome } from '../record/results.js';
import { type Rows, rowsOf } from '../record/rows.js';
import { groupsOf, type Run, type SetRun } from '../record/run.js';
import { type Comparison, compare, shortfallOf } from './comparison.js';
import type { Interval } from './ratio.js';
import { sampleInterval } from './speedup.js';
import { type Spread, spreadOf } from './spread.js';
import { par2Of, ranksOf, winsAndLosses } from './standing.js';

export interface RunSummary {
  run: Run;
  sets: SetSummary[];
}

export interface SetSummary extends Pick<SetRun, 'doubts' | 'rounds'> {
  plan: SetPlan;
  /** The set's instances, whether or not the run got to them. */
  planned: Instances;
  /** For each solver, over all the groups. */
  rows: Rows[];
  groups: GroupSummary[];
  /** By group, the yardstick's time in each round. */
  yardsticks: Map<number, number[]>;
  /** Whether `--precision` gave up on a group. */
  isOutOfTime?: boolean;
}

export interface GroupSummary {
  /** Absent where the instances differ in size. */
  size?: number;
  /** Those that every solver has been given: all, unless the run is partial. */
  instances: number;
  /** How many instances all the compared solvers solved. Every average and ratio covers exactly these. */
  common: number;
  rounds: number;
  baseline?: string;
  solvers: SolverSummary[];
}

export interface SolverSummary {
  solver: RecordedSolver;
  rows: Rows;
  solved: number;
  statuses: Map<Status, number>;
  /** The different ways in which its solves ended. There are few, however many rows there are. */
  outcomes: Outcome[];
  /** Whether it has a `wrong` or `error` row. It is then compared with no other, and has no rank. */
  isFaulty: boolean;
  /** Absent for a solver that is faulty or solved under half of the group, and for all where no instance is common. */
  figures?: Figures;
  /** These cover all the group's instances, and not only the common ones. */
  rank?: number;
  par2Ns?: number;
  wins?: number;
  losses?: number;
  /** How many instances it solved fewer than the baseline. */
  shortfall?: number;
  peakBytes?: number;
  spread?: Spread;
}

/** The comparison is with the baseline, whose own speedups are 1, with no interval and no verdict. */
export interface Figures extends Comparison {
  nodesMean?: number;
  /** Of nodes + 1, since propagation often needs none. */
  nodesGeomean?: number;
  checksMean?: number;
  time?: { meanNs: number; medianNs: number; p95Ns: number; maxNs: number };
  nsPerNode?: number;
  /** For `speedup`, covering the choice of instances as well as noise. */
  sample?: Interval;
  /** Against its parent, where that ran too. `speedup / nodeRatio` is how much cheaper a node became. */
  parent?: Comparison & { name: string; nodeRatio?: number };
}

/** `baseline` names a solver to take for the baseline wherever it can be compared, in place of the first. */
export function summariseRun(run: Run, baseline?: string): RunSummary {
  return { run, sets: run.sets.map((set) => summariseSet(set, baseline)) };
}

export function summariseSet(set: SetRun, baseline?: string): SetSummary {
  const isMet = (id: number): boolean => set.results.every((own) => own.has(id));
  const planned = [...groupsOf(set)];
  const met = planned.map(([, ids]) => where(ids, isMet));
  const allMet = met.length === 1 ? met[0] : met.flat();
  const rows = set.plan.solvers.map((_, solver) => rowsOf(set, solver, allMet));
  const groups = planned.map(([group, ids], at) => {
    const own = rows.map((all) => ({ ...all, ids: met[at] }));
    return summariseGroup(set, group, ids, own, baseline);
  });
  const isOutOfTime = set.schedule?.some(({ outOfTime }) => outOfTime);
  const { plan, instances, doubts, rounds } = set;
  return { plan, planned: instances, rows, groups, doubts, rounds, yardsticks: yardsticksOf(set), isOutOfTime };
}

/** Merged shards each have their own, which are averaged. */
function yardsticksOf({ rounds }: SetRun): SetSummary['yardsticks'] {
  const taken = new Map<number, number[][]>();
  for (const { group, round, yardstickNs } of rounds) {
    const byRound = taken.get(group) ?? [];
    if (yardstickNs) byRound[round] = [...(byRound[round] ?? []), yardstickNs];
    taken.set(group, byRound);
  }
  return new Map([...taken].map(([group, byRound]) => [group, byRound.map((ns) => geometricMean(ns))]));
}

function summariseGroup(
  { plan, instances, roundsDone }: SetRun,
  group: number,
  planned: Ids,
  rows: Rows[],
  wanted: string | undefined,
): GroupSummary {
  const rounds = roundsDone.get(group) ?? 0;
  const ids = rows.at(0)?.ids ?? planned;
  const solvers = plan.solvers.map((solver, index) => summariseSolver(solver, rows[index], plan));
  const sound = solvers.filter(({ isFaulty }) => !isFaulty);
  const compared = sound
    .filter(({ solved, statuses }) => solved > 0 && 2 * solved >= ids.length - (statuses.get('invalid') ?? 0))
    .sort((a, b) => Number(b.solver.name === wanted) - Number(a.solver.name === wanted));
  const common = compared.length > 0 ? where(ids, (id) => compared.every(({ rows }) => rows.isOk(id))) : [];
  if (common.length > 0) addFigures(compared, common);
  if (ids.length > 0) addStandings(solvers, compared.at(0), plan, rounds > 0);

  const first = instances.sizeOf(planned[0]);
  const size = planned.some((id) => instances.sizeOf(id) !== first) ? undefined : first;
  return { size, instances: ids.length, common: common.length, rounds, baseline: compared.at(0)?.solver.name, solvers };
}

function summariseSolver(solver: RecordedSolver, rows: Rows, plan: SetPlan): SolverSummary {
  const statuses = new Map<Status, number>();
  const outcomes = new Set<Outcome>();
  let peakBytes = 0;
  for (const id of rows.ids) {
    const result = rows.outcomeOf(id);
    outcomes.add(result);
    statuses.set(result.status, (statuses.get(result.status) ?? 0) + 1);
    peakBytes = Math.max(peakBytes, rows.results.figureOf(id, 'peakBytes') ?? 0);
  }
  return {
    solver,
    rows,
    solved: statuses.get('ok') ?? 0,
    statuses,
    outcomes: [...outcomes],
    isFaulty: [...statuses.keys()].some(isFault),
    peakBytes: peakBytes || undefined,
    spread: spreadOf(rows, plan),
  };
}

function addStandings(
  solvers: SolverSummary[],
  baseline: SolverSummary | undefined,
  plan: SetPlan,
  isTimed: boolean,
): void {
  if (isTimed) for (const summary of solvers) summary.par2Ns = par2Of(summary.rows, plan.limits.timeoutMs);
  const sound = solvers.filter(({ isFaulty }) => !isFaulty);
  const ranks = ranksOf(
    sound.map(({ rows }) => rows),
    isTimed,
  );
  sound.forEach((summary, index) => {
    summary.rank = ranks[index];
    if (!baseline || summary === baseline) return;
    summary.shortfall = shortfallOf(baseline.rows, summary.rows);
    if (isTimed) Object.assign(summary, winsAndLosses(baseline.rows, summary.rows));
  });
}

/** The first is the baseline. */
function addFigures(compared: SolverSummary[], common: Ids): void {
  const averages = compared.map(({ rows }) => averagesOf(rows, common));
  const [baseline] = compared;

  compared.forEach((summary, index) => {
    const { rows, solver } = summary;
    const figures = averages[index];
    const own = summary === baseline ? undefined : compare(baseline.rows, rows, common);
    Object.assign(figures, own ?? (figures.time && { speedup: { value: 1 }, total: { value: 1 } }));
    if (own?.speedup) figures.sample = sampleInterval(baseline.rows, rows, common, own.speedup);

    const parent = compared.findIndex((other) => other.solver.name === solver.parent);
    if (parent >= 0 && parent !== index) {
      const [before, after] = [averages[parent].nodesGeomean, figures.nodesGeomean];
      const comparison = parent === 0 ? own : compare(compared[parent].rows, rows, common);
      figures.parent = {
        ...comparison,
        name: compared[parent].solver.name,
        nodeRatio: before && after && before / after,
      };
    }
    summary.figures = figures;
  });
}

function averagesOf(rows: Rows, ids: Ids): Figures {
  const meanOf = (numberOf: (id: number) => number | undefined): number | undefined => {
    const total = sumOf(ids, (id) => numberOf(id) ?? Number.NaN);
    return Number.isNaN(total) ? undefined : total / ids.length;
  };
  const meanLog = meanOf((id) => Math.log1p(rows.nodesOf(id) ?? Number.NaN));
  const figures: Figures = {
    nodesMean: meanOf(rows.nodesOf),
    nodesGeomean: meanLog === undefined ? undefined : Math.exp(meanLog),
    checksMean: meanOf((id) => rows.counterOf(id, 'checks')),
  };
  const times = numbersOf(ids, rows.timeOf);
  if (times.length === ids.length) {
    // A typed array sorts without making an object of each number.
    for (const [rank, ns] of new Float64Array(times).sort().entries()) times[rank] = ns;
    const meanNs = mean(times);
    figures.time = {
      meanNs,
      medianNs: quantileSorted(times, 0.5),
      p95Ns: quantileSorted(times, 0.95),
      maxNs: max(times),
    };
    if (figures.nodesMean) figures.nsPerNode = meanNs / figures.nodesMean;
  }
  return figures;
}

/** A machine counts as busy once other programs keep this many cores at work. */
const FEWEST_BUSY_CORES = 0.5;

/** How many cores other programs kept at work while a set was timed. Undefined if the machine was quiet. */
export function busyCoresOf({ rounds }: Pick<SetSummary, 'rounds'>): number | undefined {
  const cores = rounds.flatMap(({ otherLoad }) => otherLoad ?? []);
  return cores.length > 0 && mean(cores) >= FEWEST_BUSY_CORES ? mean(cores) : undefined;
}

/**
 * The widest interval of a group's speedups, typical and total, over the baseline and over a parent. It is a fraction
 * either way, and Infinity if a speedup has too few rounds for any interval.
 */
export function widestMargin({ solvers, baseline }: GroupSummary): number | undefined {
  const margins = solvers
    .flatMap(({ solver, figures }) => [solver.name === baseline ? undefined : figures, figures?.parent])
    .flatMap((comparison) => [comparison?.speedup, comparison?.total])
    .flatMap((ratio) => (ratio ? (ratio.interval?.high ?? Infinity) / ratio.value - 1 : []));
  return margins.length > 0 ? Math.max(...margins) : undefined;
}
