// Checks a count against the set's known answer, or else against the best solver other than the one that gave it.
import { SharedColumn } from '../columns/shared-column.js';
import { type Count, checkCount, type SecondOpinion, wrongCountMessage } from '../core/answer-rules.js';
import { MAX_SOLUTIONS } from '../core/goal.js';
import type { KnownCount } from '../core/instance-set.js';
import { invocationOfSolver, type Launch, type SolverRef, type Terms } from '../load/launcher.js';
import type { LoadedProblem } from '../load/problems.js';
import { type Counted, MEMORY_CAP_BYTES, type SentInstance, SolveFailure } from '../process/protocol.js';
import type { SolverProcess } from '../process/solver-process.js';
import type { Result } from '../record/schema.js';
import { checkersFor } from './checkers.js';

/** A checker that is lost this many times in a row is not asked again. */
const MOST_CRASHES = 3;

export class CountChecker {
  private readonly maxSolutions: number;
  private readonly checkers = new Map<string, Checker>();

  constructor(
    private readonly problem: LoadedProblem,
    private readonly terms: Terms,
    private readonly launch: Launch,
  ) {
    this.maxSolutions = MAX_SOLUTIONS[terms.goal];
  }

  async confirm(solver: SolverRef, instance: SentInstance & { known?: KnownCount }, counted: Counted): Promise<Result> {
    const { solution: _, stepped: __, prepareNs: ___, witnessed, line, ...result } = counted;
    const { id, solutions } = result;
    const evidence = witnessed ? { witnessed } : {};
    if (solutions === undefined) return { ...result, ...evidence };

    const opinions = (): SecondOpinion[] =>
      checkersFor(this.problem, instance.input, this.terms.goal).map((checker) => ({
        name: checker.name,
        isSelf: checker.name === solver.name && checker.origin.kind === solver.origin.kind,
        isBundled: checker.origin.kind === 'bundled',
        count: () => this.checkerOf(checker).count(instance),
      }));
    const verdict = await checkCount({ solutions, witnessed }, this.maxSolutions, instance.known, opinions);
    if ('confirmed' in verdict) return { ...result, ...verdict, ...(verdict.confirmed ? {} : evidence) };
    const printed = line === undefined ? '' : quote(line, solutions, solver);
    return { id, status: 'wrong', message: wrongCountMessage(solutions, verdict.truth) + printed, ...evidence };
  }

  close(): void {
    for (const checker of this.checkers.values()) checker.close();
  }

  private checkerOf(solver: SolverRef): Checker {
    // A low cap on memory is meant for the solvers that are checked.
    const { terms } = this;
    const limits = { ...terms.limits, maxMemoryBytes: Math.max(terms.limits.maxMemoryBytes ?? 0, MEMORY_CAP_BYTES) };
    const checker = this.checkers.get(solver.name) ?? new Checker(() => this.launch(solver, { ...terms, limits }));
    this.checkers.set(solver.name, checker);
    return checker;
  }
}

/** A line with neither a solution nor a count reads as "no solution", but is more likely in the wrong form. */
function quote(line: string, solutions: number, solver: SolverRef): string {
  const printed = `. It printed "${line}"`;
  if (solutions > 0 || line.trim() === '' || line.includes('count=')) return printed;
  if (invocationOfSolver(solver) !== 'kept-alive') return `${printed}, and no complete solution that could be read`;
  return `${printed}. An answer is one line that holds the solution, and logs go to standard error. For a program that prints more, or takes an argument, add {instance}, {file} or < {file} to its command`;
}

/** A solver that gives a second count, of each instance once. */
class Checker {
  /** By instance id: the counts that are being made, and those that are made. */
  private readonly pending = new Map<number, Promise<Count | undefined>>();
  private readonly done = new SharedColumn<{ count?: Count }>();
  private readonly idle: SolverProcess[] = [];
  private crashes = 0;

  constructor(private readonly launch: () => Promise<SolverProcess>) {}

  /** Undefined if it reached the node limit, or its process was lost. */
  async count(instance: SentInstance): Promise<Count | undefined> {
    const { id } = instance;
    const done = this.done.get(id);
    if (done) return done.count;
    if (!this.pending.has(id)) this.pending.set(id, this.solve(instance));
    const count = await this.pending.get(id);
    this.done.set(id, { count });
    this.pending.delete(id);
    return count;
  }

  close(): void {
    for (const process of this.idle.splice(0)) process.stop();
  }

  private async solve({ id, input }: SentInstance): Promise<Count | undefined> {
    if (this.crashes >= MOST_CRASHES) return undefined;
    try {
      const process = this.idle.pop() ?? (await this.launch());
      const { status, solutions, witnessed } = await process.ask('solve', { instance: { id, input }, show: 'nothing' });
      this.idle.push(process);
      this.crashes = 0;
      return status === 'node-limit' ? undefined : { solutions, witnessed };
    } catch (error) {
      if (!(error instanceof SolveFailure)) throw error;
      this.crashes++;
      return undefined;
    }
  }
}
