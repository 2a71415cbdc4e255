import { CountingProbe, NodeLimitReached } from '../../core/probes.js';
import type { StepListener } from './driver.js';
import type { Ledger } from './ledger.js';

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
  override solution(values: ArrayLike<number>): void {
    super.solution(values);
    this.listener.solution?.(values);
  }
}
