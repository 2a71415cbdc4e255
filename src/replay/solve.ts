// The two jobs of a worker: to record a span of a search, and to count solutions as a check on another solver.
import { type Count, flawOfAnswer, flawOfSolution, isAnswer, lackOfSolution } from '../core/answer-rules.js';
import { messageOf } from '../core/errors.js';
import type { Extent } from '../core/layout.js';
import { CountingProbe, NodeLimitReached } from '../core/probes.js';
import type { Problem } from '../core/problem.js';
import type { SeededMath } from '../core/seeded-math.js';
import { type AnySolver, isPromise, type Probe, setUp } from '../core/solver.js';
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
  const { problem } = loaded;
  const instance = problem.parse(task.input);
  // Kept apart from what is thrown, which the solver may catch.
  let flaw: string | undefined;
  const probe = new StepProbe(task.extent, span, report, (values) => {
    flaw ??= flawOfSolution(problem, instance, values);
    if (flaw) throw new Error(flaw);
    return problem.twins?.has(values) ?? false;
  });
  let ending: Ending;
  try {
    ending = await solve(loaded, task, probe);
  } catch (error) {
    if (error instanceof SpanRecorded) return;
    ending = isStackOverflow(error) ? { status: 'stack-overflow' } : { status: 'error', message: messageOf(error) };
  }
  if (ending.status === 'ok') ending.solution ??= probe.firstSolution;
  probe.end(flaw ? { status: 'wrong', message: flaw } : ending);
}

/** Undefined if it reaches the problem's limit of nodes. */
export async function countSolutions(loaded: Loaded, task: Task): Promise<Count | undefined> {
  try {
    const ending = await solve(loaded, task, new CountingProbe(loaded.problem.defaultLimits.maxNodes));
    return ending.status === 'ok' ? { solutions: ending.count, witnessed: ending.solution !== undefined } : {};
  } catch (error) {
    return error instanceof NodeLimitReached ? undefined : {};
  }
}

async function solve({ problem, solver, math }: Loaded, { input, maxSolutions }: Task, probe: Probe): Promise<Ending> {
  await setUp(solver);
  if (solver.supports && !solver.supports(problem.parse(input), maxSolutions)) return { status: 'unsupported' };
  const starts = math.startsFor(input);
  math.restart(starts.prepare);
  const prepared = solver.prepare ? solver.prepare(problem.parse(input)) : problem.parse(input);
  math.restart(starts.solve);
  const returned = solver.solve(prepared, maxSolutions, probe);
  const answer = isPromise(returned) ? await returned : returned;

  if (!isAnswer(answer)) throw new Error('solve must return { count, solution }.');
  const flaw =
    flawOfAnswer(problem, problem.parse(input), answer, maxSolutions) ?? lackOfSolution(answer, maxSolutions);
  if (flaw) return { status: 'wrong', message: flaw };
  const solution = answer.count > 0 && answer.solution ? Array.from(answer.solution) : undefined;
  return { status: 'ok', count: answer.count, solution };
}

/** By the words of V8 and JavaScriptCore, and of SpiderMonkey. */
function isStackOverflow(error: unknown): boolean {
  return /Maximum call stack size|too much recursion/.test(messageOf(error));
}
