// A solver's files as they were at a git revision. They are copied out through an index of our own, so the work tree,
// the repository's index and the stash are never touched.
import { execFile } from 'node:child_process';
import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  statSync,
  symlinkSync,
  unlinkSync,
} from 'node:fs';
import { isAbsolute, join, parse, relative, sep } from 'node:path';
import { promisify } from 'node:util';
import { UsageError } from '../core/errors.js';
import { foldersAbove, isWithin, type Repository, repositoryOf } from './repository.js';

/** How git marks a symbolic link. */
const LINK_MODE = '120000';

/** The commit that a revision names, in the repository that holds the file. `label` is what messages call the file. */
export async function commitOf(path: string, revision: string, label: string): Promise<string> {
  const real = realpathSync(path);
  const { root, git } = await repositoryOf(real).catch(({ code, stderr }) => {
    if (code === 'ENOENT') throw new UsageError('--against needs git, which is not installed');
    throw new UsageError(
      `${label} is not in a git repository that can be read: ${String(stderr).trim().split('\n')[0]}`,
    );
  });
  const commit = await git(['rev-parse', '--verify', '--end-of-options', `${revision}^{commit}`]).catch(() => {
    throw new UsageError(`the repository of ${label} has no revision "${revision}". A shallow clone may lack it`);
  });
  await git(['cat-file', '-e', `${commit}:${relative(root, real).replaceAll(sep, '/')}`]).catch(() => {
    throw new UsageError(`${label} did not exist at ${revision}, or had not been committed`);
  });
  return commit;
}

/** Where a file, and the working folder, stand in a copy of their repository. */
export interface OldCopy {
  file: string;
  /** Absent if the working folder has nothing to do with the repository. */
  cwd?: string;
}

/** From a path to its place in a copy. That lies as deep as the original, so each folder above can have its node_modules. */
type Placing = (path: string) => string;

/** Copies of repositories at commits, each made once. */
export class Revisions {
  private readonly repositories = new Map<string, Promise<Repository>>();
  private readonly copies = new Map<string, Promise<Placing>>();

  constructor(private readonly folder: string) {}

  async copyOf(path: string, commit: string, isBundled: boolean): Promise<OldCopy> {
    const real = realpathSync(path);
    if (!this.repositories.has(real)) this.repositories.set(real, repositoryOf(real));
    const repository = await (this.repositories.get(real) as Promise<Repository>);
    const { root } = repository;
    const key = `${root} ${commit} ${isBundled}`;
    const copy =
      this.copies.get(key) ?? copyOut(repository, commit, join(this.folder, `revision-${this.copies.size}`), isBundled);
    this.copies.set(key, copy);
    const [inCopy, cwd] = [await copy, realpathSync('.')];
    if (!isWithin(root, cwd) && !isWithin(cwd, root)) return { file: inCopy(real) };
    mkdirSync(inCopy(cwd), { recursive: true });
    return { file: inCopy(real), cwd: inCopy(cwd) };
  }
}

async function copyOut(
  { root, git }: Repository,
  commit: string,
  folder: string,
  isBundled: boolean,
): Promise<Placing> {
  const inCopy: Placing = (path) => join(folder, 'tree', relative(parse(root).root, path));
  mkdirSync(inCopy(root), { recursive: true });
  const index = join(folder, 'index');
  const plainly = ['-c', 'core.sparseCheckout=false', '-c', 'core.splitIndex=false'];
  await git([...plainly, 'read-tree', commit], index);
  await git([...plainly, 'checkout-index', '--all', `--prefix=${inCopy(root)}/`], index);

  const inside = (await git(['ls-tree', '-r', '-d', '-z', '--name-only', commit])).split('\0');
  for (const place of new Set([...foldersAbove(root), ...inside.map((name) => join(root, name))])) {
    const installed = join(place, 'node_modules');
    if (existsSync(installed) && existsSync(inCopy(place))) linkPackages(installed, root, inCopy);
  }
  const staged = (await git(['ls-files', '--stage', '-z'], index)).split('\0');
  for (const entry of staged.filter((entry) => entry.startsWith(LINK_MODE))) {
    keepInCopy(inCopy(join(root, entry.slice(entry.indexOf('\t') + 1))), root, inCopy);
  }
  if (isBundled) await buildKernels(root, inCopy(root));
  return inCopy;
}

/** A committed link with an absolute target would lead back into the work tree, perhaps by way of another link. */
function keepInCopy(link: string, root: string, inCopy: Placing): void {
  const target = lstatSync(link).isSymbolicLink() ? readlinkSync(link) : '';
  const way = isAbsolute(target) ? [target, ...foldersAbove(target)] : [];
  const entrance = way.findLast((path) => existsSync(path) && isWithin(root, realpathSync(path)));
  if (!entrance) return;
  unlinkSync(link);
  symlinkSync(inCopy(join(realpathSync(entrance), relative(entrance, target))), link);
}

/** Gives the copy today's packages. A workspace's own are links into the work tree, and those lead into the copy. */
function linkPackages(folder: string, root: string, inCopy: Placing): void {
  mkdirSync(inCopy(folder), { recursive: true });
  for (const name of readdirSync(folder)) {
    const path = join(folder, name);
    if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) continue;
    if (name.startsWith('@')) {
      linkPackages(path, root, inCopy);
    } else if (!lstatSync(inCopy(path), { throwIfNoEntry: false })) {
      const real = realpathSync(path);
      const isOwn = isWithin(root, real) && !relative(root, real).split(sep).includes('node_modules');
      symlinkSync(isOwn ? inCopy(real) : real, inCopy(path), 'junction');
    }
  }
}

/** The bundled WebAssembly is compiled, not committed. Today's is reused only where its sources are still the same. */
async function buildKernels(root: string, copy: string): Promise<void> {
  for (const name of readdirSync(join(root, 'src'), { recursive: true, encoding: 'utf8' })) {
    if (name.endsWith('.generated.ts')) cpSync(join(root, 'src', name), join(copy, 'src', name));
  }
  await promisify(execFile)(process.execPath, ['--import', 'tsx', join('scripts', 'build-kernels.ts')], { cwd: copy });
}
