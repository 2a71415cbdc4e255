// The time and memory of a command. Linux only, since they are read from /proc.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { procFile } from '../../src/system/kernel-files.js';

export interface Usage {
  status: number;
  stderr: string;
  seconds: number;
  /** Of the command and its children together. */
  cpuSeconds: number;
  /** The peaks of the command's own process, and of its largest child, in megabytes of a million bytes. */
  megabytes: number;
  childMegabytes: number;
}

const POLL_MS = 50;
const TICKS_A_SECOND = 100;

/** The kernel keeps the peaks and totals, so only a process's last POLL_MS can be missed. */
export async function usageOf(command: string, args: string[]): Promise<Usage> {
  const start = performance.now();
  const child = spawn(command, args, { cwd: process.env.INIT_CWD, stdio: ['ignore', 'ignore', 'pipe'] });
  const { pid = 0 } = child;
  let [cpuSeconds, megabytes, childMegabytes] = [0, 0, 0];
  const poll = setInterval(() => {
    cpuSeconds = Math.max(cpuSeconds, cpuSecondsOf(pid));
    megabytes = Math.max(megabytes, peakMegabytesOf(pid));
    // Between its fork and its exec, a child shows the memory of its parent.
    const children = (procFile(pid, `task/${pid}/children`).match(/\d+/g) ?? []).map(Number);
    const started = children.filter((child) => procFile(child, 'cmdline') !== procFile(pid, 'cmdline'));
    childMegabytes = Math.max(childMegabytes, ...started.map(peakMegabytesOf));
  }, POLL_MS);
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  clearInterval(poll);
  if (megabytes === 0) throw new Error('/proc does not show the memory of the process');
  return { status, stderr, seconds: (performance.now() - start) / 1000, cpuSeconds, megabytes, childMegabytes };
}

function peakMegabytesOf(pid: number): number {
  return (Number(/VmHWM:\s*(\d+)/.exec(procFile(pid, 'status'))?.[1] ?? 0) * 1024) / 1e6;
}

/** The user and system time of a process and of its children that have ended: fields 14 to 17. */
function cpuSecondsOf(pid: number): number {
  const fromThird = procFile(pid, 'stat').split(') ').at(-1)?.split(' ') ?? [];
  return fromThird.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks), 0) / TICKS_A_SECOND;
}
