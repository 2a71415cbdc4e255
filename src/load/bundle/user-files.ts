// What a user's module needs, once bundled, to behave as it does where it stands.

import { readFileSync, realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type BuildOptions, type Plugin, transform } from 'esbuild';
import { CODE_FILE, loaderOf } from './code-text.js';
import { isCommonJs, standInFor } from './commonjs.js';
import { compileForNode, entryAt } from './compile.js';
import { allowMissingFiles, CHECKED } from './missing-files.js';
import { moduleDigest } from './module-digest.js';

/** Writes the bundle to `outfile`, and resolves to its digest. `runtimeFile` is the compiled runtime.ts. */
export async function bundleModule(
  entry: string,
  outfile: string,
  alias: Record<string, string>,
  runtimeFile: string,
): Promise<string> {
  const { inputs } = await compileForNode({
    ...entryAt(entry),
    ...userFileOptions(entry, runtimeFile),
    outfile,
    alias,
    sourcemap: 'linked',
  });
  const paths = Object.keys(inputs).map((name) => resolve(realpathSync(dirname(entry)), name));
  return moduleDigest(paths.filter((path) => !Object.values(alias).includes(path)));
}

/** As build.ts compiles today's, so that the same code has the same digest. */
export async function bundleOldSolver(entry: string, outfile: string): Promise<string> {
  await compileForNode({ ...entryAt(entry), outfile, sourcemap: 'external' });
  return moduleDigest([outfile]);
}

function userFileOptions(entry: string, runtimeFile: string): BuildOptions {
  const runtime = JSON.stringify(pathToFileURL(runtimeFile).href);
  return {
    // esbuild calls `require` for whatever it has not bundled.
    banner: {
      js: `import*as __runtime from${runtime};const require=__runtime.createRequire(${JSON.stringify(entry)});`,
    },
    resolveExtensions: ['.tsx', '.ts', '.jsx', '.js', '.css', '.json', '.node'],
    plugins: [allowMissingFiles, loadUserFiles],
  };
}

const loadUserFiles: Plugin = {
  name: 'user-files',
  setup(builder) {
    builder.onLoad({ filter: /\.node$/ }, ({ path }) => {
      const file = JSON.stringify(path);
      return { contents: generated(`module.exports = __runtime.createRequire(${file})(${file});`) };
    });
    builder.onLoad({ filter: CODE_FILE }, async ({ path }) => {
      // A file's own source map would tell restoreConst of source that Node never sees.
      const source = readFileSync(path, 'utf8').replace(/^\/\/[#@] sourceMappingURL=.*$/m, '');
      if (isCommonJs(path, source)) {
        return { contents: generated(await standInFor(path, source, builder)), pluginData: CHECKED };
      }
      if (NAMES_ITS_PLACE.test(source) || COMPUTED_IMPORT.test(source)) return { contents: await placed(path, source) };
      return { contents: source, loader: 'default' };
    });
  },
};

/** Maps a line of ours to the bundle itself, so that an error is not blamed on line 1 of the user's file. */
function generated(line: string): string {
  const map = { version: 3, sources: ['bundle.mjs'], sourcesContent: [''], names: [], mappings: 'AAAA' };
  return `${line}\n//# sourceMappingURL=data:application/json;base64,${btoa(JSON.stringify(map))}`;
}

const NAMES_ITS_PLACE = /import\.meta|__dirname|__filename|require\.resolve/;
/** An `import()` that esbuild cannot follow: its argument is neither a literal nor a pattern of relative paths. */
const COMPUTED_IMPORT = /\bimport(?=\s*\((?!(?:\s|\/\*.*?\*\/|\/\/.*\n)*['"`](?:\.\.?\/|[^'"`$]*['"`]\s*[,)])))/;
/** A function that is sent to a worker as text has no `__place`. */
const PLACED_IMPORT = '(typeof __place === "object" ? __place.import : (name, options) => import(name, options))';

/** Ties all that depends on a file's place to the file, and not to the bundle. */
async function placed(path: string, source: string): Promise<string> {
  const [folder, file] = [JSON.stringify(dirname(path)), JSON.stringify(path)];
  // `define` replaces names and not keywords. It skips strings and methods, which then get their keyword back.
  const { code } = await transform(source.replace(new RegExp(COMPUTED_IMPORT, 'g'), '__computedImport'), {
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
      __computedImport: '__placedImport',
    },
  });
  return code.replaceAll('__computedImport', 'import').replaceAll('__placedImport', PLACED_IMPORT);
}
