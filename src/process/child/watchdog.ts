// A second thread in each solver process. A search that never yields cannot be interrupted from its own thread,
// so this one ends the process when it takes too long, takes too much memory, or has lost the harness.

import { workerData } from 'node:worker_threads';
import { usableCores } from '../../system/cores.js';
import { readKernelFile } from '../../system/kernel-files.js';
import { ProcessTree } from '../../system/process-tree.js';
import type { Failure } from '../protocol.js';
import { Activity } from './activity.js';
import { die, reply } from './channel.js';
import { pastCap } from './memory.js';
import { timesOfAll, wantsCore } from './thread-accounts.js';
import { type Threads, TICK_MS, TimeoutClock } from './timeout-clock.js';

const { memory, harness, capBytes }: { memory: SharedArrayBuffer; harness: number; capBytes: number } = workerData;
const activity = new Activity(memory);
const tree = new ProcessTree(process.pid);
let cores: number | undefined;
const threads: Threads = {
  times() {
    const times = timesOfAll(process.platform === 'linux' ? [process.pid, ...tree.descendants()] : []);
    times.delete(Number.parseInt(readKernelFile('/proc/thread-self/stat'), 10));
    return times;
  },
  wantsCore,
  cores: () => (cores ??= usableCores()),
};
let watched: { sequence: number; clock: TimeoutClock } | undefined;
let lastTick = performance.now();

function end(failure: Failure): void {
  reply({ type: 'failed', failure });
  die();
}

setInterval(() => {
  if (process.platform !== 'win32' && process.ppid !== harness) die();

  const { sequence, id, paused, timeoutMs, graceMs } = activity.read();
  const now = performance.now();
  // A long gap between ticks means that the machine slept.
  const passedMs = Math.min(now - lastTick, 10 * TICK_MS);
  lastTick = now;

  if (sequence !== watched?.sequence) watched = { sequence, clock: new TimeoutClock(timeoutMs + graceMs, threads) };
  // The solve may end while the clock looks at its threads.
  else if (!paused && watched.clock.isUpAfter(passedMs) && activity.read().sequence === sequence) {
    const lack = id === undefined ? 'it did not finish loading' : 'no answer';
    end({
      id,
      status: 'timeout',
      message: `${lack} within ${timeoutMs / 1000} s`,
      isOfLoading: id === undefined || undefined,
    });
  }
  if (process.memoryUsage.rss() > capBytes) end({ ...pastCap(capBytes).failure, id });
}, TICK_MS);
