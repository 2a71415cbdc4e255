import type { Ending, Watcher } from '../../../core/functions/solver.js';
import type { Clocking, Counted, SampledStack } from '../../protocol.js';

/** A function's file once it has loaded, in either language. It is either counted or timed. */
export interface Callee {
  count(calls: Calls, watcher: Watcher): Promise<CountedEnding>;
  /** Fills in the endings of each value that `samples` yields, and hands back the milliseconds of its calls. */
  time(samples: Generator<Calls, void, number>, clocking: Clocking): Promise<void>;
  /** For one that V8 cannot profile. From now on it adds to this list where its time goes. */
  sampleInto?(stacks: SampledStack[]): void;
  close(): void;
}

/** The calls between two readings of the clock, all on one instance. */
export interface Calls {
  /** One for each call. */
  arguments: unknown[];
  /** Where its random numbers start. */
  seed: number;
  endings: Ending[];
}

export interface CountedEnding extends Ending {
  /** What only the callee knows of the call. */
  measured: Pick<Counted, 'awaited' | 'roughNs' | 'random' | 'peakBytes'>;
}
