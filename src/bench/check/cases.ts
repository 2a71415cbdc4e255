// The small instances that a solver is tried on.

import { isLimit } from '../../core/answers.js';
import { UsageError, type Warn } from '../../core/errors.js';
import type { SetInstance } from '../../core/instance-set.js';
import type { SetOptions } from '../../core/option.js';
import type { Problem } from '../../core/problem.js';
import type { Goal } from '../../core/solver.js';
import type { Launch } from '../../load/launcher.js';
import type { LoadedSolver } from '../../load/solvers.js';
import { openNamed, openSet } from '../../sets/open.js';
import { isSizeSought, setsSizedBy, sizesAsked, underGoal } from '../../sets/sizes.js';
import { plural, shorten } from '../../text/words.js';
import { checkersFor } from '../count/inquiry.js';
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

/** Under each goal: the problem's own cases, or else the small instances of its sets. Sizes that are asked for come first. */
export async function casesOf(
  problem: Problem,
  goals: readonly Goal[],
  launch: Launch,
  options: SetOptions = {},
): Promise<Map<Goal, Case[]>> {
  const { picks, sizing } = problem;
  const isSized = sizesAsked(problem, options) !== undefined;
  const own = isSized ? undefined : picks.cases?.().map((instance) => ({ ...instance, ref: picks.sets[0] }));
  if (own) return new Map(goals.map((goal) => [goal, casesUnder(goal, own, problem)]));
  const names = isSized ? setsSizedBy(sizing.option, problem) : picks.sets;
  const sets = await Promise.all(names.map((name) => shortestOf(name, problem, options)));
  const cases = new Map<Goal, Case[]>();
  for (const goal of goals) {
    const candidates = sets.map((set) => casesUnder(goal, set, problem));
    cases.set(goal, await smallOf(candidates, problem, goal, launch));
  }
  return cases;
}

/** Cases that differ only in a size which the goal sets aside are one. */
function casesUnder(goal: Goal, cases: Case[], problem: Problem): Case[] {
  if (!isSizeSought(problem, goal)) return cases;
  const sized = cases.map((instance) => underGoal(instance, problem, goal));
  return sized.filter(({ input }, at) => sized.findIndex((other) => other.input === input) === at);
}

/** The problem with the goals that its sets show it to have. */
export async function asItsSetsShowIt(problem: Problem, options: SetOptions): Promise<Problem> {
  for (const name of problem.file && problem.goalsWithCosts ? problem.picks.sets : []) {
    const set = await openNamed(name, [problem], options);
    if (set.problem !== problem) return set.problem;
  }
  return problem;
}

/** Under the default goal there is one at least, if the sets have any instance. */
async function smallOf(sets: Case[][], problem: Problem, goal: Goal, launch: Launch): Promise<Case[]> {
  const checkerFor = ({ input }: Case): LoadedSolver | undefined => checkersFor(problem, input, goal).at(0);
  // With no solver to tell what is small, only a known answer shows that a whole search can be finished.
  if (!sets.flat().every(checkerFor)) return sets.flat().filter(({ known }) => goal === problem.defaultGoal || known);

  const runner = new SolveRunner(problem, termsOf(problem, { ...SMALL, goal }), launch);
  const cases: Case[] = [];
  try {
    for (const instances of sets) {
      let large = 0;
      for (const instance of instances) {
        large = isLimit((await runner.solve(checkerFor(instance) as LoadedSolver, instance)).status) ? large + 1 : 0;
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
  problems: Problem[],
  options: SetOptions,
  warn: Warn,
): Promise<{ problem: Problem; cases: Case[] }> {
  const { problem, instances } = await openSet(ref, problems, options, warn);
  const valid = instances.filter(({ input }) => !problem.variables?.clash?.(problem.parse(input)));
  if (valid.length === 0) throw new UsageError(`the givens clash in every ${problem.noun} of ${shorten(ref, 40)}`);
  if (valid.length < instances.length) {
    warn(`left out ${plural(instances.length - valid.length, problem.noun)} whose givens clash`);
  }
  return { problem, cases: valid.map((instance) => ({ ...instance, ref })) };
}

async function shortestOf(ref: string, problem: Problem, options: SetOptions): Promise<Case[]> {
  const { instances } = await openNamed(ref, [problem], options);
  const sizes = sizesAsked(problem, options)?.length ?? 1;
  return instances
    .toSorted((one, other) => (one.n ?? 0) - (other.n ?? 0) || one.input.length - other.input.length)
    .slice(0, MOST_OF_A_SET * sizes)
    .map((instance) => ({ ...instance, ref }));
}
