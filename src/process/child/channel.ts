import { writeFileSync } from 'node:fs';
import { endTree } from '../../system/process-tree.js';
import { REPLY_FD, type Reply } from '../protocol.js';

/** Blocks while the harness is behind, so output never piles up in memory. */
export function reply(message: Reply): void {
  try {
    writeFileSync(REPLY_FD, `${JSON.stringify(message)}\n`);
  } catch {
    die();
  }
}

/** Ends this process and any program that it started. */
export function die(): void {
  endTree(process.pid);
}
