// What a record comes to, set by set.
import { geometricMean } from 'simple-statistics';
import { where } from '../core/lists.js';
import type { SetPlan } from '../record/entries.js';
import type { Instances } from '../record/instances.js';
import { type Rows, rowsOf } from '../record/rows.js';
import { groupsOf, type Run, type SetRun } from '../record/run.js';
import { plainLead } from './comparison.js';
import { type Figures, type GroupSummary, type SolverSummary, soundOf, summariseGroup } from './group.js';
import { ROUNDS_FOR_INTERVAL } from './ratio.js';

export interface RunSummary {
  run: Run;
  sets: SetSummary[];
}

export interface SetSummary extends Pick<SetRun, 'warnings' | 'rounds' | 'startUpNs'> {
  plan: SetPlan;
  /** The set's instances, whether or not the run got to them. */
  planned: Instances;
  groups: GroupSummary[];
  /** All the groups as one. A solver's standing comes from here. */
  whole: GroupSummary;
  /** The group in which each idea shows best. */
  featured: GroupSummary;
  /** By group, the yardstick's time in each round. */
  yardsticks: Map<number, number[]>;
  /** Whether `--precision` gave up on a group. */
  isOutOfTime?: boolean;
}

/** `baseline` names a solver to take for the baseline wherever it can be compared, in place of the first. */
export function summariseRun(run: Run, baseline?: string): RunSummary {
  return { run, sets: run.sets.map((set) => summariseSet(set, baseline)) };
}

export function summariseSet(set: SetRun, baseline?: string): SetSummary {
  const { plan, instances, warnings, rounds, startUpNs } = set;
  const isMet = (id: number): boolean => set.results.every((own) => own.has(id));
  const planned = [...groupsOf(set).values()];
  const met = planned.map((ids) => where(ids, isMet));
  const allMet = met.length === 1 ? met[0] : met.flat();
  const rows = plan.solvers.map((_, solver) => rowsOf(set, solver, allMet));
  const groups = planned.map((ids, at): GroupSummary => {
    const own = rows.map((all) => ({ ...all, ids: met[at] }));
    const first = instances.sizeOf(ids[0]);
    const size = ids.some((id) => instances.sizeOf(id) !== first) ? undefined : first;
    return { ...summariseGroup(set, own, { wanted: baseline }), size };
  });
  const whole = groups.length === 1 ? groups[0] : summariseSizes(set, rows, baseline);
  return {
    ...{ plan, planned: instances, groups, whole, featured: featuredOf(groups, whole) },
    ...{ warnings, rounds, startUpNs, yardsticks: yardsticksOf(set) },
    isOutOfTime: set.schedule?.some(({ outOfTime }) => outOfTime),
  };
}

/** The largest sizes may have too few rounds for an interval. They are left out, unless they would upset the ranking. */
function summariseSizes(set: SetRun, rows: Rows[], wanted: string | undefined): GroupSummary {
  const rounds = [...set.roundsDone.values()];
  const all = summariseGroup(set, rows, { wanted, fewestRounds: Math.min(1, rounds.length) });
  if (new Set(rounds.map((done) => done >= ROUNDS_FOR_INTERVAL)).size < 2) return all;

  const repeated = summariseGroup(set, rows, { wanted, fewestRounds: ROUNDS_FOR_INTERVAL });
  const speedOf = ({ overBaseline, figures }: SolverSummary): number => Number((overBaseline ?? figures)?.total?.value);
  const isUpset = repeated.solvers.some(({ rank }, one) =>
    repeated.solvers.some((rival, other) => {
      const [without, within] = [repeated, all].map(({ solvers }) => speedOf(solvers[one]) / speedOf(solvers[other]));
      return plainLead(without) > 0 ? within < 1 : plainLead(within) > 0 && Number(rank) >= Number(rival.rank);
    }),
  );
  return isUpset || repeated.common.length === 0 ? all : repeated;
}

/**
 * The hardest size among those where most solvers have figures, the baseline among them, they finished at least half of
 * the instances, and the speedups have intervals. Failing that, these wishes are given up from the last.
 */
function featuredOf(groups: GroupSummary[], whole: GroupSummary): GroupSummary {
  const figuresOf = (group: GroupSummary): Figures[] => soundOf(group).flatMap(({ figures }) => figures ?? []);
  const most = Math.max(...groups.map((group) => figuresOf(group).length));
  const fullest = groups.find((group) => figuresOf(group).length === most);
  const wishes: ((group: GroupSummary) => unknown)[] = [
    (group) => 2 * figuresOf(group).length > most,
    ({ baseline }) => baseline === fullest?.baseline,
    ({ common, instances }) => 2 * common.length >= instances,
    ({ rounds }) => rounds >= ROUNDS_FOR_INTERVAL,
  ];
  const fit = wishes.reduce((left, wish) => (left.some(wish) ? left.filter(wish) : left), groups);
  const costOf = (group: GroupSummary): number =>
    Math.max(0, ...figuresOf(group).map(({ time, nodesMean }) => time?.meanNs ?? nodesMean ?? 0));
  return fit.toSorted((a, b) => costOf(a) - costOf(b)).at(-1) ?? whole;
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

/** The instances that some solver has not met, since the run was interrupted. */
export function notYetRun({ planned, whole }: SetSummary): number {
  return planned.size - whole.instances;
}

/** Whether only bundled solvers ran, so that the reader came for their ideas and not for a winner. */
export function isLesson({ plan }: SetSummary): boolean {
  return plan.solvers.every(({ origin }) => origin.kind === 'bundled');
}

/** Whether a solver left an instance unsolved, through no fault. */
export function hasUnsolved({ whole }: SetSummary): boolean {
  return soundOf(whole).some(({ solved, statuses }) => solved + (statuses.get('invalid') ?? 0) < whole.instances);
}
