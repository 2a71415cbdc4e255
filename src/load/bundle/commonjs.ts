// A bundle is an ES module, so all its code is strict, and a CommonJS file need not be. Such a file therefore goes
// into the bundle as a string, which Node runs under the file's own name.
import { readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, relative, sep } from 'node:path';
import { compileFunction } from 'node:vm';
import { type Plugin, type PluginBuild, transform } from 'esbuild';
import { CODE_FILE, loaderOf } from './code-text.js';
import { compile } from './compile.js';
import { canResolve, isCall } from './missing-files.js';
import { packageOf } from './package-of.js';

/** Node's own rule: the extension, then the package's type, then whether it compiles as CommonJS. */
export function isCommonJs(path: string, source: string): boolean {
  if (!path.endsWith('.cjs') && (!path.endsWith('.js') || packageOf(path)?.type === 'module')) return false;
  try {
    compileFunction(source, ['exports', 'require', 'module', '__filename', '__dirname']);
    return true;
  } catch {
    return false;
  }
}

/** The code that stands for the file in the bundle. It names what the file loads, so that esbuild bundles that too. */
export async function standInFor(path: string, source: string, bundle: PluginBuild): Promise<string> {
  const { requires, imports } = await specifiersIn(path, source, bundle);
  const texts = [path, withBundledImports(source, imports)].map((text) => JSON.stringify(text));
  const tables = [tableOf('require', requires), tableOf('import', imports)];
  return `__runtime.runCommonJs(module, ${[...texts, ...tables].join(', ')});`;
}

/** As in `{ "./a.js": () => require("./a.js") }`. */
function tableOf(call: 'require' | 'import', specifiers: Set<string>): string {
  const literals = [...specifiers].sort().map((specifier) => JSON.stringify(specifier));
  return `{ ${literals.map((literal) => `${literal}: () => ${call}(${literal})`).join(', ')} }`;
}

/** `require` can be intercepted, but `import()` is syntax. Lines keep their numbers. */
function withBundledImports(source: string, imports: Set<string>): string {
  if (imports.size === 0) return source;
  const redirected = source.replace(/(?<![\w$.])import(?=\s*\(\s*['"`]([^'"`$]+))/g, (keyword, start) =>
    [...imports].some((specifier) => specifier.startsWith(start)) ? '__load' : keyword,
  );
  return `${redirected}\nfunction __load(name, options) { return module.import(name) ?? import(name, options); }`;
}

/** Those that the bundle can serve. For a pattern, as in `require('./rules/' + name)`, those of the files that match. */
async function specifiersIn(
  path: string,
  source: string,
  bundle: PluginBuild,
): Promise<Record<'requires' | 'imports', Set<string>>> {
  const found = { requires: new Set<string>(), imports: new Set<string>() };
  if (!/\b(?:require|import)\b/.test(source)) return found;
  const collect: Plugin = {
    name: 'collect-specifiers',
    setup(builder) {
      builder.onResolve({ filter: /^/ }, async ({ path: specifier, kind }) => {
        if (isCall(kind) && !isBuiltin(specifier) && (await canResolve(bundle, specifier, path, kind))) {
          found[kind === 'require-call' ? 'requires' : 'imports'].add(specifier);
        }
        return { external: true };
      });
      builder.onLoad({ filter: /^/ }, async ({ path: match }) => {
        const steps = relative(dirname(path), match).replaceAll(sep, '/');
        const specifier = steps.startsWith('../') ? steps : `./${steps}`;
        if (await canBeRequired(match)) for (const specifiers of Object.values(found)) specifiers.add(specifier);
        return { contents: '' };
      });
    },
  };
  await compile({ stdin: { contents: source, resolveDir: dirname(path) }, platform: 'node', plugins: [collect] });
  return found;
}

/** A pattern also matches files that are never loaded, and those must not fail the build. */
async function canBeRequired(path: string): Promise<boolean> {
  if (!CODE_FILE.test(path)) return false;
  return transform(readFileSync(path), { loader: loaderOf(path), format: 'cjs' }).then(
    () => true,
    () => false,
  );
}
