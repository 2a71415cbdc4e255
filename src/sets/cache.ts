import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import type { Origin } from '../core/instance-set.js';

/** Where `download` keeps a public set: a file, or a folder if it has a file for each instance. */
export function cachedPath(name: string, origin?: Origin): string {
  const folder = process.env.BENCH_CACHE_DIR || envPaths('backtrack-bench', { suffix: '' }).cache;
  return join(resolve(folder), origin?.files ? name : `${name}.txt`);
}

/** In the order of the origin's `files`. */
export function cachedFiles(name: string, origin?: Origin): string[] {
  const path = cachedPath(name, origin);
  return origin?.files?.map((file) => join(path, file)) ?? [path];
}
