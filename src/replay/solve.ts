// The two jobs of a worker: to record a span of a search, and to answer as a check on another solver.
import { answerOf, flawOfAnswer, flawOfSolution, formOfAnswer, lackOfSolution, objectiveOf } from '../core/answers.js';
import { BestShown } from '../core/best-shown.js';
import type { Extent } from '../core/definition.js';
import { DistinctSolutions, mostToldApart } from '../core/distinct-solutions.js';
import { isStackOverflow, messageOf } from '../core/errors.js';
import type { Opinion } from '../core/opinions.js';
import { CountingProbe } from '../core/probes.js';
import type { Problem } from '../core/problem.js';
import type { SeededMath } from '../core/random.js';
import { SharedData } from '../core/shared-data.js';
import {
  type AnySolver,
  type Goal,
  isPromise,
  MAX_SOLUTIONS,
  methodFor,
  type Probe,
  search,
  whyUnsupported,
} from '../core/solver.js';
import { type Progress, type Span, StepProbe } from './step-probe.js';
import type { Ending } from './step-window.js';

/** What is to be solved. */
export interface Task {
  /** The one-line form. */
  input: string;
  extent: Extent;
  goal: Goal;
}

export interface Loaded {
  problem: Problem;
  solver: AnySolver;
  math: Pick<SeededMath, 'startsFor' | 'restart'>;
}

/** Runs a solver from its start, and records the span. Whatever goes wrong becomes the search's ending. */
export async function runSpan(
  loaded: Loaded,
  task: Task,
  span: Span,
  report: (progress: Progress) => void,
): Promise<void> {
  const solve = new CheckedSolve(loaded, task);
  const end = (ending: Ending): void => probe.end(solve.flaw ? { status: 'wrong', message: solve.flaw } : ending);
  const probe = new StepProbe(task.extent, span, report, (values) => {
    try {
      return solve.examine(values);
    } catch (error) {
      // The solver may catch it. After an overflow there is no room to report anything here.
      if (!isStackOverflow(error)) end(endingBy(error));
      throw error;
    }
  });
  const ending = await solve.run(probe).catch(endingBy);
  if (ending.status === 'ok') ending.solution ??= probe.firstSolution;
  end(ending);
}

function endingBy(error: unknown): Ending {
  return isStackOverflow(error) ? { status: 'stack-overflow' } : { status: 'error', message: messageOf(error) };
}

export async function opinionOf(loaded: Loaded, task: Task): Promise<Opinion> {
  const solve = new CheckedSolve(loaded, task);
  const { maxNodes } = loaded.problem.defaultLimits;
  const probe = new CountingProbe(maxNodes);
  probe.solution = (values) => solve.examine(values);
  const ending = await solve.run(probe).catch(() => undefined);
  // A solver that catches what the limit throws would return a count that is too low.
  const gaveUp = probe.nodes > maxNodes;
  if (!ending || gaveUp) return { shown: solve.shown(false), objective: solve.best.objective, gaveUp };
  if (ending.status !== 'ok' || solve.flaw) return { shown: 0 };
  return { count: ending.count, shown: ending.shown, objective: ending.objective };
}

/** One solve, with each of its solutions verified. */
class CheckedSolve {
  /** Kept apart from what is thrown, which the solver may catch. */
  flaw?: string;
  readonly best: BestShown;
  private readonly instance: unknown;
  private readonly shared: SharedData;
  private readonly distinct = new DistinctSolutions(mostToldApart(true));

  constructor(
    private readonly loaded: Loaded,
    private readonly task: Task,
  ) {
    this.best = new BestShown(loaded.problem.direction);
    this.instance = loaded.problem.parse(task.input);
    this.shared = new SharedData(this.instance, loaded.problem.parse(task.input));
  }

  /** Throws if it is wrong. Under `best`, it returns the best objective so far. */
  examine(values: ArrayLike<number>): number | undefined {
    if (this.shown(false) === 0) this.shared.requireUnchanged(this.loaded.solver.name);
    this.flaw ??= flawOfSolution(this.loaded.problem, this.instance, values);
    if (this.flaw) throw new Error(this.flaw);
    this.distinct.add(values);
    if (this.task.goal === 'best') this.best.add(this.loaded.problem.objective(this.instance, values));
    return this.best.objective;
  }

  shown(hasReturnedOne: boolean): number {
    return this.distinct.evidence(hasReturnedOne).shown;
  }

  async run(probe: Probe): Promise<Ending> {
    const [{ problem, solver, math }, { input, goal }] = [this.loaded, this.task];
    const maxSolutions = MAX_SOLUTIONS[goal];
    await solver.setup?.();
    if (whyUnsupported(solver, () => problem.parse(input), goal)) return { status: 'unsupported' };
    const starts = math.startsFor(input);
    math.restart(starts.prepare);
    const prepared = solver.prepare ? solver.prepare(problem.parse(input)) : problem.parse(input);
    math.restart(starts.solve);
    const returned = search(solver, prepared, goal, probe);
    const answer = answerOf(isPromise(returned) ? await returned : returned, goal);

    this.shared.requireUnchanged(solver.name);
    if (!answer) throw new Error(`${methodFor(goal)} must return ${formOfAnswer(goal)}.`);
    const flaw = flawOfAnswer(problem, this.instance, answer, maxSolutions) ?? lackOfSolution(answer, maxSolutions);
    if (flaw) return { status: 'wrong', message: flaw };
    const objective = objectiveOf(problem, this.instance, answer, goal);
    const lapse = this.best.flawOfClaim(objective);
    if (lapse) return { status: 'wrong', message: lapse };
    const solution = answer.count > 0 && answer.solution ? Array.from(answer.solution) : undefined;
    return { status: 'ok', count: answer.count, shown: this.shown(solution !== undefined), solution, objective };
  }
}
