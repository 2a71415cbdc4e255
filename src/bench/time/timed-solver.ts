import { sumOf } from '../../core/lists.js';
import type { Traits } from '../../core/placeholders.js';
import { type Failure, type Misclaim, SolveFailure, type Tasks, type TimedInstance } from '../../process/protocol.js';
import { ANY_CORE, type Core } from '../../process/shared-core.js';
import type { SolverProcess } from '../../process/solver-process.js';
import { runsApart, traitsOf } from '../../record/entries.js';
import type { Ids } from '../../record/instances.js';
import type { Outcome, Results } from '../../record/results.js';
import { recordResults, recordSkipped, type SetContext } from '../set-context.js';
import { type Cost, cacheWarmUpSolves } from './cache-warm-up.js';

const WARM_UP_MS = 60;
const WARM_UP_INSTANCES = 500;
/** Instances that are short enough to warm up on. Failing any, the shortest is used, unless it dwarfs compilation. */
const SHORT_NS = 20e6;
const LONG_NS = 1e9;
/** A group that takes less is solved back to back until it takes this long: some hundreds of clock readings. */
const CLOCKABLE_NS = 20_000;
/** Each repeat needs a copy of its own, so a large instance gets only as many as have this many characters in all. */
const MOST_COPIED_CHARACTERS = 250_000;

/** A larger group is given to a program that takes `{set}` in several batches. */
const BATCH_CHARACTERS = 5_000_000;

const PARALLEL_SHARE = 0.1;

/** What all the solvers are to do in one turn each. */
export interface TurnPlan {
  group: number;
  slice: Ids;
  /** Differs between neighbouring turns, and between a slice's passes and rounds. */
  number: number;
  /** Whether other solvers take theirs on the same core at the same time. */
  shares?: boolean;
}

/** One solver through the time phase of a set: a fresh process each round, and another after any failure. */
export class TimedSolver {
  private readonly results: Results;
  private process?: SolverProcess;
  /** By id, the least times seen while warming up or timing, which are truer than the count phase's. */
  private readonly seenNs: Float64Array;
  private repeats = new Map<number, number>();
  private crashes = 0;
  private readonly awaits: boolean;
  /** Whether it was seen to need more than one core. Nothing is known of a program's threads. */
  readonly isParallel: boolean;
  private readonly isApart: boolean;
  private readonly traits: Traits;
  /** The times of the latest batch that no turn has taken yet, by instance. */
  private batchNs = new Map<number, number | null>();
  private core: Core = ANY_CORE;
  private isPinned?: boolean;

  constructor(
    private readonly context: SetContext,
    private readonly solver: number,
    private readonly groups: Map<number, Ids>,
  ) {
    this.results = context.set.results[solver];
    this.seenNs = new Float64Array((context.set.instances.ids.at(-1) ?? 0) + 1).fill(Infinity);
    this.awaits = this.results.idsWith(({ awaited }) => awaited).length > 0;
    this.isApart = runsApart(context.set.plan.solvers[solver]);
    this.traits = traitsOf(context.set.plan.solvers[solver]);
    this.isParallel = isParallel(this.results);
  }

  /** Starts a process and warms it up, unless nothing is left to time. */
  async start(core: Core = this.core): Promise<void> {
    this.core = core;
    const { set, terms, launch, warmupMs = WARM_UP_MS } = this.context;
    while (!this.process) {
      const warmUp = this.chooseWarmUp();
      const first = warmUp.at(0) ?? set.instances.ids.find(this.isOk);
      if (first === undefined) return;
      await this.guarded(first, async () => {
        this.process = await launch(set.plan.solvers[this.solver], terms);
        const request = { instances: this.toSend(warmUp, 1), awaits: this.awaits };
        // A program has started once it has answered, and only then does its warm-up begin.
        if (this.isApart) await this.process.ask('warm', { ...request, ms: 0 });
        const times = await this.process.ask('warm', { ...request, ms: warmupMs });
        this.note(warmUp, times);
        this.repeats.clear();
        this.isPinned = undefined;
        core.pause(this.process.pid);
      });
    }
  }

