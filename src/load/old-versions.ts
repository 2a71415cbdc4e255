// From `--against` to the old version of each solver.
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { messageOf, UsageError } from '../core/errors.js';
import type { Problem } from '../core/problem.js';
import type { ModuleOrigin } from '../record/entries.js';
import { packagePath } from '../system/package.js';
import { bundledSolverPath } from './bundle/bundler.js';
import type { Launcher } from './launcher.js';
import { commitOf } from './revision.js';
import type { LoadedSolver } from './solvers.js';

/**
 * Each solver, behind its old version. Programs have none, since the harness does not build them. Nor have the constraint
 * solvers on a user's problem: the revision is one of the user's repository, and their code is not in it. An
 * installed package is no repository, so there its solvers have none either.
 */
export async function withOldVersions(
  solvers: LoadedSolver[],
  problem: Problem,
  revision: string,
  launcher: Launcher,
): Promise<LoadedSolver[]> {
  const hasHistory = ({ origin }: LoadedSolver): boolean =>
    origin.kind === 'module' || (origin.kind === 'bundled' && !problem.file && existsSync(packagePath('.git')));
  if (!solvers.some(hasHistory)) throw new UsageError(whyNoHistory(solvers, problem));
  const all: LoadedSolver[] = [];
  for (const solver of solvers) {
    const old = hasHistory(solver) ? await oldVersion(solver, problem, revision, launcher) : undefined;
    all.push(...(old ? [old, { ...solver, parent: old.name }] : [solver]));
  }
  return all;
}

function whyNoHistory(solvers: LoadedSolver[], problem: Problem): string {
  if (solvers.some(({ origin }) => origin.kind === 'program')) {
    return '--against takes modules and bundled solvers. For a program, build both and give each an --exec';
  }
  if (!problem.file) return `${solvers[0].name} has a history only in a checkout of backtrack-bench`;
  return (
    '--against races solvers of your own, and this run has none. To see what an edit of the constraints does, ' +
    'run before and after it, and compare the runs with diff'
  );
}

async function oldVersion(
  { name, origin, typed }: LoadedSolver,
  problem: Problem,
  revision: string,
  launcher: Launcher,
): Promise<LoadedSolver> {
  const current = origin.kind === 'module' ? origin : undefined;
  const path = current?.path ?? bundledSolverPath(problem.name, name);
  const label = typed ?? (current ? basename(path) : name);
  const commit = await commitOf(path, revision, label);
  const then: ModuleOrigin = { ...current, kind: 'module', path, revision: { commit, of: name, isBundled: !current } };
  if (then.function) {
    // It may have had another name or shape, or searched in another way.
    const { fitFunction } = await import('./functions/fit.js');
    const wanted = { typed: `${basename(path)}@${revision}`, origin: then, chosen: then.function.chosen };
    const { call } = await fitFunction({ ...wanted, problems: [problem], known: [problem] }, launcher).catch(
      (error) => {
        throw new UsageError(`${label} at ${revision}: ${messageOf(error)}`);
      },
    );
    then.function = call;
  }
  const idea = `${name} as it was at commit ${commit.slice(0, 7)}.`;
  const old: LoadedSolver = { name: `${name}@${revision}`, problem: problem.name, idea, origin: then };
  await launcher.compileSolver(old, problem.name).catch((error) => {
    throw new UsageError(
      `${label} does not compile at ${revision}: ${messageOf(error)}. Only committed files are there`,
    );
  });
  return old;
}
