// Writing files so that nothing is lost: not one of the user's, and not half of ours.
import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { messageOf, UsageError } from '../core/errors.js';

const OPENING_BYTES = 1 << 16;

/** Tells from how a file begins whether this product wrote it. */
export type IsOurs = (opening: string) => boolean;

/** Whether writing here would replace a file that the product did not write. An empty one holds nothing to lose. */
export function isUsersFile(path: string, isOurs: IsOurs): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size === 0) return false;
  const [file, opening] = [openSync(path, 'r'), Buffer.alloc(OPENING_BYTES)];
  try {
    return !isOurs(opening.toString('utf8', 0, readSync(file, opening)));
  } finally {
    closeSync(file);
  }
}

/** Writes all of these, or none if one would replace a user's file. `flag` is the one that says where they go. */
export function writeOwnFiles(texts: Map<string, string>, isOurs: IsOurs, flag: string): void {
  const forEach = (use: (path: string, text: string) => void): void => {
    for (const [path, text] of texts) {
      try {
        use(path, text);
      } catch (error) {
        throw new UsageError(`cannot write ${path}: ${messageOf(error)}. Give ${flag} another place.`);
      }
    }
  };
  forEach((path) => {
    if (isUsersFile(path, isOurs)) throw new Error('a file is there that backtrack-bench did not write');
  });
  forEach((path, text) => {
    makeFolder(dirname(path));
    writeFileSync(path, text);
  });
}

/** The file appears whole or not at all: `write` makes a draft, which is then renamed. An exit leaves no draft. */
export async function writeWhole(
  path: string,
  write: (draft: string) => void | Promise<void>,
  draft = `${path}.${crypto.randomUUID()}.draft`,
): Promise<void> {
  const discard = (): void => rmSync(draft, { force: true });
  process.once('exit', discard);
  try {
    await write(draft);
    renameSync(draft, path);
  } finally {
    process.off('exit', discard);
    discard();
  }
}

/** Makes a folder and its parents. Node's own `recursive` never returns under /proc or a deleted working folder. */
export function makeFolder(path: string): void {
  if (dirname(path) !== path && !existsSync(dirname(path))) makeFolder(dirname(path));
  try {
    mkdirSync(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    if (!statSync(path).isDirectory()) throw new Error(`${path} is a file, not a folder`);
  }
}

/** `permission denied`, without the code and the system call. */
export function causeOf(error: unknown): string {
  return getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? messageOf(error);
}
