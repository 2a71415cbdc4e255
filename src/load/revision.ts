// A solver's files as they were at a git revision. They are copied out through an index of our own, so the work tree,
// the repository's index and the stash are never touched.
import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, realpathSync, symlinkSync } from 'node:fs';
import { basename, dirname, join, parse, relative } from 'node:path';
import { promisify } from 'node:util';
import { UsageError } from '../core/errors.js';

const run = promisify(execFile);

async function git(folder: string, args: string[], env: NodeJS.ProcessEnv = {}): Promise<string> {
  const { stdout } = await run('git', args, { cwd: folder, env: { ...process.env, ...env }, maxBuffer: Infinity });
  return stdout.replace(/\n$/, '');
}

/** The commit that a revision names, in the repository that holds the file. `label` is what messages call the file. */
export async function commitOf(path: string, revision: string, label: string): Promise<string> {
  const real = realpathSync(path);
  const folder = dirname(real);
  await git(folder, ['rev-parse', '--show-toplevel']).catch(({ code, stderr }) => {
    if (code === 'ENOENT') throw new UsageError('--against needs git, which is not installed');
    throw new UsageError(
      `${label} is not in a git repository that can be read: ${String(stderr).trim().split('\n')[0]}`,
    );
  });
  const commit = await git(folder, ['rev-parse', '--verify', '--end-of-options', `${revision}^{commit}`]).catch(() => {
    throw new UsageError(`the repository of ${label} has no revision "${revision}". A shallow clone may lack it`);
  });
  await git(folder, ['cat-file', '-e', `${commit}:./${basename(real)}`]).catch(() => {
    throw new UsageError(`${label} did not exist at ${revision}, or had not been committed`);
  });
  return commit;
}

/** Copies of repositories at commits, each made once. */
export class Revisions {
  private readonly copies = new Map<string, Promise<string>>();

  constructor(private readonly folder: string) {}

  /** Where the file stands in a copy of its repository at that commit. */
  async fileAt(path: string, commit: string, isBundled: boolean): Promise<string> {
    const real = realpathSync(path);
    const root = realpathSync(await git(dirname(real), ['rev-parse', '--show-toplevel']));
    const key = `${root} ${commit} ${isBundled}`;
    const copy =
      this.copies.get(key) ?? copyOut(root, commit, join(this.folder, `revision-${this.copies.size}`), isBundled);
    this.copies.set(key, copy);
    return join(await copy, relative(root, real));
  }
}

async function copyOut(root: string, commit: string, folder: string, isBundled: boolean): Promise<string> {
  // The copy lies as deep as the original, so that each folder above it can have its node_modules too.
  const copyOf = (path: string): string => join(folder, 'tree', relative(parse(root).root, path));
  mkdirSync(copyOf(root), { recursive: true });
  const env = { GIT_INDEX_FILE: join(folder, 'index') };
  const plainly = ['-c', 'core.sparseCheckout=false', '-c', 'core.splitIndex=false'];
  await git(root, [...plainly, 'read-tree', commit], env);
  await git(root, [...plainly, 'checkout-index', '--all', `--prefix=${copyOf(root)}/`], env);

  const inside = (await git(root, ['ls-tree', '-r', '-d', '-z', '--name-only', commit])).split('\0');
  for (const place of [...foldersAbove(root), ...inside.map((name) => join(root, name))]) {
    const [installed, link] = [join(place, 'node_modules'), join(copyOf(place), 'node_modules')];
    if (existsSync(installed) && existsSync(dirname(link)) && !existsSync(link))
      symlinkSync(installed, link, 'junction');
  }
  if (isBundled) await buildKernels(root, copyOf(root));
  return copyOf(root);
}

function foldersAbove(path: string): string[] {
  return dirname(path) === path ? [] : [dirname(path), ...foldersAbove(dirname(path))];
}

/** The bundled WebAssembly is compiled, not committed. Today's is reused only where its sources are still the same. */
async function buildKernels(root: string, copy: string): Promise<void> {
  for (const name of readdirSync(join(root, 'src'), { recursive: true, encoding: 'utf8' })) {
    if (name.endsWith('.generated.ts')) cpSync(join(root, 'src', name), join(copy, 'src', name));
  }
  await run(process.execPath, ['--import', 'tsx', join('scripts', 'build-kernels.ts')], { cwd: copy });
}
