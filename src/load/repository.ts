// The git repository that holds a file, whatever repository the environment names.
import { execFile } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import { promisify } from 'node:util';

export interface Repository {
  /** The real path of its work tree. */
  root: string;
  /** Runs git in the root. Only with `index` may a command use an index, which is then that file. */
  git(args: string[], index?: string): Promise<string>;
}

/** Git lists these with the variables that belong to one repository, but they hold the user's settings. */
const SETTINGS = ['GIT_CONFIG_PARAMETERS', 'GIT_CONFIG_COUNT'];

async function git(cwd: string, args: string[], env: NodeJS.ProcessEnv): Promise<string> {
  const { stdout } = await promisify(execFile)('git', args, { cwd, env, maxBuffer: Infinity });
  return stdout.replace(/\n$/, '');
}

/**
 * `path` is a real one. A hook is given GIT_DIR, GIT_INDEX_FILE and others, which hold only for its own repository and
 * folder. So they count only where git finds no repository without them, as for a work tree that has no `.git`.
 */
export async function repositoryOf(path: string): Promise<Repository> {
  const local = (await git('.', ['rev-parse', '--local-env-vars'], process.env)).split('\n');
  const plain = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !local.includes(name) || SETTINGS.includes(name)),
  );
  return foundFrom(dirname(path), plain, plain).catch(async (error) => {
    const named = await foundFrom('.', process.env, plain).catch(() => undefined);
    if (named && isWithin(named.root, path)) return named;
    throw error;
  });
}

async function foundFrom(folder: string, env: NodeJS.ProcessEnv, plain: NodeJS.ProcessEnv): Promise<Repository> {
  const root = realpathSync(await git(folder, ['rev-parse', '--show-toplevel'], env));
  const own = { GIT_DIR: await git(folder, ['rev-parse', '--absolute-git-dir'], env), GIT_WORK_TREE: root };
  return { root, git: (args, index) => git(root, args, { ...plain, ...own, GIT_INDEX_FILE: index }) };
}

export function isWithin(folder: string, path: string): boolean {
  return path === folder || foldersAbove(path).includes(folder);
}

export function foldersAbove(path: string): string[] {
  return dirname(path) === path ? [] : [dirname(path), ...foldersAbove(dirname(path))];
}
