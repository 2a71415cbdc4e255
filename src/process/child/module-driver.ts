import { now } from 'tinybench';
import { flawOfAnswer, lackOfSolution, objectiveOf } from '../../core/answers.js';
import { BestShown } from '../../core/best-shown.js';
import { DistinctSolutions } from '../../core/distinct-solutions.js';
import { type CountingProbe, NodeLimitReached, silentProbe } from '../../core/probes.js';
import type { Problem } from '../../core/problem.js';
import type { SeededMath } from '../../core/random.js';
import { SharedData } from '../../core/shared-data.js';
import {
  type Answer,
  type AnySolver,
  COUNTERS,
  type Goal,
  isPromise,
  MAX_SOLUTIONS,
  search,
  whyUnsupported,
} from '../../core/solver.js';
import { shownFields } from '../../record/evidence.js';
import { type Clocking, type Counted, type Improved, type SentInstance, SolveFailure } from '../protocol.js';
import { takeSamples } from './clock.js';
import {
  checkedShape,
  checkSameAnswer,
  checkSolution,
  type Driver,
  type OnImproved,
  type StepListener,
  type Turn,
  wrong,
} from './driver.js';
import { ownPeakBytes, pastCap } from './memory.js';
import { Ledger, ListenedProbe, VerifyingProbe } from './verifying-probe.js';

/** Each name becomes a column. */
const MOST_STATS = 100;

const STOPS_AT_ONE =
  'If it only ever finds one solution, let it decline the other goals, with supports: (_, maxSolutions) => maxSolutions === 1';
const NEVER_STOPS =
  'If it always finds every solution, let it decline the other goals, with supports: (_, maxSolutions) => maxSolutions === Infinity';
const RETURNS_A_COPY = 'It must keep a copy of its best solution, and return that';

/** The solves between two readings of the clock, all of one instance. */
interface Sample {
  inputs: unknown[];
  answers: unknown[];
  randomStart: number;
  prepareNs?: number;
}

export interface Bounds {
  goal: Goal;
  maxNodes: number;
  capBytes: number;
  mostToldApart: number;
}

export class ModuleDriver implements Driver {
  private readonly maxSolutions: number;
  private readonly statNames = new Set<string>();

  constructor(
    private readonly solver: AnySolver,
    private readonly problem: Problem,
    private readonly math: SeededMath,
    private readonly bounds: Bounds,
  ) {
    this.maxSolutions = MAX_SOLUTIONS[bounds.goal];
  }

  async count(sent: SentInstance, onImproved: OnImproved, listener?: StepListener): Promise<Counted> {
    const [instance, copy] = [this.problem.parse(sent.input), this.problem.parse(sent.input)];
    const shared = new SharedData(instance, copy);
    const requireFresh = (): void => shared.requireUnchanged(this.solver.name);
    try {
      const message = whyUnsupported(this.solver, () => this.problem.parse(sent.input), this.bounds.goal);
      if (message) throw new SolveFailure({ status: 'unsupported', message });
      return await this.solveOnce(sent, instance, copy, requireFresh, onImproved, listener);
    } finally {
      requireFresh();
    }
  }

  /** `instance` is the verifier's, and `copy` the solver's. */
  private async solveOnce(
    { id, input }: SentInstance,
    instance: unknown,
    copy: unknown,
    requireFresh: () => void,
    onImproved: OnImproved,
    listener?: StepListener,
  ): Promise<Counted> {
    const { solver, problem, math, maxSolutions } = this;
    const { goal, maxNodes, capBytes, mostToldApart } = this.bounds;
    const distinct = new DistinctSolutions(maxSolutions > 1 ? mostToldApart : 0);
    const best = new BestShown(problem.direction);
    const format = (values?: ArrayLike<number>): string | undefined =>
      listener && values && problem.solutions.format(values, instance);
    let improved: Improved | undefined;
    const verify = (values: ArrayLike<number>): void => {
      // A search may have put everything back by the time that it returns.
      if (probe.solutions === 1) requireFresh();
      checkSolution(problem, instance, values);
      distinct.add(values);
      if (goal !== 'best' || !best.add(problem.objective(instance, values), probe.nodes)) return;
      // Until its first node, nothing shows that it counts them through the probe.
      const improvements = probe.nodes > 0 ? best.improvements : undefined;
      improved = { objective: best.objective, improvements, solution: format(values) };
      onImproved(improved);
    };
    // A search for the best may start from a solution that took no steps.
    const ledger = new Ledger(goal === 'best' ? undefined : problem.variables?.of(instance));
    const probe: VerifyingProbe = listener
      ? new ListenedProbe(maxNodes, verify, ledger, listener)
      : new VerifyingProbe(maxNodes, verify, ledger);
    const { inputs, randomStart, prepareNs } = this.sampleOf(input, [copy]);

    math.restart(randomStart);
    const start = now();
    let returned: unknown;
    let settled: unknown;
    try {
      returned = search(solver, inputs[0], goal, probe);
      settled = isPromise(returned) ? await returned : returned;
    } catch (error) {
      if (!probe.stopReason()) throw error;
    }
    const roughNs = Math.round((now() - start) * 1e6);
    const peakBytes = ownPeakBytes();
    if (peakBytes > capBytes) throw pastCap(capBytes);
    // A solver may have caught what was thrown to stop it.
    const stopReason = probe.stopReason();
    if (stopReason instanceof NodeLimitReached) {
      return {
        id,
        status: 'node-limit',
        message: stopReason.message,
        roughNs,
        peakBytes,
        ...shownFields(distinct.evidence(false)),
        ...(improved && { ...improved, improvements: best.improvements }),
      };
    }
    if (stopReason) throw stopReason;

    const answer = this.checked(instance, settled);
    const objective = objectiveOf(problem, instance, answer, goal);
    const flaw = best.flawOfClaim(objective);
    if (flaw) throw wrong(`${flaw}. ${RETURNS_A_COPY}`);
    // The probe may never have been told of it.
    if (objective !== undefined) best.add(objective);
    const solution = answer.count > 0 && answer.solution ? answer.solution : undefined;
    // A search that stops at its first solution still stands there.
    if (solution && maxSolutions === 1) ledger.reach(solution);
    const counters = this.countersOf(probe, answer);
    const isProbed = counters?.nodes !== undefined && answer.nodes === undefined;
    return {
      id,
      status: 'ok',
      solutions: answer.count,
      objective,
      improvements: isProbed && best.improvements.length > 0 ? best.improvements : undefined,
      counters,
      incomplete: (isProbed && answer.count > 0 && !ledger.addsUp()) || undefined,
      peakBytes,
      stats: this.statsOf(answer),
      random: math.wasUsed || undefined,
      awaited: returned !== settled || undefined,
      timeSource: 'measured',
      roughNs,
      prepareNs,
      ...shownFields(distinct.evidence(solution !== undefined)),
      remark: answer.count === 1 && maxSolutions > 1 && !solver.supports ? STOPS_AT_ONE : undefined,
      stepped: listener && probe.nodes + probe.forced > 0,
      solution: format(solution),
    };
  }

