import type { Formula } from './formula.js';
import { Explainer } from './reasons.js';
import { fromDimacs, NONE, negated, type Trail } from './trail.js';

/** Clauses that are all looked at, every time. Each method returns a clause that has only false literals, or NONE. */
export class ScannedClauses {
  private readonly literals: Int32Array;
  private readonly starts: Int32Array;
  private readonly explainer?: Explainer;

  constructor(
    { literals, starts }: Formula,
    private readonly trail: Trail,
  ) {
    this.literals = literals.map(fromDimacs);
    this.starts = starts;
    if (!trail.probe.wantsReasons) return;
    this.explainer = new Explainer(trail.probe, (clause) => ({
      literals: this.literals.subarray(starts[clause], starts[clause + 1]),
      number: clause + 1,
    }));
  }

  findFalse(): number {
    const { literals, starts, trail } = this;
    for (let clause = 0; clause + 1 < starts.length; clause++) {
      trail.probe.check();
      const end = starts[clause + 1];
      if (this.firstNotFalse(starts[clause], end) === end) {
        this.explainer?.conflict(clause);
        trail.conflict(literals, starts[clause], end);
        return clause;
      }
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
        if (first === end) {
          this.explainer?.conflict(clause);
          trail.conflict(literals, starts[clause], end);
          return clause;
        }
        const isUnit = !trail.holds[literals[first]] && this.firstNotFalse(first + 1, end) === end;
        if (!isUnit) continue;
        this.explainer?.force(literals[first], clause);
        trail.force(literals[first], clause);
      }
    } while (trail.propagated < trail.length);
    return NONE;
  }

  private firstNotFalse(start: number, end: number): number {
    let at = start;
    while (at < end && this.trail.holds[negated(this.literals[at])]) at++;
    return at;
  }
}
