// The digest of a module covers its code, its dependencies' code and their addons, and none of their paths.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import { dirname, extname, join } from 'node:path';
import { type Loader, transform } from 'esbuild';
import { installedFolder, packageOf } from '../../system/package.js';

/** Also what `createRequire` makes, which esbuild does not follow. */
const REQUIRE_CALL = /require\w*(?:\([^()]*\))?\("([^"]+)"\)/gi;

export async function digestOfFiles(paths: string[]): Promise<string> {
  const texts = await textsFrom(paths.filter(existsSync));
  const hash = createHash('sha256');
  for (const part of [...texts.values(), ...addonsOf(texts).map((path) => readFileSync(path))]) hash.update(part);
  return hash.digest('hex').slice(0, 16);
}

/** From path to stripped text: of these files, and of all that they `require` from outside the bundle. */
async function textsFrom(paths: string[], known = new Map<string, string>()): Promise<Map<string, string>> {
  const unread = [...new Set(paths)].filter((path) => !known.has(path));
  if (unread.length === 0) return known;
  const texts = await Promise.all(unread.map(textOf));
  for (const [index, path] of unread.entries()) known.set(path, texts[index]);
  return textsFrom(
    unread.flatMap((path, index) => requiredBy(path, texts[index])),
    known,
  );
}

/** Without comments, layout or types, and with strings in double quotes where they can be. */
export async function textOf(path: string): Promise<string> {
  if (path.endsWith('.node')) return '';
  const source = readFileSync(path, 'utf8');
  return transform(source, { loader: loaderOf(path), minifyWhitespace: true, legalComments: 'none' }).then(
    ({ code }) => code,
    () => source,
  );
}

export function loaderOf(path: string): Loader {
  return (/^\.[cm]?([jt]sx?|json)$/.exec(extname(path))?.[1] as Loader | undefined) ?? 'text';
}

function requiredBy(path: string, text: string): string[] {
  const { resolve } = createRequire(path);
  return [...text.matchAll(REQUIRE_CALL)].flatMap(([, specifier]) => {
    try {
      return isBuiltin(specifier) || specifier === 'backtrack-bench' ? [] : [resolve(specifier)];
    } catch {
      // It is optional, or only the bundle can load it.
      return [];
    }
  });
}

const NAMES_AN_ADDON = /\.node["`$]|["`/]Release["`/]/;
/** `bindings` learns from the call stack where to look. Other loaders must be told. */
const SAYS_WHERE_TO_LOOK = /import\.meta|__dirname|__filename|"bindings"/;
/** Enough for lib/binding/VERSION/PLATFORM, and a bound on the search where the package is a home folder. */
const DEPTH = 4;

/**
 * All that a module may load: those among its files, and those in the package of a file that looks for one. Loaders
 * such as `bindings` and `node-gyp-build` work out an addon's path as they run, so no import leads to it.
 */
function addonsOf(texts: Map<string, string>): string[] {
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
  const installed = Object.keys(optionalDependencies ?? {}).flatMap((name) => installedFolder(name, file) ?? []);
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
