// From a path of `--solvers` to the solvers there: a module's, a plain function, or those of a folder.

import { readdirSync, statSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { basename, join, normalize, resolve } from 'node:path';
import { messageOf, UsageError, type Warn } from '../core/errors.js';
import { isPython } from '../core/functions/shape.js';
import type { Problem } from '../core/problem.js';
import { type Params, suffixOf } from '../core/setting.js';
import type { SolverDescription } from '../process/protocol.js';
import type { ModuleOrigin } from '../record/entries.js';
import { plural } from '../text/words.js';
import { searchOf } from './functions/outline.js';
import { HoldsNoFunction } from './functions/refusals.js';
import type { Launcher, SolverRef } from './launcher.js';
import { MODULE_FILE, warnOfCounters } from './problems.js';

/** `problem` is absent for a program, and for a file that did not load: those meet every set. */
export interface LoadedSolver extends SolverRef, Omit<SolverDescription, 'setting' | 'reads' | 'methods'> {
  /** Absent for a program or a plain function. */
  methods?: SolverDescription['methods'];
  /** A file's path as the user gave it, with the `#NAME` of a function. */
  typed?: string;
  /** Whether it was found in a folder, and not named by itself. */
  inFolder?: boolean;
}

export interface Loading {
  /** Those that a solver may name. */
  known: Problem[];
  /** Those of them that the command is about. */
  problems: Problem[];
  params: Params;
  shape?: string;
  launcher: Launcher;
}

const KINDS = '.ts, .js, .mjs, .cjs or .py';
const NOT_A_SOLVER = /^\.|\.(d|test|spec|config)\.[cm]?[jt]s$|^(test_.*|.*_test|conftest|__\w+__)\.py$/;
const FOR_PROGRAMS = 'For programs, use --exec "GLOB=COMMAND {path}"';
const IMPORT = /\b(?:from|import\(?|require\()"([^"]*)"/g;

export const isSource = (path: string): boolean => MODULE_FILE.test(path) || isPython(path);
export const isSolverFile = (name: string): boolean => isSource(name) && !NOT_A_SOLVER.test(name);

/** Undefined if there is no such file or folder. `FILE#NAME` is a function of a file. */
export async function loadPath(word: string, loading: Loading): Promise<LoadedSolver[] | undefined> {
  const statsOf = (path: string): ReturnType<typeof statSync> => statSync(path, { throwIfNoEntry: false });
  const [, path = word, name] = (!statsOf(word) && /^(.+)#([^#/\\]+)$/.exec(word)) || [];
  const stats = statsOf(path);
  if (!stats) return undefined;
  if (stats.isDirectory() && !name) return loadFolder(path, loading);
  if (!isSource(path)) throw new UsageError(`${path} is not a ${KINDS} file. For a program, use --exec "NAME=COMMAND"`);
  try {
    return await (name ? loadFunction(path, name, loading) : loadFile(path, loading));
  } catch (error) {
    throw new UsageError(`${path}: ${messageOf(error)}`);
  }
}

async function loadFolder(folder: string, loading: Loading): Promise<LoadedSolver[]> {
  const { known, launcher } = loading;
  const names = readdirSync(folder).sort();
  const paths = names
    .filter(isSolverFile)
    .map((name) => join(folder, name))
    .filter((path) => !known.some(({ file }) => file?.path === resolve(path)));
  if (paths.length === 0) throw new UsageError(`${folder} holds no ${KINDS} file. ${FOR_PROGRAMS}`);
  const solvers: LoadedSolver[] = [];
  // Hidden files and subfolders are left out on purpose. Any other file may be someone's solver.
  const isFile = (name: string): boolean => !statSync(join(folder, name), { throwIfNoEntry: false })?.isDirectory();
  const left = names.filter((name) => !name.startsWith('.') && !isSolverFile(name) && isFile(name));
  for (const path of paths) {
    try {
      solvers.push(...(await loadFile(path, loading)));
    } catch (error) {
      const loadError = `it did not load: ${messageOf(error)}`;
      if (isPython(path) && error instanceof HoldsNoFunction) launcher.warn(`left out ${path}: ${error.message}`);
      else solvers.push({ name: path, typed: path, origin: { kind: 'module', path: resolve(path), loadError } });
    }
  }
  if (left.length > 0) {
    const which = `${plural(left.length, 'file')}, not named as a solver's file is: ${left.join(', ')}`;
    launcher.warn(`${folder}: left out ${which}.${left.every(isSource) ? '' : ` ${FOR_PROGRAMS}`}`);
  }
  if (solvers.length === 0) throw new UsageError(`${folder} holds no solver and no function. ${FOR_PROGRAMS}`);
  return solvers.map((solver) => ({ ...solver, inFolder: true }));
}

/** A file that defines no solver may hold a plain function. */
async function loadFile(typed: string, loading: Loading): Promise<LoadedSolver[]> {
  if (isPython(typed)) return loadFunction(typed, undefined, loading);
  const { params, launcher } = loading;
  const origin: ModuleOrigin = { kind: 'module', path: resolve(typed) };
  const tryModule = (): Promise<SolverDescription[] | Error> =>
    launcher.trySolver(origin.path, params).catch((error) => error);

  const tried = (await mayExportSolver(origin.path)) ? await tryModule() : undefined;
  if (Array.isArray(tried)) return solversOf(typed, tried, loading);
  const { outline } = await launcher.functionFile(origin).catch((error) => Promise.reject(tried ?? error));
  const isOfFunctions =
    outline.mentionsInput ||
    statSync(typed).size === 0 ||
    outline.functions.some((one) => (one.isCallable && one.parameters.length > 0) || searchOf(one, outline));
  const hasParams = tried !== undefined && Object.keys(params).length > 0;
  if (isOfFunctions && !outline.hasSolver)
    return loadFunction(typed, undefined, loading, hasParams ? tried : undefined);

  const last = tried ?? (await tryModule());
  return Array.isArray(last) ? solversOf(typed, last, loading) : Promise.reject(last);
}

/** Loading a file as a module would run its demo. A solver is a default export with a name, unless another file gives that. */
async function mayExportSolver(path: string): Promise<boolean> {
  const { textOf } = await import('./bundle/digest.js');
  const code = (await textOf(path)).replace(IMPORT, (_, specifier) => (isBuiltin(specifier) ? '' : ' import("…")'));
  return /\b(default|exports)\b/.test(code) && /\bname\b|(import|require\w*)\(/i.test(code);
}

/** `orElse` is thrown if no function in the file takes any shape. */
async function loadFunction(
  path: string,
  name: string | undefined,
  { known, problems, shape, launcher }: Loading,
  orElse?: Error,
): Promise<LoadedSolver[]> {
  const { fitFunction } = await import('./functions/fit.js');
  const origin: ModuleOrigin = { kind: 'module', path: resolve(path) };
  const chosen = name || shape ? { name, shape } : undefined;
  const { problem, call, fits, sentence } = await fitFunction(
    { typed: normalize(path), origin, chosen, problems, known },
    launcher,
  ).catch((error) => Promise.reject(orElse ?? error));
  if (orElse && !fits) throw orElse;
  launcher.tell(sentence);
  const typed = normalize(path) + (name ? `#${name}` : '');
  return [{ name: basename(typed), problem: problem.name, typed, origin: { ...origin, function: call } }];
}

function solversOf(typed: string, descriptions: SolverDescription[], loading: Loading): LoadedSolver[] {
  const { known, params, launcher } = loading;
  const [path, names] = [resolve(typed), known.map(({ name }) => name)];
  warnOfUnread(typed, params, descriptions, launcher.warn);
  return descriptions.map(
    ({ problem = names.length === 1 ? names[0] : undefined, setting, reads: _, ...description }) => {
      if (problem === undefined || !names.includes(problem)) {
        const own = problem === undefined ? 'it names no problem' : `its problem is "${problem}"`;
        const advice = known.some(({ file }) => file) ? '' : '. For a problem of your own, add --problem FILE';
        throw new Error(`${own}, and must be ${names.length > 1 ? 'one of ' : ''}${names.join(', ')}${advice}`);
      }
      warnOfCounters(description, launcher.warn);
      const name = description.name + suffixOf(setting);
      return { ...description, name, problem, typed: normalize(typed), origin: { kind: 'module', path, setting } };
    },
  );
}

/** A misspelt parameter would race copies of one solver. A function that looks up none may do so later, as it solves. */
export function warnOfUnread(typed: string, params: Params, descriptions: SolverDescription[], warn: Warn): void {
  const read = [...new Set(descriptions.flatMap(({ reads = [] }) => reads))];
  const unread = Object.keys(params).filter((name) => !read.includes(name));
  if (read.length > 0 && unread.length > 0) {
    warn(`${typed} seems to ignore --param ${unread.join(', ')}. Its function reads ${read.join(', ')}.`);
  }
}
