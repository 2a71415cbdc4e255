// The work of a loaded solver process.

import { now } from 'tinybench';
import type { Problem } from '../../core/problem.js';
import type {
  Clocking,
  Counted,
  Improved,
  LabelledInstance,
  Reply,
  SampledStack,
  SentInstance,
  Show,
  TimedInstance,
  TurnRequest,
} from '../protocol.js';
import type { Activity } from './activity.js';
import { failureOf } from './channel.js';
import type { Driver, StepListener, Turn } from './driver.js';
import type { ParallelWatch } from './parallel-watch.js';
import { searchPrinter } from './trace.js';

/** A batch is handed back after this long, so that the rest of it can go to an idle core. */
const BATCH_MS = 100;
const FEWEST_WARM_SOLVES = 10;

export class TaskRunner {
  constructor(
    private readonly driver: Driver,
    private readonly problem: Problem,
    private readonly activity: Activity,
    private readonly timeoutMs: number,
    private readonly send: (reply: Reply) => void,
    private readonly watch?: ParallelWatch,
  ) {}

  async count(instances: SentInstance[]): Promise<void> {
    const start = now();
    this.activity.rest();
    const together = await this.driver.countTogether?.(instances, this.timeoutMs);
    for (const [position, instance] of instances.entries()) {
      this.send({ type: 'counted', counted: together?.[position] ?? (await this.countOne(instance)) });
      if (!together && now() - start > BATCH_MS) return;
    }
  }

  async solve(instance: LabelledInstance, show: Show): Promise<Counted> {
    const print = (text: string): void => this.activity.pausedFor(() => this.send({ type: 'output', text }));
    const printer = searchPrinter(show, this.problem, instance, print);
    try {
      return await this.countOne(instance, printer);
    } finally {
      printer.finish?.();
    }
  }

  async warm(instances: TimedInstance[], ms: number, clocking: Clocking): Promise<number[]> {
    const least: number[] = [];
    await this.driver.time(this.warmingUp(instances, ms, least), clocking);
    return least;
  }

  async sampleStacks(instances: TimedInstance[], ms: number): Promise<SampledStack[]> {
    const stacks: SampledStack[] = [];
    await this.driver.sampleInto?.(stacks);
    await this.warm(instances, ms, {});
    return stacks;
  }

  async turn(request: TurnRequest): Promise<number[]> {
    if (this.driver.timeTogether) {
      const { instances } = request;
      this.activity.begin(this.timeoutMs * instances.length, instances[0].id);
      return this.driver.timeTogether(instances);
    }
    const times: number[] = [];
    await this.driver.time(this.takingTurn(request, times), request);
    return times;
  }

  private *warmingUp(instances: TimedInstance[], ms: number, least: number[]): Turn {
    const start = now();
    let [solves, solvingMs] = [0, 0];
    // With a large instance the time may all go on copying it, so it gets longer to reach a few solves.
    const allowedMs = (): number => (solves < FEWEST_WARM_SOLVES && solvingMs < ms / 2 ? 8 * ms : ms);
    while (instances.length > 0 && (solves === 0 || now() - start < allowedMs())) {
      const position = solves++ % instances.length;
      const ns = yield this.begin(instances[position]);
      least[position] = Math.min(least[position] ?? Infinity, ns);
      solvingMs += ns / 1e6;
    }
  }

  private *takingTurn({ instances, cacheWarmUp, cacheWarmUpSolves = 0 }: TurnRequest, times: number[]): Turn {
    for (let solve = 0; solve < cacheWarmUpSolves; solve++) yield this.begin(cacheWarmUp[solve % cacheWarmUp.length]);
    for (const instance of instances) times.push(yield this.begin(instance));
  }

  /** Starts its timeout. */
  private begin<T extends SentInstance>(instance: T): T {
    this.activity.begin(this.timeoutMs, instance.id);
    return instance;
  }

  /** An `error` is passed on, since the process may be in no state to take another instance. */
  private async countOne(instance: SentInstance, listener?: StepListener): Promise<Counted> {
    const start = now();
    let best: Improved | undefined;
    const onImproved = (improved: Improved): void => {
      best = improved;
      this.send({ type: 'improved', improved });
    };
    try {
      this.watch?.beforeSolve();
      const counted = await this.driver.count(this.begin(instance), onImproved, listener);
      return this.watch?.wasParallel(Number(counted.roughNs) / 1e6) ? { ...counted, parallel: true } : counted;
    } catch (error) {
      const failure = failureOf(error);
      if (failure.status === 'error' || failure.status === 'out-of-memory') throw error;
      return { ...best, ...failure, id: instance.id, roughNs: Math.round((now() - start) * 1e6) };
    }
  }
}
