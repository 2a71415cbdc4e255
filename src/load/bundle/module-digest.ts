// The digest of a user's module covers its code, its dependencies' code and their addons, and none of their paths.
import { existsSync, readFileSync } from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import { addonsOf } from './addons.js';
import { CODE_FILE, digestOf, loaderOf, stripped } from './code-text.js';

/** Also what `createRequire` makes, which esbuild does not follow. */
const REQUIRE_CALL = /require\w*(?:\([^()]*\))?\("([^"]+)"\)/gi;

/** `inputs` are the files in its bundle. */
export async function moduleDigest(inputs: string[]): Promise<string> {
  const sources = await sourcesFrom(inputs.filter(existsSync));
  return digestOf([...sources.values(), ...addonsOf(sources).map((path) => readFileSync(path))]);
}

/** From path to stripped text: of these files, and of all that they `require` from outside the bundle. */
async function sourcesFrom(paths: string[], known = new Map<string, string>()): Promise<Map<string, string>> {
  const unread = [...new Set(paths)].filter((path) => !known.has(path));
  if (unread.length === 0) return known;
  const texts = await Promise.all(unread.map(textOf));
  for (const [index, path] of unread.entries()) known.set(path, texts[index]);
  return sourcesFrom(
    unread.flatMap((path, index) => requiredBy(path, texts[index])),
    known,
  );
}

async function textOf(path: string): Promise<string> {
  if (path.endsWith('.node')) return '';
  const source = readFileSync(path, 'utf8');
  return CODE_FILE.test(path) ? stripped(source, loaderOf(path)).catch(() => source) : source;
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
