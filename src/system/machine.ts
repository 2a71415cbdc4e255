import { readFileSync } from 'node:fs';
import { cpus, totalmem } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';

/** Systems account for a core's time in steps of 10 ms. */
const SAMPLE_MS = 30;

/** By its number, the share of the next moment for which each core that we may use is busy. */
export async function busyShares(): Promise<Map<number, number>> {
  const before = busyTimes();
  const start = performance.now();
  await sleep(SAMPLE_MS);
  const [after, spanMs] = [busyTimes(), performance.now() - start];
  return new Map([...before].map(([core, ms]) => [core, Math.min(1, ((after.get(core) ?? ms) - ms) / spanMs)]));
}

function busyTimes(): Map<number, number> {
  if (process.platform !== 'linux')
    return new Map(cpus().map(({ times }, core) => [core, times.user + times.nice + times.sys]));
  // Node's own list is slow to make on Linux, and leaves out the cores' numbers.
  const ranges = /^Cpus_allowed_list:\s*(\S+)/m.exec(readFileSync('/proc/self/status', 'latin1'))?.[1].split(',') ?? [];
  const isAllowed = (core: number): boolean =>
    ranges.map((range) => range.split('-').map(Number)).some(([first, last = first]) => core >= first && core <= last);
  const lines = readFileSync('/proc/stat', 'latin1').matchAll(/^cpu(\d+) (\d+) (\d+) (\d+)/gm);
  const cores = Array.from(lines, (line) => line.slice(1).map(Number)).filter(([core]) => isAllowed(core));
  return new Map(cores.map(([core, user, nice, system]) => [core, 10 * (user + nice + system)]));
}

/** The machine's memory in bytes, or the limit of the container or job that this process runs in, if that is less. */
export function usableMemory(): number {
  return Math.min(totalmem(), process.constrainedMemory() || Infinity);
}
