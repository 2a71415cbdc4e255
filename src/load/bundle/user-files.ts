// Bundles a user's module so that it behaves as it does where it stands. Node's module hooks would be simpler, but
// before Node 22.15 they cannot give a CommonJS file the library or a TypeScript file, and they need a thread.
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compileFunction } from 'node:vm';
// The build without WebAssembly, which a limit on the address space could keep from starting.
import { type ImportSpecifier, parse } from 'es-module-lexer/js';
import { build, type ImportKind, type OnLoadResult, type Plugin, type PluginBuild, transform } from 'esbuild';
import { packageOf, packagePath } from '../../system/package.js';
import { compileForNode, entryAt } from './compile.js';
import { digestOfFiles, loaderOf } from './digest.js';

const CALLS = { 'require-call': 'require', 'dynamic-import': 'import' } as const;
const isCall = (kind: string): kind is keyof typeof CALLS => kind in CALLS;

/** Changes to the source, which do not reach the files or their digest. */
export interface Edits {
  /** Tells them from the other edits of the same file. */
  key: string;
  /** The source of the entry file. */
  entry: string;
  /** For each file that it imports, outside its packages. */
  others?(path: string, source: string): string;
}

/** The source of a file, with its edits. */
export function sourceOf(path: string, entry: string, edits?: Edits): string {
  if (edits && path === entry) return edits.entry;
  const source = readFileSync(path, 'utf8');
  const isOwn = !relative(dirname(entry), path).includes('node_modules') && !path.startsWith(packagePath('src'));
  return edits?.others && isOwn ? edits.others(path, source) : source;
}

/** Writes the bundle to `outfile`, and resolves to its digest. `runtimeFile` is the compiled runtime.ts. */
export async function bundleModule(
  path: string,
  outfile: string,
  alias: Record<string, string>,
  runtimeFile: string,
  edits?: Edits,
): Promise<string> {
  // As under Node, a file that is reached by a link stands where it really is.
  const entry = existsSync(path) ? realpathSync(path) : path;
  const runtime = JSON.stringify(runtimeFile);
  const { inputs } = await compileForNode({
    ...entryAt(entry),
    outfile,
    alias,
    sourcemap: 'linked',
    // esbuild calls `require` for whatever it has not bundled.
    banner: {
      js: `import{createRequire as __requireAt}from'node:module';const __runtime=__requireAt(${runtime})(${runtime});const{require}=__runtime.placeOf(${JSON.stringify(entry)});`,
    },
    resolveExtensions: ['.tsx', '.ts', '.jsx', '.js', '.css', '.json', '.node'],
    plugins: [allowMissingFiles, keepInPlace(entry, edits)],
  });
  const paths = Object.keys(inputs).map((name) => resolve(dirname(entry), name));
  return digestOfFiles(paths.filter((input) => !Object.values(alias).includes(input)));
}

/** An old version of a bundled solver, compiled as build.ts compiles today's, so that the same code has one digest. */
export async function bundleOldSolver(entry: string, outfile: string): Promise<string> {
  await compileForNode({ ...entryAt(entry), outfile, sourcemap: 'external' });
  return digestOfFiles([outfile]);
}

/**
 * esbuild refuses a `require()` or `import()` of a missing file, and Node only if the call is reached. An addon's
 * loader names a file for every platform.
 */
const allowMissingFiles: Plugin = {
  name: 'allow-missing-files',
  setup(builder) {
    builder.onResolve({ filter: /^/ }, async ({ path, kind, importer, resolveDir, pluginData: isAsking }) => {
      if (isAsking || !isCall(kind) || (await canResolve(builder, path, importer, kind))) return undefined;
      return { path: path.startsWith('.') ? resolve(resolveDir, path) : path, external: true };
    });
  },
};

async function canResolve(builder: PluginBuild, name: string, importer: string, kind: ImportKind): Promise<boolean> {
  const { errors } = await builder.resolve(name, { kind, importer, resolveDir: dirname(importer), pluginData: true });
  return errors.length === 0;
}

