// Which cores are best for timing at this moment, and how busy other programs keep them.
import { cpus } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { sumOf } from '../core/lists.js';
import { type ReadKernelFile, readKernelFile } from './kernel-files.js';

/** Systems account for a core's time in steps of 10 ms. */
const SAMPLE_MS = 30;
/** Cores of one kind differ by a few percent in their top speed. One with under this share of the best is of a lesser kind. */
const LITTLE_SHARE = 0.85;

/** A core that this process may use. */
export interface Cpu {
  number: number;
  isLittle: boolean;
  /** Itself, and those with which it shares a physical core. They need not be ours to use. */
  siblings: number[];
}

export interface Load {
  /** The numbers of the cores that we may use, best first. */
  ranked: number[];
  /** How many cores other programs keep at work, among this many of the best and their siblings. */
  onBest(count: number): number;
}

let ours: Cpu[] | undefined;

/** Watches the cores for a moment. */
export async function sampleLoad(): Promise<Load> {
  const [before, start] = [busyTimes(), performance.now()];
  await sleep(SAMPLE_MS);
  const [after, spanMs] = [busyTimes(), performance.now() - start];
  ours ??= cpusAmong([...before.keys()]);
  return loadOf(ours, (core) => Math.min(1, ((after.get(core) ?? 0) - (before.get(core) ?? Infinity)) / spanMs));
}

/** A little core comes last even if it is idle, since times taken on it are those of another machine. */
export function loadOf(cores: Cpu[], busyShare: (core: number) => number): Load {
  const loadOn = (numbers: number[]): number => sumOf(numbers, (core) => Math.max(0, busyShare(core)));
  const ranked = cores.toSorted(
    (one, other) => Number(one.isLittle) - Number(other.isLittle) || loadOn(one.siblings) - loadOn(other.siblings),
  );
  return {
    ranked: ranked.map(({ number }) => number),
    onBest: (count) => loadOn([...new Set(ranked.slice(0, count).flatMap(({ siblings }) => siblings))]),
  };
}

/** Those that this process may use. Only Linux tells which they are, and how they differ. */
export function cpusAmong(all: number[], read: ReadKernelFile = readKernelFile): Cpu[] {
  const fileOf = (core: number, name: string): string => read(`/sys/devices/system/cpu/cpu${core}/${name}`);
  const allowed = numbersIn(/^Cpus_allowed_list:(.*)/m.exec(read('/proc/self/status'))?.[1] ?? '');
  const cores = all.filter((core) => allowed.length === 0 || allowed.includes(core));
  // Intel lists its little cores. Arm's have less capacity, and AMD's a lower top frequency.
  const little = new Set(numbersIn(read('/sys/bus/event_source/devices/cpu_atom/cpus')));
  for (const name of ['cpu_capacity', 'cpufreq/cpuinfo_max_freq']) {
    const speeds = cores.map((core) => Number(fileOf(core, name)));
    const least = LITTLE_SHARE * Math.max(...speeds);
    for (const [at, speed] of speeds.entries()) if (speed < least) little.add(cores[at]);
  }
  return cores.map((number) => ({
    number,
    isLittle: little.has(number),
    siblings: numbersIn(fileOf(number, 'topology/thread_siblings_list') || String(number)),
  }));
}

/** Of a list such as `0-3,8`. */
function numbersIn(list: string): number[] {
  return [...list.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(([, first, last = first]) =>
    Array.from({ length: Number(last) - Number(first) + 1 }, (_, step) => Number(first) + step),
  );
}

/** By its number, the milliseconds for which each core has worked. */
function busyTimes(): Map<number, number> {
  if (process.platform !== 'linux')
    return new Map(cpus().map(({ times }, core) => [core, times.user + times.nice + times.sys]));
  // Node's own list is slow to make on Linux, and leaves out the cores' numbers.
  const lines = readKernelFile('/proc/stat').matchAll(/^cpu(\d+) (\d+) (\d+) (\d+)/gm);
  const cores = Array.from(lines, (line) => line.slice(1).map(Number));
  return new Map(cores.map(([core, user, nice, system]) => [core, 10 * (user + nice + system)]));
}
