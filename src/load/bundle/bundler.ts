// Only compiled JavaScript is run: a loader such as tsx wraps closures and would distort the times.

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'esbuild';
import { messageOf, UsageError } from '../../core/errors.js';
import { constraintSolvers } from '../../solvers/csp/index.js';
import { digestOf, stripped } from './code-text.js';
import { type Compiled, compileForNode } from './compile-for-node.js';
import { moduleDigests } from './module-digest.js';
import { userFileOptions } from './user-files.js';

/** With no extension, so that esbuild finds the .ts file in a checkout and the .js file in an installed package. */
function ownPath(relative: string): string {
  return fileURLToPath(new URL(relative, import.meta.url));
}

export function bundledSolverPath(problem: string, name: string): string {
  const folder = constraintSolvers.some((solver) => solver.name === name) ? 'csp' : problem;
  return ownPath(`../../solvers/${folder}/${name}`);
}

export function problemPath(problem: string): string {
  return ownPath(`../../problems/${problem}/problem`);
}

/** Lets a user's module import `defineSolver` and `defineProblem` from any folder. */
export const libraryAlias: Record<string, string> = { 'backtrack-bench': ownPath('../../define') };

export interface Bundle {
  file: string;
  /** A digest of the code, which comments, layout and the folder's place do not change. */
  code: string;
  /** The digest that release 1.0.0 gives the same module, where that is another. */
  formerCode?: string;
}

/** Compiles into a temporary folder, each file once. */
export class Bundler {
  readonly folder = mkdtempSync(join(tmpdir(), 'backtrack-bench-'));
  private readonly bundles = new Map<string, Promise<Bundle>>();
  private readonly remove = (): void => rmSync(this.folder, { recursive: true, force: true });

  constructor() {
    process.once('exit', this.remove);
  }

  /** One of the two programs of a solver process. CommonJS starts sooner. */
  child(name: 'main' | 'watchdog'): Promise<Bundle> {
    return this.once(ownPath(`../../process/child/${name}`), 'cjs', writeOwn);
  }

  /** A bundled solver, or other code of the package. */
  own(path: string): Promise<Bundle> {
    return this.once(path, 'mjs', writeOwn);
  }

  /** A bundled problem, with its file formats or without. */
  problem(name: string, hasFormats: boolean): Promise<Bundle> {
    const path = problemPath(name);
    if (hasFormats) return this.own(path);
    return this.once(`${path} without formats`, 'mjs', (_, file) => writeOwn(path, file, [withoutFormats]));
  }

  /** A user's solver or problem with all that it imports. Rejects with the compiler's first complaint. */
  async module(path: string): Promise<Bundle> {
    const runtime = await this.own(ownPath('./runtime'));
    return this.once(path, 'mjs', (entry, file) => writeModule(entry, file, runtime.file));
  }

  close(): void {
    process.off('exit', this.remove);
    this.remove();
  }

  private once(
    entry: string,
    extension: 'cjs' | 'mjs',
    write: (entry: string, file: string) => Promise<Bundle>,
  ): Promise<Bundle> {
    const file = join(this.folder, String(this.bundles.size), `bundle.${extension}`);
    const bundle = this.bundles.get(entry) ?? write(entry, file);
    this.bundles.set(entry, bundle);
    return bundle;
  }
}

/** The formats would be most of what a solver process loads at each start. */
const withoutFormats: Plugin = {
  name: 'without-formats',
  setup: (builder) =>
    builder.onLoad({ filter: /[/\\]formats[/\\]notation\.[jt]s$/ }, () => ({
      contents: 'export const notation = undefined;',
    })),
};

async function writeOwn(entry: string, file: string, plugins: Plugin[] = []): Promise<Bundle> {
  const compiled = await compileForNode(entry, file, { sourcemap: 'external', plugins });
  save(file, compiled);
  return { file, code: digestOf([await stripped(compiled.text)]) };
}

async function writeModule(entry: string, file: string, runtimeFile: string): Promise<Bundle> {
  const compiled = await compileForNode(entry, file, {
    ...userFileOptions(entry, runtimeFile),
    alias: libraryAlias,
    sourcemap: 'linked',
  });
  save(file, compiled);
  const isLibrary = (path: string): boolean => path.replace(/\.[jt]s$/, '') === libraryAlias['backtrack-bench'];
  const userFiles = compiled.inputs.filter((path) => !isLibrary(path));
  return { file, ...(await moduleDigests(entry, userFiles)) };
}

function save(file: string, { text, map }: Compiled): void {
  try {
    mkdirSync(dirname(file));
    writeFileSync(`${file}.map`, map);
    writeFileSync(file, text);
  } catch (error) {
    throw new UsageError(`cannot write to the temporary folder ${tmpdir()}: ${messageOf(error)}`);
  }
}
