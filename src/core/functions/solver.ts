// A plain function as a solver that can be counted and replayed, whatever its language.
import { messageOf } from '../errors.js';
import type { CountingProbe } from '../probes.js';
import type { Problem } from '../problem.js';
import { SAYS_NONE } from '../program-forms.js';
import type { Answer, AnySolver, Counter, Goal, Probe } from '../solver.js';
import { BoardSteps } from './board-steps.js';
import { type FunctionCall, rowsOf, type Shape, type ShapeAnswer, shapeOf } from './shape.js';

/** How one call of a function ended. */
export interface Ending {
  /** As the function left it. */
  argument: unknown;
  returned?: unknown;
  threw?: unknown;
}

/** Hears what a function does while it is counted. Either may throw, to stop it. */
export interface Watcher {
  write?(cell: number, content: unknown): void;
  call?(): void;
}

/** Calls the function, and reads its answer. */
export type CountedCall = (argument: unknown, watcher: Watcher, instance: unknown) => Promise<ShapeAnswer>;

/** A function's answer that is malformed, as against one that is no answer at all. */
export class Malformed extends Error {}

/** Those of a function that searches on its board. */
export const BOARD_COUNTERS: Counter[] = ['nodes', 'backtracks', 'max_depth'];

/** Undefined if the function can be asked this. */
export function whyDeclined(call: FunctionCall, problem: Problem, instance: unknown, goal: Goal): string | undefined {
  const [shape, { goals = [problem.defaultGoal] }] = [shapeOf(call, problem), call];
  if (!goals.includes(goal)) {
    return `its kind of answer meets only --goal ${goals.join(' or ')}`;
  }
  return shape.give(instance) === undefined
    ? `it takes ${shape.takes}, and this ${problem.noun} has no such form`
    : undefined;
}

export function functionSolver(call: FunctionCall, problem: Problem, callOnce: CountedCall): AnySolver {
  const [shape, { name, nodes }] = [shapeOf(call, problem), call];
  const solve = async (instance: unknown, maxSolutions: number, probe: Probe): Promise<Answer> => {
    const argument = shape.give(instance);
    const watcher = nodes === 'writes' ? boardWatcher(argument, shape, probe) : callWatcher(probe as CountingProbe);
    const found = await callOnce(argument, watcher, instance);
    for (const solution of solutionsIn(found).slice(0, maxSolutions)) probe.solution(solution);
    return { ...upTo(maxSolutions, found), nodes: nodes === 'calls' ? (probe as CountingProbe).nodes : undefined };
  };
  return {
    name,
    counters: nodes === 'writes' ? BOARD_COUNTERS : [],
    supports: (instance, _, goal) => !whyDeclined(call, problem, instance, goal),
    solve,
    optimise: (instance, probe) => solve(instance, 1, probe),
  };
}

function boardWatcher(board: unknown, shape: Shape, probe: Probe): Watcher {
  const steps = new BoardSteps(valuesOn(board, shape), probe);
  return { write: (cell, content) => steps.write(cell, shape.valueIn?.(content)) };
}

/** Calls are no steps, so they are never replayed, and the probe is always one that counts. */
function callWatcher(probe: CountingProbe): Watcher {
  let calls = 0;
  return { call: () => calls++ > 0 && probe.countNode() };
}

export function valuesOn(board: unknown, shape: Shape): (number | undefined)[] {
  return rowsOf(board).flatMap((row) => row.map((cell) => shape.valueIn?.(cell)));
}

/** Throws what the function threw, unless that is its way to say "no solution". */
export function answerIn(ending: Ending, shape: Shape, instance: unknown): ShapeAnswer | undefined {
  if ('threw' in ending) {
    if (SAYS_NONE.test(messageOf(ending.threw))) return {};
    throw ending.threw;
  }
  try {
    return shape.read(ending.returned, ending.argument, instance);
  } catch (error) {
    throw new Malformed(messageOf(error));
  }
}

export function solutionsIn({ solution, solutions }: ShapeAnswer): ArrayLike<number>[] {
  return solutions ?? (solution ? [solution] : []);
}

/** A function cannot be told where to stop, so what it finds beyond the goal is left out. */
export function upTo(maxSolutions: number, found: ShapeAnswer): Answer {
  const solutions = solutionsIn(found);
  return { count: Math.min(found.count ?? solutions.length, maxSolutions), solution: solutions.at(0) };
}
