import { createReadStream, statSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, UsageError } from '../core/errors.js';
import { type Entry, FORMAT } from './entries.js';
import { applyEntry, groupsOf, type Run, type SetRun, startRun } from './run.js';
import type { entrySchema } from './schema.js';

export const RECORD_FILE = 'run.jsonl';
const NEWLINE = 0x0a;

export interface StoredRun {
  run: Run;
  /** The length of the whole lines. Anything after them was cut off while being written. */
  wholeBytes: number;
}

/** `path` is a run's folder or its record. */
export function recordPath(path: string): string {
  const file = statSync(path, { throwIfNoEntry: false })?.isDirectory() ? join(path, RECORD_FILE) : path;
  if (!statSync(file, { throwIfNoEntry: false })?.isFile())
    throw new UsageError(`no run at ${path}: there is no ${file}`);
  return file;
}

export async function readRecord(path: string): Promise<StoredRun> {
  const file = recordPath(path);
  let run: Run | undefined;
  let wholeBytes = 0;
  for await (const { entry, lineNumber, end } of readLines(file)) {
    wholeBytes = end;
    try {
      if (entry && run) {
        checkEntry(run, entry);
        applyEntry(run, entry);
      } else if (entry?.type === 'header') {
        run = startRun(entry);
      }
    } catch (error) {
      throw damaged(file, lineNumber, error);
    }
  }
  if (!run) throw new UsageError(`${file}: the record is damaged: it has no whole first line`);
  const gap = run.sets.map((set) => gapInTimes(set, run)).find(Boolean);
  if (gap) throw new UsageError(`${file}: the record is damaged: ${gap}`);
  return { run, wholeBytes };
}

/** The entries of a record, one at a time. Each is checked by itself, but not against the others. */
export async function* readEntries(path: string): AsyncGenerator<Entry> {
  for await (const { entry } of readLines(recordPath(path))) if (entry) yield entry;
}

/** `end` is the length of the file up to the end of the line. */
async function* readLines(file: string): AsyncGenerator<{ entry?: Entry; lineNumber: number; end: number }> {
  // Only now, since zod is slow to load and most commands read no record.
  const { entrySchema } = await import('./schema.js');
  let [lineNumber, end, hasHeader] = [0, 0, false];
  for await (const line of wholeLines(file)) {
    lineNumber++;
    end += line.length + 1;
    const text = line.toString().trim();
    if (text !== '' && !hasHeader) checkFormat(file, text);
    let entry: Entry | undefined;
    try {
      entry = text === '' ? undefined : parseEntry(text, entrySchema);
    } catch (error) {
      throw damaged(file, lineNumber, error);
    }
    hasHeader ||= entry?.type === 'header';
    yield { entry, lineNumber, end };
  }
}

function damaged(file: string, lineNumber: number, error: unknown): UsageError {
  return new UsageError(`${file}:${lineNumber}: the record is damaged: ${messageOf(error)}`);
}

function parseJson(text: string): { format?: unknown; type?: unknown } | null | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function checkFormat(file: string, firstLine: string): void {
  const format = parseJson(firstLine)?.format;
  if (typeof format !== 'number')
    throw new UsageError(`${file}:1: this is not a run record, or its first line is damaged`);
  if (format > FORMAT) {
    throw new UsageError(
      `${file} has the newer format ${format}, and this version reads ${FORMAT}. Upgrade backtrack-bench`,
    );
  }
}

function parseEntry(text: string, schema: typeof entrySchema): Entry | undefined {
  const json = parseJson(text);
  if (json === undefined) throw new Error('the line is not JSON');
  const { data, error } = schema.safeParse(json);
  // A later release may write kinds of entry that this one has no use for.
  if (error?.issues[0].path[0] === 'type' && typeof json?.type === 'string') return undefined;
  if (error) throw new Error(`${error.issues[0].path.join('.')}: ${error.issues[0].message}`);
  return data;
}

/** Finds damage that leaves each line well formed, such as lost lines. */
function checkEntry(run: Run, entry: Entry): void {
  if (run.finished) throw new Error('an entry follows the end');
  if (entry.type === 'turns' && entry.ns.some(({ length }) => length !== entry.ids.length)) {
    throw new Error('the times do not match their instances');
  }
  const lacksResults = ({ results, instances }: SetRun): boolean => results.some(({ size }) => size < instances.size);
  if (entry.type === 'end' && run.sets.some(lacksResults)) throw new Error('it ends here, but results are missing');
}

/** Lost lines would make a run claim rounds that it lacks. A merged run has no schedule, but each shard had its own. */
function gapInTimes(set: SetRun, { header, finished }: Run): string | undefined {
  const { plan, schedule, results, times } = set;
  if (header.options.countOnly || (!schedule && !header.shard)) return undefined;
  for (const [group, ids] of groupsOf(set)) {
    const planned = schedule?.find((own) => own.group === group);
    const done = set.rounds.filter((own) => own.group === group).map(({ round }) => round);
    const rounds = finished ? (planned?.rounds ?? header.options.rounds ?? 1) : done.length;
    const lacks = (round: number): boolean =>
      results.some((own, solver) =>
        ids.some(
          (id) => own.isOk(id) && !(done[round] === round && times.hasRound(id, solver, round, planned?.passes ?? 1)),
        ),
      );
    for (let round = 0; round < rounds; round++) {
      if (lacks(round)) return `lines are missing from round ${round + 1} of the timing of ${plan.name}`;
    }
  }
  return undefined;
}

/** The lines that end in a newline, as bytes, since resuming must know where the last one ends. */
async function* wholeLines(file: string): AsyncGenerator<Buffer> {
  let pending: Buffer[] = [];
  for await (const chunk of createReadStream(file, { highWaterMark: 1 << 20 })) {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      yield Buffer.concat([...pending, chunk.subarray(start, end)]);
      pending = [];
      start = end + 1;
    }
    pending.push(chunk.subarray(start));
  }
}
