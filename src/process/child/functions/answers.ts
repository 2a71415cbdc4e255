// Checks what one call of a function came to, and puts it into words.
import { inspect } from 'node:util';
import { goalsMetBy, type Shape, type ShapeAnswer } from '../../../core/functions/shape.js';
import { answerIn, type Ending, Malformed, solutionsIn, valuesOn } from '../../../core/functions/solver.js';
import type { Problem } from '../../../core/problem.js';
import { shorten } from '../../../text/words.js';
import { type Counted, SolveFailure } from '../../protocol.js';
import { failureOf } from '../channel.js';
import { checkSolution, wrong } from '../driver.js';

export class FunctionAnswer {
  private found?: ShapeAnswer;
  /** The solution that breaks a rule, if one does. */
  private broken?: ArrayLike<number>;

  constructor(
    private readonly ending: Ending,
    private readonly shape: Shape,
    private readonly problem: Problem,
    private readonly instance: unknown,
  ) {}

  /** Throws unless it is an answer, and its solutions are right and distinct. */
  checked(): ShapeAnswer {
    const { ending, shape, problem, instance } = this;
    this.found = answerIn(ending, shape, instance);
    if (!this.found) {
      throw new SolveFailure({
        status: 'error',
        message: `it returned ${shown(ending.returned)}, but it must ${shape.must}`,
      });
    }
    const seen = new Set<string>();
    for (const solution of solutionsIn(this.found)) {
      this.broken = solution;
      checkSolution(problem, instance, solution);
      this.broken = undefined;
      const line = this.format(solution);
      if (seen.has(line)) throw wrong(`it gives the solution ${line} twice`);
      seen.add(line);
    }
    return this.found;
  }

  /** The same failure, with what the function left. `advice` follows that of a wrong answer. */
  explained(error: unknown, advice?: string): SolveFailure {
    const { status, message } = failureOf(
      error instanceof Malformed ? wrong(`its answer is malformed: ${error.message}`) : error,
    );
    const { remark, ...account } = this.account();
    const parts = status === 'wrong' ? [message, remark, advice] : [message];
    return new SolveFailure({ status, message: parts.filter(Boolean).join('. '), ...account });
  }

  account(): Pick<Counted, 'remark' | 'left' | 'goals'> {
    const { ending, shape, broken, found = {} } = this;
    const goals = goalsMetBy(found, this.problem.goals);
    if (broken) {
      const left = this.format(broken);
      return { remark: `It ${shape.valueIn ? 'left the board' : 'gave'} ${left}`, left, goals };
    }
    const ended = 'threw' in ending ? `It ${failureOf(ending.threw).message}` : `It returned ${shown(ending.returned)}`;
    if (!shape.valueIn) return { remark: ended, goals };
    const [left, given] = [ending.argument, shape.give(this.instance)].map((board) =>
      this.format(valuesOn(board, shape).map((value) => value ?? 0)),
    );
    return left === given
      ? { remark: `${ended}, and left the board as it was`, goals }
      : { remark: `${ended}, and left the board ${left}`, left, goals };
  }

  private format(values: ArrayLike<number>): string {
    return this.problem.solutions.format(values, this.instance);
  }
}

function shown(value: unknown): string {
  if (value === undefined || value === null) return 'nothing';
  return shorten(inspect(value, { compact: true, breakLength: Infinity }), 60);
}
