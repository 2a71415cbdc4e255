// What can be checked of an answer without knowing the true count.
import { inspect } from 'node:util';
import { flawOfAnswer, flawOfSolution, isAnswer } from '../../core/answer-rules.js';
import type { Problem } from '../../core/problem.js';
import type { Answer } from '../../core/solver.js';
import { shorten } from '../../text/words.js';
import { SolveFailure } from '../protocol.js';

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
