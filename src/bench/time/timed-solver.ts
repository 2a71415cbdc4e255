import { NumberColumn } from '../../columns/number-column.js';
import type { Traits } from '../../core/placeholders.js';
import { type Failure, type Misclaim, SolveFailure, type Tasks, type TimedInstance } from '../../process/protocol.js';
import { ANY_CORE, type Core } from '../../process/shared-core.js';
import type { SolverProcess } from '../../process/solver-process.js';
import type { InstanceList } from '../../record/instances.js';
import type { Outcome, Results } from '../../record/results.js';
import type { RecordedInstance } from '../../record/schema.js';
import { traitsOf } from '../../record/schema.js';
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
  slice: RecordedInstance[];
  /** Differs between neighbouring turns, and between a slice's passes and rounds. */
  number: number;
  /** Whether other solvers take theirs on the same core at the same time. */
  shares?: boolean;
}

/** One solver through the time phase of a set: a fresh process each round, and another after any failure. */
export class TimedSolver {
  private readonly results: Results;
  private process?: SolverProcess;
  /** The least times seen while warming up or timing, which are truer than the count phase's. */
  private readonly seenNs = new NumberColumn();
  private repeats = new Map<number, number>();
  private crashes = 0;
  private readonly awaits: boolean;
  /** Whether one core is all that it needs. Nothing is known of a program's threads. */
  private readonly needsOneCore: boolean;
  private readonly isProgram: boolean;
  private readonly traits: Traits;
  /** The times of the latest batch that no turn has taken yet, by instance. */
  private batchNs = new Map<number, number | null>();
  private core: Core = ANY_CORE;
  private isPinned?: boolean;

  constructor(
    private readonly context: SetContext,
    private readonly solver: number,
    private readonly groups: Map<number, InstanceList>,
  ) {
    this.results = context.set.results[solver];
    this.awaits = this.results.all(({ awaited }) => awaited).length > 0;
    this.isProgram = context.set.plan.solvers[solver].origin.kind === 'program';
    this.traits = traitsOf(context.set.plan.solvers[solver]);
    this.needsOneCore = !this.isProgram && !isParallel(this.results);
  }

