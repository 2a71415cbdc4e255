// Only compiled JavaScript is run: a loader such as tsx wraps closures and would distort the times.
import { readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { messageOf, UsageError } from '../../core/errors.js';
import { constraintSolvers } from '../../solvers/csp/index.js';
import { packagePath } from '../../system/package.js';
import { type TemporaryFolder, temporaryFolder } from '../../system/temporary-folder.js';
import type { Edits } from './user-files.js';

export function bundledSolverPath(problem: string, name: string): string {
  const folder = constraintSolvers.some((solver) => solver.name === name) ? 'csp' : problem;
  return packagePath('src', 'solvers', folder, `${name}.ts`);
}

export function problemPath(problem: string): string {
  return packagePath('src', 'problems', problem, 'problem.ts');
}

/** Lets a user's module import `defineSolver` and `defineProblem` from any folder. */
export const libraryAlias: Record<string, string> = { 'backtrack-bench': packagePath('src', 'define.ts') };

let build: Promise<string> | string | undefined;

/** What build.ts has made of one of the package's source files. Tests and scripts run the source, and so need a build. */
export async function builtFrom(path: string, extension: 'mjs' | 'cjs' = 'mjs'): Promise<string> {
  build ??= import.meta.filename.endsWith('.ts')
    ? import('./build.js').then(({ buildCheckout }) => buildCheckout())
    : dirname(import.meta.dirname);
  return join(await build, relative(packagePath('src'), path).replace(/ts$/, `bundle.${extension}`));
}

export interface Bundle {
  file: string;
  /** A digest of the code, which comments, layout and the folder's place do not change. */
  code: string;
}

interface Compiling {
  /** Whether it is an old version of a bundled solver. */
  isBundled?: boolean;
  edits?: Edits;
}

/** Compiles into a temporary folder, each file once, so that an edit never reaches a run that has begun. */
export class Bundler {
  private made?: TemporaryFolder;
  private isClosed = false;
  private readonly bundles = new Map<string, Promise<Bundle>>();

  /** A command that compiles nothing and starts no program needs none. */
  get folder(): string {
    if (this.isClosed) throw new Error('the command has ended');
    this.made ??= temporaryFolder();
    return this.made.path;
  }

  /** A bundled solver. */
  async own(path: string): Promise<Bundle> {
    const file = await builtFrom(path);
    return { file, code: readFileSync(`${file}.digest`, 'utf8') };
  }

  /** A solver or a problem with all that it imports. Rejects with the compiler's first complaint. */
  module(path: string, how: Compiling = {}): Promise<Bundle> {
    const [key, file] = [
      JSON.stringify([path, how.edits?.key]),
      join(this.folder, String(this.bundles.size), 'bundle.mjs'),
    ];
    const bundle = this.bundles.get(key) ?? compileModule(path, file, how);
    this.bundles.set(key, bundle);
    return bundle;
  }

  close(): void {
    this.isClosed = true;
    this.made?.remove();
  }
}

async function compileModule(entry: string, file: string, { isBundled, edits }: Compiling): Promise<Bundle> {
  // Only now, since esbuild is slow to load.
  const { bundleModule, bundleOldSolver } = await import('./user-files.js');
  try {
    const runtime = await builtFrom(packagePath('src', 'load', 'bundle', 'runtime.ts'), 'cjs');
    const code = await (isBundled
      ? bundleOldSolver(entry, file)
      : bundleModule(entry, file, libraryAlias, runtime, edits));
    return { file, code };
  } catch (error) {
    const { syscall } = error as NodeJS.ErrnoException;
    if (syscall !== 'write' && syscall !== 'mkdir') throw error;
    throw new UsageError(`cannot write to the temporary folder ${tmpdir()}: ${messageOf(error)}`);
  }
}