  time(turn: Turn, clocking: Clocking): Promise<void> {
    return takeSamples(this.samples(turn), clocking.awaits ? this.awaitAll : this.solveAll, clocking);
  }

  private *samples(turn: Turn): Generator<Sample, void, number> {
    for (let next = turn.next(); !next.done; ) {
      const { input, repeats } = next.value;
      const copies = Array.from({ length: repeats }, () => this.problem.parse(input));
      const sample = this.sampleOf(input, copies);
      const ms = yield sample;
      const instance = this.problem.parse(input);
      for (const returned of sample.answers) {
        const answer = this.checked(instance, returned);
        checkSameAnswer(answer, objectiveOf(this.problem, instance, answer, this.bounds.goal), next.value);
      }
      next = turn.next((ms * 1e6) / repeats);
    }
  }

  private readonly solveAll = ({ inputs, answers, randomStart }: Sample): void => {
    const [{ solver, math }, { goal }] = [this, this.bounds];
    for (let repeat = 0; repeat < inputs.length; repeat++) {
      math.restart(randomStart);
      answers[repeat] = search(solver, inputs[repeat], goal, silentProbe);
    }
  };

  private readonly awaitAll = async ({ inputs, answers, randomStart }: Sample): Promise<void> => {
    for (let repeat = 0; repeat < inputs.length; repeat++) {
      this.math.restart(randomStart);
      answers[repeat] = await search(this.solver, inputs[repeat], this.bounds.goal, silentProbe);
    }
  };

  private sampleOf(input: string, copies: unknown[]): Sample {
    const { solver, math } = this;
    const starts = math.startsFor(input);
    const sample: Sample = {
      inputs: copies,
      answers: new Array(copies.length),
      randomStart: starts.solve,
      prepareNs: undefined,
    };
    if (!solver.prepare) return sample;
    const start = now();
    sample.inputs = copies.map((copy) => {
      math.restart(starts.prepare);
      return solver.prepare?.(copy);
    });
    sample.prepareNs = (now() - start) * 1e6;
    return sample;
  }

  private checked(instance: unknown, returned: unknown): Answer {
    const answer = checkedShape(returned, this.bounds.goal);
    const { problem, maxSolutions } = this;
    const flaw = flawOfAnswer(problem, instance, answer, maxSolutions) ?? lackOfSolution(answer, maxSolutions);
    if (flaw) throw wrong(answer.count > maxSolutions ? `${flaw}. ${NEVER_STOPS}` : flaw);
    return answer;
  }

  private countersOf(probe: CountingProbe, { nodes }: Answer): Counted['counters'] {
    const all = { ...probe.counters(), nodes: nodes ?? probe.nodes };
    const reported = this.solver.counters ?? (probe.wasCalled ? COUNTERS : []);
    const counters = COUNTERS.filter(
      (counter) => reported.includes(counter) || (counter === 'nodes' && nodes !== undefined),
    );
    return counters.length > 0 ? Object.fromEntries(counters.map((counter) => [counter, all[counter]])) : undefined;
  }

  /** Whatever is no count is passed over, since a solver may keep data of its own under this key. */
  private statsOf({ stats }: Answer): Counted['stats'] {
    if (typeof stats !== 'object' || stats === null || Symbol.iterator in stats) return undefined;
    const { statNames } = this;
    const counts = Object.entries(stats).filter(
      ([name, count]) =>
        Number.isFinite(count) && (statNames.has(name) || (statNames.size < MOST_STATS && statNames.add(name))),
    );
    return counts.length > 0 ? Object.fromEntries(counts) : undefined;
  }
}
