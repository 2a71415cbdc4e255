// From `--exec` to solvers: how each program is fed, and one for each file where NAME is a glob.

import { isAbsolute } from 'node:path';
import { UsageError } from '../core/errors.js';
import { fillPlaceholders, invocationOf, OF_AN_INSTANCE, placeholdersOf } from '../core/placeholders.js';
import type { Problem } from '../core/problem.js';
import { type Params, settingsOf, suffixOf } from '../core/setting.js';
import type { RecordedSolver } from '../record/entries.js';
import { shellArgument, shellPath } from '../system/shell.js';
import type { SolverRef } from './launcher.js';

type ProgramOrigin = Extract<RecordedSolver['origin'], { kind: 'program' }>;

export interface ProgramChoice {
  name: string;
  command: string;
}

/** One for each setting of the parameters that the command names. */
export async function programsOf(program: ProgramChoice, params: Params): Promise<SolverRef[]> {
  const placeholders = placeholdersOf(program.command);
  const named = Object.entries(params).filter(([name]) => placeholders.has(name));
  const programs = await programsByFile(program);
  if (named.length === 0) return programs;
  return programs.flatMap(({ name, origin }) =>
    settingsOf(Object.fromEntries(named)).map((setting) => {
      const words = Object.fromEntries(
        Object.entries(setting).map(([param, value]) => [param, shellArgument(String(value))]),
      );
      return {
        name: name + suffixOf(setting),
        origin: { ...origin, command: fillPlaceholders(origin.command, words), setting },
      };
    }),
  );
}

async function programsByFile({ name, command }: ProgramChoice): Promise<{ name: string; origin: ProgramOrigin }[]> {
  const placeholders = placeholdersOf(command);
  const single = OF_AN_INSTANCE.find((placeholder) => placeholders.has(placeholder));
  if (single && placeholders.has('set')) {
    throw new UsageError(`${name} has {set}, for many instances at once, and {${single}}, for one. Keep one of them`);
  }
  if (!placeholders.has('path')) return [{ name, origin: programOrigin(command) }];
  return (await filesMatching(name)).map((file) => {
    // With a folder before it, a file can be the command, and is never taken for a flag.
    const path = shellPath(isAbsolute(file) || file.startsWith('../') ? file : `./${file}`);
    return { name: file, origin: { ...programOrigin(fillPlaceholders(command, { path })), file } };
  });
}

export function programOrigin(command: string): ProgramOrigin {
  return { kind: 'program', command, cwd: process.cwd(), invocation: invocationOf(command) };
}

async function filesMatching(glob: string): Promise<string[]> {
  const { globSync } = await import('tinyglobby');
  const pattern = process.platform === 'win32' ? glob.replaceAll('\\', '/') : glob;
  const files = globSync(pattern, { absolute: isAbsolute(glob), expandDirectories: false });
  if (files.length > 0) return files.sort();
  throw new UsageError(`no file matches ${glob}. With {path} in a command, NAME is a glob such as class/*.py`);
}

/** Throws if a program asks for a form that the problem's instances do not have. */
export function checkFeeding(solvers: SolverRef[], { title, programs }: Problem): void {
  const gridded = solvers.find(({ origin }) => origin.kind === 'program' && placeholdersOf(origin.command).has('grid'));
  if (gridded && !programs?.grid) {
    throw new UsageError(`${gridded.name} has {grid}, but ${title} has no grid to write. Use {file} or {instance}`);
  }
}
