// Compiles what runs in the page.

import { isBuiltin } from 'node:module';
import { basename, dirname } from 'node:path';
import type { BuildOptions, Plugin } from 'esbuild';
import { libraryAlias, problemPath } from '../load/bundle/bundler.js';
import { compile, entryAt } from '../load/bundle/compile.js';
import { loaderOf as loaderOfFile } from '../load/bundle/digest.js';
import { type Edits, sourceOf } from '../load/bundle/user-files.js';
import type { ProblemRef } from '../load/launcher.js';
import { MODULE_FILE } from '../load/problems.js';
import { packagePath } from '../system/package.js';

const ownPath = (relative: string): string => packagePath('src', 'replay', relative);

async function forBrowser(options: BuildOptions): Promise<string> {
  const [{ text }] = await compile({
    platform: 'browser',
    format: 'iife',
    target: 'es2022',
    minifyWhitespace: true,
    ...options,
  });
  return text;
}

/** The source of a function that loads the bundle, as `loaded`, and returns `result`. */
async function loaderOf(options: BuildOptions, result: string): Promise<string> {
  const code = await forBrowser({ alias: libraryAlias, globalName: 'loaded', ...options });
  return `()=>{${code}\nreturn ${result}}`;
}

/** The default export of a CommonJS file is the module itself. */
const defaultOf = (module: string): string => `${module}?.default??${module}`;

export function bundleSolver(path: string): Promise<string> {
  return loaderOf(entryAt(path), defaultOf('loaded'));
}

/** A value whose every member and call gives itself, and which is empty as a text or a list. */
const NOTHING = `const nothing = new Proxy(function () {}, {
  get: (_, key) => (key === Symbol.toPrimitive ? () => '' : key === Symbol.iterator ? function* () {} : nothing),
  apply: () => nothing,
  construct: () => nothing,
});
module.exports = Object.create(nothing, { __esModule: { value: false } });`;

const NO_PLACE = { 'import.meta.url': '"file:///"', 'import.meta.dirname': '""', __dirname: '""' };

/** Node's modules are there but do nothing. `lacking` gets those that are imported. */
function withoutNode(lacking: Set<string> = new Set()): Plugin {
  return {
    name: 'without-node',
    setup(builder) {
      builder.onResolve({ filter: /^[a-z]/ }, ({ path }) => {
        if (!isBuiltin(path)) return undefined;
        lacking.add(path);
        return { path, namespace: 'nothing' };
      });
      builder.onLoad({ filter: /./, namespace: 'nothing' }, () => ({ contents: NOTHING }));
    },
  };
}

/** A plain function's file, as it is counted. Its demo may use Node. */
export async function bundleFunction(path: string, edits: Edits): Promise<string> {
  const edited: Plugin = {
    name: 'edited',
    setup(builder) {
      builder.onLoad({ filter: MODULE_FILE, namespace: 'file' }, (file) => ({
        contents: sourceOf(file.path, path, edits),
        loader: 'default',
      }));
    },
  };
  // As standard input, a script is not made strict by the package or the tsconfig.json around it.
  const stdin = { contents: edits.entry, resolveDir: dirname(path), loader: loaderOfFile(path) };
  const code = await forBrowser({ stdin, tsconfigRaw: {}, plugins: [withoutNode(), edited], define: NO_PLACE });
  // Nor is it made strict by the worker's script, into which this goes.
  return `Function(${JSON.stringify(code)})`;
}

/** A problem may use Node for what the page has no need of, such as reading its sets from files. */
export async function bundleProblem({ name, file }: ProblemRef): Promise<{ source: string; lacking: string[] }> {
  const lacking = new Set<string>();
  const path = file?.path ?? problemPath(name);
  // The formats and the code that tries them must be in one bundle, to know each other's errors by their classes.
  const contents = `const file = require(${JSON.stringify(`./${basename(path)}`)});
    export const definition = ${defaultOf('file')};
    export { readPaste } from ${JSON.stringify(ownPath('./read-paste'))};`;
  const options: BuildOptions = {
    stdin: { contents, resolveDir: dirname(path) },
    absWorkingDir: dirname(path),
    plugins: [withoutNode(lacking)],
    define: NO_PLACE,
  };
  const source = await loaderOf(options, 'loaded');
  return { source, lacking: [...lacking] };
}

export function bundleWorker(): Promise<string> {
  return forBrowser({ entryPoints: [ownPath('./worker')], globalName: 'replayWorker' });
}

export function bundleStyle(): Promise<string> {
  return forBrowser({ entryPoints: [ownPath('./page/style.css')] });
}

/** The page's script. It reads its PageData from the element `#data`. */
export function bundleApp(): Promise<string> {
  return forBrowser({ entryPoints: [ownPath('./page/main')] });
}
