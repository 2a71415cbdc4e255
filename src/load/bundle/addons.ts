// Loaders such as `bindings` and `node-gyp-build` work out an addon's path as they run, so no import leads to it.
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { packageOf } from './package-of.js';

const NAMES_AN_ADDON = /\.node["`$]|["`/]Release["`/]/;
/** `bindings` learns from the call stack where to look. Other loaders must be told. */
const SAYS_WHERE_TO_LOOK = /import\.meta|__dirname|__filename|"bindings"/;
/** Enough for lib/binding/VERSION/PLATFORM, and a bound on the search where the package is a home folder. */
const DEPTH = 4;

/** All that a module may load: those among its files, and those in the package of a file that looks for one. */
export function addonsOf(texts: Map<string, string>): string[] {
  const files = [...texts];
  const looking = files.some(([, text]) => NAMES_AN_ADDON.test(text))
    ? files.filter(([, text]) => NAMES_AN_ADDON.test(text) || SAYS_WHERE_TO_LOOK.test(text))
    : [];
  const folders = new Set(looking.flatMap(([path]) => packageFolders(path)));
  const nearby = [...folders].flatMap((folder) => addonsIn(folder, DEPTH));
  return [...new Set([...texts.keys(), ...nearby])].filter((path) => path.endsWith('.node'));
}

/** With the optional dependencies, since many packages have one for each platform's addon. */
function packageFolders(file: string): string[] {
  const { folder = dirname(file), optionalDependencies } = packageOf(file) ?? {};
  const installed = Object.keys(optionalDependencies ?? {}).flatMap(
    (name) =>
      createRequire(file)
        .resolve.paths(name)
        ?.map((modules) => join(modules, name))
        .find(existsSync) ?? [],
  );
  return [folder, ...installed];
}

function addonsIn(folder: string, depth: number): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => name !== 'node_modules' && !name.startsWith('.'))
      .sort((a, b) => (a.name < b.name ? -1 : 1))
      .flatMap((entry) => {
        const path = join(folder, entry.name);
        if (entry.isDirectory()) return depth > 0 ? addonsIn(path, depth - 1) : [];
        return path.endsWith('.node') && existsSync(path) ? [realpathSync(path)] : [];
      });
  } catch {
    // A folder that may not be read holds nothing that the module can load.
    return [];
  }
}
