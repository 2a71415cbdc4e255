// Gathers what the judge lacks: the opinions of a problem's checkers, and a closer look at a solver's solutions.

import { isLimit } from '../../core/answers.js';
import { type Evidence, questionOf, type Testimony } from '../../core/evidence.js';
import type { KnownAnswer } from '../../core/instance-set.js';
import { Judge } from '../../core/judge.js';
import { type Checker, checkersOn, gatherOpinions, type Opinion } from '../../core/opinions.js';
import type { Problem } from '../../core/problem.js';
import { type Goal, whyUnsupported } from '../../core/solver.js';
import type { Launch, SolverRef, Terms } from '../../load/launcher.js';
import { type LoadedSolver, ownSolvers } from '../../load/solvers.js';
import { MEMORY_CAP_BYTES, type SentInstance, SolveFailure } from '../../process/protocol.js';
import type { SolverProcess } from '../../process/solver-process.js';
import type { RecordedOpinion } from '../../record/entries.js';
import { identityOf, opinionIn } from '../../record/evidence.js';

export type KnownInstance = SentInstance & { known?: KnownAnswer };

/** Who gave a testimony: one of these solvers, or one of the problem's own. */
export function solverOf(
  { solver, lineage }: Testimony,
  solvers: SolverRef[],
  problem: Problem,
): SolverRef | undefined {
  const isIt = (other: SolverRef): boolean => other.name === solver && identityOf(other).lineage === lineage;
  return solvers.find(isIt) ?? ownSolvers(problem).find(isIt);
}

export interface InquiryOptions {
  /** A checker that times out or crashes this often in a row is not asked again. */
  giveUpAfter?: number;
  /** What a checker has said already, as one of the solvers of a run. It is then not asked again. */
  saidBy?(checker: Checker, id: number): Opinion | undefined;
  /** Hears each opinion once. */
  onOpinion?(opinion: RecordedOpinion): void;
}

export class Inquiry {
  private readonly terms: Terms;
  private readonly checkers = new Map<string, CheckerPool>();

  constructor(
    private readonly problem: Problem,
    terms: Terms,
    private readonly launch: Launch,
    private readonly options: InquiryOptions = {},
  ) {
    // A low cap on memory is meant for the solvers that are checked.
    const maxMemoryBytes = Math.max(terms.limits.maxMemoryBytes ?? 0, MEMORY_CAP_BYTES);
    this.terms = { ...terms, limits: { ...terms.limits, maxMemoryBytes } };
  }

  /** A testimony, with the opinions that it takes to rule on it. Without one, what it takes to settle the instance. */
  async evidenceOn(instance: KnownInstance, testimony?: Testimony): Promise<Evidence> {
    const testimonies = testimony ? [testimony] : [];
    const { maxSolutions, direction } = questionOf(this.terms.goal, this.problem);
    const evidence = { maxSolutions, direction, known: instance.known, testimonies };
    const opinions = await gatherOpinions(
      evidence,
      testimony?.lineage,
      () => this.checkersOn(instance),
      (checker) => this.ask(checker, instance),
    );
    testimonies.push(...opinions);
    return evidence;
  }

  /**
   * Repeats each solve that could refute a count if all its solutions were told apart, and adds what it then shows to
   * the evidence. `instanceOf` takes the position of a testimony.
   */
  async settleDispute(
    evidence: Evidence,
    instanceOf: (position: number) => SentInstance,
    solvers: SolverRef[],
  ): Promise<void> {
    for (const testimony of new Judge(evidence).worthRepeating()) {
      const own = solverOf(testimony, solvers, this.problem);
      if (!own) continue;
      const { solver, lineage, rank } = testimony;
      const instance = instanceOf(evidence.testimonies.indexOf(testimony));
      const pool = new CheckerPool(own, { ...this.terms, isDisputed: true }, this.launch);
      const { shown } = await pool.opinionOn(instance).finally(() => pool.close());
      this.options.onOpinion?.({ id: instance.id, solver, lineage, rank, shown });
      evidence.testimonies.push({ solver, lineage, rank, shown });
    }
  }

