import { statSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, UsageError } from '../core/errors.js';
import { isBlank, type Line, wholeLines } from './lines.js';
import { applyEntry, type Recorder, type Run, type SetRun, startRun } from './run.js';
import { type Entry, entrySchema, FORMAT, type Header } from './schema.js';

export const RECORD_FILE = 'run.jsonl';

export interface LoadedRecord {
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

export function loadRecord(path: string): Promise<LoadedRecord> {
  return readRecord(path, (header) => {
    const run = startRun(header);
    return { run, append: (entry) => applyEntry(run, entry) };
  });
}

/** Gives each entry after the header to a recorder, once it is checked against what that recorder holds. */
export async function readRecord(path: string, recorderFor: (header: Header) => Recorder): Promise<LoadedRecord> {
  const file = recordPath(path);
  let recorder: Recorder | undefined;
  let [wholeBytes, hasEnded] = [0, false];
  for await (const line of wholeLines(file)) {
    wholeBytes += line.bytes.length + 1;
    if (isBlank(line)) continue;
    if (!recorder) {
      recorder = recorderFor(headerIn(file, line));
      continue;
    }
    const entry = entryIn(file, line);
    if (!entry) continue;
    try {
      if (hasEnded) throw new Error('an entry follows the end');
      checkEntry(recorder.run, entry);
      recorder.append(entry);
    } catch (error) {
      throw error instanceof UsageError ? error : damaged(file, line, error);
    }
    hasEnded = entry.type === 'end';
  }
  if (!recorder) throw headless(file);
  return { run: recorder.run, wholeBytes };
}

/** What a record's first and last lines say. It is quick, since the lines between are not parsed. */
export async function skimRecord(path: string): Promise<Pick<Run, 'header' | 'finished'>> {
  const file = recordPath(path);
  let [header, last]: [Header?, Line?] = [];
  for await (const line of wholeLines(file)) {
    if (isBlank(line)) continue;
    header ??= headerIn(file, line);
    last = line;
  }
  if (!header || !last) throw headless(file);
  return { header, finished: entryIn(file, last)?.type === 'end' };
}

function damaged(file: string, { number }: Line, error: unknown): UsageError {
  return new UsageError(`${file}:${number}: the record is damaged: ${messageOf(error)}`);
}

function headless(file: string): UsageError {
  return new UsageError(`${file}: the record is damaged: it has no whole first line`);
}

function jsonIn({ bytes }: Line): unknown {
  try {
    return JSON.parse(bytes.toString().trim());
  } catch {
    return undefined;
  }
}

function headerIn(file: string, line: Line): Header {
  const { format } = Object(jsonIn(line));
  if (typeof format !== 'number')
    throw new UsageError(`${file}:1: this is not a run record, or its first line is damaged`);
  if (format > FORMAT) {
    throw new UsageError(
      `${file} has the newer format ${format}, and this version reads ${FORMAT}. Upgrade backtrack-bench`,
    );
  }
  const entry = entryIn(file, line);
  if (entry?.type !== 'header') throw headless(file);
  return entry;
}

function entryIn(file: string, line: Line): Entry | undefined {
  const json = jsonIn(line);
  if (json === undefined) throw damaged(file, line, 'the line is not JSON');
  const { data, error } = entrySchema.safeParse(json);
  // A later release may write kinds of entry that this one has no use for.
  if (error?.issues[0].path[0] === 'type' && typeof Object(json).type === 'string') return undefined;
  if (error) throw damaged(file, line, `${error.issues[0].path.join('.')}: ${error.issues[0].message}`);
  return data;
}

/** Finds damage that leaves each line well formed, such as lost lines. */
function checkEntry(run: Run, entry: Entry): void {
  if (entry.type === 'turns' && entry.ns.some(({ length }) => length !== entry.ids.length)) {
    throw new Error('the times do not match their instances');
  }
  const lacksResults = ({ results, instances }: SetRun): boolean => results.some(({ size }) => size < instances.size);
  if (entry.type === 'end' && run.sets.some(lacksResults)) throw new Error('it ends here, but results are missing');
}
