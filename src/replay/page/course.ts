import { type Count, type CountVerdict, checkCount } from '../../core/answer-rules.js';
import { MAX_SOLUTIONS } from '../../core/goal.js';
import { extentOf, type Layout } from '../../core/layout.js';
import { checkersOf, type Problem } from '../../core/problem.js';
import type { Choice, PageSolver } from '../page-data.js';
import type { Task } from '../solve.js';
import { countInWorker, recorder, type Scripts, type StartSolver } from './runner.js';

/** What all the lanes of a race solve, and the check on their answers. */
export class Course {
  readonly layout: Layout;
  readonly task: Task;

  private readonly instance: unknown;
  /** By the checker's name. Each counts once, for all the lanes. */
  private readonly counts = new Map<string, Promise<Count | undefined>>();
  private readonly closing = new AbortController();

  constructor(
    readonly problem: Problem,
    private readonly isBundled: boolean,
    private readonly choice: Choice,
    private readonly scripts: Scripts,
  ) {
    const { input, labels, goal } = choice;
    this.instance = problem.parse(input);
    this.layout = problem.layout(this.instance, labels);
    this.task = { input, extent: extentOf(this.layout), maxSolutions: MAX_SOLUTIONS[goal] };
  }

  readonly describe = (variable: number, value: number): string =>
    this.problem.describe(this.instance, variable, value, this.choice.labels);

  recorderOf(solver: PageSolver): StartSolver {
    return recorder(this.scripts, solver, this.task);
  }

  check(solver: PageSolver, solutions: number, witnessed: boolean): Promise<CountVerdict> {
    return checkCount({ solutions, witnessed }, this.task.maxSolutions, this.choice.known, () =>
      checkersOf(this.problem, this.instance).map((name) => ({
        name,
        isSelf: name === solver.name && solver.source === undefined,
        isBundled: this.isBundled,
        count: () => this.countBy(name),
      })),
    );
  }

  /** Stops the checkers. */
  close(): void {
    this.closing.abort();
  }

  private countBy(checker: string): Promise<Count | undefined> {
    const count = this.counts.get(checker) ?? countInWorker(this.scripts, checker, this.task, this.deadline());
    this.counts.set(checker, count);
    return count;
  }

  private deadline(): AbortSignal {
    const timeoutMs = Math.min(this.problem.defaultLimits.timeoutMs, Number.MAX_SAFE_INTEGER);
    return AbortSignal.any([this.closing.signal, AbortSignal.timeout(timeoutMs)]);
  }
}
