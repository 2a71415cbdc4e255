import { objectiveOf } from '../../../core/answers.js';
import { MAX_SOLUTIONS } from '../../../core/solver.js';
import { plural } from '../../../text/words.js';
import { type Counted, type SentInstance, SolveFailure, type TimedInstance } from '../../protocol.js';
import { checkSameAnswer, type OnImproved, type StepListener, wrong } from '../driver.js';
import { ProgramDriver, timeOf } from './driver.js';
import type { OneShotProgram } from './one-shot.js';
import type { Printed } from './program.js';
import { AnswerReader, answerOf, countLines, linesOf, needsCount, type ProgramAnswer } from './reading.js';
import { endedUnanswered, isCrash, programError, readsLikeCrash } from './shell.js';
import { SolutionFinder } from './solution-finder.js';

/** Undefined where the output holds no right solution for the instance, and no line with its count. */
type Outcome = ProgramAnswer | SolveFailure | undefined;

const UNPARTED =
  'in a batch, nothing shows where the solutions of one instance end. Print only the best of each, or follow it with count=1';

export class BatchDriver extends ProgramDriver<OneShotProgram> {
  /** By instance, what it means if the program does well on it alone. */
  private readonly suspicions = new Map<number, (alone: Counted) => Promise<SolveFailure | undefined>>();

  /** A batch's output is not cut into lists, so its times could not be taken. */
  protected override readonly listsAll = async (): Promise<boolean> => false;

  override async count(instance: SentInstance, onImproved: OnImproved, listener?: StepListener): Promise<Counted> {
    const alone = await super.count(instance, onImproved, listener);
    const failure = await this.suspicions.get(instance.id)?.(alone);
    if (failure) throw failure;
    return alone;
  }

  async countTogether(instances: SentInstance[], limitMs: number): Promise<(Counted | undefined)[]> {
    this.suspicions.clear();
    if (instances.length === 1) return [];
    const { value: printed, peakBytes } = await this.memory.during(this.program.run(instances, limitMs));
    if (printed.roundTripNs >= limitMs * 1e6) return [];
    const batch = `a batch of ${plural(instances.length, this.problem.noun)}`;
    const crash = crashOf(printed);
    if (crash) {
      // The last is reached only if the program has crashed on none alone.
      const failure = programError(`on ${batch}, though on none of them alone, ${crash.message}`);
      this.suspicions.set(instances[instances.length - 1].id, async () => failure);
      return [];
    }
    const outcomes = await this.readAll(instances, printed);
    const tripsNs = sharesOf(printed, outcomes);
    const advice = 'If it takes only one at a time, write {file} in place of {set}';
    const missed = wrong(`it solves this alone, but in ${batch} it printed no right solution in its place. ${advice}`);
    let latestSolved: SentInstance | undefined;
    const results: (Counted | undefined)[] = [];
    for (const [position, instance] of instances.entries()) {
      const [{ id }, outcome, previous] = [instance, outcomes[position], latestSolved];
      if (outcome instanceof SolveFailure) {
        results.push(outcome.failure.status === 'error' ? undefined : { ...outcome.failure, id });
      } else if (outcome) {
        latestSolved = instance;
        results.push({ ...(await this.countedOf(instance, outcome, tripsNs[position])), peakBytes });
      } else {
        this.suspicions.set(id, async ({ solutions }) =>
          solutions ? missed : previous && this.after(previous, instance),
        );
        results.push(undefined);
      }
    }
    return results;
  }

  /**
   * For an instance to which it finds no solution alone: whether it prints one after it has solved another. A program may
   * print a solution more than once, so the output is compared with that for the other by itself.
   */
  private async after(solved: SentInstance, unsolved: SentInstance): Promise<SolveFailure | undefined> {
    const isEcho = (line: string): boolean => [solved.input, unsolved.input].includes(line.trim());
    const saidTo = async (...batch: SentInstance[]): Promise<string[]> =>
      linesOf((await this.program.run(batch)).text).filter((line) => !isEcho(line));
    const [without, both] = [await saidTo(solved), await saidTo(solved, unsolved)];
    for (const { input } of [solved, unsolved]) {
      const finder = new SolutionFinder(this.problem, input);
      if ((await finder.solutionsIn(both)).length <= (await finder.solutionsIn(without)).length) continue;
      const { noun } = this.problem;
      return wrong(
        `it finds no solution to this alone, but after another ${noun} it prints a wrong one, perhaps that of the other`,
      );
    }
    return undefined;
  }

