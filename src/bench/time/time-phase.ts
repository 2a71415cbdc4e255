// The time phase. In each round every solver gets a fresh process, and the processes take turns on the same few
// milliseconds' worth of instances. Whatever slows the machine then slows all of them alike.

import { mean, sum } from 'simple-statistics';
import { CORES_OF_A_ROUND, widestMargin } from '../../analysis/noise.js';
import { summariseSet } from '../../analysis/summary.js';
import type { Core } from '../../process/shared-core.js';
import type { GroupSchedule, Header, RoundDone } from '../../record/entries.js';
import type { Ids } from '../../record/instances.js';
import { groupsOf } from '../../record/run.js';
import { onAllCores, type SetContext } from '../set-context.js';
import { chooseCacheWarmUps } from './cache-warm-up.js';
import {
  costsOf,
  firstPassNs,
  PRECISION_MS,
  roundsForPrecision,
  type Shares,
  type Slice,
  START_NS,
  scheduleGroup,
  slicesOf,
} from './schedule.js';
import { TimedSolver, type TurnPlan } from './timed-solver.js';

/** How many instances are looked at for a cache warm-up. */
const CACHE_WARM_UP_CHOICE = 50;

/**
 * Turns this long are not taken one after another but side by side on one core, which the system hands from one to the
 * next every few milliseconds. The clock for that takes microseconds to read, so none of their solves may be short.
 */
const SHARED = { turnNs: 3e6, solveNs: 0.5e6 };
const YARDSTICK_EVERY_MS = 100;

interface Group {
  slices: Slice[];
  /** A guess from the count phase, until the first pass is timed and it is recorded. */
  schedule: GroupSchedule;
}

type Conditions = Pick<RoundDone, 'otherLoad' | 'cores' | 'noCore'>;

export class TimePhase {
  private readonly groups: Group[];
  private readonly solvers: TimedSolver[];
  private readonly shares: Shares;
  /** For cache warm-ups where the previous slice is too slow: one instance of each size, or else the set's last ones. */
  private readonly spare: Ids;
  /** The work to do and the work done, both as the count phase estimated it. */
  private totalNs: number;
  private doneNs = 0;

  constructor(
    private readonly context: SetContext,
    private readonly options: Pick<Header['options'], 'rounds' | 'precision'> & Pick<Shares, 'needsIntervals'>,
  ) {
    const { set } = context;
    const groups = groupsOf(set);
    const { rounds, needsIntervals } = options;
    this.shares = { groups: groups.size, startNs: set.results.length * START_NS, rounds, needsIntervals };
    this.groups = [...groups].map(([group, ids]) => {
      const slices = slicesOf(ids, costsOf(set), set.instances);
      const schedule = this.recordedSchedule(group) ?? scheduleGroup(group, costOf(slices), this.shares);
      return { slices, schedule };
    });
    this.solvers = set.results.map((_, solver) => new TimedSolver(context, solver, groups));
    this.spare = set.plan.bySize
      ? [...groups.values()].map((ids) => ids[0])
      : (groups.get(0)?.slice(-CACHE_WARM_UP_CHOICE) ?? []);
    this.totalNs = this.roundsLeftNs();
  }

  async run(): Promise<void> {
    while (this.unfinished().length > 0) await this.runRound();
    const { precision } = this.options;
    if (precision !== undefined) await this.refine(precision);
  }

  private unfinished(): Group[] {
    return this.groups.filter((group) => this.roundsDone(group) < group.schedule.rounds);
  }

  /** The earliest round that some group lacks. */
  private async runRound(): Promise<void> {
    const round = Math.min(...this.unfinished().map((group) => this.roundsDone(group)));
    const core = this.context.openCore();
    try {
      const conditions = await this.startProcesses(round, core);
      for (const group of this.unfinished()) {
        if (this.roundsDone(group) === round) await this.timeRound(group, round, conditions);
      }
    } finally {
      for (const solver of this.solvers) solver.stop();
      core.close();
    }
  }

  /** Adds rounds to each group whose intervals are too wide, until none is or the time is up. */
  private async refine(precision: number): Promise<void> {
    const { set, now } = this.context;
    const deadline = now() + PRECISION_MS;
    for (;;) {
      const margins = summariseSet(set).groups.map(widestMargin);
      for (const [index, group] of this.groups.entries()) {
        const { schedule } = group;
        if (margins[index] === undefined || schedule.outOfTime) continue;
        const rounds = roundsForPrecision(schedule.rounds, margins[index], precision);
        if (rounds > schedule.rounds) this.reschedule(group, { ...schedule, rounds });
      }
      if (this.unfinished().length === 0) return;
      while (this.unfinished().length > 0 && now() < deadline) await this.runRound();
      for (const group of this.unfinished()) {
        this.reschedule(group, { ...group.schedule, rounds: this.roundsDone(group), outOfTime: true });
      }
    }
  }

  /** All are warm before any is timed. */
  private async startProcesses(round: number, core: Core): Promise<Conditions> {
    const { now, sampleLoad } = this.context;
    const start = now();
    await onAllCores(this.context, rotated(this.solvers, round), async (solver) => {
      await solver.start(core);
      this.advance(START_NS);
    });

    const load = await sampleLoad();
    const hasCore = await core.take(load.ranked);
    for (const solver of this.solvers) await solver.pin();
    this.shares.startNs = (now() - start) * 1e6;
    const cores = Math.max(
      CORES_OF_A_ROUND,
      this.solvers.some(({ isParallel }) => isParallel) ? this.context.cores : 0,
    );
    return { otherLoad: Number(load.onBest(cores).toFixed(2)), cores, noCore: !hasCore || undefined };
  }

