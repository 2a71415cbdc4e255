// One instance at a time, with no record: what `solve`, `check` and `replay` need.
import type { SetInstance } from '../core/instance-set.js';
import { invocationOfSolver, type Launch, type SolverRef, type Terms } from '../load/launcher.js';
import type { LoadedProblem } from '../load/problems.js';
import { type Counted, LARGEST_BATCH, type SentInstance, type Show, SolveFailure } from '../process/protocol.js';
import type { ReplyListeners, SolverProcess } from '../process/solver-process.js';
import { CountChecker } from './count-checker.js';

export interface SolveRequest {
  /** Whether to have the count confirmed, and to repeat a user's solve with the probe of the time phase. */
  thorough?: boolean;
  show?: Show;
  output?: ReplyListeners['output'];
}

/** A solver that goes wrong only when it is run again and again gets this many chances to show it. */
const REPEATS = 3;
const REPEAT_BELOW_NS = 50e6;

export class SolveRunner {
  private readonly processes = new Map<string, SolverProcess>();
  private readonly checker: CountChecker;
  private nextId = 0;

  constructor(
    private readonly problem: LoadedProblem,
    readonly terms: Terms,
    private readonly launch: Launch,
  ) {
    this.checker = new CountChecker(problem, terms, launch);
  }

  async solve(
    solver: SolverRef,
    { input, known, labels }: SetInstance,
    { thorough, show = 'nothing', output }: SolveRequest = {},
  ): Promise<Counted> {
    const instance = { id: this.nextId++, input };
    const clash = this.problem.clash?.(this.problem.parse(input));
    if (clash) return { id: instance.id, status: 'invalid', message: clash };
    let stage = '';
    try {
      const process = await this.processOf(solver);
      const counted = await process.ask('solve', { instance: { ...instance, labels }, show }, { output });
      if (!thorough) return counted;
      const result = await this.checker.confirm(solver, { ...instance, known }, counted);
      // A program that is started afresh for each input has no state to go stale.
      const isAfresh = (invocationOfSolver(solver) ?? 'kept-alive') !== 'kept-alive';
      if (result.solutions !== undefined && solver.origin.kind !== 'bundled' && !isAfresh) {
        stage = 'while timed: ';
        const timed = { ...instance, solutions: result.solutions, repeats: 1 };
        const instances = Array.from({ length: (result.roughNs ?? 0) < REPEAT_BELOW_NS ? REPEATS : 1 }, () => timed);
        await process.ask('turn', { cacheWarmUp: [], instances, awaits: result.awaited });
      }
      return { ...result, solution: counted.solution, witnessed: counted.witnessed };
    } catch (error) {
      if (!(error instanceof SolveFailure)) throw error;
      this.processes.delete(solver.name);
      return { id: instance.id, status: error.failure.status, message: stage + error.message };
    }
  }

  /** Thorough solves, in order. A program that takes `{set}` gets the instances together, as it does in a run. */
  async *solveEach<T extends SetInstance>(solver: SolverRef, instances: T[]): AsyncGenerator<[T, Counted]> {
    if (invocationOfSolver(solver) !== 'batch') {
      for (const instance of instances) yield [instance, await this.solve(solver, instance, { thorough: true })];
      return;
    }
    for (let done = 0; done < instances.length; ) {
      const batch = instances
        .slice(done, done + LARGEST_BATCH)
        .map(({ input, known }) => ({ id: this.nextId++, input, known }));
      for (const [position, counted] of (await this.countTogether(solver, batch)).entries()) {
        const result = await this.checker.confirm(solver, batch[position], counted);
        yield [instances[done++], { ...result, witnessed: counted.witnessed }];
      }
    }
  }

  /** The results up to the first failure that ends the process. */
  private async countTogether(solver: SolverRef, instances: SentInstance[]): Promise<Counted[]> {
    const results: Counted[] = [];
    try {
      await (await this.processOf(solver)).ask('count', { instances }, { counted: (result) => results.push(result) });
    } catch (error) {
      if (!(error instanceof SolveFailure)) throw error;
      this.processes.delete(solver.name);
      if (results.length < instances.length) results.push({ ...error.failure, id: instances[results.length].id });
    }
    return results;
  }

  private async processOf(solver: SolverRef): Promise<SolverProcess> {
    const process = this.processes.get(solver.name) ?? (await this.launch(solver, this.terms));
    this.processes.set(solver.name, process);
    return process;
  }

  close(): void {
    for (const process of this.processes.values()) process.stop();
    this.checker.close();
  }
}
