import type { Status } from '../core/status.js';
import type { Result } from '../record/schema.js';
import { plural } from '../text/words.js';

/** Whether it costs a process, and so counts towards `--give-up-after`. */
export function isCrash(status: Status): boolean {
  return status === 'timeout' || status === 'error' || status === 'out-of-memory';
}

export function skipped(id: number, failures: number): Result {
  return { id, status: 'skipped', message: `skipped after ${plural(failures, 'failure')} in a row` };
}
