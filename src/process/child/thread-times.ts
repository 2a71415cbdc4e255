// How the solver's thread has spent its time, as Linux accounts for it.
import { openSync, readdirSync, readSync } from 'node:fs';

/** They stay open, since they are read inside the clock. */
const files = new Map<number, number>();
const buffer = Buffer.alloc(80);

/** Milliseconds that a thread has run, and has waited for a core while others ran. The solver's by default. */
export function threadTimes(thread: number = process.pid): { runMs: number; queuedMs: number } {
  const file = files.get(thread) ?? openSync(`/proc/self/task/${thread}/schedstat`, 'r');
  files.set(thread, file);
  const [runNs, queuedNs] = buffer.toString('latin1', 0, readSync(file, buffer, 0, buffer.length, 0)).split(' ');
  return { runMs: Number(runNs) / 1e6, queuedMs: Number(queuedNs) / 1e6 };
}

export function threadIds(): number[] {
  return readdirSync('/proc/self/task').map(Number);
}
