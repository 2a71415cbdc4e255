import { writeFileSync } from 'node:fs';
import { isStackOverflow } from '../../core/errors.js';
import { withAddressLimit } from '../../system/address-space.js';
import { endTree } from '../../system/process-tree.js';
import { shorten } from '../../text/words.js';
import { type Failure, REPLY_FD, REPLY_START, type Reply, SolveFailure } from '../protocol.js';

/** Blocks while the harness is behind, so output never piles up in memory. */
export function reply(message: Reply): void {
  try {
    writeFileSync(REPLY_FD, `${REPLY_START}${JSON.stringify(message)}\n`);
  } catch (error) {
    if (isStackOverflow(error)) throw error;
    die();
  }
}

/** Ends this process and any program that it started. */
export function die(): void {
  endTree(process.pid);
}

/** What something thrown out of a solve means for its row. */
export function failureOf(error: unknown): Failure {
  if (error instanceof SolveFailure) return error.failure;
  if (isStackOverflow(error)) {
    return { status: 'stack-overflow', message: 'overflowed the call stack' };
  }
  if (error instanceof RangeError && /allocat/.test(error.message))
    return { status: 'out-of-memory', message: withAddressLimit(error.message) };
  return { status: 'error', message: `threw ${shorten(String(error), 200)}${placeOf(error)}` };
}

/** The innermost frame in the user's own source: a source map has renamed those, and no others. */
function placeOf(error: unknown): string {
  const frames =
    error instanceof Error ? (error.stack?.matchAll(/^\s+at .*[/\\](.+\.[cm]?[jt]s):(\d+):\d+/gm) ?? []) : [];
  for (const [, file, line] of frames) {
    if (!/bundle\.[cm]js$/.test(file)) return ` (${file}:${line})`;
  }
  return '';
}
