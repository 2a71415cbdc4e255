// From `--solvers` and `--exec` to each problem's solvers.

import { readdirSync, statSync } from 'node:fs';
import { join, normalize, resolve } from 'node:path';
import { takesConstraints } from '../core/constraints.js';
import { messageOf, UsageError, type Warn } from '../core/errors.js';
import { defaultSolversOf, type Problem } from '../core/problem.js';
import { type Params, suffixOf } from '../core/setting.js';
import { BUNDLED_PROBLEMS } from '../problems/index.js';
import { describe } from '../process/import-file.js';
import type { SolverDescription } from '../process/protocol.js';
import { settingOf } from '../record/entries.js';
import { didYouMean } from '../text/suggest.js';
import { plural } from '../text/words.js';
import type { Launcher, SolverRef } from './launcher.js';
import { MODULE_FILE, warnOfCounters } from './problems.js';
import { type ProgramChoice, programsOf } from './programs.js';

export interface SolverChoice {
  /** Names of a problem's solvers, `all`, and paths of modules or of folders of them. */
  solvers?: string[];
  programs?: ProgramChoice[];
  params?: Params;
}

/** `problem` is absent for a program and for a file that did not load: those meet every set. */
export interface LoadedSolver extends SolverRef, Omit<SolverDescription, 'setting' | 'reads'> {
  /** A module's path, as the user gave it. */
  typed?: string;
  /** Whether it was found in a folder, and not named by itself. */
  inFolder?: boolean;
}

interface Loading {
  problems: Problem[];
  params: Params;
  launcher: Launcher;
}

const NOT_A_SOLVER = /^\.|\.(d|test|spec|config)\.[cm]?[jt]s$/;

const FOR_PROGRAMS = 'For programs, use --exec "GLOB=COMMAND {path}"';

const isSolverFile = (name: string): boolean => MODULE_FILE.test(name) && !NOT_A_SOLVER.test(name);

