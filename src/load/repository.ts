// The git repository that holds a file, which need not be the one that the environment names.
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
 * folder. So they count only if their work tree holds the file. GIT_DIR alone makes any current folder a work tree, so
 * it yields to every repository that git finds without it. With GIT_WORK_TREE, it yields only to one deeper inside.
 */
export async function repositoryOf(path: string): Promise<Repository> {
  const local = (await git('.', ['rev-parse', '--local-env-vars'], process.env)).split('\n');
  const plain = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !local.includes(name) || SETTINGS.includes(name)),
  );
  const named = await foundFrom('.', process.env, plain).catch(() => undefined);
  const finding = foundFrom(dirname(path), plain, plain);
  if (!named || !isWithin(named.root, path)) return finding;
  const found = await finding.catch(() => named);
  const isExplicit = process.env.GIT_DIR && process.env.GIT_WORK_TREE;
  return isExplicit && isWithin(found.root, named.root) ? named : found;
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