  async timeTogether(instances: TimedInstance[]): Promise<number[]> {
    const printed = await this.program.run(instances);
    const crash = crashOf(printed);
    if (crash) throw crash;
    const outcomes = await this.readAll(instances, printed);
    const tripsNs = sharesOf(printed, outcomes);
    return instances.map((instance, position) => {
      const { id } = instance;
      const outcome: Outcome = outcomes[position] ?? { count: 0, line: '', lines: [] };
      try {
        if (outcome instanceof SolveFailure) throw outcome;
        checkSameAnswer(outcome, outcome.objective, instance);
      } catch (error) {
        throw error instanceof SolveFailure ? new SolveFailure({ ...error.failure, id }) : error;
      }
      return timeOf(instance, outcome.ns, tripsNs[position]);
    });
  }

  private async readAll(instances: (SentInstance & { solutions?: number })[], printed: Printed): Promise<Outcome[]> {
    const { problem, goal } = this;
    const maxSolutions = MAX_SOLUTIONS[goal];
    const lines = linesOf(printed.text);
    const counts = countLines(lines, instances.length, goal);
    // A program that failed gets to say why on an instance alone.
    if (!counts && maxSolutions > 1 && printed.exit?.ending !== 0) return [];
    if (!counts && maxSolutions > 1) return instances.map(() => needsCount(lines));

    const stretches = counts && (await this.stretchesOf(instances, lines, counts));
    const [outcomes, ends]: [Outcome[], number[]] = [[], []];
    let from = 0;
    for (const [position, { input, solutions }] of instances.entries()) {
      if (stretches) {
        const reader = new AnswerReader(problem, input, goal);
        const counted = { text: lines[counts[position]], exit: printed.exit };
        outcomes.push(await reader.read(counted, stretches[position]).catch(asOutcome));
      } else {
        const finder = new SolutionFinder(problem, input);
        const next = solutions === 0 ? undefined : await finder.nextRight(lines, from);
        const answer = next && answerOf(1, next.solution, [lines[next.last]]);
        outcomes.push(answer && { ...answer, objective: objectiveOf(problem, finder.instance, answer, goal) });
        if (next) from = next.last + 1;
        ends.push(from);
      }
    }
    if (stretches || goal !== 'best' || !(await this.hasFurther(instances, lines, outcomes, ends))) return outcomes;
    return instances.map(() => new SolveFailure({ status: 'unsupported', message: UNPARTED }));
  }

  /** Whether another solution of an instance follows the one that was taken. `ends` are where each search ended. */
  private async hasFurther(
    instances: SentInstance[],
    lines: string[],
    outcomes: Outcome[],
    ends: number[],
  ): Promise<boolean> {
    for (const [position, { input }] of instances.entries()) {
      const [finder, outcome] = [new SolutionFinder(this.problem, input), outcomes[position]];
      if (!outcome || outcome instanceof SolveFailure) continue;
      const next = ends.find((end) => end > ends[position]) ?? lines.length + 1;
      const others = await finder.solutionsIn(lines.slice(ends[position], next - 1));
      const taken = Array.from(outcome.solution ?? []).join();
      if (others.some((other) => finder.isRight(other) && Array.from(other).join() !== taken)) return true;
    }
    return false;
  }

  /** The lines that go with each count. The first right solution shows whether they stand before it or after it. */
  private async stretchesOf(instances: SentInstance[], lines: string[], counts: number[]): Promise<string[][]> {
    const before = counts.map((at, position) => lines.slice((counts[position - 1] ?? -1) + 1, at + 1));
    const after = counts.map((at, position) => lines.slice(at, counts[position + 1]));
    for (const [position, { input }] of instances.entries()) {
      const finder = new SolutionFinder(this.problem, input);
      for (const side of [before, after]) if (await finder.nextRight(side[position])) return side;
    }
    return before;
  }
}

function asOutcome(error: unknown): SolveFailure {
  if (error instanceof SolveFailure) return error;
  throw error;
}

function crashOf({ text, exit }: Printed): SolveFailure | undefined {
  const hasCrashed = exit && (isCrash(exit.ending, exit.stderr) || readsLikeCrash(text));
  return hasCrashed ? endedUnanswered(exit.ending, exit.stderr.trim() || text) : undefined;
}

/** Each answer's share of the round trip: an equal one, unless the program's own times fit into the whole. */
function sharesOf({ roundTripNs }: Printed, outcomes: Outcome[]): number[] {
  const own = outcomes.map((outcome) => (outcome instanceof SolveFailure ? undefined : outcome?.ns));
  const fits = own.reduce((total: number, ns = 0) => total + ns, 0) <= roundTripNs;
  return own.map((ns) => (fits ? ns : undefined) ?? roundTripNs / outcomes.length);
}
