// What the drivers share: their contract, and the checks of an answer that need no true count.
import { inspect } from 'node:util';
import { flawOfAnswer, flawOfSolution, isAnswer } from '../../core/answers.js';
import type { Problem } from '../../core/problem.js';
import type { Answer, Probe } from '../../core/solver.js';
import { shorten } from '../../text/words.js';
import {
  type Clocking,
  type Counted,
  type SampledStack,
  type SentInstance,
  SolveFailure,
  type TimedInstance,
} from '../protocol.js';

/** A module, a function or a program, as the tasks of a solver process see it. Each method rejects when a solve ends badly. */
export interface Driver {
  /** One checked solve. `listener` hears what the solver tells its probe. */
  count(instance: SentInstance, listener?: StepListener): Promise<Counted>;
  /** Checks every answer once the clock has stopped. */
  time(turn: Turn, clocking: Clocking): Promise<void>;
  /** For a program that takes many instances at once. Those that get no result are then counted one by one. */
  countTogether?(instances: SentInstance[], limitMs: number): Promise<(Counted | undefined)[]>;
  timeTogether?(instances: TimedInstance[]): Promise<number[]>;
  /** For a function that V8 cannot profile. From now on, `time` adds to this list where its time goes. */
  sampleInto?(stacks: SampledStack[]): Promise<void>;
}

/** Yields the instances to time, and gets back the nanoseconds of a solve of each. */
export type Turn = Generator<TimedInstance, void, number>;

export type StepListener = Partial<Pick<Probe, 'place' | 'force' | 'undo' | 'backjump' | 'solution'>>;

export function wrong(message: string): SolveFailure {
  return new SolveFailure({ status: 'wrong', message });
}

export function checkShape(answer: unknown): asserts answer is Answer {
  if (isAnswer(answer)) return;
  const returned = answer instanceof Promise ? 'a promise' : shorten(inspect(answer, { breakLength: Infinity }), 60);
  throw new SolveFailure({ status: 'error', message: `solve returned ${returned}, not { count, solution?, nodes? }` });
}

export function checkSolution(problem: Problem, instance: unknown, solution: ArrayLike<number>): void {
  const flaw = flawOfSolution(problem, instance, solution);
  if (flaw) throw wrong(flaw);
}

export function checkAnswer(problem: Problem, instance: unknown, answer: Answer, maxSolutions: number): void {
  const flaw = flawOfAnswer(problem, instance, answer, maxSolutions);
  if (flaw) throw wrong(flaw);
}

export function checkSameCount({ count }: Answer, counted: number): void {
  if (count !== counted) throw wrong(`its count is ${count}, and was ${counted} in the count phase`);
}
