import { stat } from 'node:fs/promises';
import { threadsOf, threadTimes } from './thread-accounts.js';

/** Reading the kernel's accounts takes longer than a quick solve, so only solves this long are looked into. */
const TELLING_MS = 5;
/** A solver that sleeps through this share of a solve is waiting for work that is done elsewhere. */
const WAITING_SHARE = 0.25;
const LEAST_WORK_MS = 2;

/** Tells whether a solver needs more than one core: whether it starts threads, or waits for another process. */
export class ParallelWatch {
  private mark = { at: -Infinity, asleepMs: 0 };
  /** What threads used while the solver was loaded and set up, which says nothing of its solves. */
  private setupMs?: number;

  private constructor(private readonly threadsOfNode: number[]) {}

  /** Call it before any of the user's code is loaded. Undefined where the system keeps no such accounts. */
  static async start(): Promise<ParallelWatch | undefined> {
    // This also has Node start its own pool of threads, which it does at their first use.
    const hasAccounts = await stat('/proc/self/schedstat').catch(() => false);
    return hasAccounts ? new ParallelWatch(threadsOf(process.pid)) : undefined;
  }

  beforeSolve(): void {
    this.setupMs ??= this.othersMs();
    if (performance.now() - this.mark.at > TELLING_MS / 2) this.mark = markNow();
  }

  wasParallel(solveMs: number): boolean {
    if (solveMs < TELLING_MS) return false;
    const othersMs = this.othersMs() - (this.setupMs ?? 0);
    const asleepMs = markNow().asleepMs - this.mark.asleepMs;
    return othersMs > LEAST_WORK_MS || asleepMs > Math.max(LEAST_WORK_MS, WAITING_SHARE * solveMs);
  }

  /** What the solver's own threads have used, those that have ended too. */
  private othersMs(): number {
    const { user, system } = process.cpuUsage();
    return this.threadsOfNode.reduce((ms, thread) => ms - threadTimes(thread).runMs, (user + system) / 1000);
  }
}

function markNow(): { at: number; asleepMs: number } {
  // Asking for the process's usage brings this thread's own account up to date.
  process.cpuUsage();
  const [at, { runMs, queuedMs }] = [performance.now(), threadTimes()];
  return { at, asleepMs: at - runMs - queuedMs };
}
