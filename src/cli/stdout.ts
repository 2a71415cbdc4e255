// All that goes to standard output. A command finishes its work whatever becomes of that, so its exit status holds.
import { fstatSync, writeFileSync } from 'node:fs';
import { causeOf } from '../system/files.js';
import { printable } from '../text/words.js';
import { INTERRUPTED } from './invocation.js';

const CANNOT_WRITE = 2;

let isClosed = false;
let pending: Promise<void> | undefined;

function close(error: NodeJS.ErrnoException): void {
  if (isClosed) return;
  isClosed = true;
  // A reader that has seen enough, such as `head`, is no failure.
  if (error.code === 'EPIPE') return;
  console.error(`error: cannot write to standard output: ${causeOf(error)}`);
  process.once('exit', () => {
    if (process.exitCode !== INTERRUPTED) process.exitCode = CANNOT_WRITE;
  });
}

process.stdout.on('error', close);
process.stderr.on('error', () => {});

/** Node's stream for a file does not notice when a full disk takes only part of a write. */
const isFile = fstatSync(process.stdout.fd).isFile();

/** Whether anything more would be read. */
export function isRead(): boolean {
  return !isClosed;
}

/** Returns a promise while the reader is behind. */
export function write(text: string): Promise<void> | undefined {
  if (isClosed) return undefined;
  if (isFile) {
    try {
      writeFileSync(process.stdout.fd, text);
    } catch (error) {
      close(error as NodeJS.ErrnoException);
    }
  } else if (!process.stdout.write(text)) {
    pending ??= new Promise((resolve) => {
      const settle = (): void => {
        process.stdout.off('drain', settle).off('error', settle);
        pending = undefined;
        resolve();
      };
      process.stdout.on('drain', settle).on('error', settle);
    });
  }
  return pending;
}

export function print(line: string): Promise<void> | undefined {
  return write(`${line}\n`);
}

/** For a line that opens a command's output. Where a program may read that output, the line goes to standard error. */
export function tellerFor(format: string = 'table'): (sentence: string) => void {
  return (sentence) => void (format === 'table' ? print : console.error)(printable(sentence));
}
