import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** This code runs from src/, from dist/ or from a checkout's build, which lie at different depths. */
function rootAbove(folder: string): string {
  return existsSync(join(folder, 'package.json')) || dirname(folder) === folder ? folder : rootAbove(dirname(folder));
}

const ROOT = rootAbove(import.meta.dirname);
const require = createRequire(import.meta.url);

export const VERSION: string = require(packagePath('package.json')).version;

/** Of a dependency. Not every package exports its package.json, so it is found along Node's search path. */
export function versionOf(name: string): string {
  const file = require.resolve
    .paths(name)
    ?.map((folder) => join(folder, name, 'package.json'))
    .find(existsSync);
  return file ? require(file).version : 'unknown';
}

/** The path of one of the package's own files, from its root. */
export function packagePath(...names: string[]): string {
  return join(ROOT, ...names);
}
