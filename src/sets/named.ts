// The sets that a problem offers by name: stored in a file, or made by its definition.
import { existsSync } from 'node:fs';
import { messageOf, UsageError } from '../core/errors.js';
import { exactly, type NamedSet } from '../core/instance-set.js';
import { DEFAULT_SEED, isWhole, type SetOptions } from '../core/option.js';
import type { Problem } from '../core/problem.js';
import { Random } from '../core/random.js';
import type { ReadInstance, Reading } from '../core/reader.js';
import { packagePath } from '../system/package.js';
import { shorten } from '../text/words.js';
import { cachedFiles, cachedPath } from './cache.js';
import { withText } from './file.js';
import { readFiles } from './file-set.js';
import { complaintOf } from './line-format.js';
import { readerOf } from './reader.js';

const RIGHT_SHAPE = "A set is an array, as in ['9 1 2 7', { input: '4 1 2', name: 'none', count: 0 }]";

function pathOf({ name, file, origin }: NamedSet): string {
  return file ? packagePath('datasets', file) : cachedPath(name, origin);
}

export function isPresent(set: NamedSet): boolean {
  return set.make !== undefined || (set.file ? [pathOf(set)] : cachedFiles(set.name, set.origin)).every(existsSync);
}

export async function readNamed(set: NamedSet, problem: Problem, reading: Reading, options: SetOptions): Promise<void> {
  if (!isPresent(set)) {
    throw set.origin
      ? new UsageError(`The set ${set.name} has not been downloaded.`, { do: 'download', set: set.name })
      : new UsageError(`The set ${set.name} is not on this machine. Install the package again.`);
  }
  // The options that say how to read a file are for the user's files, so a stored set does not see them.
  if (set.origin?.files) {
    return readFiles({ problem, folder: pathOf(set), paths: cachedFiles(set.name, set.origin) }, reading, {});
  }
  if (!set.make) return withText(pathOf(set), (text) => readerOf(problem).read(text, reading, {}));
  for (const n of set.sizes ? (options.n ?? set.sizes) : [undefined]) {
    const where = `the set ${set.name}${n === undefined ? '' : ` at ${set.sizeLabel ?? problem.sizeLabel} = ${n}`}`;
    const instances = make(set, n ?? 0, options.seed ?? DEFAULT_SEED, where);
    for (const [index, instance] of instances.entries()) {
      const complaint = complaintOf(problem, instance.input);
      // A name that follows from the size is the same whatever other sizes are made.
      const name = instance.name ?? (n === undefined ? n : `${n}${instances.length > 1 ? `-${index + 1}` : ''}`);
      if (complaint) reading.damaged(`${where}, "${shorten(instance.input, 40)}": ${complaint}`);
      else reading.add({ ...instance, name, n });
    }
    if (reading.done) return;
  }
}

function make(set: NamedSet, n: number, seed: number, where: string): ReadInstance[] {
  const stream = new Random(seed, n);
  const [random, unseeded] = [(): number => stream.fraction(), Math.random];
  // Shards and later runs must get the same instances, even from a set that reaches for Math.random.
  Math.random = random;
  try {
    const listed: unknown = set.make?.({ n, random });
    if (!Array.isArray(listed)) throw new Error(`it is no array. ${RIGHT_SHAPE}`);
    return Array.from(listed, instanceOf);
  } catch (error) {
    throw new UsageError(`${where}: ${messageOf(error)}`);
  } finally {
    Math.random = unseeded;
  }
}

function instanceOf(listed: unknown, index: number): ReadInstance {
  const { input, name, count, known } = typeof listed === 'string' ? Object({ input: listed }) : Object(listed);
  const flawed = (flaw: string): Error => new Error(`instance ${index + 1} ${flaw}. ${RIGHT_SHAPE}`);
  if (typeof input !== 'string') throw flawed('has no text');
  if (input.trim() === '' || /[\r\n]/.test(input.trim())) throw flawed('is not one line');
  if (count !== undefined && !isWhole(count)) throw flawed('has a count that is no whole number');
  return { input: input.trim(), name: name?.toString(), known: count === undefined ? known : exactly(count) };
}
