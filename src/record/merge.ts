import { messageOf, type Remedy, UsageError, type Warn } from '../core/errors.js';
import { readEntries, readRecord } from './read.js';
import { rulingsOn } from './rulings.js';
import { type Recorder, type Run, type SetRun, warnerOf } from './run.js';
import { RecordWriter } from './writer.js';

interface Shard {
  path: string;
  run: Pick<Run, 'header' | 'finished'>;
}

export interface MergeListeners {
  warn: Warn;
  /** May throw, and then no record is written. */
  approve?(run: Run): void;
}

/**
 * Writes the record that one machine would have written, had it run all the shards. Each shard is read twice: by itself,
 * since beside the others some damage would not show, and then to copy it. So no two are in memory at once.
 */
export async function mergeShards(
  paths: string[],
  folder: string,
  id: string,
  { warn, approve }: MergeListeners,
): Promise<Run> {
  const shards = await checkedShards(paths);
  const { shard: _, ...header } = shards[0].run.header;
  const writer = await RecordWriter.create(folder, { ...header, id }, async (draft) => {
    for (const shard of shards) await copy(shard, draft, shard === shards[0]);
    approve?.(draft.run);
    judgeAcrossShards(draft, warn);
    draft.append({ type: 'end' });
  });
  writer.close();
  return writer.run;
}

async function checkedShards(paths: string[]): Promise<Shard[]> {
  const shards: Shard[] = [];
  const unreadable: string[] = [];
  for (const path of paths) {
    try {
      const { header, finished, sets } = (await readRecord(path)).run;
      if (finished && sets.some(lacksEvidence)) {
        throw new Error(`${path}: the record is damaged: the evidence for a wrong answer is missing`);
      }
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
  return shards;
}

/** Without it, the merged run would clear that answer. */
function lacksEvidence(set: SetRun): boolean {
  for (const [solver, results] of rulingsOn(set, () => {})) {
    if (results.some(({ id }) => set.results[solver].outcomeOf(id)?.refuted)) return true;
  }
  return false;
}

async function copy({ path, run }: Shard, merged: Recorder, isFirst: boolean): Promise<void> {
  merged.append({ type: 'machine', machine: run.header.machine });
  // All shards have the same sets.
  const dropped = ['header', 'schedule', 'end', ...(isFirst ? [] : ['set'])];
  for await (const entry of readEntries(path)) if (!dropped.includes(entry.type)) merged.append(entry);
}

/** The symmetries of an instance go to different shards, so one shard may hold the solution that another denies. */
function judgeAcrossShards(recorder: Recorder, warn: Warn): void {
  for (const set of recorder.run.sets) {
    for (const [solver, items] of rulingsOn(set, warnerOf(recorder, set, warn)))
      recorder.append({ type: 'results', set: set.index, solver, items });
  }
}

function faultsOf(shards: Shard[]): string[] {
  const planOf = ({ run }: Shard): string | undefined => run.header.shard?.plan;
  const kinOf = (shard: Shard): Shard[] => shards.filter((other) => planOf(other) === planOf(shard));
  const faults = shards.filter((shard) => !planOf(shard)).map(({ path }) => `${path} is not a shard`);

  // The plan that most of them share is the run's; the others are of another run.
  const [family] = shards
    .filter(planOf)
    .map(kinOf)
    .sort((a, b) => b.length - a.length);
  if (!family) return faults;
  for (const shard of shards) {
    if (planOf(shard) && !family.includes(shard)) {
      faults.push(
        `${shard.path} belongs to another run: its sets, options, solvers, number of shards or release differ from ${family[0].path}`,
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
