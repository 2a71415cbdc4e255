// How the parts of one solve are written on a command line.
import { isAbsolute, relative } from 'node:path';
import type { Problem } from '../../core/problem.js';
import { paramsCovering, paramWords, suffixOf } from '../../core/setting.js';
import type { Goal } from '../../core/solver.js';
import { DEFAULT_PROBLEMS } from '../../problems/index.js';
import { functionOf, type RecordedSolver, type SetPlan, settingOf } from '../../record/entries.js';
import { limitFlags } from '../../report/phrases.js';
import { isSizeSought } from '../../sets/sizes.js';

type Limits = SetPlan['limits'];
type Named = Pick<RecordedSolver, 'name' | 'origin'>;

export const LONGEST_WORD = 1000;

/** Whether an instance is short enough to stand in a command, and would be taken for neither a flag nor a comment. */
export function fitsCommand(input: string): boolean {
  return input.length <= LONGEST_WORD && !/^[-#]/.test(input);
}

/** The flags of the limits that are not the usual ones. Under other limits, a solve may end another way. */
export function limitWords(limits: Limits, usual: Limits | undefined): string[] {
  const usualValues = new Map(usual && limitFlags(usual));
  return limitFlags(limits)
    .filter(([flag, value]) => value !== usualValues.get(flag))
    .flat();
}

export function solverWords(solver: Named, writePath?: (path: string) => string): string[] {
  if (solver.origin.kind !== 'program') {
    const params = paramWords(paramsCovering([settingOf(solver) ?? {}]));
    return ['--solver', solverWord(solver, writePath), ...params, ...shapeWords(solver)];
  }
  return ['--exec', `${programName(solver)}=${solver.origin.command}`];
}

/** A name with a setting, or that a glob took from a file, may hold what ends a name on the command line. */
export function programName({ name }: Named): string {
  return name.replace(/=|\s(?=-)/g, '_');
}

/** What `--solvers` takes for one that is not a program. */
export function solverWord({ name, origin }: Named, writePath = (path: string): string => path): string {
  if (origin.kind !== 'module') return name;
  if (origin.inProblem) return name.replace(suffixOf(origin.setting), '');
  const picked = origin.function?.chosen?.name;
  return writePath(origin.path) + (picked ? `#${picked}` : '');
}

export function shapeWords(solver: Named): string[] {
  const shape = functionOf(solver)?.chosen?.shape;
  return shape ? ['--shape', shape] : [];
}

/** The flag that names the problem, unless it is one of the usual ones. `path` is that of a user's. */
export function problemWords(name: string, path: string | undefined): string[] {
  return DEFAULT_PROBLEMS.includes(name) && !path ? [] : ['--problem', path ?? name];
}

/** The flag that gives an instance these sizes, where the problem can change that. */
export function sizeWords(problem: Problem | undefined, goal: Goal, ...sizes: number[]): string[] {
  if (!problem?.sizing.at || isSizeSought(problem, goal) || sizes.length === 0) return [];
  return [`--${problem.sizing.option}`, sizes.join()];
}

export function pathAsTyped(path: string): string {
  const near = relative('.', path);
  return isAbsolute(near) || near.startsWith('..') ? path : `./${near}`;
}