/** A problem's own solvers: those of these names in this order, or else all. */
export function ownSolvers({ name: problem, file, solvers }: Problem, names?: string[]): LoadedSolver[] {
  const own = solvers.map((solver): LoadedSolver => {
    const { name, idea, parent, counters } = solver;
    const origin: SolverRef['origin'] =
      file && !takesConstraints(solver) ? { kind: 'module', path: file.path, inProblem: true } : { kind: 'bundled' };
    return { name, problem, idea, parent, counters, origin };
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
function tuned(solver: LoadedSolver, { problems, params, launcher }: Loading): LoadedSolver[] {
  const { name, origin } = solver;
  const make = problems.find((problem) => problem.name === solver.problem)?.tunable.get(name);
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
  { solvers: given, programs: commands = [], params = {} }: SolverChoice,
  problems: Problem[],
  launcher: Launcher,
): Promise<LoadedSolver[]> {
  const programs: LoadedSolver[] = (await Promise.all(commands.map((program) => programsOf(program, params)))).flat();
  // Beside `--problem NAME`, a solver of another bundled problem is left out, and is no mistake.
  const loading = { problems: problems.some(({ file }) => file) ? problems : BUNDLED_PROBLEMS, params, launcher };
  const isTuning = programs.length === 0 && Object.keys(params).length > 0;
  const words = given ?? problems.filter(({ tunable }) => isTuning && tunable.size > 0).flatMap(defaultSolversOf);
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
  return solvers;
}

/** A word is the name of a program, or else of a problem's solver, or else a path. */
async function loadWord(word: string, programs: LoadedSolver[], loading: Loading): Promise<LoadedSolver[]> {
  const asked = programs.filter((program) => [word, word + suffixOf(settingOf(program))].includes(program.name));
  if (asked.length > 0) return asked;
  const [own, path] = [solversCalled(word, loading.problems), statSync(word, { throwIfNoEntry: false })];
  if (own.length === 0) return path ? loadPath(word, loading) : refuseUnknown(word, loading.problems, programs);
  if (path?.isDirectory() && readdirSync(word).some(isSolverFile)) {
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

async function loadPath(path: string, loading: Loading): Promise<LoadedSolver[]> {
  if (statSync(path).isDirectory()) return loadFolder(path, loading);
  if (!MODULE_FILE.test(path)) {
    throw new UsageError(`${path} is not a .ts, .js, .mjs or .cjs file. For a program, use --exec "NAME=COMMAND"`);
  }
  try {
    return await loadModule(path, loading);
  } catch (error) {
    throw new UsageError(`${path}: ${messageOf(error)}`);
  }
}

async function loadFolder(folder: string, loading: Loading): Promise<LoadedSolver[]> {
  const { problems, launcher } = loading;
  const names = readdirSync(folder).sort();
  const paths = names
    .filter(isSolverFile)
    .map((name) => join(folder, name))
    .filter((path) => !problems.some(({ file }) => file?.path === resolve(path)));
  if (paths.length === 0) throw new UsageError(`${folder} holds no .ts, .js, .mjs or .cjs file. ${FOR_PROGRAMS}`);
  warnOfLeftOut(folder, names, launcher.warn);
  const solvers: LoadedSolver[] = [];
  for (const path of paths) {
    solvers.push(
      ...(await loadModule(path, loading).catch((error): LoadedSolver[] => {
        const loadError = `it did not load: ${messageOf(error)}`;
        return [{ name: path, typed: path, origin: { kind: 'module', path: resolve(path), loadError } }];
      })),
    );
  }
  return solvers.map((solver) => ({ ...solver, inFolder: true }));
}

/** Hidden files and subfolders are left out on purpose. Any other file may be someone's solver. */
function warnOfLeftOut(folder: string, names: string[], warn: Warn): void {
  const isFile = (name: string): boolean => !statSync(join(folder, name), { throwIfNoEntry: false })?.isDirectory();
  const left = names.filter((name) => !name.startsWith('.') && !isSolverFile(name) && isFile(name));
  if (left.length === 0) return;
  const advice = left.every((name) => MODULE_FILE.test(name)) ? '' : ` ${FOR_PROGRAMS}`;
  warn(
    `${folder}: left out ${plural(left.length, 'file')}, not named as a solver module is: ${left.join(', ')}.${advice}`,
  );
}

async function loadModule(typed: string, { problems, params, launcher }: Loading): Promise<LoadedSolver[]> {
  const path = resolve(typed);
  const names = problems.map(({ name }) => name);
  const descriptions = await launcher.trySolver(path, params);
  warnOfUnread(typed, params, descriptions, launcher.warn);
  return descriptions.map(
    ({ problem = names.length === 1 ? names[0] : undefined, setting, reads: _, ...description }) => {
      if (problem === undefined || !names.includes(problem)) {
        const own = problem === undefined ? 'it names no problem' : `its problem is "${problem}"`;
        const advice = problems.some(({ file }) => file) ? '' : '. For a problem of your own, add --problem FILE';
        throw new Error(`${own}, and must be ${names.length > 1 ? 'one of ' : ''}${names.join(', ')}${advice}`);
      }
      warnOfCounters(description, launcher.warn);
      const name = description.name + suffixOf(setting);
      return { ...description, name, problem, typed: normalize(typed), origin: { kind: 'module', path, setting } };
    },
  );
}

/** A misspelt parameter would race copies of one solver. A function that looks up none may do so later, as it solves. */
function warnOfUnread(typed: string, params: Params, descriptions: SolverDescription[], warn: Warn): void {
  const read = [...new Set(descriptions.flatMap(({ reads = [] }) => reads))];
  const unread = Object.keys(params).filter((name) => !read.includes(name));
  if (read.length > 0 && unread.length > 0) {
    warn(`${typed} seems to ignore --param ${unread.join(', ')}. Its function reads ${read.join(', ')}.`);
  }
}
