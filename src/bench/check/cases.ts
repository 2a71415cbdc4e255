// The small instances that a solver is tried on.
import { UsageError, type Warn } from '../../core/errors.js';
import type { Goal } from '../../core/goal.js';
import type { SetInstance } from '../../core/instance-set.js';
import type { SetOptions } from '../../core/option.js';
import { isLimit } from '../../core/status.js';
import type { Launch } from '../../load/launcher.js';
import type { LoadedProblem } from '../../load/problems.js';
import { ownSolvers } from '../../load/solvers.js';
import { openNamed, openSet } from '../../sets/open.js';
import { plural, shorten } from '../../text/words.js';
import { SolveRunner } from '../count/solve-runner.js';
import { termsOf } from '../terms.js';

export interface Case extends SetInstance {
  /** The set that it is from. */
  ref: string;
}

const MOST_OF_A_SET = 20;
/** An instance is small if the problem's first checker solves it within these. */
const SMALL = { maxNodes: 1_000_000, timeoutMs: 1000 };
const LARGE_IN_A_ROW = 2;

/** Under each goal: the problem's own cases, or else the small instances of its sets. */
export async function casesOf(
  problem: LoadedProblem,
  goals: readonly Goal[],
  launch: Launch,
): Promise<Map<Goal, Case[]>> {
  const own = problem.cases?.().map((instance) => ({ ...instance, ref: problem.defaultSets[0] }));
  const cases = new Map<Goal, Case[]>();
  for (const goal of goals) cases.set(goal, own ?? (await smallOf(problem, goal, launch)));
  return cases;
}

/** Under the default goal there is one at least, if the sets have any instance. */
async function smallOf(problem: LoadedProblem, goal: Goal, launch: Launch): Promise<Case[]> {
  const sets = await Promise.all(problem.defaultSets.map((name) => shortestOf(name, problem)));
  const [checker] = ownSolvers(problem, problem.checkers);
  // With no solver to tell what is small, only a known count shows that a whole search can be finished.
  if (!checker) return sets.flat().filter(({ known }) => goal === problem.defaultGoal || known);

  const runner = new SolveRunner(problem, termsOf(problem, { ...SMALL, goal }), launch);
  const cases: Case[] = [];
  try {
    for (const instances of sets) {
      let large = 0;
      for (const instance of instances) {
        large = isLimit((await runner.solve(checker, instance)).status) ? large + 1 : 0;
        if (large === 0) cases.push(instance);
        if (large === LARGE_IN_A_ROW) break;
      }
    }
  } finally {
    runner.close();
  }
  return cases.length === 0 && goal === problem.defaultGoal ? sets.flat().slice(0, 1) : cases;
}

/** A set's instances, but for those that no solver is given. */
export async function casesOfSet(
  ref: string,
  problems: LoadedProblem[],
  options: SetOptions,
  warn: Warn,
): Promise<{ problem: LoadedProblem; cases: Case[] }> {
  const { problem, instances } = await openSet(ref, problems, options, warn);
  const valid = instances.filter(({ input }) => !problem.clash?.(problem.parse(input)));
  if (valid.length === 0) throw new UsageError(`the givens clash in every ${problem.noun} of ${shorten(ref, 40)}`);
  if (valid.length < instances.length) {
    warn(`left out ${plural(instances.length - valid.length, problem.noun)} whose givens clash`);
  }
  return { problem, cases: valid.map((instance) => ({ ...instance, ref })) };
}

async function shortestOf(ref: string, problem: LoadedProblem): Promise<Case[]> {
  const { instances } = await openNamed(ref, [problem], {});
  return instances
    .toSorted((one, other) => (one.n ?? 0) - (other.n ?? 0) || one.input.length - other.input.length)
    .slice(0, MOST_OF_A_SET)
    .map((instance) => ({ ...instance, ref }));
}
