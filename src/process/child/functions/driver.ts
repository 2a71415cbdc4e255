// Counts and times a plain function. Building its argument and reading its answer are outside the clock.
import { objectiveOf } from '../../../core/answers.js';
import { type FunctionCall, type Shape, shapeOf } from '../../../core/functions/shape.js';
import { type CountedCall, functionSolver, upTo, whyDeclined } from '../../../core/functions/solver.js';
import type { Problem } from '../../../core/problem.js';
import type { SeededMath } from '../../../core/random.js';
import { MAX_SOLUTIONS } from '../../../core/solver.js';
import { type Clocking, type Counted, type SampledStack, type SentInstance, SolveFailure } from '../../protocol.js';
import { checkSameAnswer, type Driver, type OnImproved, type StepListener, type Turn } from '../driver.js';
import { type Bounds, ModuleDriver } from '../module-driver.js';
import { FunctionAnswer } from './answers.js';
import type { Callee, Calls, CountedEnding } from './callee.js';

const KEEPS_STATE = 'It may keep something from one call to the next, such as a list at the top of its file';

export class FunctionDriver implements Driver {
  private readonly shape: Shape;
  private counted?: Callee;
  private timed?: Callee;

  constructor(
    private readonly call: FunctionCall,
    private readonly load: (isCounted: boolean) => Promise<Callee>,
    private readonly problem: Problem,
    private readonly math: SeededMath,
    private readonly bounds: Bounds,
  ) {
    this.shape = shapeOf(call, problem);
  }

  async count(sent: SentInstance, onImproved: OnImproved, listener?: StepListener): Promise<Counted> {
    const { call, shape, problem, math, bounds } = this;
    const instance = problem.parse(sent.input);
    const message = whyDeclined(call, problem, instance, bounds.goal);
    if (message) throw new SolveFailure({ status: 'unsupported', message });

    const callee = this.counted ?? (await this.load(true));
    this.counted = undefined;
    let ending: CountedEnding | undefined;
    let answer: FunctionAnswer | undefined;
    const callOnce: CountedCall = async (argument, watcher) => {
      ending = await callee.count(
        { arguments: [argument], seed: math.startsFor(sent.input).solve, endings: [] },
        watcher,
      );
      answer = new FunctionAnswer(ending, shape, problem, instance);
      return answer.checked();
    };
    try {
      const counted = await new ModuleDriver(functionSolver(call, problem, callOnce), problem, math, bounds).count(
        sent,
        onImproved,
        listener,
      );
      return counted.status === 'ok' ? { ...counted, ...ending?.measured, ...answer?.account() } : counted;
    } catch (error) {
      throw answer?.explained(error) ?? error;
    } finally {
      // A search that was cut short has not put back what it changed at the top of its file, so that is loaded again.
      if (ending && !('threw' in ending)) this.counted = callee;
      else callee.close();
    }
  }

  async time(turn: Turn, clocking: Clocking): Promise<void> {
    this.timed ??= await this.load(false);
    await this.timed.time(this.samples(turn), clocking);
  }

  async sampleInto(stacks: SampledStack[]): Promise<void> {
    this.timed ??= await this.load(false);
    this.timed.sampleInto?.(stacks);
  }

  private *samples(turn: Turn): Generator<Calls, void, number> {
    const { problem, shape, math, bounds } = this;
    for (let next = turn.next(); !next.done; ) {
      const { input, repeats } = next.value;
      const instance = problem.parse(input);
      const given = Array.from({ length: repeats }, () => shape.give(instance));
      const calls: Calls = { arguments: given, seed: math.startsFor(input).solve, endings: [] };
      const ms = yield calls;
      for (const ending of calls.endings) {
        const answer = new FunctionAnswer(ending, shape, problem, instance);
        try {
          const found = upTo(MAX_SOLUTIONS[bounds.goal], answer.checked());
          checkSameAnswer(found, objectiveOf(problem, instance, found, bounds.goal), next.value);
        } catch (error) {
          throw answer.explained(error, KEEPS_STATE);
        }
      }
      next = turn.next((ms * 1e6) / repeats);
    }
  }
}
