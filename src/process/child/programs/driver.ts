import type { Problem } from '../../../core/problem.js';
import type { Goal } from '../../../core/solver.js';
import { shownFields } from '../../../record/evidence.js';
import type { Counted, Misclaim, SentInstance, TimedInstance } from '../../protocol.js';
import { reply } from '../channel.js';
import { checkSameAnswer, type Driver, type OnImproved, type StepListener, type Turn, wrong } from '../driver.js';
import type { ProgramMemory } from '../memory.js';
import { BestPrinted } from './best-printed.js';
import type { Printed, Program } from './program.js';
import { AnswerReader, type ProgramAnswer } from './reading.js';

/** Gives a program one instance at a time. */
export class ProgramDriver<P extends Program = Program> implements Driver {
  private isListing?: Promise<boolean>;

  constructor(
    protected readonly program: P,
    protected readonly problem: Problem,
    protected readonly goal: Goal,
    protected readonly memory: ProgramMemory,
    private readonly mostToldApart: number,
  ) {}

  async count(instance: SentInstance, onImproved: OnImproved, listener?: StepListener): Promise<Counted> {
    const best = this.goal === 'best' ? new BestPrinted(this.problem, instance.input, onImproved) : undefined;
    const asked = this.memory.during(this.program.ask(instance));
    await best?.follow(this.program, asked);
    const { value: printed, peakBytes } = await asked;
    await best?.read(printed.text);
    const answer = await this.read(instance, printed);
    const flaw = best?.shown.flawOfClaim(answer.objective);
    if (flaw) throw wrong(`${flaw}. Its last solution is its claim, and it printed "${answer.line}"`);
    const shown = listener && answer.count > 0 && answer.solution;
    const solution = shown && this.problem.solutions.format(shown, this.problem.parse(instance.input));
    return {
      ...(await this.countedOf(instance, answer, printed.roundTripNs)),
      peakBytes,
      solution: solution || undefined,
    };
  }

  async time(turn: Turn): Promise<void> {
    for (let next = turn.next(); !next.done; ) {
      const printed = await this.program.ask(next.value);
      const answer = await this.read(next.value, printed);
      checkSameAnswer(answer, answer.objective, next.value);
      next = turn.next(timeOf(next.value, answer.ns, printed.roundTripNs));
    }
  }

  protected async countedOf({ id, input }: SentInstance, answer: ProgramAnswer, tripNs: number): Promise<Counted> {
    const { count, objective, nodes, ns, line } = answer;
    const misclaim = misclaimOf(ns, tripNs);
    const reader = new AnswerReader(this.problem, input, this.goal);
    return {
      id,
      status: 'ok',
      solutions: count,
      objective,
      counters: nodes === undefined ? undefined : { nodes },
      timeSource: ns === undefined || misclaim ? 'round-trip' : 'self-reported',
      ...(misclaim && { [misclaim]: true }),
      roughNs: Math.round(tripNs),
      ...shownFields(await reader.shownIn(answer, this.mostToldApart)),
      remark: `It printed "${line}"`,
      ownNs: ns,
    };
  }

  private async read({ input }: SentInstance, printed: Printed): Promise<ProgramAnswer> {
    try {
      return await new AnswerReader(this.problem, input, this.goal, printed.exit && this.listsAll).read(printed);
    } catch (error) {
      this.program.onUnread?.(error);
      throw error;
    }
  }

  /** A program that prints one solution and no count may have found no more. A case that has several tells. */
  protected readonly listsAll = (): Promise<boolean> => {
    this.isListing ??= this.listsSeveral().catch(() => false);
    return this.isListing;
  };

  private async listsSeveral(): Promise<boolean> {
    const { input } = this.problem.picks.cases?.().find(({ known }) => Number(known?.atLeast) > 1) ?? {};
    if (input === undefined) return false;
    const printed = await this.program.ask({ id: 0, input });
    return (await new AnswerReader(this.problem, input, this.goal).read(printed)).count > 1;
  }
}

/** What one answer can show of a program's own time. One that is merely far too short takes many to show. */
function misclaimOf(ns: number | undefined, tripNs: number): Misclaim | undefined {
  if (ns === 0) return 'underclaimed';
  return ns !== undefined && ns > tripNs ? 'overclaimed' : undefined;
}

export function timeOf({ id, byRoundTrip }: TimedInstance, ns: number | undefined, tripNs: number): number {
  if (ns === undefined || byRoundTrip) return tripNs;
  const how = misclaimOf(ns, tripNs);
  if (how) reply({ type: 'misclaimed', id, how });
  return how ? tripNs : ns;
}