  stop(): void {
    this.process?.stop();
    this.process = undefined;
  }

  /** Puts its process on the round's core, if that suits it. Resolves to whether it is there. */
  async pin(): Promise<boolean> {
    if (!this.process) return false;
    this.isPinned ??= !this.isApart && !this.isParallel && (await this.core.pin(this.process.pid));
    return this.isPinned;
  }

  /** Undefined if it has no process. */
  async timeYardstick(): Promise<number | undefined> {
    try {
      return await this.ask('yardstick', {});
    } catch (error) {
      // The process has died while it waited, and its next turn records that.
      if (!(error instanceof SolveFailure)) throw error;
      return undefined;
    }
  }

  /** Nanoseconds for each instance, or null where it has no `ok` result. */
  turn(plan: TurnPlan, cacheWarmUp: Ids): Promise<(number | null)[]> {
    if (this.traits.takesMany) return this.turnFromBatch(plan);
    return this.time(plan, this.traits.startsAfresh ? [] : cacheWarmUp);
  }

  /** A pass's first turn times the rest of the group too, in one process, and the later turns hand out those times. */
  private async turnFromBatch(plan: TurnPlan): Promise<(number | null)[]> {
    const times: (number | null)[] = [];
    for (const id of plan.slice) {
      if (this.isOk(id) && !this.batchNs.has(id)) {
        const slice = this.batchFrom(id, this.groups.get(plan.group) as Ids);
        const batchNs = await this.time({ ...plan, slice }, []);
        this.batchNs = new Map(slice.map((own, position) => [own, batchNs[position]]));
      }
      times.push(this.batchNs.get(id) ?? null);
      this.batchNs.delete(id);
    }
    return times;
  }

  /** That instance, and as many of the next as one batch takes. */
  private batchFrom(first: number, group: Ids): Ids {
    const start = group.indexOf(first);
    let [end, characters] = [start + 1, 0];
    for (; end < group.length; end++) {
      characters += this.context.set.instances.inputOf(group[end]).length;
      if (characters > BATCH_CHARACTERS) break;
    }
    return group.slice(start, end);
  }

  private async time({ group, slice, number, shares }: TurnPlan, cacheWarmUp: Ids): Promise<(number | null)[]> {
    for (;;) {
      if (slice.some(this.isOk)) await this.start();
      const [instances, warmUp] = [slice, cacheWarmUp].map((all) => all.filter(this.isOk));
      if (instances.length === 0 || !this.process) return slice.map(() => null);

      await this.pin();
      const repeats = this.repeatsOf(group);
      const sentWarmUp = this.toSend(warmUp, repeats);
      const request = {
        instances: this.toSend(instances, repeats),
        cacheWarmUp: sentWarmUp,
        cacheWarmUpSolves: cacheWarmUpSolves(sentWarmUp, this.expectedNs, repeats, number),
        awaits: this.awaits,
        shares,
      };
      const times = await this.guarded(instances[0], () => this.ask('turn', request));
      if (!times) continue;
      this.crashes = 0;
      this.note(instances, times);
      let next = 0;
      // A tenth of a nanosecond is far below the clock's grain, and a ratio needs a time above zero.
      return slice.map((id) => (id === instances[next] ? Math.max(0.1, Math.round(times[next++] * 10) / 10) : null));
    }
  }

  readonly expectedNs: Cost = (id) => {
    if (!this.isOk(id)) return Infinity;
    return this.seenNs[id] < Infinity ? this.seenNs[id] : this.results.roughNsOf(id);
  };

  /** Its process runs only while it is asked something. */
  private async ask<T extends 'turn' | 'yardstick'>(
    task: T,
    request: Tasks[T]['request'],
  ): Promise<Tasks[T]['reply'] | undefined> {
    const { process, core } = this;
    if (!process) return undefined;
    core.resume(process.pid);
    const reply = await process.ask(task, request, { misclaimed: this.noteMisclaim });
    core.pause(process.pid);
    return reply;
  }

