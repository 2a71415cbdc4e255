// What the drivers share: their contract, and the checks of an answer that need no true count.
import { inspect } from 'node:util';
import { answerOf, flawOfAnswer, flawOfSolution, formOfAnswer } from '../../core/answers.js';
import { formatObjective, isSameObjective } from '../../core/objective.js';
import type { Problem } from '../../core/problem.js';
import { type Answer, type Goal, methodFor, type Probe } from '../../core/solver.js';
import { shorten } from '../../text/words.js';
import {
  type Clocking,
  type Counted,
  type Improved,
  type SampledStack,
  type SentInstance,
  SolveFailure,
  type TimedInstance,
} from '../protocol.js';

/** A module, a function or a program, as the tasks of a solver process see it. Each method rejects when a solve ends badly. */
export interface Driver {
  /** One checked solve. `listener` hears what the solver tells its probe. */
  count(instance: SentInstance, onImproved: OnImproved, listener?: StepListener): Promise<Counted>;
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

export type StepListener = Partial<Pick<Probe, 'place' | 'force' | 'undo' | 'backjump' | 'solution' | 'cut'>>;

export type OnImproved = (improved: Improved) => void;

export function wrong(message: string): SolveFailure {
  return new SolveFailure({ status: 'wrong', message });
}

export function checkedShape(returned: unknown, goal: Goal): Answer {
  const answer = answerOf(returned, goal);
  if (answer) return answer;
  const what = returned instanceof Promise ? 'a promise' : shorten(inspect(returned, { breakLength: Infinity }), 60);
  throw new SolveFailure({
    status: 'error',
    message: `${methodFor(goal)} returned ${what}, not ${formOfAnswer(goal)}`,
  });
}

export function checkSolution(problem: Problem, instance: unknown, solution: ArrayLike<number>): void {
  const flaw = flawOfSolution(problem, instance, solution);
  if (flaw) throw wrong(flaw);
}

export function checkAnswer(problem: Problem, instance: unknown, answer: Answer, maxSolutions: number): void {
  const flaw = flawOfAnswer(problem, instance, answer, maxSolutions);
  if (flaw) throw wrong(flaw);
}

/** `objective` is that of the answer's solution, under `best`. */
export function checkSameAnswer({ count }: Answer, objective: number | undefined, counted: TimedInstance): void {
  const { solutions, objective: before } = counted;
  if (count !== solutions) throw wrong(`its count is ${count}, and was ${solutions} in the count phase`);
  if (objective === undefined || before === undefined || isSameObjective(objective, before)) return;
  throw wrong(`its best is ${formatObjective(objective)}, and was ${formatObjective(before)} in the count phase`);
}
