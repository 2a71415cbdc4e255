import type { Formula } from './formula.js';
import { conflictOf, forcedBy } from './reasons.js';
import { fromDimacs, NONE, negated, type Trail } from './trail.js';

/** Clauses that are all looked at, every time. Each method returns a clause that has only false literals, or NONE. */
export class ScannedClauses {
  private readonly literals: Int32Array;
  private readonly starts: Int32Array;

  constructor(
    { literals, starts }: Formula,
    private readonly trail: Trail,
  ) {
    this.literals = literals.map(fromDimacs);
    this.starts = starts;
  }

  findFalse(): number {
    const { starts, trail } = this;
    for (let clause = 0; clause + 1 < starts.length; clause++) {
      trail.probe.check();
      const end = starts[clause + 1];
      if (this.firstNotFalse(starts[clause], end) === end) return this.conflict(clause);
    }
    return NONE;
  }

  /** A clause with one literal left that is not false is a unit, and forces it. Passes go on until one forces nothing. */
  propagate(): number {
    const { literals, starts, trail } = this;
    do {
      trail.propagated = trail.length;
      for (let clause = 0; clause + 1 < starts.length; clause++) {
        trail.probe.check();
        const end = starts[clause + 1];
        const first = this.firstNotFalse(starts[clause], end);
        if (first === end) return this.conflict(clause);
        const isUnit = !trail.holds[literals[first]] && this.firstNotFalse(first + 1, end) === end;
        if (isUnit) this.force(literals[first], clause);
      }
    } while (trail.propagated < trail.length);
    return NONE;
  }

  private force(literal: number, clause: number): void {
    const { probe } = this.trail;
    if (probe.wantsReasons) probe.because(forcedBy(this.literalsOf(clause), clause + 1, literal));
    this.trail.force(literal, clause);
  }

  private conflict(clause: number): number {
    const { probe } = this.trail;
    if (probe.wantsReasons) probe.because(conflictOf(this.literalsOf(clause), clause + 1));
    this.trail.conflict(this.literals, this.starts[clause], this.starts[clause + 1]);
    return clause;
  }

  private literalsOf(clause: number): Int32Array {
    return this.literals.subarray(this.starts[clause], this.starts[clause + 1]);
  }

  private firstNotFalse(start: number, end: number): number {
    let at = start;
    while (at < end && this.trail.holds[negated(this.literals[at])]) at++;
    return at;
  }
}
