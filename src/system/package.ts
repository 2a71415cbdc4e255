import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const require = createRequire(import.meta.url);

export const VERSION: string = require('../../package.json').version;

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
  return join(fileURLToPath(new URL('../..', import.meta.url)), ...names);
}
