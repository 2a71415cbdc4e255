// A second thread in each solver process. A search that never yields cannot be interrupted from its own thread,
// so this one ends the process when it takes too long, takes too much memory, or has lost the harness.

import { workerData } from 'node:worker_threads';
import type { Failure } from '../protocol.js';
import { Activity } from './activity.js';
import { die, reply } from './channel.js';
import { pastCap } from './memory.js';
import { threadTimes } from './parallel-watch.js';

const TICK_MS = 50;

const { memory, harness, capBytes }: { memory: SharedArrayBuffer; harness: number; capBytes: number } = workerData;
const activity = new Activity(memory);
let watched = -1;
let spentMs = 0;
let lastTick = performance.now();

function end(failure: Failure): void {
  reply({ type: 'failed', failure });
  die();
}

setInterval(() => {
  if (process.platform !== 'win32' && process.ppid !== harness) die();

  const { sequence, id, paused, timeoutMs, shares } = activity.read();
  const now = performance.now() - (shares ? threadTimes().queuedMs : 0);
  if (sequence !== watched) spentMs = 0;
  // A long gap between ticks means that the machine slept.
  else if (!paused) spentMs += Math.min(now - lastTick, 10 * TICK_MS);
  [watched, lastTick] = [sequence, now];

  if (spentMs >= timeoutMs) {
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
