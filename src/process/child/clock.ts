import { Bench, now, performanceNowTimestampProvider } from 'tinybench';
import type { Clocking } from '../protocol.js';
import { threadTimes } from './thread-accounts.js';

/**
 * Has tinybench time `work` on each value that `samples` yields, and hands each sample back in milliseconds.
 * What the generator itself does, before and after, stays outside the clock.
 */
export async function takeSamples<T>(
  samples: Generator<T, void, number>,
  work: (value: T) => unknown,
  { awaits = false, shares }: Clocking,
): Promise<void> {
  let next = samples.next();
  if (next.done) return;
  let sampleMs: number | undefined;
  const finished = new AbortController();
  const clock = { ...performanceNowTimestampProvider, ...(shares && { fn: ownTime }) };
  const bench = new Bench({
    iterations: Number.MAX_SAFE_INTEGER,
    warmup: false,
    throws: true,
    signal: finished.signal,
    // tinybench sorts its samples, and each of ours belongs to an instance. So each is read as it is taken.
    timestampProvider: { ...clock, toMs: (ms) => (sampleMs = Number(ms)) },
  });
  const afterEach = (): void => {
    // The work threw.
    if (sampleMs === undefined) return;
    next = samples.next(sampleMs);
    sampleMs = undefined;
    if (next.done) finished.abort();
  };
  bench.add('solve', () => work(next.value as T), { async: awaits, afterEach });
  await (awaits ? bench.run() : bench.runSync());
}

/**
 * A clock for solves that share a core. It stands still while another process has the core, and runs at all other
 * times, so a solver is charged for its own waiting too.
 */
function ownTime(): number {
  for (let { queuedMs } = threadTimes(); ; ) {
    const [time, after] = [now(), threadTimes().queuedMs];
    if (after === queuedMs) return time - queuedMs;
    // It lost the core between the readings.
    queuedMs = after;
  }
}