  private async timeRound(group: Group, round: number, conditions: Conditions): Promise<void> {
    const { set, recorder, now } = this.context;
    const yardsticksNs: number[] = [];
    let yardstickDue = 0;
    for (let pass = 0; pass < group.schedule.passes; pass++) {
      for (const [position, { ids, costNs }] of group.slices.entries()) {
        // Some have their times if the run was interrupted in this round.
        const slice = ids.filter((id) => !set.times.has(id, round, pass));
        if (slice.length > 0) {
          const previous = group.slices.at(position - 1)?.ids.slice(-CACHE_WARM_UP_CHOICE) ?? [];
          const ns = await this.takeTurns(
            { group: group.schedule.group, slice, number: round + pass + position },
            previous,
          );
          recorder.append({ type: 'turns', set: set.index, round, pass, ids: slice, ns });
        }
        if (now() >= yardstickDue) {
          yardsticksNs.push(...(await this.timeYardstick(round)));
          yardstickDue = now() + YARDSTICK_EVERY_MS;
        }
        this.advance(costNs);
      }
      if (!this.recordedSchedule(group.schedule.group)) {
        this.reschedule(group, scheduleGroup(group.schedule.group, firstPassNs(set, group.slices), this.shares));
      }
    }
    // If the first pass left nothing to time, there was no round.
    if (group.schedule.rounds === 0) return;
    const yardstickNs = yardsticksNs.length > 0 ? Math.round(Math.exp(mean(yardsticksNs.map(Math.log)))) : undefined;
    recorder.append({
      type: 'round-done',
      set: set.index,
      group: group.schedule.group,
      round,
      yardstickNs,
      ...conditions,
    });
  }

  private async takeTurns(plan: TurnPlan, previous: Ids): Promise<(number | null)[][]> {
    const { solvers } = this;
    const ns: (number | null)[][] = [];
    const sharers = await this.sharersOf(plan.slice);
    await Promise.all(
      rotated(sharers, plan.number).map(async (solver) => {
        ns[solver] = await solvers[solver].turn({ ...plan, shares: true }, []);
      }),
    );

    // By choice what was just solved, so that the cache warm-up teaches the CPU nothing about the coming instances.
    // In a group of one slice those are the same, as they are from pass to pass.
    const choices = [previous, this.spare.filter((id) => !plan.slice.includes(id))];
    const warmUps = chooseCacheWarmUps(
      choices,
      solvers.map(({ expectedNs }) => expectedNs),
    );
    for (const solver of rotated([...solvers.keys()], plan.number)) {
      ns[solver] ??= await solvers[solver].turn(plan, warmUps[solver]);
    }
    return ns;
  }

  /** The solvers for which this is a long turn. None, unless all of them are on the core: a race has one clock. */
  private async sharersOf(slice: Ids): Promise<number[]> {
    const sharers: number[] = [];
    for (const [index, solver] of this.solvers.entries()) {
      const times = slice.map(solver.expectedNs).filter(Number.isFinite);
      const isLong = sum(times) >= SHARED.turnNs && times.every((ns) => ns >= SHARED.solveNs);
      if (!isLong) continue;
      if (!(await solver.pin())) return [];
      sharers.push(index);
    }
    return sharers;
  }

  /** In the first process that is there. */
  private async timeYardstick(round: number): Promise<number[]> {
    for (const solver of rotated(this.solvers, round)) {
      const ns = await solver.timeYardstick();
      if (ns) return [ns];
    }
    return [];
  }

  private reschedule(group: Group, schedule: GroupSchedule): void {
    const { set, recorder } = this.context;
    const beforeNs = this.roundsLeftNs();
    group.schedule = schedule;
    const others = set.schedule?.filter((other) => other.group !== schedule.group) ?? [];
    recorder.append({ type: 'schedule', set: set.index, groups: [...others, schedule] });
    this.totalNs += this.roundsLeftNs() - beforeNs;
  }

  private recordedSchedule(group: number): GroupSchedule | undefined {
    return this.context.set.schedule?.find((schedule) => schedule.group === group);
  }

  private roundsDone({ schedule }: Group): number {
    return this.context.set.roundsDone.get(schedule.group) ?? 0;
  }

  private roundsLeftNs(): number {
    const left = (group: Group): number => Math.max(0, group.schedule.rounds - this.roundsDone(group));
    const startsNs = Math.max(0, ...this.groups.map(left)) * this.solvers.length * START_NS;
    return startsNs + sum(this.groups.map((group) => left(group) * group.schedule.passes * costOf(group.slices)));
  }

  private advance(ns: number): void {
    this.doneNs += ns;
    this.context.onProgress(Math.min(1, this.doneNs / (this.totalNs || 1)));
  }
}

function costOf(slices: Slice[]): number {
  return sum(slices.map(({ costNs }) => costNs));
}

function rotated<T>(items: T[], by: number): T[] {
  return items.map((_, index) => items[(index + by) % items.length]);
}
