// The sets that a problem offers by name: stored in a file, or made by its definition.

import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { messageOf, UsageError } from '../core/errors.js';
import type { NamedSet } from '../core/instance-set.js';
import { DEFAULT_SEED, type SetOptions } from '../core/option.js';
import type { Problem } from '../core/problem.js';
import { Random, withRandom } from '../core/random.js';
import type { Reading } from '../core/reader.js';
import { packagePath } from '../system/package.js';
import { readText } from './choose-format.js';
import { withText } from './file.js';
import { readFiles } from './file-set.js';
import { addListed, listedIn } from './line-format.js';
import { sizesAsked } from './sizes.js';

/** A set's own file, or else where `download` keeps it: a file, or a folder if it has a file for each instance. */
export function pathOf({ name, file, origin }: NamedSet, problem: Problem): string {
  if (file) return resolve(problem.file ? dirname(problem.file.path) : packagePath('datasets'), file);
  const cache = process.env.BENCH_CACHE_DIR || envPaths('backtrack-bench', { suffix: '' }).cache;
  // Users' sets may have any name, so theirs go by their content.
  const kept = problem.file ? `${origin?.sha256}` : name;
  return resolve(cache, origin?.files ? kept : `${kept}.txt`);
}

/** In the order of the origin's `files`. */
export function filesOf(set: NamedSet, problem: Problem): string[] {
  const path = pathOf(set, problem);
  return set.origin?.files?.map((file) => join(path, file)) ?? [path];
}

export function isPresent(set: NamedSet, problem: Problem): boolean {
  return set.make !== undefined || filesOf(set, problem).every(existsSync);
}

export async function readNamed(set: NamedSet, problem: Problem, reading: Reading, options: SetOptions): Promise<void> {
  if (set.origin && !isPresent(set, problem)) {
    throw new UsageError(`The set ${set.name} has not been downloaded.`, {
      do: 'download',
      set: set.name,
      problem: problem.file?.path,
    });
  }
  // The options that say how to read a file are for the user's files, so a stored set does not see them.
  if (set.origin?.files)
    return readFiles({ problem, folder: pathOf(set, problem), paths: filesOf(set, problem) }, reading, {});
  if (!set.make) return withText(pathOf(set, problem), (text) => readText(text, problem, reading, {}));
  for (const n of set.sizes ? (sizesAsked(problem, options) ?? options.defaultSizes ?? set.sizes) : [undefined]) {
    const where = `the set ${set.name}${n === undefined ? '' : ` at ${set.sizeLabel ?? problem.sizing.label} = ${n}`}`;
    const made = make(set, n ?? 0, options.seed ?? DEFAULT_SEED, where);
    const instances = listedIn(made, where, (message) => reading.warn(message));
    for (const [index, instance] of instances.entries()) {
      // A name that follows from the size is the same whatever other sizes are made.
      const name = instance.name ?? (n === undefined ? n : `${n}${instances.length > 1 ? `-${index + 1}` : ''}`);
      addListed({ ...instance, name, n }, where, problem, reading);
    }
    if (reading.done) return;
  }
}

function make(set: NamedSet, n: number, seed: number, where: string): unknown {
  try {
    return withRandom(new Random(seed, n), (random) => set.make?.({ n, random }));
  } catch (error) {
    throw new UsageError(`${where}: ${messageOf(error)}`);
  }
}
