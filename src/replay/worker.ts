// The program of a Web Worker, which runs one solver once.

import { problemOf } from '../core/problem.js';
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
  seed: number;
  task: Task;
  /** With a span, each reply is a Progress. Without, the one reply is an Opinion. */
  span?: Span;
}

function send(progress: Progress): void {
  postMessage(progress, { transfer: progress.window ? [progress.window.words.buffer] : [] });
}

/** Without `loadModule`, the solver is the problem's own. What is thrown while loading reaches the page as an error. */
export function serve(loadProblem: () => ProblemBundle, loadModule?: () => AnySolver): void {
  self.onmessage = ({ data: { solver: name, setting, seed, task, span } }: MessageEvent<WorkerRequest>) => {
    const math = new SeededMath(seed);
    const problem = withConstraintSolvers(problemOf(loadProblem().definition));
    if (span) send({ reached: 0 });
    const [own] = problem.solvers.filter((own) => own.name + suffixOf(setting) === name);
    const loaded = {
      problem,
      solver: solverFrom(loadModule?.() ?? problem.tunable.get(own.name) ?? own, name, setting),
      math,
    };
    if (span) runSpan(loaded, task, span, send).catch(reportError);
    else opinionOf(loaded, task).then((opinion) => postMessage(opinion));
  };
}
