// From `--problem` to the problems that a command may work on.

import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { messageOf, UsageError } from '../core/errors.js';
import type { SetOptions } from '../core/option.js';
import type { Problem } from '../core/problem.js';
import { BUNDLED_PROBLEMS } from '../problems/index.js';
import { importProblem } from '../process/import-file.js';
import { withConstraintSolvers } from '../solvers/csp/index.js';
import { didYouMean } from '../text/suggest.js';
import { warnOfCounters } from './counters.js';
import type { Launcher, ProblemRef } from './launcher.js';

export type LoadedProblem = Problem & ProblemRef;

export const MODULE_FILE = /\.[cm]?[jt]s$/;

/** The one that a name or a file stands for, or without either all the bundled ones. */
export async function loadProblems(ref: string | undefined, launcher: Launcher): Promise<LoadedProblem[]> {
  if (ref === undefined) return BUNDLED_PROBLEMS;
  if (MODULE_FILE.test(ref)) return [await loadFile(ref, launcher)];
  const names = BUNDLED_PROBLEMS.map(({ name }) => name);
  const problem = BUNDLED_PROBLEMS.find(({ name }) => name === ref.toLowerCase());
  if (problem) return [problem];
  const advice = didYouMean(ref, names) || ` Name one of ${names.join(', ')}, or a .ts, .js, .mjs or .cjs file.`;
  throw new UsageError(`no problem is called "${ref}".${advice}`);
}

async function loadFile(typed: string, launcher: Launcher): Promise<LoadedProblem> {
  if (!statSync(typed, { throwIfNoEntry: false })?.isFile()) throw new UsageError(`${typed}: no such file`);
  const path = resolve(typed);
  try {
    const { file, code } = await launcher.tryProblem(path);
    const problem = await importProblem(file);
    for (const solver of problem.solvers) warnOfCounters(solver, launcher.warn);
    return { ...withConstraintSolvers(problem), file: { path, code } };
  } catch (error) {
    throw new UsageError(`${typed}: ${messageOf(error)}`);
  }
}

/** Those that are meant by an option such as `--n`, when no set is named. */
export function impliedProblems<P extends Problem>(problems: P[], options: SetOptions): P[] {
  return problems.filter(({ impliedBy }) => impliedBy && Object(options)[impliedBy] !== undefined);
}

/** For a command that takes one set, and was given none: the one that its options point to, if they do. */
export function impliedSet(problems: Problem[], options: SetOptions): string | undefined {
  const problem = problems.length === 1 ? problems[0] : impliedProblems(problems, options).at(0);
  const bySize = options.n && problem?.sets.find(({ sizes }) => sizes);
  return bySize?.name ?? problem?.defaultSets.at(0);
}
