// Which solvers meet a set, and in what order: the baseline comes first.

import { normalize } from 'node:path';
import { UsageError, type Warn } from '../../core/errors.js';
import { defaultSolversOf, goalOf, lackOfSolvers } from '../../core/problem.js';
import type { Launcher } from '../../load/launcher.js';
import { withOldVersions } from '../../load/old-versions.js';
import { checkFeeding } from '../../load/programs.js';
import { codeOf } from '../../load/solver-code.js';
import { type LoadedSolver, ownSolvers, solversFor } from '../../load/solvers.js';
import type { RunOptions } from '../../options/table.js';
import { BUNDLED_PROBLEMS } from '../../problems/index.js';
import type { RecordedSolver, SetPlan } from '../../record/entries.js';
import type { InstanceSet } from '../../sets/open.js';
import { didYouMean } from '../../text/suggest.js';
import { shorten } from '../../text/words.js';
import { checkersFor } from '../count/inquiry.js';

function isBaseline({ name, typed }: LoadedSolver, { baseline = '' }: RunOptions): boolean {
  return name === baseline || typed === normalize(baseline);
}

export async function planSolvers(
  set: InstanceSet,
  given: LoadedSolver[],
  options: RunOptions,
  launcher: Launcher,
): Promise<RecordedSolver[]> {
  const { problem } = set;
  const isChosen = options.solvers?.length || given.some(({ origin }) => origin.kind !== 'program');
  const all = [...(isChosen ? [] : defaultSolvers(set, options)), ...given];
  if (options.baseline && !all.some((solver) => isBaseline(solver, options))) {
    all.push(...ownSolvers(problem, [options.baseline]));
  }
  const current = solversFor(problem.name, all);
  if (all.length === 0) {
    throw new UsageError(
      `${lackOfSolvers(problem, goalOf(problem, options.goal))}. Name some with --solvers or --exec`,
    );
  }
  if (current.length === 0) {
    throw new UsageError(`none of these solvers solves ${problem.title}, the problem of ${shorten(set.ref, 40)}`);
  }
  checkFeeding(current, problem);
  const solvers = options.against ? await withOldVersions(current, problem, options.against, launcher) : current;
  solvers.sort((a, b) => Number(isBaseline(b, options)) - Number(isBaseline(a, options)));
  return Promise.all(
    solvers.map(async ({ name, idea, parent, counters, origin }) => ({
      name,
      idea,
      parent,
      counters: origin.kind === 'module' ? counters?.map(String) : undefined,
      origin,
      code: await codeOf({ name, origin }, problem.name, launcher),
    })),
  );
}

/** A program's opponent is the first checker that takes the set's largest instance. */
function defaultSolvers({ problem, instances }: InstanceSet, { programs, goal }: RunOptions): LoadedSolver[] {
  if (!programs?.length) return ownSolvers(problem, defaultSolversOf(problem, goal));
  const { input } = instances.reduce((largest, next) => (next.input.length >= largest.input.length ? next : largest));
  return checkersFor(problem, input, goal ?? problem.defaultGoal).slice(0, 1);
}

/** Of each solver that was named by itself, not through `all` or a folder, and meets no set. */
export function warnOfIdle(sets: InstanceSet[], solvers: LoadedSolver[], options: RunOptions, warn: Warn): void {
  for (const word of new Set(options.solvers)) {
    const solved = solvers
      .filter(({ name, typed }) => (typed ? typed === normalize(word) : name === word.toLowerCase()))
      .flatMap(({ problem }) => problem ?? []);
    if (solved.length === 0 || sets.some(({ problem }) => solved.includes(problem.name))) continue;
    const titles = BUNDLED_PROBLEMS.flatMap(({ name, title }) => (solved.includes(name) ? title : []));
    warn(`${word} is left out: it solves only ${titles.join(' and ')}, and this run has no such set`);
  }
}

export function checkBaseline(plans: SetPlan[], solvers: LoadedSolver[], options: RunOptions): void {
  const names = plans.flatMap(({ solvers }) => solvers.map(({ name }) => name));
  const { baseline } = options;
  if (baseline === undefined || names.includes(baseline) || solvers.some((solver) => isBaseline(solver, options)))
    return;
  throw new UsageError(`--baseline "${baseline}" is not a solver of this run.${didYouMean(baseline, names)}`);
}