  /** An edit may have reached a user's reference too, so its version at the old commit gives an opinion as well. */
  async askOldReference({ testimonies }: Evidence, commit: string, instance: SentInstance): Promise<void> {
    const reference = testimonies.find(({ rank }) => rank !== undefined);
    if (!reference) return;
    const { solver: of, lineage, rank } = reference;
    const [{ origin }] = ownSolvers(this.problem, [of]);
    if (origin.kind !== 'module') return;
    const name = `${of}@${commit.slice(0, 7)}`;
    const old = { name, origin: { ...origin, revision: { commit, of, isBundled: false } } };
    // The problem's file need not have been there then.
    await this.ask({ solver: name, lineage, rank }, instance, old).catch(() => undefined);
  }

  close(): void {
    for (const pool of this.checkers.values()) pool.close();
  }

  private checkersOn({ input }: SentInstance): Checker[] {
    const willing = checkersFor(this.problem, input, this.terms.goal).map(({ name }) => name);
    return checkersOn(this.problem, this.problem.parse(input), this.terms.goal).filter(({ solver }) =>
      willing.includes(solver),
    );
  }

  /** `solver` is given for a checker that is not among the problem's own. */
  private ask(checker: Checker, instance: SentInstance, solver?: SolverRef): Promise<Opinion> {
    let pool = this.checkers.get(checker.solver);
    if (!pool) {
      const own = solver ?? ownSolvers(this.problem, [checker.solver])[0];
      pool = new CheckerPool(own, this.terms, this.launch, this.options.giveUpAfter);
      this.checkers.set(checker.solver, pool);
    }
    const said = this.options.saidBy?.(checker, instance.id);
    return pool.opinionOn(instance, said, ({ count, shown, told, objective }) => {
      if (count !== undefined || shown > 0)
        this.options.onOpinion?.({ id: instance.id, ...checker, count, shown, told, objective });
    });
  }
}

/** The processes of one checker. It solves each instance once. */
class CheckerPool {
  /** By instance id, formed or being formed. */
  private readonly opinions: (Opinion | Promise<Opinion> | undefined)[] = [];
  /** There may be millions, but few differ, so those with the same JSON are kept once. */
  private readonly distinct = new Map<string, Opinion>();
  private readonly idle: SolverProcess[] = [];
  /** How many solves in a row have ended its process, and whether a limit ended the last. */
  private failures = { count: 0, gaveUp: false };

  constructor(
    private readonly solver: SolverRef,
    private readonly terms: Terms,
    private readonly launch: Launch,
    private readonly giveUpAfter = Infinity,
  ) {}

  /** `onNew` is called only if it had not been asked about this instance before. */
  async opinionOn(instance: SentInstance, said?: Opinion, onNew?: (opinion: Opinion) => void): Promise<Opinion> {
    const { id } = instance;
    const earlier = this.opinions[id];
    if (earlier) return earlier;
    this.opinions[id] = said ?? this.solve(instance);
    const opinion = await this.opinions[id];
    const json = JSON.stringify(opinion);
    if (!this.distinct.has(json)) this.distinct.set(json, opinion);
    this.opinions[id] = this.distinct.get(json);
    onNew?.(opinion);
    return opinion;
  }

  close(): void {
    for (const process of this.idle.splice(0)) process.stop();
  }

  private async solve({ id, input }: SentInstance): Promise<Opinion> {
    if (this.failures.count >= this.giveUpAfter) return { shown: 0, gaveUp: this.failures.gaveUp };
    try {
      const process = this.idle.pop() ?? (await this.launch(this.solver, this.terms));
      const counted = await process.ask('solve', { instance: { id, input }, show: 'nothing' });
      this.idle.push(process);
      this.failures.count = 0;
      return { ...opinionIn(counted), gaveUp: counted.status === 'node-limit' };
    } catch (error) {
      if (!(error instanceof SolveFailure)) throw error;
      this.failures = { count: this.failures.count + 1, gaveUp: isLimit(error.failure.status) };
      return { ...opinionIn(error.failure), gaveUp: this.failures.gaveUp };
    }
  }
}

/**
 * A problem's checkers, best first, less the bundled ones that decline this instance, unless all do. The harness calls no
 * user's solver, so those decline it in their own process.
 */
export function checkersFor(problem: Problem, input: string, goal: Goal): LoadedSolver[] {
  const instance = problem.parse(input);
  const all = ownSolvers(
    problem,
    checkersOn(problem, instance, goal).map(({ solver }) => solver),
  );
  const willing = all.filter(
    ({ name, origin }) =>
      origin.kind !== 'bundled' ||
      problem.solvers.some((own) => own.name === name && !whyUnsupported(own, () => instance, goal)),
  );
  return willing.length > 0 ? willing : all;
}
