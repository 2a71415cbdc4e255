// One instance at a time, with no record: what `solve`, `check`, `profile` and `replay` need.

import type { SetInstance } from '../../core/instance-set.js';
import { Judge, type Judgement } from '../../core/judge.js';
import type { Problem } from '../../core/problem.js';
import type { Launch, SolverRef, Terms } from '../../load/launcher.js';
import { type Counted, type Failure, LARGEST_BATCH, type Show, SolveFailure } from '../../process/protocol.js';
import type { ReplyListeners, SolverProcess } from '../../process/solver-process.js';
import { type Result, traitsOf } from '../../record/entries.js';
import { identityOf, testimonyOf } from '../../record/evidence.js';
import { remarking, ruled } from '../../record/rulings.js';
import { Inquiry, solverOf } from './inquiry.js';

export interface SolveRequest {
  show?: Show;
  output?: ReplyListeners['output'];
}

/** A solver's go at an instance, not yet judged. */
export interface Attempt {
  solver: SolverRef;
  counted: Counted;
  /** How it failed when it was run again, as it is in the time phase. */
  lapse?: Failure;
}

/** It has a judgement if the solve gave a count. */
export type Ruled = Counted & Result & { judgement?: Judgement };

export interface Ruling {
  judge: Judge;
  /** For each attempt. */
  results: Ruled[];
  /** The solver that showed the most solutions or the best, if any showed one. */
  witness?: SolverRef;
}

/** A solver that goes wrong only when it is run again and again gets this many chances to show it. */
const REPEATS = 3;
const REPEAT_BELOW_NS = 50e6;

export class SolveRunner {
  private readonly processes = new Map<string, SolverProcess>();
  private readonly inquiry: Inquiry;
  private readonly ids = new WeakMap<SetInstance, number>();
  private nextId = 0;

  /** The checkers get the same terms as the solvers, unless they are given their own. */
  constructor(
    readonly problem: Problem,
    readonly terms: Terms,
    private readonly launch: Launch,
    checkerTerms: Terms = terms,
  ) {
    this.inquiry = new Inquiry(problem, checkerTerms, launch);
  }

  /** One solve. Its solutions are verified, but its count is not judged. */
  async solve(
    solver: SolverRef,
    instance: SetInstance,
    { show = 'nothing', output }: SolveRequest = {},
  ): Promise<Counted> {
    const [id, { input, labels }] = [this.idOf(instance), instance];
    const clash = this.problem.variables?.clash?.(this.problem.parse(input));
    if (clash) return { id, status: 'invalid', message: clash };
    const counted = await this.withProcess(solver, (process) =>
      process.ask('solve', { instance: { id, input, labels }, show }, { output }),
    );
    return { ...counted, id };
  }

  /** Also repeats a user's solve with the probe of the time phase. */
  async attempt(solver: SolverRef, instance: SetInstance, request?: SolveRequest): Promise<Attempt> {
    const counted = await this.solve(solver, instance, request);
    const { id, solutions, objective, roughNs = 0, awaited: awaits } = counted;
    // A program that is started afresh for each input has no state to go stale.
    const isAfresh = traitsOf(solver).startsAfresh;
    if (solutions === undefined || solver.origin.kind === 'bundled' || isAfresh) return { solver, counted };

    const timed = { id, input: instance.input, solutions, objective, repeats: 1 };
    const instances = Array.from({ length: roughNs < REPEAT_BELOW_NS ? REPEATS : 1 }, () => timed);
    const times = await this.withProcess(solver, (process) =>
      process.ask('turn', { cacheWarmUp: [], instances, awaits }),
    );
    return { solver, counted, lapse: Array.isArray(times) ? undefined : times };
  }

  /** In order. A program that takes `{set}` gets the instances together, as it does in a run. */
  async *attemptEach(solver: SolverRef, instances: SetInstance[]): AsyncGenerator<Attempt> {
    if (!traitsOf(solver).takesMany) {
      for (const instance of instances) yield await this.attempt(solver, instance);
      return;
    }
    for (let done = 0; done < instances.length; ) {
      const batch = instances
        .slice(done, done + LARGEST_BATCH)
        .map((one) => ({ id: this.idOf(one), input: one.input }));
      const results: Counted[] = [];
      const failure = await this.withProcess(solver, (process) =>
        process.ask('count', { instances: batch }, { counted: (result) => results.push(result) }),
      );
      if (failure && results.length < batch.length) results.push({ ...failure, id: batch[results.length].id });
      done += results.length;
      yield* results.map((counted) => ({ solver, counted }));
    }
  }

  /** Puts some attempts at one instance to the judge. With none, it is only seen whether the instance can be settled. */
  async rule(instance: SetInstance, attempts: Attempt[]): Promise<Ruling> {
    const sent = { id: this.idOf(instance), input: instance.input, known: instance.known };
    const own = attempts.map(({ solver, counted }) => testimonyOf(identityOf(solver), counted));
    const answers = own.filter(({ count }) => count !== undefined);
    const evidence = await this.inquiry.evidenceOn(sent, answers.at(0));
    for (const answer of answers.slice(1)) {
      evidence.testimonies.push(...(await this.inquiry.evidenceOn(sent, answer)).testimonies);
    }
    evidence.testimonies.push(...own.filter(({ count }) => count === undefined));
    const solvers = attempts.map(({ solver }) => solver);
    await this.inquiry.settleDispute(evidence, () => sent, solvers);

    const judge = new Judge(evidence);
    const results = attempts.map(({ counted, lapse }, position): Ruled => {
      if (own[position].count === undefined) return counted;
      const judgement = judge.weigh(own[position]);
      if (judgement.is === 'wrong' || !lapse) {
        return { ...remarking(ruled(counted, judgement), counted.remark), left: counted.left, judgement };
      }
      return { id: counted.id, status: lapse.status, message: `while timed: ${lapse.message}`, left: lapse.left };
    });
    const { witness } = judge;
    return { judge, results, witness: witness && solverOf(witness, solvers, this.problem) };
  }

  /** Ends its process, so that its next solve has a fresh one. */
  release(solver: SolverRef): void {
    this.processes.get(solver.name)?.stop();
    this.processes.delete(solver.name);
  }

  close(): void {
    for (const process of this.processes.values()) process.stop();
    this.inquiry.close();
  }

  private idOf(instance: SetInstance): number {
    const id = this.ids.get(instance) ?? this.nextId++;
    this.ids.set(instance, id);
    return id;
  }

  private async withProcess<T>(solver: SolverRef, use: (process: SolverProcess) => Promise<T>): Promise<T | Failure> {
    try {
      const process = this.processes.get(solver.name) ?? (await this.launch(solver, this.terms));
      this.processes.set(solver.name, process);
      return await use(process);
    } catch (error) {
      if (!(error instanceof SolveFailure)) throw error;
      this.processes.delete(solver.name);
      return error.failure;
    }
  }
}
