// Runs beside a user's bundle, which knows it as `__runtime`. It gives each bundled file what Node gives a file at
// that path.
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compileFunction, constants } from 'node:vm';
import resolver from './resolver.cjs';

/** What depends on where a file stands. The file knows it as `__place`. */
interface Place {
  meta: Pick<ImportMeta, 'url' | 'dirname' | 'filename' | 'resolve'>;
  import(specifier: string, options?: ImportCallOptions): Promise<unknown>;
  require: NodeJS.Require;
}

/** From a specifier to a function that loads it out of the bundle. */
type Bundled = Map<string, () => Promise<unknown>>;

export function placeOf(path: string, imports?: Bundled): Place {
  const { href: url } = pathToFileURL(path);
  return {
    meta: {
      url,
      dirname: dirname(path),
      filename: path,
      resolve: (specifier) => resolver().resolve(String(specifier), url),
    },
    import: async (specifier, options) =>
      imports?.get(specifier)?.() ?? import(resolver().resolve(String(specifier), url), options),
    require: createRequire(path),
  };
}

const fromBundles = new WeakSet<object>();

/** Runs a CommonJS file under its own name. `standIn` is the `module` that the rest of the bundle reads. */
export function runCommonJs(standIn: object, path: string, source: string, requires: Bundled, imports: Bundled): void {
  const place = placeOf(path, imports);
  const { cache, resolve } = place.require;
  const require = Object.assign((name: string) => (requires.get(name) ?? place.require)(name), place.require);
  // A script runs its command line when it has no parent.
  const kin = { parent: standIn, children: [], paths: resolve.paths('any-package') };
  const fresh = { id: path, filename: path, path: dirname(path), exports: {}, loaded: false, require, ...kin };
  // A file runs once, even if a computed `require` reaches it too. Another bundle's copy may be of older code.
  const cached = cache[path];
  const module = cached && !fromBundles.has(cached) ? cached : fresh;
  // In a circle of requires, the exports are read before the file has finished.
  Object.defineProperty(standIn, 'exports', { get: () => module.exports });
  if (module === cached) return;

  fromBundles.add(module);
  Object.assign(cache, { [path]: module });
  const scope = { exports: module.exports, require, module, __filename: path, __dirname: module.path, __place: place };
  try {
    // The loader serves only an `import()` in code that the file makes as it runs.
    const options = { filename: path, importModuleDynamically: constants.USE_MAIN_CONTEXT_DEFAULT_LOADER };
    compileFunction(source, Object.keys(scope), options).apply(module.exports, Object.values(scope));
  } catch (error) {
    delete cache[path];
    throw error;
  }
  module.loaded = true;
}
