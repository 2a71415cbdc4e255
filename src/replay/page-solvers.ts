// Which solvers the page can show: those that tell the probe their steps, and run in a browser.
import { casesOf } from '../bench/check/cases.js';
import { SolveRunner } from '../bench/count/solve-runner.js';
import { termsOf } from '../bench/terms.js';
import { UsageError } from '../core/errors.js';
import { BOARD_COUNTERS } from '../core/functions/solver.js';
import type { Problem } from '../core/problem.js';
import { declaresSteps, methodFor } from '../core/solver.js';
import type { Launch, Launcher } from '../load/launcher.js';
import type { LoadedSolver } from '../load/solvers.js';
import { identityOf } from '../record/evidence.js';
import { bundleFunction, bundleSolver } from './bundle.js';
import type { PageSolver } from './page-data.js';

const TRIAL = { maxNodes: 1, timeoutMs: 2000 };
const OFF_THE_BOARD = 'has no steps to show. A function is replayed only if it searches on the board that it is given.';

/** Undefined for one that has no steps to show. */
export async function pageSolver(
  solver: LoadedSolver,
  problem: Problem,
  launcher: Launcher,
): Promise<PageSolver | undefined> {
  const { name, idea, counters, methods, origin, typed } = solver;
  const { lineage } = identityOf(solver);
  if (origin.kind !== 'module') return declaresSteps(solver) ? { name, lineage, idea, counters, methods } : undefined;
  if (origin.loadError) throw new UsageError(`${typed}: ${origin.loadError}`);
  const refuse = (error: Error): never => {
    throw new UsageError(`${typed} cannot be bundled for a browser: ${error.message}`);
  };
  const call = origin.function;
  if (call) {
    const edits = (await launcher.functionFile(origin)).countingEdits?.(call);
    if (!edits) throw new UsageError(`${typed} is Python, which is not replayed.`);
    if (call.nodes !== 'writes') throw new UsageError(`${typed} ${OFF_THE_BOARD}`);
    const source = await bundleFunction(origin.path, edits).catch(refuse);
    return { name, lineage, counters: BOARD_COUNTERS, source, call };
  }
  const source = origin.inProblem ? undefined : await bundleSolver(origin.path).catch(refuse);
  return (await isSilent(solver, problem, launcher.launch))
    ? undefined
    : { name, lineage, idea, counters, methods, source, setting: origin.setting };
}

/**
 * Whether it answers the problem's small instances, and never places or forces a value through the probe.
 * One that only fails or hangs is not silent: the page shows how far it gets.
 */
async function isSilent(solver: LoadedSolver, problem: Problem, launch: Launch): Promise<boolean> {
  const goal = problem.goals.find((goal) => solver.methods?.includes(methodFor(goal))) ?? problem.defaultGoal;
  const runner = new SolveRunner(problem, termsOf(problem, { ...TRIAL, goal }), launch);
  let hasAnswered = false;
  try {
    for (const instance of (await casesOf(problem, [goal], launch)).get(goal) ?? []) {
      const { status, stepped } = await runner.solve(solver, instance);
      if (stepped || (status !== 'ok' && status !== 'unsupported')) return false;
      hasAnswered ||= status === 'ok';
    }
    return hasAnswered;
  } finally {
    runner.close();
  }
}
