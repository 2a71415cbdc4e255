import { messageOf, type Remedy, UsageError } from '../core/errors.js';
import { loadRecord, readEntries } from './load.js';
import type { Run } from './run.js';
import type { Entry, Header } from './schema.js';

interface Shard {
  path: string;
  run: Pick<Run, 'header' | 'finished'>;
}

/**
 * The record that one machine would have written, had it run all the shards. Each shard is checked here, and read again
 * as `entries` is walked, so that no two are in memory at once.
 */
export async function mergeShards(
  paths: string[],
  id: string,
): Promise<{ header: Header; entries: AsyncIterable<Entry> }> {
  const shards: Shard[] = [];
  const unreadable: string[] = [];
  for (const path of paths) {
    try {
      const { header, finished } = (await loadRecord(path)).run;
      shards.push({ path, run: { header, finished } });
    } catch (error) {
      unreadable.push(messageOf(error));
    }
  }
  const faults = [...unreadable, ...faultsOf(shards)];
  if (faults.length > 0) {
    const unfinished = shards.filter(({ run }) => run.header.shard && !run.finished);
    throw new UsageError(
      `cannot merge:${faults.length > 1 ? '\n  ' : ' '}${faults.join('\n  ')}`,
      ...unfinished.map(({ path }): Remedy => ({ do: 'resume', folder: path })),
    );
  }

  const { shard: _, ...header } = shards[0].run.header;
  return { header: { ...header, id }, entries: entriesOf(shards) };
}

async function* entriesOf(shards: Shard[]): AsyncGenerator<Entry> {
  for (const { path, run } of shards) {
    yield { type: 'machine', machine: run.header.machine };
    // All of them have the same sets.
    const dropped = ['header', 'schedule', 'end', ...(path === shards[0].path ? [] : ['set'])];
    for await (const entry of readEntries(path)) if (!dropped.includes(entry.type)) yield entry;
  }
  yield { type: 'end' };
}

function faultsOf(shards: Shard[]): string[] {
  const planOf = ({ run }: Shard): string | undefined => run.header.shard?.plan;
  const kinOf = (shard: Shard): Shard[] => shards.filter((other) => planOf(other) === planOf(shard));
  const faults = shards.filter((shard) => !planOf(shard)).map(({ path }) => `${path} is not a shard`);

  // The plan that most of them share is the run's; the others are foreign.
  const [family] = shards
    .filter(planOf)
    .map(kinOf)
    .sort((a, b) => b.length - a.length);
  if (!family) return faults;
  for (const shard of shards) {
    if (planOf(shard) && !family.includes(shard)) {
      faults.push(
        `${shard.path} is foreign: its sets, options, solvers or number of shards differ from ${family[0].path}`,
      );
    }
  }

  const total = family[0].run.header.shard?.of ?? 0;
  const indexOf = ({ run }: Shard): number => run.header.shard?.index ?? 0;
  const present = [...new Set(family.map(indexOf))].sort((a, b) => a - b);
  for (const index of present) {
    const copies = family.filter((shard) => indexOf(shard) === index);
    if (copies.length > 1)
      faults.push(`shard ${index}/${total} is repeated: ${copies.map(({ path }) => path).join(', ')}`);
  }
  const missing = [...present, total + 1].flatMap((next, position) => {
    const [first, last] = [(present[position - 1] ?? 0) + 1, next - 1];
    if (first > last) return [];
    return first === last ? `${first}/${total}` : `${first}/${total} to ${last}/${total}`;
  });
  if (missing.length > 0) faults.push(`missing: shard ${missing.join(', ')}`);

  for (const { path, run } of family) {
    if (!run.finished) faults.push(`${path} is not finished`);
  }
  return faults;
}
