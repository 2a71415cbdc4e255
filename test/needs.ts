import { spawnSync } from 'node:child_process';
import { describe, test } from 'vitest';

/**
 * A suite that needs something of the machine. `lack` says what is missing, if anything is. The suite is then skipped,
 * and its title says why. Under BENCH_NO_SKIPS, which .ci/run sets, it fails instead.
 */
export function describeUnless(lack: string | false, title: string, suite: () => void) {
  if (!lack) describe(title, suite);
  else if (process.env.BENCH_NO_SKIPS) test(title, () => Promise.reject(new Error(lack)));
  else test.skip(`${title} (skipped: ${lack})`);
}

/** For `describeUnless`. */
export function lackOf(program: string) {
  return spawnSync(program, ['--version']).error !== undefined && `${program} is not installed`;
}