  /** Starts a process and warms it up, unless nothing is left to time. */
  async start(core: Core = this.core): Promise<void> {
    this.core = core;
    const { set, terms, launch, warmupMs = WARM_UP_MS } = this.context;
    while (!this.process) {
      const warmUp = this.chooseWarmUp();
      const first = warmUp.at(0) ?? set.instances.all().find((instance) => this.isOk(instance));
      if (!first) return;
      await this.guarded(first, async () => {
        this.process = await launch(set.plan.solvers[this.solver], terms);
        const request = { instances: this.toSend(warmUp, 1), awaits: this.awaits };
        // A program has started once it has answered, and only then does its warm-up begin.
        if (this.isProgram) await this.process.ask('warm', { ...request, ms: 0 });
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
    this.isPinned ??= this.needsOneCore && (await this.core.pin(this.process.pid));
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
  turn(plan: TurnPlan, cacheWarmUp: RecordedInstance[]): Promise<(number | null)[]> {
    if (this.traits.takesMany) return this.turnFromBatch(plan);
    return this.time(plan, this.traits.startsAfresh ? [] : cacheWarmUp);
  }

  /** A pass's first turn times the rest of the group too, in one process, and the later turns hand out those times. */
  private async turnFromBatch(plan: TurnPlan): Promise<(number | null)[]> {
    const times: (number | null)[] = [];
    for (const instance of plan.slice) {
      if (this.isOk(instance) && !this.batchNs.has(instance.id)) {
        const group = this.groups.get(plan.group) as InstanceList;
        const slice = batchOf(group.slice(group.findIndex(({ id }) => id === instance.id)));
        const batchNs = await this.time({ ...plan, slice }, []);
        this.batchNs = new Map(slice.map(({ id }, position) => [id, batchNs[position]]));
      }
      times.push(this.batchNs.get(instance.id) ?? null);
      this.batchNs.delete(instance.id);
    }
    return times;
  }

  private async time(
    { group, slice, number, shares }: TurnPlan,
    cacheWarmUp: RecordedInstance[],
  ): Promise<(number | null)[]> {
    for (;;) {
      if (slice.some((instance) => this.isOk(instance))) await this.start();
      const [instances, warmUp] = [slice, cacheWarmUp].map((all) => all.filter((instance) => this.isOk(instance)));
      if (instances.length === 0 || !this.process) return slice.map(() => null);

      await this.pin();
      const repeats = this.repeatsOf(group);
      const request = {
        instances: this.toSend(instances, repeats),
        cacheWarmUp: this.toSend(warmUp, repeats),
        cacheWarmUpSolves: cacheWarmUpSolves(warmUp, this.expectedNs, repeats, number),
        awaits: this.awaits,
        shares,
      };
      const times = await this.guarded(instances[0], () => this.ask('turn', request));
      if (!times) continue;
      this.crashes = 0;
      this.note(instances, times);
      let next = 0;
      // A tenth of a nanosecond is far below the clock's grain, and a ratio needs a time above zero.
      return slice.map((instance) =>
        instance === instances[next] ? Math.max(0.1, Math.round(times[next++] * 10) / 10) : null,
      );
    }
  }

  readonly expectedNs: Cost = (instance) =>
    this.isOk(instance)
      ? (this.seenNs.get(instance.id) ?? this.results.figureOf(instance.id, 'roughNs') ?? 0)
      : Infinity;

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

  private isOk({ id }: RecordedInstance): boolean {
    return this.results.outcomeOf(id)?.status === 'ok';
  }

  private note(instances: RecordedInstance[], times: number[]): void {
    for (const [position, ns] of times.entries()) {
      const { id } = instances[position];
      this.seenNs.set(id, Math.min(ns, this.seenNs.get(id) ?? Infinity));
    }
  }

  private toSend(instances: RecordedInstance[], repeats: number): TimedInstance[] {
    return instances.map((instance) => ({
      id: instance.id,
      input: instance.input,
      solutions: this.results.figureOf(instance.id, 'solutions') ?? 0,
      repeats: Math.min(repeats, Math.ceil(MOST_COPIED_CHARACTERS / instance.input.length)),
      byRoundTrip: this.results.outcomeOf(instance.id)?.timeSource === 'round-trip' || undefined,
    }));
  }

  private chooseWarmUp(): RecordedInstance[] {
    // A process that is started afresh for its input stays cold.
    if (this.traits.startsAfresh) return [];
    const short: RecordedInstance[] = [];
    let shortest: RecordedInstance | undefined;
    // From the end, so that the first turns of a long set meet instances that the process has not seen.
    for (const instance of this.context.set.instances.all().reversed()) {
      if (!this.isOk(instance)) continue;
      if (this.expectedNs(instance) <= SHORT_NS && short.push(instance) === WARM_UP_INSTANCES) break;
      if (!shortest || this.expectedNs(instance) < this.expectedNs(shortest)) shortest = instance;
    }
    if (short.length > 0 || !shortest) return short;
    // A round trip would include the program's start-up unless it had answered once before.
    const isNeeded = this.results.outcomeOf(shortest.id)?.timeSource === 'round-trip' || Boolean(this.context.warmupMs);
    return isNeeded || this.expectedNs(shortest) <= LONG_NS ? [shortest] : [];
  }

  private repeatsOf(group: number): number {
    if (!this.repeats.has(group)) {
      const totalNs =
        this.groups.get(group)?.sum((instance) => (this.isOk(instance) ? this.expectedNs(instance) : 0)) ?? 0;
      this.repeats.set(group, Math.ceil(CLOCKABLE_NS / Math.max(totalNs, 50)));
    }
    return this.repeats.get(group) ?? 1;
  }

  /** A failure overrides the count phase's result, for the instance that was running or else for `suspect`. */
  private async guarded<T>(suspect: RecordedInstance, work: () => Promise<T>): Promise<T | undefined> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof SolveFailure)) throw error;
      this.stop();
      this.recordFailure(error.failure, suspect);
      return undefined;
    }
  }

  private recordFailure({ id, status, message }: Failure, suspect: RecordedInstance): void {
    const where = id === undefined ? 'while timed, on this instance or one near it' : 'while timed';
    recordResults(this.context, this.solver, [{ id: id ?? suspect.id, status, message: `${where}: ${message}` }]);
    // Each failure here costs a new process, so wrong answers count towards the skip too.
    if (++this.crashes < this.context.giveUpAfter) return;
    const rest = this.results.all(({ status }) => status === 'ok').numbers(({ id }) => id);
    recordSkipped(this.context, this.solver, rest);
  }
}

/** The first instance, and as many of the next as one batch takes. */
function batchOf(instances: InstanceList): RecordedInstance[] {
  const batch = instances.first(1);
  let characters = 0;
  for (const instance of instances.slice(1)) {
    characters += instance.input.length;
    if (characters > BATCH_CHARACTERS) break;
    batch.push(instance);
  }
  return batch;
}

/** A busy machine can make a solve look as if it had waited, so a few such solves among many do not count. */
function isParallel(results: Results): boolean {
  const totalNs = (test: (outcome: Outcome) => unknown): number => results.all(test).sum(({ roughNs = 0 }) => roughNs);
  const parallelNs = totalNs(({ status, parallel }) => status === 'ok' && parallel);
  return parallelNs > 0 && parallelNs > PARALLEL_SHARE * totalNs(({ status }) => status === 'ok');
}
