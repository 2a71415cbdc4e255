// Files that hold one instance each, and together make a set. An instance is named by its file's path in their folder.
import { dirname, join, relative, resolve, sep } from 'node:path';
import { UsageError, type Warn } from '../core/errors.js';
import { MAX_CHARACTERS } from '../core/instance-set.js';
import type { SetOptions } from '../core/option.js';
import type { Problem } from '../core/problem.js';
import type { Reading } from '../core/reader.js';
import { plural, printable, shorten } from '../text/words.js';
import { readText } from './choose-format.js';
import { withText } from './file.js';

export interface FileSet {
  problem: Problem;
  folder: string;
  paths: string[];
}

/** The problem whose instances have a file each, named as this one is. */
export function problemOfFile(path: string, problems: Problem[]): Problem | undefined {
  return problems
    .filter(({ files }) => problems.length === 1 || !files?.isExtensionShared)
    .find((problem) => endingsOf(problem).some((ending) => path.toLowerCase().endsWith(ending)));
}

export function endingsOf({ files }: Problem): string[] {
  const extension = files?.extension;
  return extension ? [extension, `${extension}.gz`] : [];
}

/** The deepest folder that holds all these files. */
export function commonFolder(paths: string[]): string {
  let folder = dirname(paths[0]);
  const isOutside = (path: string): boolean => relative(folder, path).startsWith(`..${sep}`);
  while (paths.some(isOutside)) folder = join(folder, '..');
  return folder;
}

/** Those in a folder and in the folders inside it, with `2` before `10`. Undefined if there are none. */
export async function filesIn(folder: string, problems: Problem[], warn: Warn): Promise<FileSet | undefined> {
  const { glob } = await import('tinyglobby');
  const names = await glob('**', { cwd: resolve(folder), ignore: '**/node_modules' });
  names.sort(new Intl.Collator('en', { numeric: true }).compare);
  const problem = problems.find((problem) => names.some((name) => problemOfFile(name, problems) === problem));
  if (!problem) return undefined;
  const others = names.filter((name) => !problemOfFile(name, [problem]));
  if (others.length > 0) {
    const what = `${plural(others.length, 'file')} not named ${endingsOf(problem).join(' or ')}`;
    warn(printable(`${folder}: left out ${what}: ${shorten(others.join(', '), 80)}`));
  }
  const paths = names.filter((name) => problemOfFile(name, [problem])).map((name) => join(folder, name));
  return { problem, folder, paths };
}

/** A file that cannot be read counts as one damaged instance. */
export async function readFiles(
  { problem, folder, paths }: FileSet,
  reading: Reading,
  options: SetOptions,
): Promise<void> {
  let characters = 0;
  for (const path of paths) {
    if (reading.done) return;
    const name = relative(folder, path)
      .replaceAll(sep, '/')
      .replace(/\.\w+(\.gz)?$/i, '');
    const named: Reading = {
      done: false,
      add(instance) {
        characters += instance.input.length;
        reading.add({ ...instance, name });
      },
      damaged: (message) => reading.damaged(message),
      warn: (message) => reading.warn(message),
    };
    await withText(path, (text) => readText(text, problem, named, options)).catch((error) => {
      if (!(error instanceof UsageError)) throw error;
      reading.damaged(error.message.replace(/\.$/, ''));
    });
    if (characters > MAX_CHARACTERS && options.sample === undefined) {
      const limit = `${MAX_CHARACTERS / 1e6} MB`;
      throw new UsageError(
        `${printable(folder)} holds more than the limit of ${limit}. Take some with --head or --sample.`,
      );
    }
  }
}
