// Which solvers the page can show: those that tell the probe their steps, and run in a browser.
import { casesOf } from '../bench/check/cases.js';
import { SolveRunner } from '../bench/count/solve-runner.js';
import { termsOf } from '../bench/terms.js';
import { UsageError } from '../core/errors.js';
import type { Problem } from '../core/problem.js';
import { declaresSteps } from '../core/solver.js';
import type { Launch } from '../load/launcher.js';
import type { LoadedSolver } from '../load/solvers.js';
import { identityOf } from '../record/evidence.js';
import { bundleSolver } from './bundle.js';
import type { PageSolver } from './page-data.js';

const TRIAL = { goal: 'first', maxNodes: 1, timeoutMs: 2000 } as const;

/** Undefined for one that has no steps to show. */
export async function pageSolver(
  solver: LoadedSolver,
  problem: Problem,
  launch: Launch,
): Promise<PageSolver | undefined> {
  const { name, idea, counters, origin, typed } = solver;
  const { lineage } = identityOf(solver);
  if (origin.kind !== 'module') return declaresSteps(solver) ? { name, lineage, idea, counters } : undefined;
  if (origin.loadError) throw new UsageError(`${typed}: ${origin.loadError}`);
  const source = origin.inProblem
    ? undefined
    : await bundleSolver(origin.path).catch((error) => {
        throw new UsageError(`${typed} cannot be bundled for a browser: ${error.message}`);
      });
  return (await isSilent(solver, problem, launch))
    ? undefined
    : { name, lineage, idea, counters, source, setting: origin.setting };
}

/**
 * Whether it answers the problem's small instances, and never places or forces a value through the probe.
 * One that only fails or hangs is not silent: the page shows how far it gets.
 */
async function isSilent(solver: LoadedSolver, problem: Problem, launch: Launch): Promise<boolean> {
  const runner = new SolveRunner(problem, termsOf(problem, TRIAL), launch);
  let hasAnswered = false;
  try {
    for (const instance of (await casesOf(problem, [TRIAL.goal], launch)).get(TRIAL.goal) ?? []) {
      const { status, stepped } = await runner.solve(solver, instance);
      if (stepped || (status !== 'ok' && status !== 'unsupported')) return false;
      hasAnswered ||= status === 'ok';
    }
    return hasAnswered;
  } finally {
    runner.close();
  }
}
