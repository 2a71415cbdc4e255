import type { Probe } from '../../core/solver.js';
import type { Clocking, Counted, SentInstance, TimedInstance } from '../protocol.js';

/** A module or a program, as the tasks of a solver process see it. Each method rejects when a solve ends badly. */
export interface Driver {
  /** One checked solve. `listener` hears what the solver tells its probe. */
  count(instance: SentInstance, listener?: StepListener): Promise<Counted>;
  /** Checks every answer once the clock has stopped. */
  time(turn: Turn, clocking: Clocking): Promise<void>;
  /** For a program that takes many instances at once. Those that get no result are then counted one by one. */
  countTogether?(instances: SentInstance[], limitMs: number): Promise<(Counted | undefined)[]>;
  timeTogether?(instances: TimedInstance[]): Promise<number[]>;
}

/** Yields the instances to time, and gets back the nanoseconds of a solve of each. */
export type Turn = Generator<TimedInstance, void, number>;

export type StepListener = Partial<Pick<Probe, 'place' | 'force' | 'undo' | 'backjump' | 'solution'>>;
