import {
  appendFileSync,
  closeSync,
  existsSync,
  fsyncSync,
  lstatSync,
  openSync,
  realpathSync,
  truncateSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { messageOf, UsageError } from '../core/errors.js';
import { makeFolder, writeWhole } from '../system/files.js';
import type { Entry, Header } from './entries.js';
import { type Lock, lockFolder } from './lock.js';
import { RECORD_FILE, readRecord, recordPath } from './read.js';
import { applyEntry, type Recorder, type Run, startRun } from './run.js';

type Fill = (draft: Recorder) => void | Promise<void>;

/** Appends to a run's record, and holds its folder until closed. */
export class RecordWriter implements Recorder {
  private readonly file: number;
  /** Why nothing more may be appended. */
  private failure?: Error;

  private constructor(
    readonly folder: string,
    readonly run: Run,
    private readonly lock: Lock,
  ) {
    this.file = openSync(join(folder, RECORD_FILE), 'a');
  }

  /** The record appears with all that `fill` appends, or not at all, so whatever exists can be resumed. */
  static create(folder: string, header: Header, fill: Fill): Promise<RecordWriter> {
    return RecordWriter.open(folder, async (path) => {
      if (existsSync(path)) {
        throw new UsageError(`${folder} already holds a run. Choose another --out, or continue it.`, {
          do: 'resume',
          folder,
        });
      }
      const run = startRun(header);
      // The folder is locked, so one name will do, and a draft that a kill left is written over.
      await writeWhole(path, (draft) => writeDraft(draft, run, fill), `${path}.draft`);
      return run;
    });
  }

  /** Drops a half-written last line. */
  static async reopen(runPath: string): Promise<RecordWriter> {
    const record = recordPath(runPath);
    if (basename(record) !== RECORD_FILE) {
      throw new UsageError(`cannot resume ${record}: a record must be called ${RECORD_FILE}, in a folder of its own`);
    }
    // A link such as results/latest may point to another run before this one ends.
    const folder = dirname(record);
    return RecordWriter.open(lstatSync(folder).isSymbolicLink() ? realpathSync(folder) : folder, async (path) => {
      const { run, wholeBytes } = await readRecord(path);
      truncateSync(path, wholeBytes);
      return run;
    });
  }

  private static async open(folder: string, prepare: (path: string) => Promise<Run>): Promise<RecordWriter> {
    let lock: Lock | undefined;
    try {
      makeFolder(folder);
      lock = lockFolder(folder);
      return new RecordWriter(folder, await prepare(join(folder, RECORD_FILE)), lock);
    } catch (error) {
      lock?.release();
      throw error instanceof UsageError ? error : new UsageError(`cannot write to ${folder}: ${messageOf(error)}`);
    }
  }

  append(entry: Entry): void {
    if (!this.lock.isHeld()) {
      this.failure ??= new UsageError(`another process has taken over the run in ${this.folder}, or it was moved`);
    }
    try {
      // After a failed write the file may end in half a line, and only the last line may be half.
      if (!this.failure) appendFileSync(this.file, lineOf(entry));
    } catch (error) {
      const cause = `cannot write to ${this.folder}: ${messageOf(error)}`;
      this.failure = new UsageError(`${cause}. What is recorded is safe, and can be continued once there is room.`, {
        do: 'resume',
        folder: this.folder,
      });
    }
    if (this.failure) throw this.failure;
    applyEntry(this.run, entry);
  }

  close(): void {
    this.failure = new Error('the record is closed');
    closeSync(this.file);
    this.lock.release();
  }
}

async function writeDraft(path: string, run: Run, fill: Fill): Promise<void> {
  const file = openSync(path, 'w');
  const append = (entry: Entry): void => {
    appendFileSync(file, lineOf(entry));
    applyEntry(run, entry);
  };
  try {
    appendFileSync(file, lineOf(run.header));
    await fill({ run, append });
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

function lineOf(entry: Entry): string {
  return `${JSON.stringify(entry)}\n`;
}
