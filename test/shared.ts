import { join } from 'node:path';
import { describeUnless } from './needs.js';

const folder = process.env.BENCH_SHARED_DIR;

/** A file of the third-party test data, which is not part of the repository. */
export function sharedPath(...parts: string[]) {
  return join(folder ?? '', ...parts);
}

/** A suite that needs the third-party test data. */
export function describeWithShared(title: string, suite: () => void) {
  describeUnless(!folder && 'BENCH_SHARED_DIR does not name the third-party test data', title, suite);
}
