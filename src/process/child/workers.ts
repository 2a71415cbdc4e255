import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { threadsOf, wantsCore } from './thread-accounts.js';

/** The process is at rest once it works for less than this in such a span. */
const REST = { spanMs: 10, workMs: 2 };
/** A worker takes some tens of milliseconds of work to start. One that takes this many may never rest. */
const MOST_START_MS = 500;

/**
 * The worker threads that a solver starts. One that shares out its work need not wait for them, so its warm-up can end
 * before they are ready. Its first timed solves would then be done on one core.
 */
export class Workers {
  private starting = 0;

  constructor() {
    process.on('worker', () => this.starting++);
  }

  /** Waits for those that are new to come to rest. Resolves to whether there were any. */
  async settle(): Promise<boolean> {
    // Node tells of a worker only after the code that made it has returned.
    await nextTurn();
    if (this.starting === 0) return false;
    const endMs = workMs() + this.starting * MOST_START_MS;
    this.starting = 0;
    for (let beforeMs = workMs(); beforeMs < endMs; beforeMs = workMs()) {
      await sleep(REST.spanMs);
      const isQuiet = workMs() - beforeMs < REST.workMs;
      if (isQuiet && !threadsOf(process.pid).some((thread) => thread !== process.pid && wantsCore(thread))) break;
    }
    return true;
  }
}

function workMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
