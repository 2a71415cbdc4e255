// Runs beside a user's bundle, which knows it as `__runtime`. It gives each bundled file what Node gives a file at
// that path.
import { createRequire, Module } from 'node:module';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';

export { createRequire };

interface CompilingModule extends Module {
  /** Undocumented, but every `require` hook rests on it. Nothing else has Node run a text as the file at a path. */
  _compile(source: string, path: string): void;
  /** Nothing if the bundle lacks it. */
  import?(specifier: string): unknown;
  isBundled?: boolean;
}

/** From a specifier to a function that loads it out of the bundle. */
type Bundled = Record<string, () => unknown>;

const cache = createRequire(import.meta.url).cache as Record<string, CompilingModule | undefined>;

function moduleAt(path: string): CompilingModule {
  const paths = createRequire(path).resolve.paths('any-package') ?? [];
  return Object.assign(new Module(path) as CompilingModule, { filename: path, paths });
}

/** Has Node run a CommonJS file. `standIn` is the `module` that the rest of the bundle reads. */
export function runCommonJs(standIn: object, path: string, source: string, requires: Bundled, imports: Bundled): void {
  // A file runs once, even if a computed `require` reaches it too. Another bundle's copy may be of older code.
  const cached = cache[path];
  const module = cached && !cached.isBundled ? cached : moduleAt(path);
  // In a circle of requires, the exports are read before the file has finished.
  Object.defineProperty(standIn, 'exports', { get: () => module.exports });
  if (module === cached) return;

  const requireFromDisk = module.require.bind(module);
  module.require = (specifier: string) =>
    Object.hasOwn(requires, specifier) ? requires[specifier]() : requireFromDisk(specifier);
  module.import = (specifier) => (Object.hasOwn(imports, specifier) ? imports[specifier]() : undefined);
  module.isBundled = true;
  // A script runs its command line when it has no parent.
  module.parent = moduleAt(import.meta.filename);
  cache[path] = module;
  try {
    module._compile(source, path);
  } catch (error) {
    delete cache[path];
    throw error;
  }
  module.loaded = true;
}

/** Only a real ES module can resolve by the rules of `import`, so this has Node compile one beside the file. */
function importResolverAt(path: string): (specifier: string) => string {
  const neighbour = join(dirname(path), 'backtrack-bench-resolver.mjs');
  const module = moduleAt(neighbour);
  module._compile('export const { resolve } = import.meta;', neighbour);
  return module.exports.resolve;
}

export interface Place {
  meta: Pick<ImportMeta, 'url' | 'dirname' | 'filename' | 'resolve'>;
  import(specifier: string, options?: ImportCallOptions): Promise<unknown>;
  require: NodeJS.Require;
}

/** What depends on where a file stands, for one that esbuild compiles into the bundle. */
export function placeOf(path: string): Place {
  let resolver: Place['meta']['resolve'] | undefined;
  const resolve = (specifier: string): string => {
    resolver ??= importResolverAt(path);
    return resolver(specifier);
  };
  return {
    meta: { url: pathToFileURL(path).href, dirname: dirname(path), filename: path, resolve },
    import: async (specifier, options) => import(resolve(String(specifier)), options),
    require: createRequire(path),
  };
}
