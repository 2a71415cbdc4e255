// From `--solvers` and `--exec` to each problem's solvers.

import { readdirSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { takesConstraints } from '../core/constraints.js';
import { messageOf, UsageError } from '../core/errors.js';
import { defaultSolversOf, type Problem } from '../core/problem.js';
import { type Params, suffixOf } from '../core/setting.js';
import { type Goal, methodsOf } from '../core/solver.js';
import { BUNDLED_PROBLEMS } from '../problems/index.js';
import { describe } from '../process/import-file.js';
import { functionOf, settingOf } from '../record/entries.js';
import { didYouMean } from '../text/suggest.js';
import type { Launcher, SolverRef } from './launcher.js';
import { type ProgramChoice, programsOf } from './programs.js';
import { isSolverFile, type LoadedSolver, type Loading, loadPath, warnOfUnread } from './solver-files.js';

export type { LoadedSolver };

export interface SolverChoice {
  /** Names of a problem's solvers, `all`, and paths of files or of folders of them. */
  solvers?: string[];
  programs?: ProgramChoice[];
  params?: Params;
  shape?: string;
  goal?: Goal;
}

/** A problem's own solvers: those of these names in this order, or else all. */
export function ownSolvers({ name: problem, file, solvers }: Problem, names?: string[]): LoadedSolver[] {
  const own = solvers.map((solver): LoadedSolver => {
    const { name, idea, parent, counters } = solver;
    const origin: SolverRef['origin'] =
      file && !takesConstraints(solver) ? { kind: 'module', path: file.path, inProblem: true } : { kind: 'bundled' };
    return { name, problem, idea, parent, counters, methods: methodsOf(solver), origin };
  });
  return names?.flatMap((name) => own.filter((solver) => solver.name === name)) ?? own;
}

/** The problems' own solvers that a word of `--solvers` names. */
export function solversCalled(word: string, problems: Problem[]): LoadedSolver[] {
  const all = problems.flatMap((problem) => ownSolvers(problem));
  const exact = all.filter(({ name }) => name === word);
  if (exact.length > 0) return exact;
  return all.filter(({ name }) => ['all', name.toLowerCase()].includes(word.toLowerCase()));
}

/** One for each setting, if it is one of a problem's own and a function makes it. */
function tuned(solver: LoadedSolver, { known, params, launcher }: Loading): LoadedSolver[] {
  const { name, origin } = solver;
  const make = known.find((problem) => problem.name === solver.problem)?.tunable.get(name);
  if (!make || origin.kind !== 'module') return [solver];
  try {
    const descriptions = describe(make, name, params);
    warnOfUnread(name, params, descriptions, launcher.warn);
    return descriptions.map(({ setting, idea, counters }) => ({
      ...solver,
      name: name + suffixOf(setting),
      idea,
      counters,
      origin: { ...origin, setting },
    }));
  } catch (error) {
    throw new UsageError(messageOf(error));
  }
}

/**
 * In the order given, and then the programs that `--solvers` does not name. Where only `--param` is given, they are the
 * default solvers of the problem that takes it.
 */
export async function loadSolvers(
  { solvers: given, programs: commands = [], params = {}, shape, goal }: SolverChoice,
  problems: Problem[],
  launcher: Launcher,
): Promise<LoadedSolver[]> {
  const programs: LoadedSolver[] = (await Promise.all(commands.map((program) => programsOf(program, params)))).flat();
  // Beside `--problem NAME`, a solver of another bundled problem is left out, and is no mistake.
  const known = problems.some(({ file }) => file) ? problems : BUNDLED_PROBLEMS;
  const loading = { known, problems, params, shape, launcher };
  const isTuning = programs.length === 0 && Object.keys(params).length > 0;
  const tunable = problems.filter(({ tunable }) => isTuning && tunable.size > 0);
  const words = given ?? tunable.flatMap((problem) => defaultSolversOf(problem, goal));
  const loaded = new Map<string, LoadedSolver>();
  for (const word of words) {
    for (const solver of await loadWord(word, programs, loading)) {
      const key = solver.typed
        ? resolve(solver.typed) + suffixOf(settingOf(solver))
        : `${solver.origin.kind} ${solver.problem} ${solver.name}`;
      if (!loaded.has(key)) loaded.set(key, solver);
    }
  }
  const solvers = [...new Set([...loaded.values(), ...programs])];
  const idle = Object.keys(params).find((name) => !solvers.some((solver) => settingOf(solver)?.[name] !== undefined));
  if (idle) {
    throw new UsageError(
      `no solver takes --param ${idle}. It needs a module that exports a function, a function among a problem's solvers, or an --exec with {${idle}}`,
    );
  }
  if (shape && !solvers.some((solver) => functionOf(solver) || solver.inFolder)) {
    throw new UsageError('--shape is for a file that holds a plain function, and none is named');
  }
  return solvers;
}

/** A word is the name of a program, or else of a problem's solver, or else a path. */
async function loadWord(word: string, programs: LoadedSolver[], loading: Loading): Promise<LoadedSolver[]> {
  const asked = programs.filter((program) => [word, word + suffixOf(settingOf(program))].includes(program.name));
  if (asked.length > 0) return asked;
  const own = solversCalled(word, loading.known);
  if (own.length === 0) return (await loadPath(word, loading)) ?? refuseUnknown(word, loading.known, programs);
  if (statSync(word, { throwIfNoEntry: false })?.isDirectory() && readdirSync(word).some(isSolverFile)) {
    loading.launcher.warn(`"${word}" is taken as a solver's name. For the folder, write ./${word}`);
  }
  return own.flatMap((solver) => tuned(solver, loading));
}

/** Those of one problem, each under a name of its own: modules that share a name go by their paths. */
export function solversFor(problem: string, solvers: LoadedSolver[]): LoadedSolver[] {
  const own = solvers.filter((solver) => (solver.problem ?? problem) === problem);
  const isShared = (among: LoadedSolver[], name: string): boolean =>
    among.filter((other) => other.name === name).length > 1;
  const named = own.map((solver) => (solver.typed && isShared(own, solver.name) ? calledByPath(solver) : solver));
  const twice = named.find(({ name }) => isShared(named, name));
  if (twice) throw new UsageError(`two solvers are called "${twice.name}". Give the program of --exec another name`);
  return named;
}

function calledByPath(solver: LoadedSolver): LoadedSolver {
  const { name, typed, origin } = solver;
  if (origin.kind !== 'module') return solver;
  const suffix = suffixOf(origin.setting);
  return {
    ...solver,
    name: typed + suffix,
    origin: { ...origin, sharedName: name.slice(0, name.length - suffix.length) },
  };
}

function refuseUnknown(word: string, problems: Problem[], programs: LoadedSolver[]): never {
  if (/[./\\]/.test(word)) throw new UsageError(`${word}: no such file or folder`);
  const names = [...programs, ...problems.flatMap((problem) => ownSolvers(problem))].map(({ name }) => name);
  const choice = problems.length === 1 ? ` The solvers are ${names.join(', ') || 'none'}.` : '';
  const advice = didYouMean(word, ['all', ...names]) || choice;
  const unknown = `no solver is called "${word}".`;
  throw advice ? new UsageError(unknown + advice) : new UsageError(unknown, { do: 'list' });
}
