import type { Problem } from '../../../core/problem.js';
import type { Counted, SentInstance } from '../../protocol.js';
import { checkSameCount } from '../answer.js';
import { reply } from '../channel.js';
import type { Driver, StepListener, Turn } from '../driver.js';
import type { ProgramMemory } from '../memory.js';
import type { Printed, Program } from './program.js';
import { AnswerReader, type ProgramAnswer } from './reading.js';

/** Gives a program one instance at a time. */
export class ProgramDriver implements Driver {
  constructor(
    private readonly program: Program,
    protected readonly problem: Problem,
    protected readonly maxSolutions: number,
    protected readonly memory: ProgramMemory,
  ) {}

  async count(instance: SentInstance, listener?: StepListener): Promise<Counted> {
    const { value: printed, peakBytes } = await this.memory.during(this.program.ask(instance));
    const answer = await this.read(instance, printed);
    const shown = listener && answer.count > 0 && answer.solution;
    const solution = shown && this.problem.formatSolution(shown, this.problem.parse(instance.input));
    return { ...countedOf(instance.id, answer, printed.roundTripNs), peakBytes, solution: solution || undefined };
  }

  async time(turn: Turn): Promise<void> {
    for (let next = turn.next(); !next.done; ) {
      const printed = await this.program.ask(next.value);
      const answer = await this.read(next.value, printed);
      checkSameCount(answer, next.value.solutions);
      next = turn.next(timeOf(next.value.id, answer.ns, printed.roundTripNs));
    }
  }

  private async read({ input }: SentInstance, printed: Printed): Promise<ProgramAnswer> {
    try {
      return await new AnswerReader(this.problem, input, this.maxSolutions).read(printed);
    } catch (error) {
      this.program.onUnread?.(error);
      throw error;
    }
  }
}

/** A program's own time is believed unless it is longer than the round trip that carried it. */
export function countedOf(id: number, { count, solution, nodes, ns, line }: ProgramAnswer, tripNs: number): Counted {
  const overclaimed = ns !== undefined && ns > tripNs;
  return {
    id,
    status: 'ok',
    solutions: count,
    counters: nodes === undefined ? undefined : { nodes },
    timeSource: ns === undefined || overclaimed ? 'round-trip' : 'self-reported',
    overclaimed: overclaimed || undefined,
    roughNs: Math.round(tripNs),
    witnessed: count > 0 && solution !== undefined,
    line,
  };
}

export function timeOf(id: number, ns: number | undefined, tripNs: number): number {
  if (ns === undefined || ns <= tripNs) return ns ?? tripNs;
  reply({ type: 'overclaimed', id });
  return tripNs;
}