const keepInPlace = (entry: string, edits?: Edits): Plugin => ({
  name: 'keep-in-place',
  setup(builder) {
    // A tutorial's script is one even in a package of ES modules. Of a path that a plugin gives, esbuild knows no package.
    const isScript = edits !== undefined && entry.endsWith('.js') && compilesAsCommonJs(edits.entry);
    if (isScript)
      builder.onResolve({ filter: /^/ }, ({ kind }) => (kind === 'entry-point' ? { path: entry } : undefined));
    builder.onLoad({ filter: /\.node$/ }, ({ path }) => {
      const file = JSON.stringify(path);
      return generated(`module.exports = __runtime.placeOf(${file}).require(${file});`);
    });
    builder.onLoad({ filter: /\.[cm]?[jt]s$/ }, async ({ path }) => {
      // A file's own source map would tell restoreConst of source that Node never sees.
      const source = sourceOf(path, entry, edits).replace(/^\/\/[#@] sourceMappingURL=.*$/m, '');
      if ((isScript && path === entry) || isCommonJs(path, source)) return standInFor(path, source, builder);
      // If it does not compile, the bundling says why and where.
      const contents = await placed(path, source).catch(() => undefined);
      return contents ? { contents } : { contents: source, loader: 'default' };
    });
  },
});

/** Maps a line of ours to the bundle itself, so that an error is not blamed on line 1 of the user's file. */
function generated(line: string): OnLoadResult {
  const map = { version: 3, sources: ['bundle.mjs'], sourcesContent: [''], names: [], mappings: 'AAAA' };
  return { contents: `${line}\n//# sourceMappingURL=data:application/json;base64,${btoa(JSON.stringify(map))}` };
}

/** Node's own rule: the extension, then the package's type, then whether it compiles as CommonJS. */
function isCommonJs(path: string, source: string): boolean {
  if (!path.endsWith('.cjs') && (!path.endsWith('.js') || packageOf(path)?.type === 'module')) return false;
  return compilesAsCommonJs(source);
}

function compilesAsCommonJs(source: string): boolean {
  try {
    compileFunction(source, ['exports', 'require', 'module', '__filename', '__dirname']);
    return true;
  } catch {
    return false;
  }
}

/**
 * A bundle is an ES module, so all its code is strict, and a CommonJS file need not be. Such a file therefore goes in
 * as a string, beside a call for each thing that it loads, which has esbuild bundle that too.
 */
async function standInFor(path: string, source: string, builder: PluginBuild): Promise<OnLoadResult> {
  const { metafile } = await build({
    stdin: { contents: source },
    format: 'cjs',
    metafile: true,
    write: false,
    logLevel: 'silent',
  });
  const tables = { require: new Set<string>(), import: new Set<string>() };
  for (const { path: name, kind } of Object.values(metafile.outputs)[0].imports) {
    if (!isCall(kind) || !(await canResolve(builder, name, path, kind))) continue;
    tables[CALLS[kind]].add(`[${JSON.stringify(name)}, () => ${CALLS[kind]}(${JSON.stringify(name)})]`);
  }
  const texts = [path, withPlacedImports(source, () => true)].map((text) => JSON.stringify(text));
  const maps = [tables.require, tables.import].map((entries) => `new Map([${[...entries]}])`);
  return generated(`__runtime.runCommonJs(module, ${[...texts, ...maps]});`);
}

/** These two only spare work on the files that cannot need it. */
const CALLS_IMPORT = /\bimport\s*[(/]/;
const NAMES_ITS_PLACE = /import\.meta|__dirname|__filename|require\.resolve/;

/** Ties all that depends on a file's place to the file, and not to the bundle. Nothing if there is no such thing. */
async function placed(path: string, source: string): Promise<string | undefined> {
  if (!NAMES_ITS_PLACE.test(source) && !CALLS_IMPORT.test(source)) return undefined;
  const [folder, file] = [JSON.stringify(dirname(path)), JSON.stringify(path)];
  const { code } = await transform(source, {
    loader: loaderOf(path),
    sourcefile: path,
    sourcemap: 'inline',
    banner: `const __place = /* @__PURE__ */ __runtime.placeOf(${file});`,
    define: {
      __dirname: folder,
      __filename: file,
      'import.meta.dirname': folder,
      'import.meta.filename': file,
      'import.meta.url': JSON.stringify(pathToFileURL(path).href),
      'import.meta': '__place.meta',
      'require.resolve': '__place.require.resolve',
    },
  });
  // esbuild follows a literal, and a pattern of relative paths.
  const isComputed = ({ n, s, e }: ImportSpecifier): boolean => !n && !/^["`]\.\.?\//.test(code.slice(s, e));
  const tied = withPlacedImports(code, isComputed);
  return tied !== code || NAMES_ITS_PLACE.test(source) ? tied : undefined;
}

/**
 * A function that is sent to a worker as text has no `__place`. `Object` returns the function that it is given, and
 * unlike a bare bracket it cannot continue a line that lacks its semicolon.
 */
const PLACED_IMPORT = 'Object(typeof __place === "object" ? __place.import : (name, options) => import(name, options))';

/** `import()` is syntax, so these calls can be led elsewhere only in the text. Lines keep their numbers. */
function withPlacedImports(code: string, isMeant: (call: ImportSpecifier) => boolean): string {
  if (!CALLS_IMPORT.test(code)) return code;
  try {
    const calls = parse(code)[0].filter((found) => found.d >= 0 && isMeant(found));
    return calls.reduceRight(
      (text, { ss }) => text.slice(0, ss) + PLACED_IMPORT + text.slice(ss + 'import'.length),
      code,
    );
  } catch {
    // The lexer knows only the syntax of ES modules, and a script may use more.
    return code;
  }
}
