// The program of a Web Worker, which runs one solver once.

import { FunctionHooks, type Loaded } from '../core/functions/hooks.js';
import { type FunctionCall, shapeOf } from '../core/functions/shape.js';
import { answerIn, type CountedCall, functionSolver } from '../core/functions/solver.js';
import { type Problem, problemOf } from '../core/problem.js';
import { SeededMath } from '../core/random.js';
import { type Setting, solverFrom, suffixOf } from '../core/setting.js';
import type { AnySolver } from '../core/solver.js';
import { withConstraintSolvers } from '../solvers/csp/index.js';
import type { ProblemBundle } from './page-data.js';
import { opinionOf, runSpan, type Task } from './solve.js';
import type { Progress, Span } from './step-probe.js';

export interface WorkerRequest {
  solver: string;
  setting?: Setting;
  call?: FunctionCall;
  seed: number;
  task: Task;
  /** With a span, each reply is a Progress. Without, the one reply is an Opinion. */
  span?: Span;
}

function send(progress: Progress): void {
  postMessage(progress, { transfer: progress.window ? [progress.window.words.buffer] : [] });
}

function solverOfFunction(runFile: () => unknown, call: FunctionCall, problem: Problem): AnySolver {
  const hooks = new FunctionHooks();
  // Its demo may throw from a timer.
  self.addEventListener('error', (event) => event.preventDefault());
  let loaded: Loaded;
  const shape = shapeOf(call, problem);
  const callOnce: CountedCall = async (argument, watcher, instance) => {
    const found = answerIn(await hooks.watch(loaded, argument, watcher), shape, instance);
    if (!found) throw new Error(`It must ${shape.must}.`);
    return found;
  };
  return {
    ...functionSolver(call, problem, callOnce),
    async setup() {
      loaded = await hooks.load(runFile, call);
    },
  };
}

/** Without `loadModule`, the solver is the problem's own. What is thrown while loading reaches the page as an error. */
export function serve(loadProblem: () => ProblemBundle, loadModule?: () => AnySolver): void {
  self.onmessage = ({ data: { solver: name, setting, call, seed, task, span } }: MessageEvent<WorkerRequest>) => {
    const math = new SeededMath(seed);
    const problem = withConstraintSolvers(problemOf(loadProblem().definition));
    if (span) send({ reached: 0 });
    const [own] = problem.solvers.filter((own) => own.name + suffixOf(setting) === name);
    const loaded = {
      problem,
      solver:
        call && loadModule
          ? solverOfFunction(loadModule, call, problem)
          : solverFrom(loadModule?.() ?? problem.tunable.get(own.name) ?? own, name, setting),
      math,
    };
    if (span) runSpan(loaded, task, span, send).catch(reportError);
    else opinionOf(loaded, task).then((opinion) => postMessage(opinion));
  };
}
