// From `--problem` to the problems that a command may work on.

import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { messageOf, UsageError, type Warn } from '../core/errors.js';
import type { Problem } from '../core/problem.js';
import { type AnySolver, COUNTERS } from '../core/solver.js';
import type { Table } from '../options/check.js';
import { optionsOf, RUN_OPTIONS } from '../options/table.js';
import { BUNDLED_PROBLEMS } from '../problems/index.js';
import { importProblem } from '../process/import-file.js';
import { withConstraintSolvers } from '../solvers/csp/index.js';
import { didYouMean } from '../text/suggest.js';
import type { Launcher, LauncherOptions } from './launcher.js';

export const MODULE_FILE = /\.[cm]?[jt]s$/;

/** Lends `use` the problems that `--problem` allows, and a launcher. */
export async function lendProblems<T>(
  ref: string | undefined,
  options: LauncherOptions,
  use: (problems: Problem[], launcher: Launcher) => Promise<T>,
): Promise<T> {
  const { withLauncher } = await import('./launcher.js');
  return withLauncher(options, async (launcher) => use(await loadProblems(ref, launcher), launcher));
}

/** Adds the problems' own options. A problem's file is loaded for them only if the caller gave one that the table lacks. */
export async function withOwnOptions<T extends Table>(table: T, ref: unknown, hasOthers: boolean): Promise<T> {
  const quiet = { warn() {}, onPrint() {} };
  const isFile = hasOthers && typeof ref === 'string' && MODULE_FILE.test(ref);
  const own = isFile ? await lendProblems(ref, quiet, async (problems) => problems) : [];
  return { ...table, ...optionsOf([...BUNDLED_PROBLEMS, ...own], 'n' in table), ...table };
}

/** The one that a name or a file stands for, or without either all the bundled ones. */
export async function loadProblems(ref: string | undefined, launcher: Launcher): Promise<Problem[]> {
  if (ref === undefined) return BUNDLED_PROBLEMS;
  if (MODULE_FILE.test(ref)) return [await loadFile(ref, launcher)];
  const names = BUNDLED_PROBLEMS.map(({ name }) => name);
  const problem = BUNDLED_PROBLEMS.find(({ name }) => name === ref.toLowerCase());
  if (problem) return [problem];
  const advice = didYouMean(ref, names) || ` Name one of ${names.join(', ')}, or a .ts, .js, .mjs or .cjs file.`;
  throw new UsageError(`no problem is called "${ref}".${advice}`);
}

async function loadFile(typed: string, launcher: Launcher): Promise<Problem> {
  if (!statSync(typed, { throwIfNoEntry: false })?.isFile()) throw new UsageError(`${typed}: no such file`);
  const path = resolve(typed);
  try {
    const { file, code } = await launcher.tryProblem(path);
    const problem = await importProblem(file, (message) => launcher.warn(`${typed}: ${message}`));
    for (const solver of problem.solvers) warnOfCounters(solver, launcher.warn);
    return checkNames({ ...withConstraintSolvers(problem), file: { path, code } });
  } catch (error) {
    throw new UsageError(`${typed}: ${messageOf(error)}`);
  }
}

/** That the names that it picks are its own, and that those of its options are free. */
function checkNames(problem: Problem): Problem {
  const { picks, sets, solvers } = problem;
  const lists = [
    ['sets', picks.sets, sets],
    ['solvers', picks.solvers, solvers],
    ['optimisers', picks.optimisers, solvers],
    ['replay.solvers', picks.replay?.solvers, solvers],
    ['replay.instance', picks.replay?.instance?.split('/', 1), sets],
  ] as const;
  for (const [member, picked, own] of lists) {
    const names = own.map(({ name }) => name);
    const stray = picked?.find((name) => !names.includes(name));
    if (stray) throw new Error(`picks.${member} names "${stray}", which it does not have.${didYouMean(stray, names)}`);
  }
  const taken = Object.keys(optionsOf([problem])).find((name) => Object.hasOwn(RUN_OPTIONS, name));
  if (taken) throw new Error(`it cannot have an option called ${taken}, since every problem has that one`);
  return problem;
}

/** Of each name in `counters` that is no counter, since it would leave a column empty without a word. */
export function warnOfCounters({ name, counters }: Pick<AnySolver, 'name' | 'counters'>, warn: Warn): void {
  for (const counter of counters || []) {
    if (COUNTERS.includes(counter)) continue;
    const advice = didYouMean(String(counter), [...COUNTERS]) || ` The counters are ${COUNTERS.join(', ')}.`;
    warn(`${name} lists the counter "${counter}", and there is none of that name.${advice}`);
  }
}
