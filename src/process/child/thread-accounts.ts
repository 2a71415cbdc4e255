// Linux's accounts of how each thread has spent its time.
import { openSync, readdirSync, readSync } from 'node:fs';
import { procFile } from '../../system/kernel-files.js';

/** Milliseconds that a thread has run, and has waited for a core. A wait is entered only once it is over. */
export interface ThreadTimes {
  runMs: number;
  queuedMs: number;
}

/** They stay open, since they are read inside the clock. */
const files = new Map<number, number>();
const buffer = Buffer.alloc(80);

/** Of a thread of this process that lives as long as it does. The solver's by default. */
export function threadTimes(thread: number = process.pid): ThreadTimes {
  const file = files.get(thread) ?? openSync(`/proc/self/task/${thread}/schedstat`, 'r');
  files.set(thread, file);
  return timesIn(buffer.toString('latin1', 0, readSync(file, buffer, 0, buffer.length, 0)));
}

/** By thread, for all those of these processes that have run. Empty where the system keeps no such accounts. */
export function timesOfAll(pids: number[]): Map<number, ThreadTimes> {
  const all = pids.flatMap(threadsOf).map((thread) => [thread, timesIn(fileOf(thread, 'schedstat'))] as const);
  return new Map(all.filter(([, { runMs }]) => runMs > 0));
}

/** Empty once the process is gone, and on other systems. */
export function threadsOf(pid: number): number[] {
  try {
    return readdirSync(`/proc/${pid}/task`).map(Number);
  } catch {
    return [];
  }
}

/** Whether it is running or waiting for a core, and not asleep. */
export function wantsCore(thread: number): boolean {
  return /\) R [^)]*$/.test(fileOf(thread, 'stat'));
}

function fileOf(thread: number, name: string): string {
  return procFile(thread, `task/${thread}/${name}`);
}

function timesIn(schedstat: string): ThreadTimes {
  const [runNs, queuedNs] = schedstat.split(' ');
  return { runMs: Number(runNs) / 1e6, queuedMs: Number(queuedNs) / 1e6 };
}
