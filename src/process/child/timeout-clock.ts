import { sumOf } from '../../core/lists.js';
import type { ThreadTimes } from './thread-accounts.js';

export const TICK_MS = 50;
/** A look at the threads could disturb a timed solve, so few are taken, and most solves end before the first. */
const LOOKS_A_TIMEOUT = 100;

/** The threads of a solver, and of the processes that it has started. */
export interface Threads {
  times(): Map<number, ThreadTimes>;
  wantsCore(thread: number): boolean;
  /** How many could run at once on an idle machine. */
  cores(): number;
}

/** Tells when a solve has used up its time. Sleeping and blocking count, and waiting for a core does not. */
export class TimeoutClock {
  private spentMs = 0;
  /** The least that its work so far could have taken. So threads that only hold each other up gain no time. */
  private workMs = 0;
  private sinceLookMs = 0;
  private seen?: Map<number, ThreadTimes>;

  constructor(
    private readonly limitMs: number,
    private readonly threads: Threads,
  ) {}

  /** Call it at each tick, with the time since the last. */
  isUpAfter(ms: number): boolean {
    this.spentMs += ms;
    this.sinceLookMs += ms;
    const stepMs = Math.max(TICK_MS, this.limitMs / LOOKS_A_TIMEOUT);
    if (this.sinceLookMs < stepMs && this.spentMs < this.limitMs) return false;

    const [before, now, spanMs] = [this.seen, this.threads.times(), this.sinceLookMs];
    [this.seen, this.sinceLookMs] = [now, 0];
    if (!before) {
      // If this look is late, it has itself waited for a core.
      this.spentMs = Math.min(this.spentMs, stepMs);
      return false;
    }
    const gains = Array.from(now, ([thread, { runMs, queuedMs }]) => {
      const earlier = before.get(thread) ?? { runMs: 0, queuedMs: 0 };
      return { thread, runMs: runMs - earlier.runMs, queuedMs: queuedMs - earlier.queuedMs };
    });
    const most = (kind: keyof ThreadTimes): number => Math.max(0, ...gains.map((gain) => gain[kind]));
    const sharedOutMs = sumOf(gains, ({ runMs }) => runMs) / this.threads.cores();
    this.workMs += Math.min(spanMs, Math.max(most('runMs'), sharedOutMs));
    // Threads that hand work on wait one after another. One long wait may have begun before this span.
    const queuedMs = Math.max(
      most('queuedMs'),
      Math.min(
        spanMs,
        sumOf(gains, (gain) => gain.queuedMs),
      ),
    );
    this.spentMs = Math.max(this.workMs, this.spentMs - queuedMs);

    if (this.spentMs < this.limitMs) return false;
    // A thread may be in a long wait, which is not yet in the accounts.
    return this.workMs >= this.limitMs || !gains.some(({ thread, runMs }) => !runMs && this.threads.wantsCore(thread));
  }
}
