// Records of release 1.0.0 hold a digest of the bundle that it made. This makes the same text, only to digest it:
// any change to that text stops those records from resuming.
import { readFileSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { type Plugin, transform } from 'esbuild';
import { CODE_FILE, loaderOf, stripped } from './code-text.js';
import { compileForNode } from './compile-for-node.js';

/** What `backtrack-bench` stands for there. The file must exist: its path and its tsconfig.json show in a bundle. */
const LIBRARY = {
  path: fileURLToPath(new URL(`../../core/solver${extname(import.meta.url)}`, import.meta.url)),
  contents: `// restoreConst reads what a file starts with, so a comment must come first.
    export const COUNTERS = ['nodes', 'backtracks', 'checks', 'scans', 'forced', 'max_depth'];
    export function defineSolver(solver) { return solver; }`,
};

/** What that bundle replaces with absolute paths. */
export const PLACE_NAMES = /import\.meta|__dirname|__filename/;

const formerFiles: Plugin = {
  name: 'former-files',
  setup(builder) {
    builder.onResolve({ filter: /\.node$/ }, ({ path, resolveDir }) =>
      path.startsWith('.') ? { path: join(resolveDir, path), external: true } : undefined,
    );
    builder.onLoad({ filter: CODE_FILE }, async ({ path }) => {
      if (path === LIBRARY.path) return { contents: LIBRARY.contents };
      const source = readFileSync(path, 'utf8').replace(/^\/\/[#@] sourceMappingURL=.*$/m, '');
      if (!PLACE_NAMES.test(source)) return { contents: source, loader: 'default' };
      const [folder, file] = [JSON.stringify(dirname(path)), JSON.stringify(path)];
      const { code } = await transform(source, {
        loader: loaderOf(path),
        sourcefile: path,
        sourcemap: 'inline',
        define: {
          __dirname: folder,
          __filename: file,
          'import.meta.dirname': folder,
          'import.meta.filename': file,
          'import.meta.url': JSON.stringify(pathToFileURL(path).href),
        },
      });
      return { contents: code };
    });
  },
};

/** Stripped. Nothing if that release cannot compile the module. */
export async function formerBundle(entry: string): Promise<string | undefined> {
  try {
    const { text } = await compileForNode(entry, 'bundle.mjs', {
      alias: { 'backtrack-bench': LIBRARY.path },
      plugins: [formerFiles],
      sourcemap: 'external',
    });
    return await stripped(text);
  } catch {
    return undefined;
  }
}

/** esbuild labels some files with their paths from the entry. Those of installed code change when a module moves. */
export function withoutInstallPaths(bundle: string): string {
  return bundle
    .replace(/"[^"]*core\/solver\.[jt]s"\(\)\{(?:"use strict";)?/g, '"backtrack-bench"(){')
    .replace(/"\.\.\/[^"]*?(?=node_modules\/[^"]*"\()/g, '"');
}