  private readonly noteMisclaim = (id: number, how: Misclaim): void => {
    const result = this.results.get(id);
    if (!result || result[how]) return;
    recordResults(this.context, this.solver, [{ ...result, timeSource: 'round-trip', [how]: true }]);
  };

  private readonly isOk = (id: number): boolean => this.results.isOk(id);

  private note(ids: Ids, times: number[]): void {
    for (const [position, ns] of times.entries()) this.seenNs[ids[position]] = Math.min(ns, this.seenNs[ids[position]]);
  }

  private toSend(ids: Ids, repeats: number): TimedInstance[] {
    return ids.map((id) => {
      const input = this.context.set.instances.inputOf(id);
      return {
        id,
        input,
        solutions: this.results.figureOf(id, 'solutions') ?? 0,
        objective: this.results.objectiveOf(id),
        repeats: Math.min(repeats, Math.ceil(MOST_COPIED_CHARACTERS / input.length)),
        byRoundTrip: this.results.outcomeOf(id)?.timeSource === 'round-trip' || undefined,
      };
    });
  }

  private chooseWarmUp(): Ids {
    // A process that is started afresh for its input stays cold.
    if (this.traits.startsAfresh) return [];
    const short: number[] = [];
    let shortest: number | undefined;
    // From the end, so that the first turns of a long set meet instances that the process has not seen.
    for (const id of this.context.set.instances.ids.toReversed()) {
      if (!this.isOk(id)) continue;
      if (this.expectedNs(id) <= SHORT_NS && short.push(id) === WARM_UP_INSTANCES) break;
      if (shortest === undefined || this.expectedNs(id) < this.expectedNs(shortest)) shortest = id;
    }
    if (short.length > 0 || shortest === undefined) return short;
    // A round trip would include the program's start-up unless it had answered once before.
    const isNeeded = this.results.outcomeOf(shortest)?.timeSource === 'round-trip' || Boolean(this.context.warmupMs);
    return isNeeded || this.expectedNs(shortest) <= LONG_NS ? [shortest] : [];
  }

  private repeatsOf(group: number): number {
    if (!this.repeats.has(group)) {
      const totalNs = sumOf(this.groups.get(group) ?? [], (id) => (this.isOk(id) ? this.expectedNs(id) : 0));
      this.repeats.set(group, Math.ceil(CLOCKABLE_NS / Math.max(totalNs, 50)));
    }
    return this.repeats.get(group) ?? 1;
  }

  /** A failure overrides the count phase's result, for the instance that was running or else for `suspect`. */
  private async guarded<T>(suspect: number, work: () => Promise<T>): Promise<T | undefined> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof SolveFailure)) throw error;
      this.stop();
      this.recordFailure(error.failure, suspect);
      return undefined;
    }
  }

  private recordFailure({ id, status, message }: Failure, suspect: number): void {
    const where = id === undefined ? 'while timed, on this instance or one near it' : 'while timed';
    recordResults(this.context, this.solver, [{ id: id ?? suspect, status, message: `${where}: ${message}` }]);
    // Each failure here costs a new process, so wrong answers count towards the skip too.
    if (++this.crashes < this.context.giveUpAfter) return;
    const rest = this.results.idsWith(({ status }) => status === 'ok');
    recordSkipped(this.context, this.solver, rest);
  }
}

/** A busy machine can make a solve look as if it had waited, so a few such solves among many do not count. */
function isParallel(results: Results): boolean {
  const totalNs = (test: (outcome: Outcome) => unknown): number =>
    sumOf(results.idsWith(test), (id) => results.roughNsOf(id));
  const parallelNs = totalNs(({ status, parallel }) => status === 'ok' && parallel);
  return parallelNs > 0 && parallelNs > PARALLEL_SHARE * totalNs(({ status }) => status === 'ok');
}
