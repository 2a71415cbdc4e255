// The cores of a machine differ in speed from moment to moment, so the solvers of a round are timed on the same one.
import { spawn, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:net';
import { createInterface } from 'node:readline';

/** What a round asks of the system. A process is known by its id, which is also that of its group. */
export interface Core {
  /** Takes the first of these cores that no other run has. False if all are taken: then nothing is pinned. */
  take(cores: number[]): Promise<boolean>;
  /** Keeps a process's main thread on the core, if it can. V8's own threads stay free, as they are outside a run. */
  pin(pid: number): Promise<boolean>;
  /** Stops a process that is waiting for its turn, so that no thread it left running takes the core. */
  pause(pid: number): void;
  resume(pid: number): void;
  close(): void;
}

/** Plain timing leaves processes to the system. */
export const ANY_CORE: Core = { take: async () => true, pin: async () => false, pause() {}, resume() {}, close() {} };

/**
 * Is told of each process, and pins those that come with a core. When its input ends, as it does even if the harness is
 * killed, it wakes them all, since a stopped process could not notice that the harness is gone.
 */
const KEEPER = `trap '' HUP INT TERM PIPE
while read -r pid core; do
  pids="$pids $pid"
  if [ -n "$core" ]; then taskset -p -c "$core" "$pid" >/dev/null; echo $?; fi
done
for pid in $pids; do kill -s CONT -- "-$pid"; done`;

/** It takes Linux's accounts of a thread's time, and `taskset`, which is part of util-linux. */
export function canShareCore(): boolean {
  try {
    const runNs = Number.parseInt(readFileSync('/proc/self/schedstat', 'latin1'), 10);
    return runNs > 0 && spawnSync('taskset', ['-p', String(process.pid)]).status === 0;
  } catch {
    return false;
  }
}

/** Only one process can listen on an abstract socket's name, and the name is free again however that process ends. */
function claimOn(core: number): Promise<Server | undefined> {
  return new Promise((resolve) => {
    const server = createServer((socket) => socket.destroy()).unref();
    server.on('error', () => resolve(undefined)).listen(`\0backtrack-bench-core-${core}`, () => resolve(server));
  });
}

export class SharedCore implements Core {
  private readonly keeper = spawn('/bin/sh', ['-c', KEEPER], { stdio: ['pipe', 'pipe', 'ignore'], detached: true });
  private readonly statuses = createInterface({ input: this.keeper.stdout })[Symbol.asyncIterator]();
  private readonly kept = new Set<number>();
  private taken?: { core: number; claim: Server };

  constructor() {
    // If the keeper is gone its output ends, and nothing more is pinned.
    this.keeper.on('error', () => {}).stdin.on('error', () => {});
  }

  async take(cores: number[]): Promise<boolean> {
    for (const core of cores) {
      const claim = await claimOn(core);
      if (!claim) continue;
      this.taken = { core, claim };
      return true;
    }
    return false;
  }

  async pin(pid: number): Promise<boolean> {
    if (!this.taken) return false;
    this.keeper.stdin.write(`${pid} ${this.taken.core}\n`);
    return (await this.statuses.next()).value === '0';
  }

  pause(pid: number): void {
    if (!this.kept.has(pid)) this.keeper.stdin.write(`${pid}\n`);
    this.kept.add(pid);
    signalGroup(pid, 'SIGSTOP');
  }

  resume(pid: number): void {
    signalGroup(pid, 'SIGCONT');
  }

  close(): void {
    this.keeper.stdin.end();
    this.taken?.claim.close();
  }
}

function signalGroup(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(-pid, signal);
  } catch {
    // It has ended, and its next request says how.
  }
}
