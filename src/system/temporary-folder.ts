import { spawn } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/**
 * Removes the folder when its input ends, which is when this process does. A listener for signals could not do that: it
 * would keep Ctrl-C from ending a user's code that loops, and the library must leave signals to its caller. It tries twice,
 * since a solver may still be writing there.
 */
const SWEEPER = `trap '' HUP INT TERM
read -r line
rm -rf -- "$1" || { sleep 1; rm -rf -- "$1"; }`;

export interface TemporaryFolder {
  /** Its real path, since Node loads a bundle by that, and only from there does its source map lead to the source. */
  path: string;
  remove(): void;
}

/** A folder that lasts no longer than this process, however that ends. On Windows, the process has to exit by itself. */
export function temporaryFolder(): TemporaryFolder {
  const path = realpathSync(mkdtempSync(join(tmpdir(), 'backtrack-bench-')));
  const sweeper =
    process.platform === 'win32'
      ? undefined
      : spawn('/bin/sh', ['-c', SWEEPER, 'sh', path], { stdio: ['pipe', 'ignore', 'ignore'], detached: true });
  sweeper?.on('error', () => {}).unref();
  const remove = (): void => {
    process.off('exit', remove);
    rmSync(path, { recursive: true, force: true });
    sweeper?.kill('SIGKILL');
  };
  process.once('exit', remove);
  return { path, remove };
}
