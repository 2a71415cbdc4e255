// A process and all that it has started, also those that have left its process group, as `timeout` does.
import { readdirSync } from 'node:fs';
import { procFile } from './kernel-files.js';

interface Kin {
  pid: number;
  parent: number;
  /** Its session on Linux, and elsewhere its process group. Both outlast its parent. */
  leader: number;
}

/** A process may start another between being listed and being ended. */
const MOST_SWEEPS = 10;

/** Lists the descendants of a process that leads a session. On Linux a later look costs little. */
export class ProcessTree {
  private known = new Map<number, Kin | undefined>();

  constructor(private readonly root: number) {}

  descendants(): number[] {
    const all = process.platform === 'linux' ? this.listFromProc() : listFromPs();
    const family = new Set([this.root, ...all.filter(({ leader }) => leader === this.root).map(({ pid }) => pid)]);
    for (const member of family) for (const { pid, parent } of all) if (parent === member) family.add(pid);
    family.delete(this.root);
    return [...family];
  }

  private listFromProc(): Kin[] {
    const pids = readdirSync('/proc').map(Number).filter(Number.isInteger);
    this.known = new Map(pids.map((pid) => [pid, this.known.get(pid) ?? kinOf(pid)]));
    return [...this.known.values()].filter((kin) => kin !== undefined);
  }
}

function kinOf(pid: number): Kin | undefined {
  // The name before these fields may hold anything, brackets too.
  const [, parent, session] = /^.*\) \S (\d+) \d+ (\d+)/s.exec(procFile(pid, 'stat')) ?? [];
  return parent ? { pid, parent: Number(parent), leader: Number(session) } : undefined;
}

function listFromPs(): Kin[] {
  const { stdout, pid: ps } = process
    .getBuiltinModule('node:child_process')
    .spawnSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid=', '-o', 'pgid='], { encoding: 'utf8' });
  return [...(stdout ?? '').matchAll(/(\d+) +(\d+) +(\d+)/g)]
    .map(([, pid, parent, group]) => ({ pid: Number(pid), parent: Number(parent), leader: Number(group) }))
    .filter(({ pid }) => pid !== ps);
}

function kill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // Already gone.
  }
}

/** Not for Windows, which has no sessions. */
export function endDescendants(root: number): void {
  const [tree, ended] = [new ProcessTree(root), new Set<number>()];
  for (let sweep = 0; sweep < MOST_SWEEPS; sweep++) {
    const alive = tree.descendants().filter((pid) => !ended.has(pid));
    if (alive.length === 0) return;
    for (const pid of alive) {
      kill(pid);
      ended.add(pid);
    }
  }
}

export function endTree(root: number): void {
  if (process.platform === 'win32')
    process
      .getBuiltinModule('node:child_process')
      .spawnSync('taskkill', ['/pid', String(root), '/t', '/f'], { windowsHide: true });
  else endDescendants(root);
  endGroup(root);
}

/** Quicker than `endTree`, for a process that is not known to start others. */
export function endGroup(root: number): void {
  kill(process.platform === 'win32' ? root : -root);
}
