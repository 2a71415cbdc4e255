import type { Extent } from '../../core/definition.js';
import { CountingProbe, NodeLimitReached } from '../../core/probes.js';
import type { StepListener } from './driver.js';

/** Counts, and checks each solution as it is reported. */
export class VerifyingProbe extends CountingProbe {
  private flaw?: unknown;

  constructor(
    private readonly nodeLimit: number,
    private readonly verify: (values: ArrayLike<number>) => void,
    private readonly ledger: Ledger,
  ) {
    super(nodeLimit);
  }

  override place(variable: number, value: number): void {
    super.place(variable, value);
    this.ledger.enter(variable, value);
  }

  override force(variable: number, value: number): void {
    super.force(variable, value);
    this.ledger.enter(variable, value);
  }

  override solution(values: ArrayLike<number>): void {
    super.solution(values);
    try {
      this.verify(values);
      this.ledger.reach(values);
    } catch (flaw) {
      this.flaw = flaw;
      throw flaw;
    }
  }

  stopReason(): unknown {
    return this.nodes > this.nodeLimit
      ? new NodeLimitReached(`stopped at the limit of ${this.nodeLimit} nodes`)
      : this.flaw;
  }
}

/** Also passes each step on. */
export class ListenedProbe extends VerifyingProbe {
  constructor(
    nodeLimit: number,
    verify: (values: ArrayLike<number>) => void,
    ledger: Ledger,
    private readonly listener: StepListener,
  ) {
    super(nodeLimit, verify, ledger);
  }

  override place(variable: number, value: number): void {
    super.place(variable, value);
    this.listener.place?.(variable, value);
  }
  override force(variable: number, value: number): void {
    super.force(variable, value);
    this.listener.force?.(variable, value);
  }
  override undo(variable: number): void {
    super.undo(variable);
    this.listener.undo?.(variable);
  }
  override backjump(variable: number): void {
    this.listener.backjump?.(variable);
  }
  override cut(bound: number): void {
    this.listener.cut?.(bound);
  }
  override solution(values: ArrayLike<number>): void {
    super.solution(values);
    this.listener.solution?.(values);
  }
}

/** The value that a solver last told its probe of, for each variable. A search that is told in full ends in its solution. */
export class Ledger {
  private readonly values: Int32Array;
  private readonly givens: ArrayLike<number>;
  private hasAddedUp?: boolean;

  /** Nothing is kept unless a solution is known to be the values of these variables. */
  constructor(extent: Extent | undefined) {
    this.values = new Int32Array(extent?.isComplete ? extent.count : 0);
    this.givens = extent?.givens ?? [];
  }

  enter(variable: number, value: number): void {
    this.values[variable] = value;
  }

  /** For a solution that the search stands at now. The first one decides. */
  reach(solution: ArrayLike<number>): void {
    this.hasAddedUp ??= this.values.every((value, variable) => this.givens[variable] || value === solution[variable]);
  }

  /** Of a search that found a solution. If it has since moved on, each open variable must at least have had a value. */
  addsUp(): boolean {
    return this.hasAddedUp ?? this.values.every((value, variable) => this.givens[variable] || value !== 0);
  }
}
