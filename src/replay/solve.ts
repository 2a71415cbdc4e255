// The two jobs of a worker: to record a span of a search, and to count solutions as a check on another solver.
import { flawOfAnswer, flawOfSolution, isAnswer, lackOfSolution } from '../core/answers.js';
import type { Extent } from '../core/definition.js';
import { DistinctSolutions, mostToldApart } from '../core/distinct-solutions.js';
import { messageOf } from '../core/errors.js';
import type { Opinion } from '../core/opinions.js';
import { CountingProbe, NodeLimitReached } from '../core/probes.js';
import type { Problem } from '../core/problem.js';
import type { SeededMath } from '../core/random.js';
import { SharedData } from '../core/shared-data.js';
import { type AnySolver, isPromise, type Probe } from '../core/solver.js';
import { type Progress, type Span, SpanRecorded, StepProbe } from './step-probe.js';
import type { Ending } from './step-window.js';

/** What is to be solved. */
export interface Task {
  /** The one-line form. */
  input: string;
  extent: Extent;
  maxSolutions: number;
}

export interface Loaded {
  problem: Problem;
  solver: AnySolver;
  math: Pick<SeededMath, 'startsFor' | 'restart'>;
}

/** Runs a solver from its start to the end of the span. Whatever goes wrong becomes the search's ending. */
export async function runSpan(
  loaded: Loaded,
  task: Task,
  span: Span,
  report: (progress: Progress) => void,
): Promise<void> {
  const solve = new CheckedSolve(loaded, task);
  const probe = new StepProbe(task.extent, span, report, (values) => solve.examine(values));
  let ending: Ending;
  try {
    ending = await solve.run(probe);
  } catch (error) {
    if (error instanceof SpanRecorded) return;
    ending = isStackOverflow(error) ? { status: 'stack-overflow' } : { status: 'error', message: messageOf(error) };
  }
  if (ending.status === 'ok') ending.solution ??= probe.firstSolution;
  probe.end(solve.flaw ? { status: 'wrong', message: solve.flaw } : ending);
}

export async function opinionOf(loaded: Loaded, task: Task): Promise<Opinion> {
  const solve = new CheckedSolve(loaded, task);
  const probe = new CountingProbe(loaded.problem.defaultLimits.maxNodes);
  probe.solution = (values) => solve.examine(values);
  try {
    const ending = await solve.run(probe);
    return ending.status === 'ok' && !solve.flaw ? { count: ending.count, shown: ending.shown } : { shown: 0 };
  } catch (error) {
    return { shown: solve.shown(false), gaveUp: error instanceof NodeLimitReached };
  }
}

/** One solve, with each of its solutions verified. */
class CheckedSolve {
  /** Kept apart from what is thrown, which the solver may catch. */
  flaw?: string;
  private readonly instance: unknown;
  private readonly shared: SharedData;
  private readonly distinct = new DistinctSolutions(mostToldApart(true));

  constructor(
    private readonly loaded: Loaded,
    private readonly task: Task,
  ) {
    this.instance = loaded.problem.parse(task.input);
    this.shared = new SharedData(this.instance, loaded.problem.parse(task.input));
  }

  /** Throws if it is wrong. */
  examine(values: ArrayLike<number>): void {
    if (this.shown(false) === 0) this.shared.requireUnchanged(this.loaded.solver.name);
    this.flaw ??= flawOfSolution(this.loaded.problem, this.instance, values);
    if (this.flaw) throw new Error(this.flaw);
    this.distinct.add(values);
  }

  shown(hasReturnedOne: boolean): number {
    return this.distinct.evidence(hasReturnedOne).shown;
  }

  async run(probe: Probe): Promise<Ending> {
    const [{ problem, solver, math }, { input, maxSolutions }] = [this.loaded, this.task];
    await solver.setup?.();
    if (solver.supports && !solver.supports(problem.parse(input), maxSolutions)) return { status: 'unsupported' };
    const starts = math.startsFor(input);
    math.restart(starts.prepare);
    const prepared = solver.prepare ? solver.prepare(problem.parse(input)) : problem.parse(input);
    math.restart(starts.solve);
    const returned = solver.solve(prepared, maxSolutions, probe);
    const answer = isPromise(returned) ? await returned : returned;

    this.shared.requireUnchanged(solver.name);
    if (!isAnswer(answer)) throw new Error('solve must return { count, solution }.');
    const flaw = flawOfAnswer(problem, this.instance, answer, maxSolutions) ?? lackOfSolution(answer, maxSolutions);
    if (flaw) return { status: 'wrong', message: flaw };
    const solution = answer.count > 0 && answer.solution ? Array.from(answer.solution) : undefined;
    return { status: 'ok', count: answer.count, shown: this.shown(solution !== undefined), solution };
  }
}

/** By the words of V8 and JavaScriptCore, and of SpiderMonkey. */
function isStackOverflow(error: unknown): boolean {
  return /Maximum call stack size|too much recursion/.test(messageOf(error));
}
